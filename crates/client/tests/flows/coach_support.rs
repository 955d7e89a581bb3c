//! What the tests of the review, learning, the puzzles and the ladder share.

use pyk_bot::Level;
use pyk_client::components::quiz::{QuizInput, QuizView};
use pyk_client::data::Data;
use pyk_client::data::extras::export_all;
use pyk_client::features::puzzles::{self, PuzzleStage, Puzzles};
use pyk_client::features::{learn, review};
use pyk_client::testing::Browser;
use pyk_client::{Screen, Storage};
use pyk_game::coach::Form;
use pyk_game::{Command, Game, GameId, Name, Person, Seat, Seats, Setup, Timestamp};
use pyk_puzzles::{Book, Puzzle};
use pyk_rules::{Colour, Die, Move, Position, Preset, Rule, Rules};

use crate::visitor::Visitor;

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
    Seat::Person(Person::named(Name::new(name).unwrap()))
}

/// A whole duel of `name` against Normal, in which they play as `level` would.
pub fn duel(number: u64, name: &str, level: Level) -> Game {
    let seats = Seats([person(name), Seat::Empty, Seat::Bot(Level::Normal), Seat::Empty]);
    // With two pegs a game has too few choices to be rated.
    let rules = Preset::Quick.rules().without(Rule::TwoPegs);
    let setup = Setup { seats, rules, ..Setup::default() };
    let mut game = Game::new(id(number), Timestamp::from_millis(number).unwrap(), setup).unwrap();
    play_out(&mut game, level, number);
    game
}

/// The bots play as Normal.
pub fn play_out(game: &mut Game, people: Level, seed: u64) {
    let mut dice = fastrand::Rng::with_seed(seed);
    while !game.is_over() {
        let command = game.pending().map_or(Command::Pop(Die::ALL[dice.usize(..6)]), |die| {
            let level = if game.seats()[game.position().turn()].is_person() {
                people
            } else {
                Level::Normal
            };
            let choice = level.choose(&game.position().choices(die), game.bot_seed());
            Command::Move(choice.unwrap().mv())
        });
        game.apply(command).unwrap();
    }
}

/// Ola's first [`duel`], from this number on, that has enough choices for a rating.
pub fn rated_duel(from: u64, level: Level) -> Game {
    let mut duels = (from..).map(|number| duel(number, "Ola", level));
    duels.find(|game| Form::of(game, Colour::Red).counts()).unwrap()
}

/// `game` played again, with `at_each_choice` called on it between each pop and its move.
pub fn replayed(game: &Game, mut at_each_choice: impl FnMut(&mut Game)) -> Game {
    let mut again = Game::new(game.id(), game.created(), Setup::clone(game.setup())).unwrap();
    let mut dice = fastrand::Rng::with_seed(game.created().millis());
    while !again.is_over() {
        let mut command = Command::Pop(Die::ALL[dice.usize(..6)]);
        if again.pending().is_some() {
            at_each_choice(&mut again);
            command = Command::Move(game.turns()[again.turns().len()].choice.mv());
        }
        again.apply(command).unwrap();
    }
    again
}

pub fn store_record(browser: &Browser, id: GameId, record: &str) {
    browser.store.set(&format!("game:{id}"), record).unwrap();
}

pub fn store_game(browser: &Browser, game: &Game) {
    store_record(browser, game.id(), &game.to_json());
}

/// With no tab yet.
pub fn browser_with(games: &[Game]) -> Browser {
    let mut browser = Browser::default();
    browser.asset = Some(book());
    games.iter().for_each(|game| store_game(&browser, game));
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

pub fn review(browser: &Browser) -> review::View {
    browser.view::<review::Review>()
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

fn is_learning(browser: &Browser) -> bool {
    matches!(browser.frame().route.screen, Screen::Learn(..))
}

/// The puzzle or the mistake that is on the board.
pub fn quiz(browser: &Browser) -> QuizView {
    match is_learning(browser) {
        true => browser.view::<learn::Learn>().quiz.unwrap(),
        false => browser.view::<Puzzles>().quiz.unwrap(),
    }
}

pub fn tell_the_quiz(browser: &mut Browser, input: QuizInput) {
    match is_learning(browser) {
        true => browser.send(learn::Input::Quiz(input)),
        false => browser.send(puzzles::Input::Quiz(input)),
    }
}

pub fn asked(browser: &Browser) -> String {
    quiz(browser).choices.position().to_string()
}

pub fn stage(browser: &Browser) -> PuzzleStage {
    browser.view::<Puzzles>().stage
}

pub fn pick(browser: &mut Browser, mv: &str) {
    tell_the_quiz(browser, QuizInput::Pick(mv.parse::<Move>().unwrap()));
}

/// Answers with each move in turn, and goes on after it.
pub fn answer(browser: &mut Browser, moves: &[&str]) {
    for mv in moves {
        pick(browser, mv);
        tell_the_quiz(browser, QuizInput::Next);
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
    browser.data().progress.streak()
}

pub fn todays_answers(browser: &Browser) -> [Option<bool>; 5] {
    browser.data().progress.answers(pyk_client::Clock::today(&*browser.clock))
}

pub fn stored_games(browser: &Browser) -> usize {
    browser.data().games.ids().len()
}

/// The browser's data as a further tab would load it.
pub fn data_of(browser: &Browser) -> Data {
    let Browser { store, clock, dice, device, .. } = browser;
    Data::load(store.open(), clock.clone(), dice.clone(), device.clone())
}

/// A new device that has imported the file of Export all, on its first screen.
pub fn moved_to_another_device(browser: &Browser) -> Browser {
    let mut other = browser_with(&[]);
    other.clock.set(browser.clock.millis());
    other.open_tab("#");
    other.settle();
    other.import(&export_all(browser.data()).unwrap().text);
    other.send(Screen::Home);
    other
}
