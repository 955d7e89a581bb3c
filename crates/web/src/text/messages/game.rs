messages! {
    RED: "Red", "Czerwony";
    BLUE: "Blue", "Niebieski";
    YELLOW: "Yellow", "Żółty";
    GREEN: "Green", "Zielony";
    RED_PEG: "a red peg", "czerwonego pionka";
    BLUE_PEG: "a blue peg", "niebieskiego pionka";
    YELLOW_PEG: "a yellow peg", "żółtego pionka";
    GREEN_PEG: "a green peg", "zielonego pionka";
    PAIR: "{0} and {1}", "{0} i {1}";
    POPS: "{0} pop|{0} pops", "{0} rzut|{0} rzuty|{0} rzutów";
    STEPS: "{0} step|{0} steps", "{0} krok|{0} kroki|{0} kroków";
    PEGS_HOME: "{0} peg home|{0} pegs home", "{0} pionek na mecie|{0} pionki na mecie|{0} pionków na mecie";

    GAME: "Game", "Gra";
    BOARD: "The board", "Plansza";
    POP: "Pop the die", "Pyknij kostką";
    HURRY: "Hurry the bots", "Pogoń boty";
    DIE_SHOWS: "The die shows {0}", "Na kostce: {0}";
    UNDO: "Undo", "Cofnij";
    REDO: "Redo", "Ponów";
    HINT: "Hint", "Podpowiedź";
    PASS: "Pass", "Pas";
    LAST_MOVES: "Last moves", "Ostatnie ruchy";
    DICE_ARE_SET: "The dice are set", "Rzuty są ustawione";
    PRACTICE: "Practice", "Ćwiczenie";

    YOUR_TURN: "Your turn!", "Twoja kolej!";
    YOUR_TURN_NAMED: "{0}, your turn!", "Twoja kolej: {0}";
    TURN_OF: "Now playing: {0}", "Teraz gra: {0}";
    POP_AGAIN: "A 6! Pop again.", "Szóstka! Pyknij jeszcze raz.";
    TRY_AGAIN: "Try {0} of 3.", "Próba {0} z 3.";
    NAMED: "{0}: {1}", "{0}: {1}";
    WHO_BEGINS: "Who begins? The highest pop.", "Kto zaczyna? Najwyższy rzut.";
    OPENING_TIE: "A tie! Those tied pop again.", "Remis! Najlepsi rzucają ponownie.";
    BEGINS: "First to play: {0}", "Pierwszy ruch: {0}";
    POPPED: "{0} popped a {1}.", "{0}: wypadło {1}.";
    YOU_POPPED: "You popped a {0}. Pick a peg.", "Wypadło {0}. Wybierz pionek.";
    POPPED_PICK: "{0} popped a {1}. Pick a peg.", "{0}: wypadło {1}. Wybierz pionek.";
    POPPED_AND: "{0} popped a {1}: {2}.", "{0}: wypadło {1}, {2}.";
    TAP_THE_DOME: "Tap the dome", "Naciśnij kopułkę";
    TAP_TO_HURRY: "Tap to hurry", "Dotknij, by przyspieszyć";
    ENTER_THE_POP: "{0}: what did your die show?", "{0}: co wypadło na kostce?";
    TAP_TO_CONFIRM: "{0}? Tap again to confirm.", "{0}? Dotknij ponownie, by potwierdzić.";
    WATCHING: "This game is open in another tab.", "Ta gra jest otwarta w innej karcie.";
    PLAY_HERE: "Play here", "Graj tutaj";
    UNDONE: "Move taken back.", "Ruch cofnięty.";
    REDONE: "Move played again.", "Ruch ponowiony.";

    COME_OUT: "Come out", "Wyjdź";
    MOVE_BY: "Move {0}", "Idź o {0}";
    CAPTURE: "Capture", "Zbij";
    INTO_FINISH: "Finish", "Na metę";
    ONTO_MINE: "Hit a mine", "Na minę";
    FROM_BASE: "from base", "z bazy";
    FROM_STEP: "from step {0}", "z pola {0}";
    FROM_FINISH_HOLE: "from finish hole {0}", "z pola {0} mety";
    TO_STEP: "{0} to step {1}", "{0} na pole {1}";
    TO_FINISH_HOLE: "{0} to finish hole {1}", "{0} na pole {1} mety";
    STEP: "step {0}", "pole {0}";
    FINISH_HOLE: "finish hole {0}", "pole {0} mety";

    CAME_OUT: "came out", "wyjście z bazy";
    MOVED: "moved {0} hole|moved {0} holes", "ruch o {0} pole|ruch o {0} pola|ruch o {0} pól";
    MOVED_IN_FINISH: "moved to finish hole {0}", "ruch na pole {0} mety";
    CAPTURED: "captured {0}", "zbicie {0}";
    REACHED_FINISH: "reached the finish", "wejście na metę";
    HIT_MINE: "hit a mine, back to base", "mina, powrót do bazy";
    PASSED: "passed", "pas";
    WAITED: "passed, waiting on purpose", "pas, celowo czeka";
    NO_MOVE: "no move, {0}", "brak ruchu, {0}";
    NEEDS_SIX: "needs a 6", "potrzebna 6";
    NEEDS_ONE_OR_SIX: "needs a 1 or a 6", "potrzebna 1 lub 6";
    NEEDS_EXACT_COUNT: "needs an exact count", "potrzebny dokładny rzut";
    OWN_PEG_IN_WAY: "own peg in the way", "własny pionek na drodze";
    PEG_IS_SAFE: "the peg there is safe", "tamten pionek jest bezpieczny";
    NO_JUMPING: "no jumping in the finish", "na mecie nie wolno przeskakiwać";

    WON: "{0} won!", "Zwycięstwo: {0}!";
    STANDINGS: "Standings", "Wyniki";
    REMATCH: "Rematch", "Rewanż";
    REVIEW: "Review", "Analiza";
    SAVE_FILE: "Save file", "Zapisz plik";
    SHARE: "Share", "Udostępnij";

    POSITION: "The position in words", "Pozycja słowami";
    POSITION_LEGEND: "Each colour counts its own steps: 1 is its start, 28 the last hole before its finish.",
        "Każdy kolor liczy pola po swojemu: 1 to jego start, 28 to ostatnie pole przed metą.";
    IN_BASE: "{0} in base", "w bazie: {0}";
    AS_SEEN_BY: "{0} (for {1}: {2})", "{0} ({1}: {2})";
}
