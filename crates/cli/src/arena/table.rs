//! Who sits where, and the games of one deal: the same dice, with the levels moved round the seats.

use std::str::FromStr;

use anyhow::{Error, Result, bail};
use fastrand::Rng;
use pyk_bot::Level;
use pyk_rules::{Colour, Die, Position, Rule, Rules};

use super::tally::Tally;

/// Far beyond any real game. A bot that stalls is reported instead of hanging the run.
const MOST_POPS: u64 = 100_000;

#[derive(Clone)]
pub struct Seats(Vec<(Colour, Level)>);

impl FromStr for Seats {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.split(',').count() != Colour::ALL.len() {
            bail!("name four seats, each a level or -, as in master,-,normal,-");
        }
        let seats = Colour::ALL.into_iter().zip(text.split(',').map(str::trim));
        let taken = seats.filter(|&(_, name)| name != "-");
        Ok(Self(taken.map(|(colour, name)| Ok((colour, name.parse()?))).collect::<Result<_>>()?))
    }
}

pub struct Table {
    colours: Vec<Colour>,
    lineup: Vec<Level>,
    /// The different levels of the line-up, in the order of the tally.
    levels: Vec<Level>,
    rules: Rules,
}

impl Table {
    pub fn new(seats: &Seats, rules: Rules) -> Result<Self> {
        let (colours, lineup): (Vec<_>, Vec<_>) = seats.0.iter().copied().unzip();
        Position::start(&colours, colours.first().copied().unwrap_or(Colour::Red), rules)?;
        let levels = Level::ALL.iter().rev().copied().filter(|level| lineup.contains(level));
        Ok(Self { levels: levels.collect(), colours, lineup, rules })
    }

    /// Each level that plays, and how many seats it has.
    pub fn levels(&self) -> impl Iterator<Item = (Level, u32)> {
        let seats = |level| self.lineup.iter().filter(|&&seated| seated == level).count() as u32;
        self.levels.iter().map(move |&level| (level, seats(level)))
    }

    /// The win rate of a seat among equals.
    pub fn par(&self) -> f64 {
        if self.rules.has(Rule::Teams) { 0.5 } else { 1.0 / self.colours.len() as f64 }
    }

    /// How many turns of the line-up bring it back to itself.
    pub fn games_per_deal(&self) -> u32 {
        let seats = self.lineup.len();
        let repeats =
            |turns| (0..seats).all(|s| self.lineup[s] == self.lineup[(s + turns) % seats]);
        (1..seats).find(|&turns| repeats(turns)).unwrap_or(seats) as u32
    }

    pub fn play_deal(&self, seed: u64, deal: u32) -> Result<Tally> {
        let first = self.colours[deal as usize % self.colours.len()];
        let start = Position::start(&self.colours, first, self.rules)?;
        let dice =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(deal.into()).u64(..));
        let (mut wins, mut lengths) = ([0; 4], Vec::new());
        for turns in 0..self.games_per_deal() as usize {
            let mut seated = [Level::Easy; 4];
            for (seat, colour) in self.colours.iter().enumerate() {
                seated[colour.index()] = self.lineup[(seat + turns) % self.lineup.len()];
            }
            let (end, pops) = play(start, seated, dice.clone())?;
            for (wins, &level) in wins.iter_mut().zip(&self.levels) {
                let winners =
                    end.colours().filter(|&c| end.has_won(c) && seated[c.index()] == level);
                *wins += winners.count() as u64;
            }
            lengths.push(pops);
        }
        Ok(Tally::of_deal(wins, &lengths))
    }
}

/// The last position and the number of pops.
fn play(mut position: Position, seated: [Level; 4], mut rng: Rng) -> Result<(Position, u64)> {
    // Each colour has its own die, so that it keeps its luck when the games of a deal part ways.
    let mut dice = Colour::ALL.map(|_| rng.fork());
    for pops in 0..MOST_POPS {
        let turn = position.turn().index();
        let choices = position.choices(Die::ALL[dice[turn].u32(..6) as usize]);
        match seated[turn].choose(&choices, rng.u64(..)) {
            Some(choice) => position = choice.after(),
            None => return Ok((position, pops)),
        }
    }
    bail!("a game had not ended after {MOST_POPS} pops, at {position}")
}
