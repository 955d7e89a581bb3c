//! The first screen's card of what there is to practise today.

use crate::data::games::Games;
use crate::data::ladder::{Rung, next_rung, rungs, usual_climber};
use crate::data::people::People;
use crate::data::progress::{Answers, Progress};
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::response::Response;

#[derive(Default)]
pub struct Today(View);

#[derive(Clone, Debug)]
pub enum Input {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub answers: Answers,
    /// The days in a row on which the puzzles were done.
    pub streak: u32,
    /// How many missed mistakes wait among the puzzles.
    pub mistakes: usize,
    /// A newcomer is not shown one before they have played.
    pub rung: Option<Rung>,
}

pub struct Needs<'a> {
    progress: &'a Progress,
    games: &'a Games,
    people: &'a People,
}

impl Feature for Today {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        Needs { progress: &data.progress, games: &data.games, people: &data.people }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        if matches!(event, Event::Opened | Event::Changed(Change::Progress | Change::Day)) {
            self.0.mistakes = needs.progress.mistakes_due().len();
        }
        if matches!(event, Event::Opened | Event::Changed(Change::Catalogue | Change::People)) {
            self.0.rung = rung_to_climb(&needs);
        }
        Response::default()
    }

    /// Yesterday's set can lapse at any moment, so the answers and the streak are not kept.
    fn view(&self, Data { progress, .. }: &Data) -> View {
        let answers = progress.answers(progress.day_in_play());
        View { answers, streak: progress.streak(), ..self.0 }
    }
}

fn rung_to_climb(&Needs { games, people, .. }: &Needs) -> Option<Rung> {
    let games = Some(games.catalogue()).filter(|games| games.is_complete())?;
    games.counted().find(|game| game.has_person_popped())?;
    next_rung(&rungs(usual_climber(games, people).id(), games, people))
}
