## Review

review-undecided = Nikt jeszcze nie wygrał.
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
review-learn = Ucz się na swoich błędach
review-place-chances = Szanse na kolejne miejsce
review-moments = Ważne chwile
review-previous-moment = Poprzednia ważna chwila
review-next-moment = Następna ważna chwila
review-turning-point = Punkt zwrotny
review-sat-down = { $colour }: teraz gra { $player }
review-placed = Miejsce { $place }: { $player }
review-ask-again = Spróbuj ponownie

## Learning from mistakes, and puzzles

learn-number = Błąd { $number } z { $total }
learn-find-better = Wybór w grze: { $move }. Znajdź lepszy ruch.
learn-come-back = Te, które się nie udały, wrócą jutro wśród zagadek.
quiz-find-best = Który ruch jest najlepszy?
quiz-right = Dobrze!
quiz-as-good = Dobrze! Ten ruch jest równie dobry jak najlepszy.
quiz-wrong = Nie ten.
quiz-next = Dalej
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
puzzles-streak =
    { $count ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
       *[many] { $count } dni z rzędu
    }
puzzles-missing = Nie udało się pobrać zagadek. Sprawdź połączenie.
puzzles-not-saved = Przeglądarka nie pozwoliła zapisać tej odpowiedzi. Będzie pamiętana do zamknięcia strony.
puzzles-copied = Wynik skopiowany. Wklej go do wiadomości.
puzzles-cannot-copy = Przeglądarka nie pozwoliła skopiować wyniku. Oto on: { $result }

## Ladder

ladder-is = Pokonaj po kolei każdego bota, jeden na jednego. Wygraj dwa razy, zanim zrobi to bot, a wejdziesz szczebel wyżej.
ladder-topped = Wszystkie boty pokonane!
ladder-climber = Czyja drabinka
ladder-play = Graj: { $bot }
ladder-won = Zaliczone
ladder-locked = Jeszcze zamknięte
ladder-score = { $wins } : { $losses }
ladder-rating = Jak dobrze grasz
ladder-rating-how = Jak to jest liczone?
ladder-rating-is = Liczą się twoje ruchy, a nie kostka. Pomijamy ruchy z podpowiedzią lub cofnięciem oraz gry, w których było mniej niż 10 wyborów.
ladder-no-rating = Dokończ grę i zobacz, do którego bota ci najbliżej.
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
