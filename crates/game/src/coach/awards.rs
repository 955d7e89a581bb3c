use pyk_bot::Chances;
use pyk_rules::{Choice, Colour, Die, Effect, Position};

use super::DiceCounts;
use crate::Game;

/// Something true and worth telling about one colour's game. *Most* and *longest* are never shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Award {
    /// It won after its chance had sunk to this many percent, half of its first chance or less.
    GreatestComeback(u32),
    /// It captured the most pegs: so many.
    MostCaptures(u32),
    /// It won after being this many steps behind another colour.
    CameFromBehind(u32),
    /// It waited longest for a six: so many pops in a row without one.
    LongestWait(u32),
    /// Its pegs were captured most often: so many times.
    MostCaptured(u32),
    /// It popped the most sixes: so many.
    MostSixes(u32),
    /// It alone never had a peg captured.
    NeverCaptured,
    /// It was the first to bring a peg into the finish.
    FirstPegHome,
    /// It had the longest run of sixes: so many.
    SixesInARow(u32),
    /// Its pegs went furthest: so many steps in all.
    LongestJourney(u32),
    /// It captured so many pegs.
    Captures(u32),
    /// It brought so many pegs into the finish.
    PegsHome(u32),
    /// Its pegs went so many steps in all.
    Journey(u32),
    /// It took part. Only a colour that never moved gets this.
    TookPart,
}

/// A wait of this many pops is the shortest that anyone complains of.
const LONG_WAIT: u32 = 8;
/// One peg's way round the track.
const FAR_BEHIND: u32 = 28;

/// One award for each colour of the game, clockwise from red: the first of [`Award`] that is true.
///
/// `chart` is the [`Report`](super::Report)'s. Without it there is no
/// [`Award::GreatestComeback`], and no need for the net.
pub fn awards(game: &Game, chart: Option<&[Chances]>) -> Vec<(Colour, Award)> {
    let all: Vec<Feats> = game.seats().colours().into_iter().map(|c| Feats::of(game, c)).collect();
    let first_home = game.turns().iter().find(|turn| turn.reaches_finish());
    let award = |feats: &Feats| {
        let others = || all.iter().filter(|other| other.colour != feats.colour);
        let most = |of: fn(&Feats) -> u32, least: u32| {
            Some(of(feats)).filter(|&own| own >= least && others().all(|other| of(other) < own))
        };
        let some = |count: u32| (count > 0).then_some(count);
        let has_won = game.winner() == Some(feats.colour) && game.has_won(feats.colour);
        let comeback = chart.filter(|_| has_won).and_then(|c| lowest_chance(game, c, feats.colour));
        let is_spared = feats.captured == 0 && feats.steps > 0 && others().all(|o| o.captured > 0);
        let is_first_home = first_home.is_some_and(|turn| {
            let before = turn.choice.before();
            turn.choice.colour() == feats.colour
                && before.colours().all(|colour| before.pegs_home(colour) == 0)
                && game.played_on_after() != Some(0)
        });
        let candidates = [
            comeback.map(Award::GreatestComeback),
            most(|feats| feats.captures, 1).map(Award::MostCaptures),
            (has_won && feats.behind >= FAR_BEHIND).then_some(Award::CameFromBehind(feats.behind)),
            most(|feats| feats.wait, LONG_WAIT).map(Award::LongestWait),
            most(|feats| feats.captured, 2).map(Award::MostCaptured),
            most(|feats| feats.sixes, 2).map(Award::MostSixes),
            is_spared.then_some(Award::NeverCaptured),
            is_first_home.then_some(Award::FirstPegHome),
            most(|feats| feats.run_of_sixes, 2).map(Award::SixesInARow),
            most(|feats| feats.steps, 1).map(Award::LongestJourney),
            some(feats.captures).map(Award::Captures),
            some(feats.pegs_home).map(Award::PegsHome),
            some(feats.steps).map(Award::Journey),
        ];
        (feats.colour, candidates.into_iter().flatten().next().unwrap_or(Award::TookPart))
    };
    all.iter().map(award).collect()
}

/// In percent and rounded up, if it is low enough to call the win a comeback.
fn lowest_chance(game: &Game, chart: &[Chances], colour: Colour) -> Option<u32> {
    let race = chart.get(..=game.race_turns())?;
    let lowest = race.iter().map(|chances| chances[colour]).fold(1.0, f32::min);
    (lowest <= race[0][colour] / 2.0).then(|| (lowest * 100.0).ceil() as u32)
}

/// What one colour did and suffered.
struct Feats {
    colour: Colour,
    captures: u32,
    captured: u32,
    wait: u32,
    sixes: u32,
    run_of_sixes: u32,
    steps: u32,
    pegs_home: u32,
    /// The most steps by which another colour ever led it, before anyone had won.
    behind: u32,
}

impl Feats {
    fn of(game: &Game, colour: Colour) -> Self {
        let everyones = || game.turns().iter().map(|turn| turn.choice);
        let own: Vec<_> = game.turns().iter().filter(|t| t.choice.colour() == colour).collect();
        let is_capture = |choice: Choice| matches!(choice.effect(), Effect::Capture(_));
        let pops: Vec<_> = game.each_pop().filter(|&(popper, _)| popper == colour).collect();
        let runs = pops.split(|&(_, die)| die != Die::SIX).map(|run| run.len() as u32);
        let race = everyones().take(game.race_turns());
        Self {
            colour,
            captures: own.iter().filter(|turn| is_capture(turn.choice)).count() as u32,
            captured: everyones().filter(|c| c.effect() == Effect::Capture(colour)).count() as u32,
            wait: DiceCounts::of(game, colour).longest_wait(),
            sixes: runs.clone().sum(),
            run_of_sixes: runs.max().unwrap_or_default(),
            steps: own.iter().map(|turn| turn.choice.path().len() as u32).sum(),
            pegs_home: own.iter().filter(|turn| turn.reaches_finish()).count() as u32,
            behind: race.map(|choice| deficit(choice.before(), colour)).max().unwrap_or_default(),
        }
    }
}

fn deficit(position: &Position, colour: Colour) -> u32 {
    let steps = |colour| -> u32 {
        position.steps(colour).into_iter().flatten().map(|step| u32::from(step.number())).sum()
    };
    let rivals = position.colours().filter(|&other| !position.allied(colour, other));
    rivals.map(steps).max().unwrap_or_default().saturating_sub(steps(colour))
}
