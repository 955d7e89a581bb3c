use pyk_bot::Level;
use pyk_client::Storage;
use pyk_client::coach::{CoachInput, PuzzleStage, Quiz, QuizInput, Study};
use pyk_client::testing::Browser;
use pyk_game::{Command, Game, GameId, Name, Phase, Seat, Seats, Setup, Timestamp};
use pyk_puzzles::{Book, Puzzle};
use pyk_rules::{Die, Move, Position, Preset, Rules};

pub const HOUR: u64 = 3_600_000;
pub const DAY: u64 = 24 * HOUR;

/// Red passes up the win twice, and yellow walks home.
pub fn two_blunders() -> Game {
    let link = "position=27,30,31,32/-/25,30,31,32/-+r&seats=human,-,normal,-";
    practice(link, &[(2, "pass"), (1, "25-26"), (2, "pass"), (3, "26-29")])
}

pub fn practice(link: &str, turns: &[(u8, &str)]) -> Game {
    let mut game = Game::practice(id(1), Timestamp::default(), link.parse().unwrap());
    play(&mut game, turns);
    game
}

pub fn play(game: &mut Game, turns: &[(u8, &str)]) {
    for &(pips, mv) in turns {
        game.apply(Command::Pop(Die::new(pips).unwrap())).unwrap();
        game.apply(Command::Move(mv.parse().unwrap())).unwrap();
    }
}

/// Far apart, since games with close ids can be copies of each other.
pub const fn id(number: u64) -> GameId {
    GameId::new(number << 16)
}

pub fn person(name: &str) -> Seat {
    Seat::Person(Name::new(name).unwrap())
}

/// A whole Quick duel of `name` against Normal, in which they play as `level` would.
pub fn duel(number: u64, name: &str, level: Level) -> Game {
    let mut setup = Setup::default();
    setup.seats = Seats([person(name), Seat::Empty, Seat::Bot(Level::Normal), Seat::Empty]);
    setup.rules = Preset::Quick.rules();
    let mut game = Game::new(id(number), Timestamp::from_millis(number).unwrap(), setup).unwrap();
    play_out(&mut game, level, number);
    game
}

/// The bots play as Normal.
pub fn play_out(game: &mut Game, people: Level, seed: u64) {
    let mut dice = fastrand::Rng::with_seed(seed);
    while !matches!(game.phase(), Phase::Over(_)) {
        let command = game.pending().map_or(Command::Pop(Die::ALL[dice.usize(..6)]), |die| {
            let level = if game.awaits_person() { people } else { Level::Normal };
            let choice = level.choose(&game.position().choices(die), game.bot_seed());
            Command::Move(choice.unwrap().mv())
        });
        game.apply(command).unwrap();
    }
}

pub fn shelve(browser: &Browser, game: &Game) {
    browser.store.set(&format!("game:{}", game.id()), &game.to_json()).unwrap();
}

/// With no tab yet.
pub fn browser_with(games: &[Game]) -> Browser {
    let mut browser = Browser::default();
    browser.asset = Some(book());
    games.iter().for_each(|game| shelve(&browser, game));
    browser
}

pub fn open(games: &[Game], fragment: &str) -> Browser {
    let mut browser = browser_with(games);
    browser.open_tab(fragment);
    browser
}

pub fn reviewing(game: &Game) -> Browser {
    open(std::slice::from_ref(game), &format!("#review/{}", game.id()))
}

pub fn study(browser: &Browser) -> &Study {
    browser.client().coach().study().unwrap()
}

/// Three days and two extras. The die is always 1, and it is always right to move the peg on 20.
fn book() -> String {
    let puzzle = |number: usize| {
        let position = format!("0,0,{},20/-/0,0,0,30/- r", number + 1);
        let choices = Position::parse(&position, Rules::CLASSIC).unwrap().choices(Die::ONE);
        let chance = |mv| if mv == RIGHT.parse().unwrap() { 0.6 } else { 0.5 };
        let chances: Vec<f64> = choices.iter().map(|choice| chance(choice.mv())).collect();
        Puzzle::new(choices, &chances).unwrap()
    };
    let days = [0, 5, 10].map(|first| std::array::from_fn(|place| puzzle(first + place)));
    Book::new(&days, &[puzzle(15), puzzle(16)]).unwrap().to_string()
}

pub const RIGHT: &str = "20-21";
pub const WRONG: &str = "pass";

pub fn quiz(browser: &Browser) -> &Quiz {
    browser.client().coach().quiz().unwrap()
}

pub fn asked(browser: &Browser) -> String {
    quiz(browser).task().choices.position().to_string()
}

pub fn stage(browser: &Browser) -> PuzzleStage {
    browser.client().coach().puzzles().unwrap().stage()
}

pub fn pick(browser: &mut Browser, mv: &str) {
    browser.send(CoachInput::Quiz(QuizInput::Pick(mv.parse::<Move>().unwrap())));
}

/// Answers with each move in turn, and goes on after it.
pub fn answer(browser: &mut Browser, moves: &[&str]) {
    for mv in moves {
        pick(browser, mv);
        browser.send(CoachInput::Next);
    }
}

/// Comes to the puzzles from the first screen.
pub fn open_puzzles(browser: &mut Browser) {
    browser.visit("#");
    browser.visit("#puzzles");
}

pub fn solve_the_day(browser: &mut Browser) {
    open_puzzles(browser);
    answer(browser, &[RIGHT; 5]);
}

pub fn streak(browser: &Browser) -> u32 {
    browser.client().coach().today(browser.client().context()).streak
}

/// What Export all gives, imported on a new device.
pub fn moved_to_another_device(browser: &mut Browser) -> Browser {
    use pyk_client::Effect;
    use pyk_client::library::LibraryInput;

    browser.send(LibraryInput::ExportAll);
    browser.settle();
    let download =
        |effect| if let Effect::Download { text, .. } = effect { Some(text) } else { None };
    let file = browser.take_effects().into_iter().find_map(download).unwrap();
    let mut other = open(&[], "#games");
    other.clock.set(browser.clock.millis());
    other.send(LibraryInput::ImportFile(Some(file.into_bytes())));
    other.settle();
    other
}
