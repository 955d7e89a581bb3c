messages! {
    TAGLINE: "Pop the dome, race home.", "Pyknij i pędź do mety.";
    PLAY: "Play", "Graj";
    NEW_GAME: "New game", "Nowa gra";
    CONTINUE: "Continue", "Kontynuuj";
    PLAYERS: "Players", "Gracze";
    PERSON: "Person", "Osoba";
    EASY_BOT: "Easy bot", "Łatwy bot";
    NORMAL_BOT: "Normal bot", "Zwykły bot";
    MASTER_BOT: "Master bot", "Bot mistrz";
    NOBODY: "Nobody", "Nikt";
    NAME: "Name", "Imię";
    WHO_PLAYS: "{0}: who plays", "{0}: kto gra";
    NAME_OF: "{0}: name", "{0}: imię";

    RULES: "Rules", "Zasady";
    HOUSE_RULES: "House rules", "Zasady domowe";
    OWN_MIX: "Your own mix of house rules.", "Własny zestaw zasad domowych.";
    LEAFLET: "Leaflet", "Z instrukcji";
    LEAFLET_IS: "The rules in the box. You may always pass.", "Zasady z pudełka. Zawsze wolno spasować.";
    TROUBLE: "Trouble", "Trouble";
    TROUBLE_IS: "If you can move, you must.", "Jeśli możesz się ruszyć, musisz.";
    CHINCZYK: "Chińczyk", "Chińczyk";
    CHINCZYK_IS: "You must move, and get three tries to come out.", "Ruch jest obowiązkowy, a na wyjście są trzy próby.";
    FINNISH: "Finnish student", "Fińska studencka";
    FINNISH_IS: "Like Chińczyk, and a peg on its own start is a mine.", "Jak Chińczyk, a pionek na swoim starcie jest miną.";
    QUICK: "Quick", "Szybka";
    QUICK_IS: "The short game for small children.", "Krótka gra dla małych dzieci.";

    TEAMS: "Two sets", "Dwa komplety";
    TEAMS_IS: "Red and yellow against blue and green. A side needs all eight pegs home.",
        "Czerwony z żółtym przeciw niebieskiemu z zielonym. Na metę musi wejść osiem pionków.";
    MUST_MOVE: "Must move", "Obowiązkowy ruch";
    MUST_MOVE_IS: "No passing when a peg can move.", "Nie wolno pasować, gdy pionek może się ruszyć.";
    MUST_CAPTURE: "Must capture", "Obowiązkowe bicie";
    MUST_CAPTURE_IS: "If you can capture, you must.", "Jeśli możesz zbić, musisz.";
    ENTER_ON_ONE: "Come out on a 1", "Wyjście na jedynkę";
    ENTER_ON_ONE_IS: "A 1 also brings a peg out, with no extra pop.", "Jedynka też wyprowadza pionek, bez dodatkowego rzutu.";
    THREE_TRIES: "Three tries", "Trzy próby";
    THREE_TRIES_IS: "With no peg on the track, you get three pops to find a move.", "Bez pionka na torze masz trzy rzuty na znalezienie ruchu.";
    NO_JUMP: "No jumping in the finish", "Bez przeskoków na mecie";
    NO_JUMP_IS: "A peg may not pass over another in the finish.", "Na mecie pionek nie może minąć innego.";
    HEAD_START: "Head start", "Lotny start";
    HEAD_START_IS: "Everyone begins with one peg on the start.", "Każdy zaczyna z jednym pionkiem na starcie.";
    SAFE_START: "Safe start", "Bezpieczny start";
    SAFE_START_IS: "A peg on its own start cannot be captured.", "Pionka na jego własnym starcie nie można zbić.";
    MINE_START: "Mine on the start", "Mina na starcie";
    MINE_START_IS: "Land on a peg on its own start, and yours goes back instead.", "Gdy staniesz na pionku na jego starcie, do bazy wraca twój.";
    BOUNCE: "Bounce at the finish", "Odbicie na mecie";
    BOUNCE_IS: "A count past hole 4 turns back.", "Nadmiar oczek za polem 4 liczy się wstecz.";
    GENEROUS: "Generous finish", "Łatwa meta";
    GENEROUS_IS: "A count past hole 4 takes the furthest free finish hole.", "Za wysoki rzut prowadzi na najdalsze wolne pole mety.";

    AUTO_MOVE: "Play my only move", "Wykonuj jedyny ruch za mnie";
    AUTO_MOVE_IS: "When just one peg can move, it goes by itself.", "Gdy tylko jeden pionek może się ruszyć, idzie sam.";
    OWN_DIE: "Own die", "Własna kostka";
    OWN_DIE_IS: "Roll a real die and enter each pop, for the bots too.", "Rzucaj prawdziwą kostką i wpisuj wyniki, także za boty.";
}
