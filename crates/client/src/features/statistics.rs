//! What the games add up to: each person's figures, the family table and the die.

mod careers;
mod dice;
mod family;
mod players;
mod totals;

use pyk_game::coach::Summary;

pub use self::careers::Career;
pub use self::dice::{DiceChart, DiceReport, Fairness};
pub use self::family::{FamilyTable, Period, Rivalry};
pub use self::players::{Places, Portrait, Who};
use self::totals::{Count, Totals};
use crate::components::paging::{Paged, Paging};
use crate::data::{Change, Data};
use crate::effect::{Focus, Ticket};
use crate::feature::{Event, Feature};
use crate::response::Response;

/// Accuracies arrive many to a second, and each need not be drawn.
const GATHER_MS: u32 = 400;

pub struct Statistics {
    subject: Subject,
    /// Of the last count that was finished.
    totals: Option<Totals>,
    count: Option<Count>,
    /// Whether anything has changed since the last count began.
    is_stale: bool,
    timer: Option<Ticket>,
    period: Option<Period>,
    paging: [Paging; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Each person's figures, and the die over all games.
    People,
    Family,
    /// The die in the game on the screen.
    ThisGame,
}

#[derive(Clone, Debug)]
pub enum Input {
    ShowMore(Listing),
    ShowPeriod(Period),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    People,
    Rivalries,
    Dice,
}

/// Only the parts of its [`Subject`] are filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub is_counted: bool,
    /// Those with the most games first.
    pub careers: Paged<(Portrait, Career)>,
    /// Whether more accuracies are on their way.
    pub is_judging: bool,
    pub dice: DiceReport,
    pub charts: Paged<DiceChart>,
    pub period: Period,
    pub ranking: Paged<(Portrait, Places)>,
    pub rivalries: Paged<Rivalry>,
}

impl Feature for Statistics {
    type Input = Input;
    type View = View;
    type Needs<'a> = &'a mut Data;

    fn needs(data: &mut Data) -> &mut Data {
        data
    }

    fn update(&mut self, event: Event<Input>, data: &mut Data) -> Response {
        let mut response = Response::default();
        match event {
            Event::Input(Input::ShowMore(listing)) => {
                self.paging[listing as usize].show_more();
                response.add(Focus::Keep);
            }
            Event::Input(Input::ShowPeriod(period)) => self.period = Some(period),
            Event::Reply(..) => {
                self.timer = None;
                self.count_some(data);
            }
            Event::Changed(change) => self.is_stale |= self.subject.depends_on(change),
            // Old games are judged only while someone looks at their accuracy.
            Event::Opened | Event::Closed if self.subject == Subject::People => {
                data.judgements.want_all(matches!(event, Event::Opened));
            }
            Event::Opened | Event::Covered(_) | Event::Closed => {}
        }
        let can_count = self.subject == Subject::ThisGame || data.games.catalogue().is_complete();
        if can_count && self.totals.is_none() && self.count.is_none() {
            self.count_some(data);
        }
        if can_count && self.timer.is_none() && (self.is_stale || self.count.is_some()) {
            let pause = if self.count.is_some() { 0 } else { GATHER_MS };
            self.timer = Some(response.wake_after(pause));
        }
        response
    }

    fn view(&self, data: &Data) -> View {
        let Some(totals) = &self.totals else { return View::default() };
        let has_today = !totals.today.people.is_empty();
        let period = self.period.unwrap_or(if has_today { Period::Today } else { Period::AllTime });
        let table = if period == Period::Today { &totals.today } else { &totals.all_time };
        let [people, rivalries, dice] = self.paging;
        View {
            is_counted: true,
            careers: people.page(&mut totals.careers.iter().cloned()),
            is_judging: self.subject == Subject::People && data.judgements.is_at_work(),
            dice: totals.dice,
            charts: dice.page(&mut totals.charts.iter().cloned()),
            period,
            ranking: people.page(&mut table.people.iter().cloned()),
            rivalries: rivalries.page(&mut table.rivalries.iter().cloned()),
        }
    }
}

impl Statistics {
    pub fn of(subject: Subject) -> Self {
        Self {
            subject,
            totals: None,
            count: None,
            is_stale: false,
            timer: None,
            period: None,
            paging: Default::default(),
        }
    }

    fn count_some(&mut self, data: &Data) {
        self.is_stale &= self.count.is_some();
        if self.subject == Subject::ThisGame {
            let of_game = |game| Totals::of_game(&Summary::of(game), &data.people);
            return self.totals = Some(data.games.current().map(of_game).unwrap_or_default());
        }
        let count = self.count.get_or_insert_with(|| Count::new(self.subject, data));
        if count.add_some(data) {
            self.totals = self.count.take().map(Count::totals);
        }
    }
}

impl Subject {
    fn depends_on(self, change: Change) -> bool {
        let own: &[Change] = match self {
            Self::People => &[Change::Catalogue, Change::Judgement],
            Self::Family => &[Change::Catalogue, Change::Day],
            Self::ThisGame => &[Change::CurrentGame],
        };
        change == Change::People || own.contains(&change)
    }
}
