home-seats = Kto gra
home-kind = Rodzaj gry
home-more = Więcej
home-minutes = { $minutes } min
home-length = Ile gier
home-one-game = Jedna gra
home-first-to = Do { $wins } wygranych
home-resume-series = Graj dalej w serii
kind-children = Małe dzieci
kind-children-is = Szybka gra z łagodnymi botami i wszystkimi ułatwieniami.
kind-mix = Nasze zasady

rules-start = Pionek na własnym starcie
rules-finish = Na mecie
rules-usual-start = Można go zbić
rules-usual-finish = Dokładny rzut
rules-usual-start-is = Start to pole jak każde inne.
rules-usual-finish-is = Pionek musi stanąć dokładnie na wolnym polu mety.
rules-keep-as = Zachowaj te zasady pod nazwą
rules-keep = Zachowaj
rules-forget = Zapomnij „{ $name }”

seat-guest = Gość
seat-free = Wolne miejsce
seat-race-over = Ten kolor skończył już wyścig.
seat-children = Wszystkie ułatwienia dla wszystkich w tej grze
bot-gentle-name = Mimi
bot-easy-name = Bobo
bot-normal-name = Robi
bot-hard-name = Turbo
bot-master-name = Astra
people-new = Nowa osoba
people-none = Dodaj wszystkich, którzy tu grają. Każdy dostanie buźkę i miejsce w tabeli rodzinnej.
people-edit = Zmień: { $name }
people-face = Buźka
people-add = Dodaj
people-sit = Usiądź
people-done = Gotowe
people-cancel = Anuluj
people-helpers = Ułatwienia
people-always-hint = Zawsze pokazuj podpowiedź
people-always-hint-is = Najlepszy ruch jest zaznaczony.
people-merge = To ta sama osoba co…
people-merge-is = Gry obu osób dostanie ta, którą wybierzesz.
people-merged = { $double } i { $kept } to teraz jedna osoba.
people-remove = Usuń
people-removed = Usunięto: { $name }. Gry zostają.
people-no-name = Najpierw wpisz imię lub nazwę.
people-name-too-long = Imię lub nazwa może mieć najwyżej { $limit } znaków.
people-name-taken = Imię { $name } jest zajęte. Jeśli to ta sama osoba, połącz obie na ekranie Osoby.
people-name-in-use = Gdy ta gra się zaczynała, imię { $name } nosił ktoś inny. Zagraj jako gość albo zacznij nową grę.
people-too-many = Można zapamiętać najwyżej { $limit } osób. Najpierw kogoś usuń.
rules-too-many = Można zachować najwyżej { $limit } zestawów zasad. Najpierw usuń jeden z nich.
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

results-you-won = Wygrywasz!
results-you-champion = Wygrywasz serię!
results-champion = Serię wygrywa { $name }!
results-so-close =
    { $count ->
        [one] O włos! Zabrakło { $count } pola.
        [few] O włos! Zabrakło { $count } pól.
       *[many] O włos! Zabrakło { $count } pól.
    }
results-pegs-short =
    { $count ->
        [one] Zabrakło tylko { $count } pionka.
        [few] Zabrakło { $count } pionków.
       *[many] Zabrakło { $count } pionków.
    }
results-place = Miejsce { $place }
results-tonight = Dzisiejsze wygrane
results-series = Seria do { $wins } wygranych
results-play-on = Graj dalej
results-next-game = Następna gra
results-new-series = Nowa seria
results-next-opponent = Teraz: { $name }
award-comeback = Wielki powrót
award-most-captures = Najwięcej zbić: { $count }
award-longest-wait = Najdłużej bez szóstki
award-most-captured = Najczęściej do bazy
award-most-sixes = Najwięcej szóstek: { $count }
award-never-captured = Ani razu do bazy
award-first-home = Pierwszy pionek na mecie
award-sixes-in-a-row = Szóstki z rzędu: { $count }
award-longest-journey = Najdłuższa droga
award-took-part = Za dobrą zabawę
