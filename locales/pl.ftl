## Setup

tagline = Pyknij i pędź do mety.
play = Graj
new-game = Nowa gra
continue-game = Kontynuuj
players = Gracze
person = Osoba
bot = Bot
gentle-bot = Łagodny bot
easy-bot = Łatwy bot
normal-bot = Średni bot
hard-bot = Trudny bot
master-bot = Bot mistrz
level-gentle = Łagodny
level-easy = Łatwy
level-normal = Średni
level-hard = Trudny
level-master = Mistrz
nobody = Puste miejsce
name = Imię
who-plays = { $colour }: kto gra
name-of = { $colour }: imię

rules = Zasady
house-rules = Zasady domowe
own-mix = Własny zestaw zasad domowych.
classic = Klasyczna
classic-is = Zasady z pudełka. Zawsze wolno spasować.
trouble = Trouble
trouble-is = Jeśli możesz się ruszyć, musisz.
chinczyk = Chińczyk
chinczyk-is = Ruch jest obowiązkowy, a na wystawienie pionka są trzy próby.
finnish = Fińska studencka
finnish-is = Jak Chińczyk, a pionek na swoim starcie jest miną.
quick = Szybka
quick-is = Jeden pionek zaczyna na starcie, jedynka też wystawia, na metę nie trzeba trafić dokładnie, a ruch jest obowiązkowy.
german = Niemiecka
german-is = Ruch jest obowiązkowy, szóstką trzeba wystawić pionek i zwolnić start. Na wystawienie są trzy próby.
ludo = Ludo
ludo-is = Ruch jest obowiązkowy, start jest bezpieczny, zbicie daje kolejny rzut, a trzecia szóstka przepada.

teams = Dwa komplety
teams-is = Czerwony z żółtym przeciw niebieskiemu z zielonym. Na metę musi wejść osiem pionków.
must-move = Obowiązkowy ruch
must-move-is = Nie wolno pasować, gdy pionek może się ruszyć.
must-capture = Obowiązkowe bicie
must-capture-is = Jeśli możesz zbić, musisz.
enter-on-one = Jedynka też wystawia
enter-on-one-is = Jedynka też wystawia pionek, bez dodatkowego rzutu.
three-tries = Trzy próby
three-tries-is = Bez pionka na torze masz trzy rzuty na znalezienie ruchu.
no-jump = Bez przeskoków na mecie
no-jump-is = Na mecie pionek nie może minąć innego.
head-start = Lotny start
head-start-is = Każdy zaczyna z jednym pionkiem na starcie.
safe-start = Bezpieczny start
safe-start-is = Pionek na swoim starcie jest bezpieczny: nikt nie może na nim stanąć.
mine-start = Mina na starcie
mine-start-is = Gdy staniesz na pionku na jego starcie, do bazy wraca twój.
bounce = Odbicie na mecie
bounce-is = Nadmiar oczek za polem 4 liczy się wstecz i musi się skończyć na innym wolnym polu mety.
generous = Łatwa meta
generous-is = Za wysoki rzut prowadzi na najdalsze wolne pole mety.
must-enter = Obowiązek wystawienia
must-enter-is = Jeśli możesz wystawić pionek, musisz.
clear-start = Zwolnij start
clear-start-is = Dopóki masz pionek w bazie, pionek ze startu musi iść dalej, jeśli może.
capture-again = Rzut za zbicie
capture-again-is = Zbicie daje kolejny rzut.
three-sixes = Trzy szóstki
three-sixes-is = Trzecia szóstka z rzędu przepada i kończy twoją kolejkę.

auto-move = Wykonuj jedyny ruch za mnie
auto-move-is = Gdy tylko jeden pionek może się ruszyć, idzie sam.
own-die = Własna kostka
own-die-is = Rzucaj prawdziwą kostką i wpisuj wyniki, także za boty.

## Game

red = Czerwony
blue = Niebieski
yellow = Żółty
green = Zielony
red-peg = czerwonego pionka
blue-peg = niebieskiego pionka
yellow-peg = żółtego pionka
green-peg = zielonego pionka
pair = { $first } i { $second }
list-comma = { $first }, { $second }
pops =
    { $count ->
        [one] { $count } rzut
        [few] { $count } rzuty
       *[many] { $count } rzutów
    }
steps =
    { $count ->
        [one] { $count } krok
        [few] { $count } kroki
       *[many] { $count } kroków
    }
pegs-home =
    { $count ->
        [one] { $count } pionek na mecie
        [few] { $count } pionki na mecie
       *[many] { $count } pionków na mecie
    }

game = Gra
board = Plansza
pop = Pyknij kostką
hurry = Pogoń boty
die-shows = Na kostce: { $die }
undo = Cofnij
redo = Ponów
hint = Podpowiedź
pass = Pas
last-moves = Ostatnie ruchy
dice-are-set = Rzuty są ustawione
practice = Ćwiczenie

your-turn = Twoja kolej!
your-turn-named = Twoja kolej: { $name }
turn-of = Teraz gra: { $name }
pop-again = Szóstka! Pyknij jeszcze raz.
pop-again-for-capture = Zbicie! Pyknij jeszcze raz.
pop-once-more = Pyknij jeszcze raz.
try-again = Próba { $number } z 3.
named = { $name }: { $words }
who-begins = Kto zaczyna? Najwyższy rzut.
opening-tie = Remis! Najlepsi rzucają ponownie.
begins = Pierwszy ruch: { $name }
popped = { $name }: wypadło { $die }.
you-popped = Wypadło { $die }. Wybierz pionek.
popped-pick = { $name }: wypadło { $die }. Wybierz pionek.
popped-and = { $name }: wypadło { $die }, { $outcome }.
tap-the-dome = Naciśnij kopułkę
tap-to-hurry = Dotknij, by przyspieszyć
enter-the-pop = { $name }: co wypadło na kostce?
tap-to-confirm = { $move }? Dotknij ponownie, by potwierdzić.
watching = Ta gra jest otwarta w innej karcie.
play-here = Graj tutaj
undone = Ruch cofnięty.
redone = Ruch ponowiony.

come-out = Wystaw pionek
move-by = Idź o { $holes }
capture = Zbij
capture-peg = Zbicie { $peg }
into-finish = Na metę
onto-mine = Na minę
from-base = z bazy
from-step = z pola { $step }
from-finish-hole = z pola { $hole } mety
to-step = { $from } na pole { $step }
to-finish-hole = { $from } na pole { $hole } mety
step = pole { $step }
finish-hole = pole { $hole } mety

came-out = wystawienie pionka
moved =
    { $count ->
        [one] ruch o { $count } pole
        [few] ruch o { $count } pola
       *[many] ruch o { $count } pól
    }
moved-in-finish = ruch na pole { $hole } mety
captured = zbicie { $peg }
reached-finish = wejście na metę
hit-mine = mina, powrót do bazy
passed = pas
waited = pas, celowo czeka
no-move = brak ruchu, { $reason }
needs-six = potrzebna 6
needs-one-or-six = potrzebna 1 lub 6
needs-exact-count = potrzebny dokładny rzut
own-peg-in-way = własny pionek na drodze
peg-is-safe = tamten pionek jest bezpieczny
no-jumping = na mecie nie wolno przeskakiwać
bounce-refused = odbicie musi się skończyć na innym wolnym polu mety
partner-in-way = pionek z tej samej drużyny na drodze
no-room-ahead = dalej nie ma wolnego pola
rules-forbid = zasady na to nie pozwalają
void-six = trzecia szóstka z rzędu przepada
peg-cannot-move = Ten pionek nie może się ruszyć: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = nie wolno spasować.
duty-to-capture = trzeba zbić pionek.
duty-to-enter = pionek musi wyjść z bazy.
duty-to-clear = pionek ze startu musi iść dalej.

won = Zwycięstwo: { $name }!
standings = Wyniki
rematch = Rewanż
review = Analiza
save-file = Zapisz plik
share = Udostępnij

position = Pozycja słowami
position-legend = Każdy kolor liczy pola po swojemu: 1 to jego start, 28 to ostatnie pole przed metą.
in-base = w bazie: { $pegs }
as-seen-by = { $place } ({ $colour }: { $step })

## Page

menu = Menu
close = Zamknij
first-screen = Pyk! Ekran główny
share-game = Udostępnij tę grę
share-is = Ten link zawiera całą grę. Otwórz go na innym urządzeniu, by ją kontynuować lub obejrzeć.
link = Link
copy-link = Kopiuj link
link-copied = Link skopiowany.

settings = Ustawienia
language = Język
theme = Motyw
theme-device = Jak w urządzeniu
theme-light = Jasny
theme-dark = Ciemny
pace = Tempo
pace-slow = Wolne
pace-normal = Zwykłe
pace-fast = Szybkie
pace-instant = Od razu
sound = Dźwięk
mute = Wycisz
unmute = Włącz dźwięk
vibration = Wibracje
confirm = Potwierdzaj każdy ruch
confirm-is = Pierwsze dotknięcie pokazuje ruch, drugie go wykonuje.
table = Tablet na stole
table-is = Obraca kartę, polecenie i Pas w stronę każdego gracza.
live-chances = Szanse na żywo
live-chances-is = Pokazuje w trakcie gry szanse każdego gracza na wygraną.

update = Aktualizuj
update-waits = Nowa wersja jest gotowa. Twoje gry zostają.
ready-offline = Gra działa już bez internetu.
install = Zainstaluj
install-on-ios = W Safari dotknij Udostępnij, a potem „Do ekranu głównego”.
install-keeps = Safari może usunąć gry po tygodniu bez odwiedzin. Zainstalowana aplikacja je zachowuje.
install-bring = Aplikacja ma własną pamięć. Aby przenieść gry, wyeksportuj je tutaj, a plik zaimportuj w aplikacji, w Moich grach. Można tam też wkleić link do gry.

my-games = Moje gry
in-progress = W toku
finished = Zakończone
unreadable = Nie do otwarcia
no-games = Nie ma jeszcze żadnej gry.
looking = Wczytywanie gier…
show-more = Pokaż więcej
with-hints = Z podpowiedziami
with-undo = Z cofaniem
delete = Usuń
deleted = Gra została usunięta.
deleted-several = Usunięte gry: { $games }.
restore = Przywróć
export-all = Eksportuj wszystkie
import = Importuj
import-file = Z pliku
paste-link = Albo wklej link do gry
open-link = Importuj link
imported = Nowe gry: { $added }. Uaktualnione: { $updated }. Już zapisane: { $known }.

## Help

how-to-play = Jak grać
help-out = Pyknij i wystaw pionek
help-race = Pędź dookoła
help-race-is = Przesuń jeden pionek zgodnie z ruchem wskazówek zegara o tyle pól, ile wypadło. Liczy się każde pole, ale nie można stanąć na własnym pionku.
help-may-pass = Zawsze wolno spasować.
help-capture = Zbijaj
help-capture-is = Stań na pionku przeciwnika, a wróci on do swojej bazy.
help-no-safe-hole = Żadne pole toru nie jest bezpieczne.
help-finish = Dotrzyj do mety

keys = Klawisze
key-space = Spacja
key-pick = Wybierz ruch, licząc od pionka najbardziej z tyłu
key-own-die = Wpisz wynik własnej kostki
key-read = Odczytaj pozycję
key-list = Ta lista

## Coach

decimal = { $whole },{ $tenths }
percentage = { $number }%
thousands = { $high }{"\u00A0"}{ $low }
chance = { $chance } szans
to-win = {" "}szans
hint-is = Najlepiej: { $move }, bo { $reason }.
reason-only-move = to jedyny ruch
reason-wins = to wygrywa grę
reason-captures = to zbicie { $peg }
reason-avoids-mine = omijasz minę ({ $player })
reason-reaches-finish = pionek będzie bezpieczny
reason-enters = wprowadzasz pionek do gry
reason-escapes = uciekasz z zasięgu rywala ({ $player })
reason-keeps-clear = nie wchodzisz w zasięg rywala ({ $player })
reason-waits-behind = czekasz za rywalem, by go zbić ({ $player })
reason-chases = doganiasz rywala, by go zbić ({ $player })
reason-clears-start = zwalniasz start dla kolejnego pionka
reason-makes-room = przesuwasz pionek w głąb mety
reason-eases-finish = więcej rzutów doprowadzi do mety
reason-advances-leader = rusza pionek najbliższy mety
reason-best-chances = to daje największe szanse

reviewing = Trwa analiza gry…
win-chances = Szanse na wygraną
chart-in-figures = Wykres w liczbach
pop-number = Rzut { $number }
pop-of = Rzut { $number } z { $total }
pop-heading = Rzut
at-the-start = Przed pierwszym rzutem.
previous-pop = Poprzedni rzut
next-pop = Następny rzut
try-from-here = Zagraj jeszcze raz od tego miejsca
turning-points = Punkty zwrotne
swing = { $player }: z { $before } na { $after }
no-mistakes = Bez potknięć i bez błędów.
slips =
    { $count ->
        [one] { $count } potknięcie
        [few] { $count } potknięcia
       *[many] { $count } potknięć
    }
blunders =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
slip = Potknięcie
blunder = Błąd
cost = { $grade }, { $points } pkt
better-was = Lepiej: { $move }, bo { $reason }.
the-pass = pas
the-new-peg = nowy pionek
the-only-peg = pionek na torze
the-front-peg = pierwszy pionek
the-second-peg = drugi pionek od przodu
the-third-peg = trzeci pionek od przodu
the-middle-peg = środkowy pionek
the-back-peg = ostatni pionek
the-finish-peg = pionek z pola { $hole } mety

luck-and-skill = Szczęście i umiejętności
luck-and-skill-is = Każdy zaczyna z częścią szans na wygraną; kostka je dodaje lub odbiera, a każdy słabszy ruch oddaje ich trochę rywalom.
in-points = W punktach szansy: wygrana to 100.
at-start = Na początku
luck = Szczęście w rzutach
own-choices = Własne wybory
others-choices = Wybory rywali
remainder = Błąd oszacowania
result = Wynik
accuracy = Jakość ruchów: { $percent }%

statistics = Statystyki
statistics-are = Z zakończonych gier, bez ćwiczeń. Jakość 100% to najlepszy ruch za każdym razem.
no-players = Dokończ grę, a pojawią się tu twoje wyniki.
you = Ty
bots = Boty
games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
wins-count =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
captures-count =
    { $count ->
        [one] { $count } zbicie
        [few] { $count } zbicia
       *[many] { $count } zbić
    }
accuracy-over-time = Jakość ruchów w ostatnich grach, od najstarszej: { $figures }
judging = Trwa ocena ruchów…

the-die = Czy kostka jest uczciwa?
from-random = Każdy rzut jest losowany w chwili naciśnięcia kopułki przez bezpieczny generator twojego urządzenia. Każda ścianka ma dokładnie tę samą szansę, u ludzi i u botów, a boty nie znają przyszłych rzutów.
from-link = Pierwsze rzuty tej gry ustawił jej link. Kolejne są losowe.
from-real = Rzuty w tej grze pochodzą z waszej własnej kostki.
ten-without = Dziesięć rzutów z rzędu bez szóstki zdarza się w { $chance } przypadków.
fair-range = Uczciwa kostka w 19 przypadkach na 20 daje każdą ściankę od { $least } do { $most } razy (pasek).
longest-wait = Najdłuższe czekanie na szóstkę: { $pops }. Po dowolnym rzucie szansa na taką serię to { $chance }, a gdziekolwiek w tylu rzutach { $somewhere }.

## Problems

storage-blocked = Ta gra nie jest zapisywana: przeglądarka blokuje pamięć.
storage-full = Ta gra nie jest zapisywana: pamięć jest pełna.
setting-not-saved = Przeglądarka nie pozwoliła zapisać tego ustawienia. Obowiązuje do zamknięcia strony.
save-unreadable = Nie można otworzyć zapisanej gry: { $cause }. Zapis pozostaje nietknięty.
no-such-game = Tej gry nie ma na tym urządzeniu. Aby przenieść grę, użyj opcji Udostępnij w jej menu.
no-such-page = Ten adres nigdzie nie prowadzi: nie ma strony „{ $page }”.
bad-link = Nie można otworzyć linku: { $cause }.
bad-import = Niczego nie zaimportowano: { $cause }.
some-refused = Odrzucone: { $games }. Pierwsza z nich: { $cause }.
cannot-start = Nie można zacząć gry: { $cause }.
cannot-go-on = Nie można grać dalej: { $cause }.
cannot-copy = Przeglądarka nie pozwoliła skopiować linku. Skopiuj go z pola.

too-few-colours = muszą grać co najmniej dwa kolory
absent-turn = { $colour } ma rzucać, ale nie gra
shared-hole = dwa pionki stoją na jednym polu ({ $colour }, pole { $step })
teams-need-four = dwa komplety (teams) wymagają czterech kolorów
bad-tries = licznik prób to 1 lub 2 i wymaga zasady threeTries
bad-sixes = szóstki z rzędu zapisuje się jako 6 lub 66 i wymagają zasady threeSixes
two-winners = więcej niż jedna strona ma wszystkie pionki na mecie
bad-position = pozycja ma postać 0,0,5,26/-/0,3,15,31/- y
peg-count = w pozycji { $colour } potrzebuje czterech pól lub myślnika
bad-step = pole w pozycji to liczba od 0 do 32, a nie „{ $text }”
bad-turn = kolor na ruchu to r, b, y lub g, a nie „{ $text }”
unknown-rule = nie ma zasady „{ $text }”
rules-conflict = zasady { $first } i { $second } się wykluczają
seat-count = miejsca (seats) muszą być cztery
unknown-seat = miejsce to human, gentle, easy, normal, hard, master lub -, a nie „{ $text }”
seat-mismatch = miejsca i pozycja nie zgadzają się co do tego, czy gra { $colour }
name-too-long = imię może mieć najwyżej { $limit } znaków

no-position = brakuje pozycji (position)
unknown-part = zawiera nieznaną część „{ $text }”
repeated-part = { $part } występuje dwa razy
part-too-long = część { $part } jest za długa
bad-die = rzuty (dice) to cyfry od 1 do 6, a nie „{ $text }”
too-many-dice = można ustawić najwyżej { $limit } rzutów
bad-pace = tempo (pace) to slow, normal, fast lub instant, a nie „{ $text }”

not-json = tekst jest uszkodzony w wierszu { $line }, kolumnie { $column }
cut-short = tekst jest ucięty
too-deep = zagnieżdżenie tekstu przekracza { $limit }
not-a-game = to nie jest gra Pyk! ani link do niej
newer-format = pochodzi z nowszej wersji Pyk! (format { $format })
missing-field = brakuje pola „{ $field }”
bad-field = pole „{ $field }” ma błędną wartość
unknown-field = zawiera nieznane pole „{ $field }”
illegal-play = rzut { $number } nie jest dozwolonym ruchem
too-many-pops = gra może mieć najwyżej { $limit } rzutów
file-empty = nic tam nie ma
too-many-games = zawiera ponad { $limit } gier
too-large = rozmiar przekracza { $limit } MB
not-text = to nie jest plik tekstowy
damaged-link = link jest ucięty lub uszkodzony
file-unreadable = przeglądarka nie mogła odczytać pliku
unknown-cause = coś się w tym nie zgadza
