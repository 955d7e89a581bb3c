### Pyk! in Polish: model-made, and not checked by a native speaker. en.ftl has the comments.

## Figures and lists

decimal = { $whole },{ $tenths }
percentage = { $number }%
pair = { $first } i { $second }
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Pyknij kopułkę i pędź pionkami do mety, z rodziną albo z botami. Działa bez internetu.
boot-needs-javascript = Pyk! potrzebuje JavaScriptu. Włącz go i odśwież stronę.
boot-too-old = Ta przeglądarka jest za stara albo ma wyłączone WebAssembly. Pyk! działa w Safari { $safari }, Chrome { $chrome }, Firefoksie { $firefox } i nowszych.
boot-not-loaded = Nie udało się wczytać gry. Zapisane gry są bezpieczne. Sprawdź połączenie.
boot-stopped = Pyk! przestał działać z powodu własnego błędu. Zapisane gry są bezpieczne. Odśwież stronę, żeby grać dalej.
boot-reload = Odśwież
boot-copy = Skopiuj szczegóły
boot-copied = Skopiowano

## The words of the game

red = Czerwony
blue = Niebieski
yellow = Żółty
green = Zielony
red-peg = czerwonego pionka
blue-peg = niebieskiego pionka
yellow-peg = żółtego pionka
green-peg = zielonego pionka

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

person = Osoba
level-gentle = Łagodny
level-easy = Łatwy
level-normal = Średni
level-hard = Trudny
level-master = Mistrz
nobody = Puste miejsce
bot-gentle-name = Mimi
bot-gentle-second = Lulu
bot-gentle-third = Fifi
bot-gentle-fourth = Nunu
bot-easy-name = Bobo
bot-easy-second = Dodo
bot-easy-third = Kiko
bot-easy-fourth = Momo
bot-normal-name = Robi
bot-normal-second = Zuzu
bot-normal-third = Tiko
bot-normal-fourth = Nela
bot-hard-name = Turbo
bot-hard-second = Volta
bot-hard-third = Nitro
bot-hard-fourth = Laser
bot-master-name = Astra
bot-master-second = Vega
bot-master-third = Orion
bot-master-fourth = Nova

## Titles and the menu

title-learn = Ucz się na błędach
title-puzzles = Zagadki
title-ladder = Drabinka
title-household = Rodzina
title-family = Tabela rodzinna
title-people = Osoby
title-bin = Kosz
title-rules = Zasady
title-seat = Kto gra: { $colour }
menu = Menu
close = Zamknij
first-screen = Pyk! Ekran główny
about-this-game = Więcej o tej grze

update = Aktualizuj
update-waits = Nowa wersja jest gotowa. Twoje gry zostają.
ready-offline = Gra działa już bez internetu.
install = Zainstaluj
install-on-ios = W Safari dotknij Udostępnij, a potem „Do ekranu głównego”.
install-keeps = Safari może usunąć gry po tygodniu bez odwiedzin. Zainstalowana aplikacja je zachowuje.
install-title = Zabezpiecz swoje gry
install-on-mac = W Safari wybierz Plik, a potem „Dodaj do Docka”.
install-copy = Skopiuj moje gry
install-copied = Skopiowano
install-bring = Otwórz aplikację i wybierz „Wklej moje gry”.
install-paste = Wklej moje gry
install-later = Później

## The first screen

tagline = Pyknij i pędź do mety.
play = Graj
new-game = Nowa gra
continue-game = Kontynuuj
players = Gracze
home-seats = Kto gra?
home-against-bots = Z botami
home-together = Razem tutaj
home-how-many = Ile was jest?
home-board = Miejsca
home-kind = Rodzaj gry
home-more = Więcej zasad
home-minutes = { $minutes } min
home-resume-series = Graj dalej w serii
home-last-game = Wyniki ostatniej gry
kind-children = Małe dzieci
kind-children-is = Szybka gra z łagodnymi botami i prostym ekranem dla wszystkich.
kind-mix = Nasze zasady

## Seats and people

name = Imię
seat-free = Wolne miejsce
seat-race-over = Ten kolor skończył już wyścig.
seat-too-many-changes = Limit zmian miejsc w jednej grze to { $limit }.
change-player = Zmień gracza

people-new = Nowa osoba
people-edit = Imię i buźka: { $name }
people-face = Buźka
people-little = Maluch
people-little-is = Prosty ekran dla dziecka, które jeszcze nie czyta.
people-add = Dodaj
people-sit = Usiądź
people-done = Gotowe
people-cancel = Anuluj
people-helpers = Ułatwienia
people-always-hint = Zawsze pokazuj podpowiedź
people-always-hint-is = Najlepszy ruch jest zaznaczony.
people-merge = To ta sama osoba co…
people-merge-is = Gry obu osób dostanie ta, którą wybierzesz.
people-merge-ask = Czy { $double } i { $kept } to jedna osoba?
people-have-met = Te osoby grały w tej samej grze.
people-is-namesake = To imię już tu jest: { $name }. Czy to ta sama osoba?
people-same = Tak, ta sama
people-another = Ktoś inny
people-needs-another = Imię { $name } jest zajęte. Dodaj coś, co odróżni te osoby, na przykład inicjał.
people-split = Rozdziel z powrotem: { $name }
people-merged = { $double } i { $kept } to teraz jedna osoba.
people-remove = Usuń
people-removed = Usunięto: { $name }. Gry zostają.
people-no-name = Najpierw wpisz imię lub nazwę.
people-name-too-long = Imię lub nazwa może mieć najwyżej { $limit } znaków.
people-name-taken = Imię { $name } jest zajęte. Jeśli to ta sama osoba, połącz obie na ekranie Osoby.
people-too-many = Można zapamiętać najwyżej { $limit } osób. Najpierw kogoś usuń.

face-fox = Lis
face-frog = Żaba
face-rabbit = Królik
face-bear = Miś
face-cat = Kot
face-lion = Lew
face-pig = Świnka
face-owl = Sowa
face-panda = Panda
face-dog = Pies
face-mouse = Myszka
face-dragon = Smok

## Rules. Each name is followed by what it means.

house-rules = Zasady domowe
classic = Klasyczna
classic-is = Zasady z pudełka. Zawsze wolno spasować.
trouble = Trouble
trouble-is = Jeśli możesz się ruszyć, musisz.
chinczyk = Chińczyk
chinczyk-is = Ruch jest obowiązkowy, a na wystawienie pionka są trzy próby.
finnish = Fińska studencka
finnish-is = Ruch jest obowiązkowy i są trzy próby. Pionek na swoim starcie jest miną.
quick = Szybka
quick-is = Ścigają się tylko dwa pionki, a jeden zaczyna na starcie. Wychodzi się także na 1, na metę nie trzeba dokładnej liczby, a ruch jest obowiązkowy.
german = Niemiecka
german-is = Ruch jest obowiązkowy, szóstką trzeba wystawić pionek i zwolnić start. Na wystawienie są trzy próby.
ludo = Ludo
ludo-is = Ruch jest obowiązkowy, start jest bezpieczny, zbicie daje kolejny rzut, a trzecia szóstka przepada.

teams = Drużyny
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
two-pegs = Dwa pionki
two-pegs-is = Dwa pionki każdego gracza zaczynają na mecie, więc ścigają się tylko dwa.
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

own-die = Użyj prawdziwej kostki
own-die-is = Rzucaj prawdziwą kostką i wpisuj wyniki, także za boty.
rules-start = Pionek na własnym starcie
rules-finish = Na mecie
rules-usual-start = Można go zbić
rules-usual-finish = Dokładny rzut
rules-usual-start-is = Start to pole jak każde inne.
rules-usual-finish-is = Pionek musi stanąć dokładnie na wolnym polu mety.
rules-keep-as = Zachowaj te zasady pod nazwą
rules-keep = Zachowaj
rules-forget = Zapomnij „{ $name }”
rules-name-taken = Pod nazwą „{ $name }” są już inne zasady. Wybierz inną nazwę albo najpierw usuń tamte.
rules-name-built-in = „{ $name }” to nazwa wbudowanego rodzaju gry. Wybierz inną.
rules-too-many = Można zachować najwyżej { $limit } zestawów zasad. Najpierw usuń jeden z nich.

## At the table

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
series-stands = Seria { $score }
pop-pad = Pyk!
chance = { $chance } szans
to-win = {" "}szans

your-turn = Twoja kolej!
your-turn-named = Twoja kolej: { $name }
turn-of = Teraz gra: { $name }
pop-again = Szóstka! Pyknij jeszcze raz.
pop-again-for-capture = Zbicie! Pyknij jeszcze raz.
try-again = Próba { $number } z 3.
who-begins = Kto zaczyna? Najwyższy rzut.
opening-tie = Remis! Najlepsi rzucają ponownie.
begins = Pierwszy ruch: { $name }
popped = { $name }: wypadło { $die }.
you-popped = Wypadło { $die }.
pick-a-peg = Wybierz pionek.
popped-and = { $name }: wypadło { $die }, { $outcome }.
tap-to-hurry = Dotknij, by przyspieszyć
enter-the-pop = { $name }: co wypadło na kostce?
tap-to-confirm = { $move }? Dotknij ponownie, by potwierdzić.
watching = Ta gra jest otwarta w innej karcie.
play-here = Graj tutaj
undone = Ruch cofnięty.
redone = Ruch ponowiony.
bots-play = Grają boty…
at-last = Nareszcie { $die }!
enter-for = { $purpose } Co wypadło na kostce?
played-on = Wyścig o miejsca trwa.
placed = { $name }: { $place }. miejsce!
last-round = Ostatnia runda
last-round-cancel = Odwołaj ostatnią rundę
last-round-begins = Ostatnia runda! Wygrywa, kto zajdzie najdalej.
last-round-cancelled = Gramy do końca.
time-is-up = To była ostatnia runda.

deleted-elsewhere = Ta gra została usunięta w innej karcie.
keep-or-leave = Zachować tę grę?
keep-playing = Zachowaj
let-it-go = Porzuć
try-once-more = Spróbuj ponownie

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Wystaw pionek
move-by = Idź o { $holes }
move-front = Przedni
move-second = Drugi
move-middle = Środkowy
move-third = Trzeci
move-back = Tylny
move-to-hole = Na pole { $hole }
capture = Zbij
capture-peg = Zbicie { $peg }
into-finish = Na metę
onto-mine = Na minę

## What a pop came to: the $outcome of popped-and, and a line of the log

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
void-six = trzecia szóstka z rzędu przepada

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = potrzebna 6
needs-one-or-six = potrzebna 1 lub 6
needs-exact-count = potrzebny dokładny rzut
own-peg-in-way = własny pionek na drodze
peg-is-safe = tamten pionek jest bezpieczny
no-jumping = na mecie nie wolno przeskakiwać
bounce-refused = odbicie musi się skończyć na innym wolnym polu mety
partner-in-way = pionek z tej samej drużyny na drodze
no-room-ahead = dalej nie ma wolnego pola

peg-cannot-move = Ten pionek nie może się ruszyć: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = nie wolno spasować.
duty-to-capture = trzeba zbić pionek.
duty-to-enter = pionek musi wyjść z bazy.
duty-to-clear = pionek ze startu musi iść dalej.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Tylko szóstka wystawia pionek.
tip-aim = Okrąż planszę i wprowadź pionki na metę przed innymi.
tip-pop-again = Po szóstce rzucasz jeszcze raz.
tip-capture = Stań na cudzym pionku, a wróci do bazy.
tip-sent-back = Twój pionek został zbity i zaczyna od nowa z bazy.
tip-exact-finish = Na metę trzeba trafić dokładnie.
tip-may-pass = Gdy żaden ruch nie jest dobry, możesz spasować.
offer-auto-move = Czy jedyny ruch ma grać się sam?
yes = Tak
no = Nie

## Hints

hint-is = Najlepiej: { $move }. { $reason }
better-was = Lepiej: { $move }. { $reason }

the-pass = pas
the-new-peg = nowy pionek
the-only-peg = pionek na torze
the-front-peg = pionek z przodu
the-second-peg = drugi pionek od przodu
the-third-peg = trzeci pionek od przodu
the-middle-peg = środkowy pionek
the-back-peg = pionek z tyłu
the-finish-peg = pionek z pola { $hole } mety

reason-only-move = To jedyny ruch.
reason-wins = To wygrywa grę.
reason-captures = Zbijasz { $peg }: traci { $steps }.
reason-avoids-mine = Inaczej wchodzisz na minę ({ $player }).
reason-safer = { $player } zbije przy { $with } z 6 rzutów, inaczej { $without }.
reason-risks-less = Zbicie kosztuje cię wtedy { $steps }, nie { $without }.
reason-reaches-finish = Na mecie nie zbije go żaden rzut.
reason-enters = Wyjść można tylko przy { $pops } z 6 rzutów.
reason-hunts = Zbijesz { $peg } przy { $with } z 6 rzutów, inaczej { $without }.
reason-avoids-start = Inaczej stoisz { $steps } za startem ({ $player }).
reason-lurks = Czyhasz { $steps } przed startem ({ $player }).
reason-keeps-away = Inaczej { $player } jest tylko { $steps } za tobą.
reason-closes-in = Wtedy { $player } jest tylko { $steps } przed tobą.
reason-eases-finish = Wejdziesz na metę przy { $with } z 6 rzutów, inaczej { $without }.
reason-clears-start = Zwalniasz start: wyjdziesz przy { $pops } z 6 rzutów.
reason-makes-room = Idzie { $steps } w głąb i robi miejsce.
reason-advances-leader = Do mety masz wtedy { $steps }, nie { $without }.
reason-gains = Zyskujesz { $steps }, a inaczej nic.
reason-best-chances = To daje największe szanse.

## The board for a screen reader

from-base = z bazy
from-step = z pola { $step }
from-finish-hole = z pola { $hole } mety
to-step = { $from } na pole { $step }
to-finish-hole = { $from } na pole { $hole } mety
step = pole { $step }
finish-hole = pole { $hole } mety

position = Pozycja słowami
position-legend = Każdy kolor liczy pola po swojemu: 1 to jego start, 28 to ostatnie pole przed metą.
in-base = w bazie: { $pegs }
as-seen-by = { $place } ({ $colour }: { $step })

## Results

won = Zwycięstwo: { $name }!
you-won = Wygrywasz!
standings = Wyniki
rematch = Rewanż
review = Analiza
save-file = Zapisz plik
share = Udostępnij
results-you-champion = Wygrywasz serię!
results-champion = Serię wygrywa { $name }!
results-you-led = Masz pierwsze miejsce!
results-led = Pierwsze miejsce: { $name }
results-tied = Remis na pierwszym miejscu!
results-time-up = O miejscach zdecydowała ostatnia runda.
results-no-win = Gra z botami przerwana, więc nie liczy się jako wygrana.
results-so-close =
    { $count ->
        [one] O włos! Zabrakło { $count } pola.
        [few] O włos! Zabrakło { $count } pól.
       *[many] O włos! Zabrakło { $count } pól.
    }
results-pegs-short =
    { $count ->
        [one] Do mety nie doszedł tylko { $count } pionek.
        [few] Do mety nie doszły { $count } pionki.
       *[many] Do mety nie doszło { $count } pionków.
    }
results-place = Miejsce { $place }
results-tonight = Dzisiejsze wygrane
results-series = Seria do { $wins } wygranych
results-play-on = Graj dalej
results-next-game = Następna gra
results-new-series = Nowa seria
results-best-of-three = Do dwóch wygranych?
results-done = Koniec
results-next-opponent = Teraz: { $name }

award-comeback = Wielki powrót
award-most-captures = Najwięcej zbić
award-longest-wait = Najdłużej bez szóstki
award-most-captured = Najczęściej do bazy
award-most-sixes = Najwięcej szóstek
award-never-captured = Ani razu do bazy
award-first-home = Pierwszy pionek na mecie
award-sixes-in-a-row = Szóstki z rzędu
award-longest-journey = Najdłuższa droga
award-took-part = Za dobrą zabawę

## How to play

how-to-play = Jak grać
help-out = Pyknij i wystaw pionek
help-opening = Na początek każdy rzuca raz. Zaczyna ten, kto wyrzuci najwięcej.
help-opening-of-sides = Na początek każda drużyna rzuca raz. Zaczyna ta, która wyrzuci więcej.
help-dome = Naciśnij kopułkę, a kostka podskoczy.
help-own-die = Rzuć prawdziwą kostką i dotknij ścianki, która wypadła.
help-six = Szóstka wystawia pionek z bazy na start, czyli pole ze strzałką. Daje też kolejny rzut.

help-race = Pędź dookoła
help-race-is = Przesuń jeden pionek zgodnie z ruchem wskazówek zegara o tyle pól, ile wypadło. Liczy się każde pole, ale nie można stanąć na własnym pionku.
help-partner-blocks = Nie można też stanąć na pionku z tej samej drużyny.
help-pick = Aby wybrać pionek, dotknij go, przeciągnij do jego kółka albo naciśnij jego przycisk.
help-may-pass = Zawsze wolno spasować.
help-may-still-pass = Gdy żadna zasada nie wymusza ruchu, wolno spasować.

help-capture = Zbijaj
help-capture-is = Stań na pionku przeciwnika, a wróci on do swojej bazy.
help-no-safe-hole = Żadne pole toru nie jest bezpieczne.
help-capture-comes-last = Wystawienie pionka i zwolnienie startu, jeśli są obowiązkowe, idą przed biciem.

help-finish = Dotrzyj do mety
help-lap = Po jednym okrążeniu pionek skręca na twoją metę, gdzie nikt go nie zbije.
help-exact = Pionek musi trafić dokładnie w wolne pole mety.
help-jumping = Na mecie pionki mogą iść dalej i przeskakiwać się nawzajem.
help-moving-on = Na mecie pionki mogą iść dalej.
help-win = Wygrywa, kto pierwszy wprowadzi wszystkie pionki na metę.
help-places = Pozostali mogą potem grać o kolejne miejsca.

keys = Klawisze
key-space = Spacja
key-pick = Wybierz ruch, licząc od pionka najbardziej z tyłu
key-own-die = Wpisz wynik prawdziwej kostki
key-read = Odczytaj pozycję
key-list = Ta lista

## Settings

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
auto-move = Wykonuj jedyny ruch za mnie
auto-move-is = Gdy tylko jeden pionek może się ruszyć, idzie sam.
tips-setting = Wskazówki dla początkujących
tips-setting-is = Objaśnia każdą zasadę raz, gdy pierwszy raz się przyda.

## The review of a game

review-undecided = Nikt jeszcze nie wygrał.
review-cut-short = Ostatnia runda zakończyła grę.
review-won-against-dice = Wygrana, choć kostka była przeciw tobie.
review-won-playing-well = Wygrana, i to po dobrej grze.
review-won-despite-mistakes = Kostka ci sprzyjała: wygrana mimo błędów.
review-won-with-luck = Wygrana, z kostką po twojej stronie.
review-won = Ta gra była twoja.
review-unlucky-but-better = Kostka była przeciw tobie; twoje ruchy były lepsze niż zwycięzcy.
review-unlucky-playing-well = Dobra gra, ale kostka była przeciw tobie.
review-lost-by-choices = Twoje wybory kosztowały cię więcej niż kostka.
review-unlucky-with-mistakes = Były błędy, ale kostka kosztowała cię więcej.
review-unlucky = Kostka była przeciw tobie.
review-lost = Tym razem się nie udało.
review-led-at-the-end = Po ostatniej rundzie prowadzenie należy do ciebie.
review-level-at-the-end = Po ostatniej rundzie dzielisz pierwsze miejsce.
review-behind-at-the-end = Ostatnia runda zakończyła grę, zanim udało się odrobić straty.
review-learn = Ucz się na swoich błędach
review-best-move = Najlepszy ruch
review-no-best-move = Żaden ruch się nie wyróżnił.
review-lesson = Jedna lekcja
review-nothing-to-judge = Nie było własnego wyboru do oceny.
review-dice-kind = Szczęście w rzutach
review-dice-even = Rzuty po równo
review-dice-unkind = Pech w rzutach
review-timing-kind = Szczęście w ważnych chwilach
review-timing-unkind = Pech w ważnych chwilach
review-dice-counted = Szóstki: { $sixes } (zwykle { $usual }). Zbicia: { $captures }, straty: { $captured }.
review-place-chances = Szanse na kolejne miejsce
review-moments = Ważne chwile
review-previous-moment = Poprzednia ważna chwila
review-next-moment = Następna ważna chwila
review-turning-point = Punkt zwrotny
review-sat-down = { $colour }: teraz gra { $player }
review-placed = Miejsce { $place }: { $player }
review-ask-again = Spróbuj ponownie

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
swing = { $player }: z { $before } na { $after }
no-mistakes = Bez potknięć i bez błędów.
slip = Potknięcie
blunder = Błąd
cost = { $grade }, { $points } pkt

luck-and-skill = Szczęście i umiejętności
luck-and-skill-is = Każdy zaczyna z częścią szans na wygraną; kostka je dodaje lub odbiera, a każdy słabszy ruch oddaje ich trochę rywalom.
in-points = W punktach szansy na wygraną: pewna wygrana to 100.
at-start = Na początku
luck = Szczęście w rzutach
own-choices = Własne wybory
others-choices = Wybory rywali
remainder = Błąd oszacowania
result = Wynik
accuracy = Jakość ruchów: { $percent }%
verdict-shaky = Niepewne wybory
verdict-mixed = Nierówne wybory
verdict-good = Dobre wybory
verdict-excellent = Świetne wybory
helped-by-hints = Ruchy z podpowiedzią: { $count }
helped-by-undo = Ruchy po cofnięciu: { $count }
helped-by-both = Ruchy z podpowiedzią lub cofnięciem: { $count }
helped-untold = Użyto podpowiedzi lub cofania
too-few-choices = Było za mało wyborów

## Learning from mistakes, and puzzles

learn-number = Błąd { $number } z { $total }
learn-find-better = Wybór w grze: { $move }. Znajdź lepszy ruch.
learn-come-back = Te, które się nie udały, wrócą jutro wśród zagadek.
quiz-find-best = Który ruch jest najlepszy?
quiz-right = Dobrze!
quiz-as-good = Dobrze! Ten ruch jest równie dobry jak najlepszy.
quiz-better = Lepiej, a da się jeszcze lepiej.
quiz-wrong = Nie ten.
quiz-next = Dalej
quiz-chances = Szanse
quiz-was-right = dobrze
quiz-was-wrong = źle
quiz-is-open = bez odpowiedzi
quiz-score = Dobrze: { $right } z { $total }

puzzles-number = Zagadka { $number } z { $total }
puzzles-from-your-game = Z jednej z twoich gier
puzzles-extra = Dodatkowa zagadka { $number }
puzzles-fetching = Trwa pobieranie zagadek…
puzzles-more = Więcej zagadek
puzzles-today = Dzisiejsze zagadki
puzzles-tomorrow = Jutro będzie pięć nowych.
today-answered = rozwiązano { $count } z { $total }
today-mistakes = błędy do poprawy: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
       *[many] { $count } dni z rzędu
    }
puzzles-missing = Nie udało się pobrać zagadek. Sprawdź połączenie.
puzzles-copied = Wynik skopiowany. Wklej go do wiadomości.
puzzles-cannot-copy = Przeglądarka nie pozwoliła skopiować wyniku. Oto on: { $result }
no-such-date = Nie ma zagadek na „{ $date }”: to nie jest data. Wpisz ją tak: 2027-01-31.

## The ladder and the rating

ladder-is = Wygraj dwa razy, zanim zrobi to bot, a wejdziesz szczebel wyżej.
ladder-topped = Wszystkie boty pokonane!
ladder-climber = Czyja drabinka
ladder-won = Pokonany
ladder-skip = Przeskocz tu
ladder-locked = Jeszcze zamknięte
ladder-score = { $wins } : { $losses }
ladder-rating = Jak dobrze grasz
ladder-rating-how = Jak to jest liczone?
ladder-rating-is = Liczą się twoje ruchy, a nie kostka. Pomijamy ruchy z podpowiedzią lub cofnięciem oraz gry, w których było mniej niż 10 wyborów.
ladder-no-rating = Dokończ grę i zobacz, do którego bota ci najbliżej.
ladder-not-yet-rated = Żadna gra jeszcze się nie liczy.
ladder-last-unrated = Ostatnia gra się nie liczy. { $why }.
ladder-below = W drodze do poziomu { $level }
ladder-at = Poziom: { $level }
ladder-between = Między poziomami { $weaker } i { $stronger }
ladder-given-away =
    { $games ->
        [one] W ostatniej grze twoje ruchy kosztowały { $points } pkt szans na wygraną.
        [few] W ostatnich { $games } grach twoje ruchy kosztowały średnio { $points } pkt szans na wygraną.
       *[many] W ostatnich { $games } grach twoje ruchy kosztowały średnio { $points } pkt szans na wygraną.
    }
ladder-over-time = Twój poziom po każdej grze, od najstarszej: { $levels }
debrief-better = { $verdict }, lepsze niż w ostatnich grach.
debrief-as-usual = { $verdict }, jak w ostatnich grach.
debrief-worse = { $verdict }; ostatnio szło ci lepiej.
debrief-new-level = Nowy poziom: { $level }!
debrief-unrated = Bez oceny. { $why }.

## My games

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
games-copy = Kopia
games-results = Wyniki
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
games-not-deleted = Gra nie została usunięta, bo { $cause }.
games-stay-in-bin = Nie wszystko udało się przywrócić, bo { $cause }. Reszta jest nadal w koszu.

export-all = Eksportuj wszystkie
import = Importuj
import-file = Z pliku
paste-link = Albo wklej link do gry
open-link = Importuj link
imported = Nowe gry: { $added }. Uaktualnione: { $updated }. Już zapisane: { $known }.
import-diverged = Rozegrane gdzie indziej inaczej, więc zapisane jako kopie: { $games }.
import-not-kept = Zapisane: { $kept }. Niezapisane: { $games }, bo { $cause }.
import-full = pamięć jest pełna
import-blocked = przeglądarka blokuje zapisywanie
import-make-room = Aby zrobić miejsce, usuń gry i opróżnij kosz.
import-extras = Osoby, zasady i zagadki są aktualne.
import-extras-not-kept = Nie wszystkie osoby, zasady i zagadki zostały zapisane, bo { $cause }.
import-extras-left-out = Pominięte osoby, zasady i zagadki: { $count }. Są nieczytelne, przekraczają limit albo są tu już pod inną nazwą.
import-too-much = Nie wczytano zagadek ani błędów: plik ma ponad { $limit } wpisów jednego rodzaju.
import-local-address = Ten adres działa tylko na urządzeniu, na którym toczyła się gra. Wybierz tam „Udostępnij” w menu gry i wklej otrzymany link.
link-earlier = To wcześniejszy moment gry, którą już masz. Twoja kopia nadal jest w „Moich grach”, a gra liczy się raz.
link-diverged = Ta gra potoczyła się inaczej niż twoja kopia. Obie są w „Moich grach”, a gra liczy się raz.
link-later = Twoja kopia tej gry została uzupełniona o nowe ruchy.

share-game = Udostępnij tę grę
share-is = Ten link zawiera całą grę. Otwórz go na innym urządzeniu, by ją kontynuować lub obejrzeć.
link = Link
copy-link = Kopiuj link
invite = Zaproś
invite-seat = Zaproś kogoś z innego urządzenia
invite-is = Daj im to zeskanować albo wyślij link.
invite-code = Zaproszenie jako kod QR
invite-hints = Pozwól na podpowiedzi i szanse
invite-reactions = Pokazuj reakcje
invite-more = Link i stół
invite-renew = Nowy link, bez widzów
invite-end = Zamknij stół dla wszystkich
invite-end-question = Zamknąć dla wszystkich? Gra zostanie na każdym urządzeniu.
invite-end-yes = Zamknij stół
invite-leave = Dokończ tylko na tym urządzeniu
invite-leave-question = Odejść od stołu? Twoje ruchy nie będą już docierać do innych.
invite-leave-yes = Odejdź
invite-none = Ta gra toczy się tylko na tym urządzeniu. Dotknij miejsca, by kogoś zaprosić.
join = Dołącz
join-title = Zaproszenie
join-invites = { $name } zaprasza cię do gry
join-as = Grasz jako { $name }
chair-open = Wolne miejsce
chair-here = Na tym urządzeniu
chair-there = Na innym urządzeniu
chair-stood-in = Zastępuje bot
chair-fill = Posadź bota
chair-mine = To ja
remote-table = Stół
remote-watchers = Oglądają: { $names }
remote-connecting = Łączenie…
remote-own-turn = Twoja kolej
remote-awaits = Teraz gra { $name }
remote-seat-open = Czekamy na gościa
remote-not-sent = Jeszcze nie wysłano
remote-asked = Prośba wysłana. Czekamy na innych.
remote-asking = Dostaniesz miejsce, gdy ktoś przy stole otworzy grę.
remote-invited = Jest wolne miejsce.
remote-watching = Wszystkie miejsca są zajęte, więc oglądasz.
remote-overdue = { $name } nie gra od minuty.
remote-stand-in = Niech gra bot
remote-stood-in = Gra za ciebie bot.
remote-take-back = Już jestem
remote-undo-asked = { $name } prosi o cofnięcie ruchu.
remote-take-over-asked = Czy { $name } gra teraz na nowym urządzeniu?
remote-yes = Tak
remote-no = Nie
reaction-laugh = Cha, cha!
reaction-oh-no = O nie!
reaction-applause = Brawo!
remote-cut-off = Nie udało się wczytać gry na wielu urządzeniach. Sprawdź sieć i zaktualizuj Pyk!, jeśli to proponuje.
remote-unsent = Jeszcze nie wysłano. { $cause }
remote-unreachable = Brak połączenia z przekaźnikami. Sprawdź sieć.
remote-silent = Przekaźniki nie odpowiadają.
remote-refusing = Przekaźniki odrzucają wiadomości tej gry.
remote-limiting = Przekaźniki przyjmują tylko kilka ruchów na minutę.
remote-clock = Zegar tego urządzenia źle chodzi. Ustaw datę i godzinę.
remote-outdated = Ten stół wymaga nowszej wersji Pyk! Zaktualizuj grę i spróbuj ponownie.
remote-not-found = Przekaźniki nie znają jeszcze tego stołu. Poproś osobę zapraszającą o otwarcie gry.
remote-expired = To zaproszenie wygasło: nikt nie otworzył gry od 30 dni.
remote-replaced = Twoje miejsce przejęło inne urządzenie.
remote-shut-out = Ten stół ma nowy link. Poproś o niego.
remote-ended = Ten stół został zamknięty.
remote-damaged = Zapisany stół jest uszkodzony lub pochodzi z nowszej wersji.
remote-link-cut = Zaproszenie jest ucięte. Poproś o cały link.
remote-link-altered = Zaproszenie zostało po drodze zmienione. Poproś o link jeszcze raz.
remote-unknown = To urządzenie nie zna tego stołu. Otwórz link z zaproszenia.
remote-taken-back = Ruch został cofnięty za zgodą graczy.
remote-overruled = Zastępca lub inne urządzenie zagrało wcześniej, więc ostatnie pokazane tu ruchy się nie liczą.
remote-undo-declined = Inni się nie zgodzili, więc ruch zostaje.
remote-take-over-declined = Stół nie zgodził się oddać tego miejsca.
remote-seat-taken = Ktoś inny zajął miejsce wcześniej. Możesz oglądać.
remote-seat-elsewhere = To miejsce należy do innego urządzenia.
remote-hints-off = Przy tym stole podpowiedzi są wyłączone. Osoba zapraszająca może je włączyć dla wszystkich.
remote-no-seat = Do tego potrzebne jest własne miejsce przy stole.
remote-not-inviter = Może to zrobić tylko osoba zapraszająca.
remote-too-large = Gra lub jej link są za długie, by je wysłać.
remote-not-now = Teraz się nie da: gra poszła dalej albo toczy się gdzie indziej.
remote-renewed = Link jest nowy. Stary nikogo już nie wpuści.
remote-outgrown = Gra stała się za długa, by ją wysyłać.
remote-left = Gra toczy się dalej tylko na tym urządzeniu.
relays = Przekaźniki
relays-are = Przenoszą ruchy w grach, do których zapraszasz. Jeden adres w wierszu; puste pole przywraca domyślne.
relays-check = Sprawdź przekaźniki
relays-bad = { $address } nie jest adresem takim jak wss://relay.example.org.
relays-forbidden = Ta strona nie może użyć { $address }. Strona na localhost używa przekaźników na localhost, a każda inna zewnętrznych adresów wss:.
relays-too-many = Stół może mieć najwyżej sześć przekaźników.
relay-working = Działa
relay-unreachable = Brak połączenia
relay-silent = Nie odpowiada
relay-refusing = Odrzuca wiadomości
relay-limiting = Przyjmuje mało wiadomości na minutę
link-copied = Link skopiowany.
picture-saved = Obrazek pobrany, a link do gry skopiowany.
picture-saved-alone = Obrazek pobrany. Przeglądarka nie pozwoliła skopiować linku.

## Statistics and the family table

statistics = Statystyki
statistics-are = Z zakończonych gier, bez ćwiczeń. Jakość 100% to najlepszy ruch za każdym razem.
no-players = Dokończ grę, a pojawią się tu twoje wyniki.
bots = Boty
accuracy-over-time = Jakość ruchów w ostatnich grach, od najstarszej: { $figures }
judging = Trwa ocena ruchów…
statistics-others = Inne osoby
statistics-visitor = { $name } (gościnnie)
statistics-accuracy = Jakość ruchów: { $percent }% (oceniono: { $games })
statistics-place = Miejsce { $place }: { $games }
statistics-figures = W liczbach

the-die = Czy kostka jest uczciwa?
from-random = Każdy rzut jest losowany w chwili naciśnięcia kopułki przez bezpieczny generator twojego urządzenia. Każda ścianka ma dokładnie tę samą szansę, u ludzi i u botów, a boty nie znają przyszłych rzutów.
from-link = Pierwsze rzuty tej gry ustawił jej link. Kolejne są losowe.
from-real = Rzuty w tej grze pochodzą z prawdziwej kostki.
ten-without = Dziesięć rzutów z rzędu bez szóstki zdarza się w { $chance } przypadków.
fair-range = Uczciwa kostka w 19 przypadkach na 20 daje każdą ściankę od { $least } do { $most } razy (pasek).
longest-wait = Najdłuższe czekanie na szóstkę: { $pops }. Po dowolnym rzucie szansa na taką serię to { $chance }, a gdziekolwiek w tylu rzutach { $somewhere }.
dice-too-few = Za wcześnie, by ocenić: było dopiero kilka rzutów.
dice-set = Pierwsze rzuty w tej grze ustawił link, więc nic nie mówią o kostce.
dice-fair = Tak: rzuty wypadają tak, jak na uczciwej kostce.
dice-uneven = Rzuty wypadły nierówno, co nawet uczciwej kostce zdarza się mniej więcej raz na 20.
dice-very-uneven = Rzuty wypadły bardzo nierówno: uczciwej kostce zdarza się to rzadziej niż raz na 1000.
dice-band = Słupki uczciwej kostki zwykle kończą się w niebieskim pasie.
dice-source = Skąd się biorą rzuty
dice-counted = Liczą się wszystkie gry, także niedokończone, oprócz ćwiczeń i gier z prawdziwą kostką.

family-when = Które gry
family-today = Dzisiaj
family-all-time = Od początku
family-none = Dokończ grę, a pojawią się tu jej gracze. Nadaj im imiona, żeby ich odróżnić.
family-none-today = Dziś nie skończyła się jeszcze żadna gra.
family-rivals = Kto z kim wygrywa
family-rivals-are = Ile razy jedna osoba skończyła przed drugą.

## Problems

storage-blocked = Ta gra nie jest zapisywana: przeglądarka blokuje pamięć.
storage-full = Ta gra nie jest zapisywana: pamięć jest pełna.
setting-not-saved = Przeglądarka nie pozwoliła zapisać tego ustawienia. Obowiązuje do zamknięcia strony.
save-unreadable = Nie można otworzyć zapisanej gry: { $cause }. Zapis pozostaje nietknięty.
no-such-game = Tej gry nie ma na tym urządzeniu. Aby przenieść grę, użyj opcji Udostępnij w jej menu.
game-in-bin = Ta gra jest w koszu.
no-such-page = Ten adres nigdzie nie prowadzi: nie ma strony „{ $page }”.
bad-link = Nie można otworzyć linku: { $cause }.
bad-import = Niczego nie zaimportowano: { $cause }.
some-refused = Odrzucone: { $games }. Pierwsza z nich: { $cause }.
cannot-start = Nie można zacząć gry: { $cause }.
cannot-go-on = Nie można grać dalej: { $cause }.
cannot-copy = Przeglądarka nie pozwoliła skopiować linku. Skopiuj go z pola.
language-missing = Nie udało się pobrać tego języka. Spróbuj ponownie, gdy będzie internet.
cannot-think = Nie udało się uruchomić mocniejszych botów i trenera. Gra jest zapisana. Spróbuj ponownie albo odśwież stronę.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = muszą grać co najmniej dwa kolory
absent-turn = { $colour } ma rzucać, ale nie gra
shared-hole = dwa pionki stoją na jednym polu ({ $colour }, pole { $step })
teams-need-four = drużyny (teams) wymagają czterech kolorów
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
bad-encoding = jest zapisany jako { $encoding }, a trzeba go zapisać jako UTF-8
extras-too-large = osoby, zasady i zagadki zajmują w nim ponad { $megabytes } MB
too-many-seat-changes = gracze zmieniają się w niej więcej niż { $limit } razy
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
