messages! {
    HOW_TO_PLAY: "How to play", "Jak grać";
    HELP_OUT: "Pop and come out", "Pyknij i wyjdź";
    HELP_OUT_IS: "Press the dome to pop the die. A 6 brings a peg from your base onto your start, the hole with the arrow. Every 6 gives another pop.",
        "Naciśnij kopułkę, a kostka podskoczy. Szóstka wyprowadza pionek z bazy na start, czyli pole ze strzałką. Każda szóstka daje kolejny rzut.";
    HELP_RACE: "Race round", "Pędź dookoła";
    HELP_RACE_IS: "Move one peg clockwise by the number popped. Every hole counts, but you cannot stop on your own peg.",
        "Przesuń jeden pionek zgodnie z ruchem wskazówek zegara o tyle pól, ile wypadło. Liczy się każde pole, ale nie można stanąć na własnym pionku.";
    HELP_MAY_PASS: "You may always pass.", "Zawsze wolno spasować.";
    HELP_CAPTURE: "Send them back", "Zbijaj";
    HELP_CAPTURE_IS: "Stop on an opponent’s peg, and it goes back to its base.", "Stań na pionku przeciwnika, a wróci on do swojej bazy.";
    HELP_NO_SAFE_HOLE: "No hole of the track is safe.", "Żadne pole toru nie jest bezpieczne.";
    HELP_FINISH: "Get home", "Dotrzyj do mety";
    HELP_FINISH_IS: "After one lap a peg turns into your finish, where nobody can reach it. Be the first with all your pegs there, and you win.",
        "Po jednym okrążeniu pionek skręca na twoją metę, gdzie nikt go nie zbije. Wygrywa, kto pierwszy wprowadzi tam wszystkie pionki.";
    HELP_EXACT: "It must stop exactly on a free hole.", "Trzeba trafić dokładnie w wolne pole.";

    KEYS: "Keys", "Klawisze";
    KEY_SPACE: "Space", "Spacja";
    KEY_PICK: "Pick a move, from the rearmost peg on", "Wybierz ruch, licząc od pionka najbardziej z tyłu";
    KEY_OWN_DIE: "Enter the pop of your own die", "Wpisz wynik własnej kostki";
    KEY_READ: "Read out the position", "Odczytaj pozycję";
    KEY_LIST: "This list", "Ta lista";
}
