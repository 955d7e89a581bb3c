//! Trains Master's net by self-play. The weights depend only on the seed, the number of rounds and
//! the teacher, if there is one.

mod exact;
mod float_net;
mod gradient;
mod learner;
mod optimiser;
mod schedule;
mod self_play;
mod tables;

use crc::{CRC_32_ISO_HDLC, Crc};
use fastrand::Rng;
use pyk_rules::Position;
use rayon::prelude::*;

use learner::Learner;
use schedule::Schedule;
use self_play::Lesson;

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const GAMES_PER_ROUND: usize = 128;
const TAUGHT_GAMES_PER_ROUND: usize = 48;

/// Gives the exact chance of the colour to pop in a Classic duel of red and yellow, or withholds it.
pub type Teacher<'a> = dyn Fn(&Position) -> Option<f32> + Sync + 'a;

/// A training run. Each round plays a batch of games, and then learns from them.
pub struct Training {
    seed: u64,
    rounds: u32,
    rounds_done: u32,
    learner: Learner,
}

/// What one round did.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// The games played.
    pub games: usize,
    /// The positions learnt from.
    pub positions: usize,
    /// The root mean square gap between the net's chances and what it was taught.
    pub error: f32,
}

/// Why a run cannot go on from a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCheckpoint {
    /// The bytes are not those of [`Training::checkpoint`].
    #[error("it is damaged, or no checkpoint of this net")]
    Damaged,
    /// The checkpoint is of a run with these other settings.
    #[error("it belongs to a run of {rounds} rounds with seed {seed}")]
    OtherRun {
        /// That run's seed.
        seed: u64,
        /// That run's length.
        rounds: u32,
    },
}

impl Training {
    /// Begins a run of `rounds` rounds from random weights.
    pub fn new(seed: u64, rounds: u32) -> Self {
        Self { seed, rounds, rounds_done: 0, learner: Learner::new(&mut Rng::with_seed(seed)) }
    }

    /// How many rounds have been played.
    pub fn rounds_done(&self) -> u32 {
        self.rounds_done
    }

    /// Plays and learns one round on the current rayon pool, unless the run is over.
    /// Late in the run, it also learns duels from `teacher`.
    pub fn next_round(&mut self, teacher: Option<&Teacher>) -> Option<Round> {
        if self.rounds_done == self.rounds {
            return None;
        }
        let round_seed = Rng::with_seed(self.rounds_done.into()).u64(..);
        let mut rng = Rng::with_seed(self.seed ^ round_seed);
        let (net, schedule) = (self.learner.net(), Schedule::at(self.rounds_done, self.rounds));
        let mut games = play_games(GAMES_PER_ROUND, &mut rng, |seed| {
            self_play::play(net, schedule.carry, seed)
        });
        if let Some(teacher) = teacher.filter(|_| schedule.is_taught) {
            let play = |seed| exact::play(net, teacher, seed);
            games.extend(play_games(TAUGHT_GAMES_PER_ROUND, &mut rng, play));
        }
        let mut lessons = games.concat();
        let error = self.learner.learn(&mut lessons, schedule, &mut rng);
        self.rounds_done += 1;
        Some(Round { games: games.len(), positions: lessons.len(), error })
    }

    /// The quantised weights, as in this crate's `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.net().quantised()
    }

    /// All that is needed to go on as if the run had never stopped.
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = self.seed.to_le_bytes().to_vec();
        bytes.extend(self.rounds.to_le_bytes());
        bytes.extend(self.rounds_done.to_le_bytes());
        bytes.extend(self.learner.state().flat_map(|number| number.to_le_bytes()));
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Goes on from a checkpoint of the run with this seed and length.
    pub fn resume(seed: u64, rounds: u32, checkpoint: &[u8]) -> Result<Self, BadCheckpoint> {
        let run = Self::read(checkpoint).ok_or(BadCheckpoint::Damaged)?;
        if (run.seed, run.rounds) == (seed, rounds) {
            Ok(run)
        } else {
            Err(BadCheckpoint::OtherRun { seed: run.seed, rounds: run.rounds })
        }
    }

    fn read(checkpoint: &[u8]) -> Option<Self> {
        let (body, &sum) = checkpoint.split_last_chunk()?;
        let (&seed, rest) = body.split_first_chunk()?;
        let (&rounds, rest) = rest.split_first_chunk()?;
        let (&rounds_done, state) = rest.split_first_chunk()?;
        let state: Vec<f32> = state.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        let run = Self {
            seed: u64::from_le_bytes(seed),
            rounds: u32::from_le_bytes(rounds),
            rounds_done: u32::from_le_bytes(rounds_done),
            learner: Learner::from_state(&state)?,
        };
        let is_whole = CRC.checksum(body) == u32::from_le_bytes(sum);
        (is_whole && run.rounds_done <= run.rounds).then_some(run)
    }
}

/// Each game has its own seed and place, so the threads cannot change the result.
fn play_games(
    count: usize,
    rng: &mut Rng,
    play: impl Fn(u64) -> Vec<Lesson> + Sync + Send,
) -> Vec<Vec<Lesson>> {
    let seeds: Vec<u64> = (0..count).map(|_| rng.u64(..)).collect();
    seeds.into_par_iter().map(play).collect()
}
