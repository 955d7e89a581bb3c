messages! {
    STORAGE_BLOCKED: "This game is not being saved: the browser blocks storage.", "Ta gra nie jest zapisywana: przeglądarka blokuje pamięć.";
    STORAGE_FULL: "This game is not being saved: the storage is full.", "Ta gra nie jest zapisywana: pamięć jest pełna.";
    SETTING_NOT_SAVED: "The browser did not let this setting be saved. It holds until the page is closed.",
        "Przeglądarka nie pozwoliła zapisać tego ustawienia. Obowiązuje do zamknięcia strony.";
    SAVE_UNREADABLE: "A saved game cannot be opened: {0}. It is kept as it is.", "Nie można otworzyć zapisanej gry: {0}. Zapis pozostaje nietknięty.";
    NO_SUCH_GAME: "That game is not on this device. To move a game, use Share in its menu.", "Tej gry nie ma na tym urządzeniu. Aby przenieść grę, użyj opcji Udostępnij w jej menu.";
    NO_SUCH_PAGE: "The address leads nowhere: there is no page “{0}”.", "Ten adres nigdzie nie prowadzi: nie ma strony „{0}”.";
    BAD_LINK: "The link cannot be opened: {0}.", "Nie można otworzyć linku: {0}.";
    BAD_IMPORT: "Nothing was imported: {0}.", "Niczego nie zaimportowano: {0}.";
    SOME_REFUSED: "Refused: {0}. The first of them: {1}.", "Odrzucone: {0}. Pierwsza z nich: {1}.";
    CANNOT_START: "The game cannot begin: {0}.", "Nie można zacząć gry: {0}.";
    CANNOT_GO_ON: "The game cannot go on: {0}.", "Nie można grać dalej: {0}.";
    CANNOT_COPY: "The browser did not let the link be copied. Copy it from the box.", "Przeglądarka nie pozwoliła skopiować linku. Skopiuj go z pola.";

    TOO_FEW_COLOURS: "at least two colours must play", "muszą grać co najmniej dwa kolory";
    ABSENT_TURN: "{0} is to pop, but does not play", "{0} ma rzucać, ale nie gra";
    SHARED_HOLE: "two pegs stand on one hole ({0}, step {1})", "dwa pionki stoją na jednym polu ({0}, pole {1})";
    TEAMS_NEED_FOUR: "two sets (teams) need all four colours", "dwa komplety (teams) wymagają czterech kolorów";
    BAD_TRIES: "the count of tries must be 1 or 2, and needs the rule threeTries", "licznik prób to 1 lub 2 i wymaga zasady threeTries";
    TWO_WINNERS: "more than one side has all its pegs home", "więcej niż jedna strona ma wszystkie pionki na mecie";
    BAD_POSITION: "a position looks like 0,0,5,26/-/0,3,15,31/- y", "pozycja ma postać 0,0,5,26/-/0,3,15,31/- y";
    PEG_COUNT: "in the position, {0} needs four steps or a dash", "w pozycji {0} potrzebuje czterech pól lub myślnika";
    BAD_STEP: "a step in the position is a number from 0 to 32, not “{0}”", "pole w pozycji to liczba od 0 do 32, a nie „{0}”";
    BAD_TURN: "the colour to pop is r, b, y or g, not “{0}”", "kolor na ruchu to r, b, y lub g, a nie „{0}”";
    UNKNOWN_RULE: "there is no rule “{0}”", "nie ma zasady „{0}”";
    RULES_CONFLICT: "the rules {0} and {1} exclude each other", "zasady {0} i {1} się wykluczają";
    SEAT_COUNT: "there must be four seats", "miejsca (seats) muszą być cztery";
    UNKNOWN_SEAT: "a seat is human, easy, normal, master or -, not “{0}”", "miejsce to human, easy, normal, master lub -, a nie „{0}”";
    SEAT_MISMATCH: "the seats and the position disagree on whether {0} plays", "miejsca i pozycja nie zgadzają się co do tego, czy gra {0}";
    NAME_TOO_LONG: "a name may have at most {0} characters", "imię może mieć najwyżej {0} znaków";

    NO_POSITION: "it has no position", "brakuje pozycji (position)";
    UNKNOWN_PART: "it has an unknown part, “{0}”", "zawiera nieznaną część „{0}”";
    REPEATED_PART: "it gives {0} twice", "{0} występuje dwa razy";
    PART_TOO_LONG: "its part {0} is too long", "część {0} jest za długa";
    BAD_DIE: "the dice are digits from 1 to 6, not “{0}”", "rzuty (dice) to cyfry od 1 do 6, a nie „{0}”";
    TOO_MANY_DICE: "the dice may set at most {0} pops", "można ustawić najwyżej {0} rzutów";
    BAD_PACE: "the pace is slow, normal, fast or instant, not “{0}”", "tempo (pace) to slow, normal, fast lub instant, a nie „{0}”";

    NOT_JSON: "the text is damaged at line {0}, column {1}", "tekst jest uszkodzony w wierszu {0}, kolumnie {1}";
    CUT_SHORT: "the text is cut short", "tekst jest ucięty";
    NOT_A_GAME: "it is not a Pyk! game or a link to one", "to nie jest gra Pyk! ani link do niej";
    NEWER_FORMAT: "it comes from a newer version of Pyk! (format {0})", "pochodzi z nowszej wersji Pyk! (format {0})";
    MISSING_FIELD: "the field “{0}” is missing", "brakuje pola „{0}”";
    BAD_FIELD: "the field “{0}” has a wrong value", "pole „{0}” ma błędną wartość";
    UNKNOWN_FIELD: "it has an unknown field, “{0}”", "zawiera nieznane pole „{0}”";
    ILLEGAL_PLAY: "pop {0} is not a legal move", "rzut {0} nie jest dozwolonym ruchem";
    TOO_MANY_POPS: "a game may have at most {0} pops", "gra może mieć najwyżej {0} rzutów";
    EMPTY: "it is empty", "nic tam nie ma";
    TOO_MANY_GAMES: "it holds more than {0} games", "zawiera ponad {0} gier";
    TOO_LARGE: "it is larger than {0} MB", "rozmiar przekracza {0} MB";
    NOT_TEXT: "it is not a text file", "to nie jest plik tekstowy";
    DAMAGED_LINK: "the link is cut short or damaged", "link jest ucięty lub uszkodzony";
    FILE_UNREADABLE: "the browser could not read the file", "przeglądarka nie mogła odczytać pliku";
}
