## My games

games-copy = Kopia
games-seat-changed = Zmiana graczy
games-restored = Przywrócone gry: { $games }.
games-not-restored = Tej gry nie ma już w koszu.
games-none-to-export = Nie ma jeszcze gier do wyeksportowania.
games-exported = Gry w pliku: { $games }.
games-exported-none = Nie ma jeszcze gier. W pliku są tylko osoby, zasady i zagadki.
games-left-out = Pominięte, bo nie da się ich otworzyć: { $games }. Zapisz je z listy pojedynczo.

bin-keeps = Usunięte gry czekają tu przez { $days } dni.
bin-is-empty = Kosz jest pusty.
bin-days-left =
    { $count ->
        [one] Jeszcze { $count } dzień
        [few] Jeszcze { $count } dni
       *[many] Jeszcze { $count } dni
    }
bin-empty = Opróżnij kosz
bin-ask = Usunąć te gry na zawsze? Nie da się ich potem przywrócić.
bin-yes = Usuń na zawsze
bin-no = Zostaw je

import-diverged = Rozegrane gdzie indziej inaczej, więc zapisane jako kopie: { $games }.
import-not-kept = Zapisane: { $kept }. Niezapisane: { $games }, bo { $cause }.
import-full = pamięć jest pełna
import-blocked = przeglądarka blokuje zapisywanie
import-make-room = Aby zrobić miejsce, usuń gry i opróżnij kosz.
import-extras = Osoby, zasady i zagadki są aktualne.
import-extras-not-kept = Nie wszystkie osoby, zasady i zagadki zostały zapisane, bo { $cause }.
import-local-address = Ten adres działa tylko na urządzeniu, na którym toczyła się gra. Wybierz tam „Udostępnij” w menu gry i wklej otrzymany link.

link-earlier = To wcześniejszy moment gry, którą już masz. Twoja kopia nadal jest w „Moich grach”, a gra liczy się raz.
link-diverged = Ta gra potoczyła się inaczej niż Twoja kopia. Obie są w „Moich grach”, a gra liczy się raz.
link-later = Twoja kopia tej gry została uzupełniona o nowe ruchy.

## Statistics

statistics-others = Inne osoby
statistics-accuracy = Jakość ruchów: { $percent }% (oceniono: { $games })
statistics-place = Miejsce { $place }: { $games }
statistics-figures = W liczbach

dice-too-few = Za wcześnie, by ocenić: było dopiero kilka rzutów.
dice-set = Pierwsze rzuty w tej grze ustawił link, więc nic nie mówią o kostce.
dice-fair = Tak: rzuty wypadają tak, jak na uczciwej kostce.
dice-uneven = Rzuty wypadły nierówno, co nawet uczciwej kostce zdarza się mniej więcej raz na 20.
dice-very-uneven = Rzuty wypadły bardzo nierówno: uczciwej kostce zdarza się to rzadziej niż raz na 1000.
dice-band = Słupki uczciwej kostki zwykle kończą się w niebieskim pasie.
dice-source = Skąd się biorą rzuty
dice-counted = Liczą się wszystkie gry, także niedokończone, oprócz treningowych i tych z własną kostką.

family-when = Które gry
family-today = Dzisiaj
family-all-time = Od początku
family-none = Dokończ grę, a pojawią się tu jej gracze. Nadaj im imiona, żeby ich odróżnić.
family-none-today = Dziś nie skończyła się jeszcze żadna gra.
family-rivals = Kto z kim wygrywa
family-rivals-are = Ile razy jedna osoba skończyła przed drugą.
