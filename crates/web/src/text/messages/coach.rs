messages! {
    DECIMAL: "{0}.{1}", "{0},{1}";
    CHANCE: "{0} to win", "{0} szans";
    TO_WIN: " to win", " szans";
    HINT_IS: "Best: {0}. It {1}.", "Najlepiej: {0}, bo {1}.";
    PEG_NUMBER: "peg {0}", "pionek {0}";
    ONLY_MOVE: "is the only move", "to jedyny ruch";
    WINS: "wins the game", "to wygrywa grę";
    CAPTURES: "sends {0} back to base", "to zbicie {0}";
    AVOIDS_MINE: "keeps off a mine ({0})", "omijasz minę ({0})";
    REACHES_FINISH: "brings a peg to safety", "pionek będzie bezpieczny";
    ENTERS: "brings another peg into play", "wprowadzasz pionek do gry";
    ESCAPES: "gets out of {0}’s reach", "uciekasz z zasięgu rywala ({0})";
    KEEPS_CLEAR: "keeps out of {0}’s reach", "nie wchodzisz w zasięg rywala ({0})";
    WAITS_BEHIND: "waits behind {0} to capture", "czekasz za rywalem, by go zbić ({0})";
    CHASES: "gets close behind {0}, to capture", "doganiasz rywala, by go zbić ({0})";
    CLEARS_START: "frees the start for the next peg", "zwalniasz start dla kolejnego pionka";
    MAKES_ROOM: "moves a peg deeper into the finish", "przesuwasz pionek w głąb mety";
    EASES_FINISH: "leaves more pops that reach the finish", "więcej rzutów doprowadzi do mety";
    ADVANCES_LEADER: "hurries your leading peg", "rusza pionek najbliższy mety";
    BEST_CHANCES: "keeps the best chance to win", "to daje największe szanse";

    REVIEWING: "Going through the game…", "Trwa analiza gry…";
    WIN_CHANCES: "Win chances", "Szanse na wygraną";
    CHART_IN_FIGURES: "The chart in figures", "Wykres w liczbach";
    POP_NUMBER: "Pop {0}", "Rzut {0}";
    POP_OF: "Pop {0} of {1}", "Rzut {0} z {1}";
    POP_HEADING: "Pop", "Rzut";
    AT_THE_START: "Before the first pop.", "Przed pierwszym rzutem.";
    PREVIOUS_POP: "Previous pop", "Poprzedni rzut";
    NEXT_POP: "Next pop", "Następny rzut";
    TRY_FROM_HERE: "Try it again from here", "Zagraj jeszcze raz od tego miejsca";
    TURNING_POINTS: "Turning points", "Punkty zwrotne";
    SWING: "{0}: from {1} to {2}", "{0}: z {1} na {2}";
    COSTLIEST_MOVES: "{0}: costliest moves", "{0}: najkosztowniejsze ruchy";
    NO_MISTAKES: "No slips and no blunders.", "Bez potknięć i bez błędów.";
    SLIPS: "{0} slip|{0} slips", "{0} potknięcie|{0} potknięcia|{0} potknięć";
    BLUNDERS: "{0} blunder|{0} blunders", "{0} błąd|{0} błędy|{0} błędów";
    SLIP: "Slip", "Potknięcie";
    BLUNDER: "Blunder", "Błąd";
    COST: "{0}, {1} points", "{0}, {1} pkt";
    BETTER_WAS: "Better: {0}. It {1}.", "Lepiej: {0}, bo {1}.";

    LUCK_AND_SKILL: "Luck and skill", "Szczęście i umiejętności";
    LUCK_AND_SKILL_IS: "Everyone starts with a share of the win; the die adds to it or takes from it, and every weaker move hands some to the others.",
        "Każdy zaczyna z częścią szans na wygraną; kostka je dodaje lub odbiera, a każdy słabszy ruch oddaje ich trochę rywalom.";
    IN_POINTS: "In points of win chance: a win is 100.", "W punktach szansy: wygrana to 100.";
    STORY: "{0} and {1}.", "{0} i {1}.";
    LUCKY: "Lucky pops", "Szczęśliwe rzuty";
    UNLUCKY: "Unlucky pops", "Pechowe rzuty";
    EVEN_LUCK: "Ordinary pops", "Zwyczajne rzuty";
    EXCELLENT: "excellent choices", "znakomite wybory";
    SOUND_CHOICES: "sound choices", "rozsądne wybory";
    COSTLY: "costly choices", "kosztowne wybory";
    AT_START: "At the start", "Na początku";
    LUCK: "Luck of the die", "Szczęście w rzutach";
    OWN_CHOICES: "Own choices", "Własne wybory";
    OTHERS_CHOICES: "Others’ choices", "Wybory rywali";
    REMAINDER: "Remainder", "Reszta";
    RESULT: "Result", "Wynik";
    ACCURACY: "Accuracy: {0}%", "Trafność: {0}%";

    STATISTICS: "Statistics", "Statystyki";
    STATISTICS_ARE: "From finished games, without practice games. Accuracy is 100% for the best move every time.",
        "Z zakończonych gier, bez ćwiczeń. Trafność 100% to najlepszy ruch za każdym razem.";
    NO_PLAYERS: "Finish a game, and your figures appear here.", "Dokończ grę, a pojawią się tu twoje wyniki.";
    YOU: "You", "Ty";
    BOTS: "Bots", "Boty";
    GAMES: "{0} game|{0} games", "{0} gra|{0} gry|{0} gier";
    WINS_COUNT: "{0} win|{0} wins", "{0} wygrana|{0} wygrane|{0} wygranych";
    CAPTURES_COUNT: "{0} capture|{0} captures", "{0} zbicie|{0} zbicia|{0} zbić";
    ACCURACY_OVER_TIME: "Accuracy in the last games, oldest first: {0}", "Trafność w ostatnich grach, od najstarszej: {0}";
    JUDGING: "Working out the accuracy…", "Trwa liczenie trafności…";

    THE_DIE: "Is the die fair?", "Czy kostka jest uczciwa?";
    FROM_RANDOM: "Each pop is drawn as the dome is pressed, from your device’s secure random generator. Every face is exactly as likely, for people and bots alike, and bots never see the pops to come.",
        "Każdy rzut jest losowany w chwili naciśnięcia kopułki przez bezpieczny generator twojego urządzenia. Każda ścianka ma dokładnie tę samą szansę, u ludzi i u botów, a boty nie znają przyszłych rzutów.";
    FROM_LINK: "The first pops of this game were set by its link. Later ones are random.", "Pierwsze rzuty tej gry ustawił jej link. Kolejne są losowe.";
    FROM_REAL: "The pops of this game come from your own die.", "Rzuty w tej grze pochodzą z waszej własnej kostki.";
    TEN_WITHOUT: "Ten pops in a row bring no six {0} of the time.", "Dziesięć rzutów z rzędu bez szóstki zdarza się w {0} przypadków.";
    FAIR_RANGE: "A fair die gives each face {0} to {1} times (the band), 19 times in 20.", "Uczciwa kostka w 19 przypadkach na 20 daje każdą ściankę od {0} do {1} razy (pasek).";
    LONGEST_WAIT: "Longest wait for a six: {0}. After any pop, the chance of such a wait is {1}; somewhere in this many pops it is {2}.",
        "Najdłuższe czekanie na szóstkę: {0}. Po dowolnym rzucie szansa na taką serię to {1}, a gdziekolwiek w tylu rzutach {2}.";
}
