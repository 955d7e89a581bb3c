//! A game's review: what the worker finds, and the place in the game that is looked at.

mod chart;
mod ledger;
mod moments;

use pyk_bot::Chances;
use pyk_game::coach::{Mistake, Report, Story};
use pyk_game::{Game, Seats, sides};
use pyk_rules::{Choice, Colour};

pub use self::chart::{CHART_SIZE, Chart, Pin};
pub use self::ledger::Ledger;
pub use self::moments::{Caption, Moment, MomentKind};
use crate::board::{Layout, Picture, Pose, TrailKind};
use crate::context::Context;
use crate::effect::Ticket;
use crate::news::News;
use crate::notice::Notice;
use crate::think::{Answer, CoachAnswer, CoachQuestion, Question};

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    /// The board after this many pops.
    Show(usize),
    Step(isize),
    /// On or back to the nearest marked moment.
    Skip {
        is_forward: bool,
    },
    /// A finger on the chart, this far from its left edge in the chart's units.
    Point(usize),
    Side(Colour),
    Unfold(bool),
}

/// What is looked at. It outlives the screen, so that Back finds it as it was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub pop: usize,
    /// The side whose story is told.
    pub side: Colour,
    pub is_unfolded: bool,
}

/// Why the game went as it did for one side.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    /// Only a person is told a story.
    pub story: Option<Story>,
    pub winner: Option<Colour>,
    pub accuracy: Option<u8>,
    pub lessons: usize,
}

pub struct Study {
    game: Game,
    /// Who sat at the table from which turn on, with the names that they have today.
    seatings: Vec<(usize, Seats)>,
    credited: Seats,
    place: Place,
    chances: Vec<Chances>,
    reviewed: usize,
    report: Option<Report>,
    ticket: Option<Ticket>,
    moments: Vec<Moment>,
    chart: Chart,
}

impl Study {
    pub(super) fn new(cx: &Context, game: Game, place: Option<Place>) -> Self {
        let sides = sides(&game.first_position());
        let has_person = |&side: &Colour| has_person(&game, side);
        let side = sides.iter().copied().find(has_person).unwrap_or(sides[0]);
        let end = Place { pop: game.turns().len(), side, is_unfolded: false };
        let mut study = Self {
            place: place.filter(|place| place.pop <= end.pop).unwrap_or(end),
            game,
            seatings: Vec::new(),
            credited: Seats::default(),
            chances: Vec::new(),
            reviewed: 0,
            report: None,
            ticket: None,
            moments: Vec::new(),
            chart: Chart::default(),
        };
        study.name_the_seats(cx);
        study
    }

    pub(super) fn name_the_seats(&mut self, cx: &Context) {
        let game = &self.game;
        let named = |seats: &Seats| cx.people.named(seats, game.created());
        let turns = [0].into_iter().chain(game.seat_changes().iter().map(|change| change.turn));
        self.seatings = turns.map(|turn| (turn, named(&game.seats_at(turn)))).collect();
        self.credited = named(&game.credited());
        self.redraw();
    }

    /// Asks for what is missing, unless that is being done.
    pub(super) fn work(&mut self, cx: &mut Context) {
        if self.report.is_none() && self.ticket.is_none() {
            let ask = match self.chances.is_empty() {
                true => CoachQuestion::Chart,
                false => CoachQuestion::Review,
            };
            self.ticket = Some(cx.think(Question::Coach(ask(self.game.to_json()))));
        }
    }

    /// The answer that is on its way will be dropped.
    pub(super) fn pause(&mut self) {
        self.ticket = None;
    }

    pub(super) fn hear(&mut self, cx: &mut Context, news: &News) {
        let (News::Answered(ticket, _) | News::CannotThink(ticket)) = news else { return };
        if self.ticket.take_if(|ours| ours == ticket).is_none() {
            return;
        }
        let News::Answered(_, Answer::Coach(answer)) = news else {
            return cx.tell(Notice::CannotThink);
        };
        match answer {
            CoachAnswer::Unfinished(reviewed) => self.reviewed = *reviewed,
            CoachAnswer::Chart(chances) => {
                self.chances.clone_from(chances);
                self.redraw();
            }
            CoachAnswer::Reviewed(report) => {
                self.chances.clone_from(&report.chart);
                self.report = Some(Report::clone(report));
                self.redraw();
            }
            CoachAnswer::Judged(..) | CoachAnswer::Unreadable => {
                return cx.tell(Notice::CannotThink);
            }
        }
        self.work(cx);
    }

    pub(super) fn handle(&mut self, input: ReviewInput) {
        let Place { pop, .. } = self.place;
        let mut marked = self.moments.iter().map(|moment| moment.pop);
        let pop = match input {
            ReviewInput::Show(pop) => pop,
            ReviewInput::Step(by) => pop.saturating_add_signed(by),
            ReviewInput::Skip { is_forward: true } => {
                marked.find(|&later| later > pop).unwrap_or(self.pops())
            }
            ReviewInput::Skip { is_forward: false } => {
                marked.rfind(|&earlier| earlier < pop).unwrap_or(0)
            }
            ReviewInput::Point(x) => {
                (x.min(CHART_SIZE) * self.pops() + CHART_SIZE / 2) / CHART_SIZE
            }
            ReviewInput::Side(side) => return self.turn_to(side),
            ReviewInput::Unfold(is_unfolded) => return self.place.is_unfolded = is_unfolded,
        };
        self.place.pop = pop.min(self.pops());
    }

    fn turn_to(&mut self, side: Colour) {
        if self.sides().contains(&side) {
            self.place.side = side;
            self.redraw();
        }
    }

    fn redraw(&mut self) {
        self.moments = self.find_moments();
        self.chart = self.draw_chart();
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn place(&self) -> Place {
        self.place
    }

    /// Who gets each colour's result.
    pub const fn seats(&self) -> &Seats {
        &self.credited
    }

    fn seats_at(&self, turn: usize) -> &Seats {
        let seating = self.seatings.iter().rfind(|&&(from, _)| from <= turn);
        seating.map_or(&self.credited, |(_, seats)| seats)
    }

    pub fn sides(&self) -> Vec<Colour> {
        sides(&self.game.first_position())
    }

    pub fn pops(&self) -> usize {
        self.game.turns().len()
    }

    pub const fn is_working(&self) -> bool {
        self.ticket.is_some()
    }

    /// How many pops have been reviewed, while that is being done.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.is_working().then(|| (self.reviewed, self.pops()))
    }

    pub(super) const fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub const fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn headline(&self) -> Option<Headline> {
        let (report, side) = (self.report()?, self.place.side);
        Some(Headline {
            story: has_person(&self.game, side).then(|| report.story(side)),
            winner: report.winner,
            accuracy: report.side_accuracy(side).percent(),
            lessons: self.mistakes().filter(|mistake| self.is_lesson(mistake)).count(),
        })
    }

    fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.report.iter().flat_map(|report| &report.mistakes)
    }

    fn is_by_person(&self, mistake: &Mistake) -> bool {
        self.game.seat_at(mistake.turn, mistake.played.colour()).is_person()
    }

    fn is_by_side(&self, mistake: &Mistake) -> bool {
        self.game.position().allied(self.place.side, mistake.played.colour())
    }

    fn is_lesson(&self, mistake: &Mistake) -> bool {
        self.is_by_person(mistake) && self.is_by_side(mistake)
    }

    /// The mistakes that people made for the side, in the order of play.
    pub(super) fn lessons(&self) -> Vec<(Choice, Seats)> {
        let mut lessons: Vec<_> = self.mistakes().filter(|m| self.is_lesson(m)).collect();
        lessons.sort_by_key(|mistake| mistake.turn);
        lessons.into_iter().map(|m| (m.played, self.seats_at(m.turn).clone())).collect()
    }

    /// The turn of the pop that is shown. Before the first there is none.
    fn turn(&self) -> Option<usize> {
        self.place.pop.checked_sub(1)
    }

    /// That turn, if a person had a real choice in it.
    pub fn turn_to_retry(&self) -> Option<usize> {
        self.turn().filter(|&turn| self.game.can_retry(turn))
    }

    pub fn picture(&self) -> Picture {
        let (layout, pop) = (Layout::facing(&self.credited), self.place.pop);
        let mistake = self.mistakes().find(|mistake| Some(mistake.turn) == self.turn());
        // Two moves can only be compared from where the pegs stood before.
        let pegs = self.game.pegs_after(mistake.map_or(pop, |mistake| mistake.turn));
        let mut picture = Picture::of(layout, &pegs);
        let Some(turn) = self.turn().map(|turn| &self.game.turns()[turn]) else { return picture };
        picture.lit = Some(turn.choice.colour());
        if let Some(mistake) = mistake {
            let better = pegs.turn(mistake.better);
            picture.draw(turn, TrailKind::Worse);
            picture.draw(&better, TrailKind::Better);
            picture.pose(better.sent_back, Pose::Threatened);
        } else {
            picture.draw(turn, TrailKind::Trace);
        }
        picture
    }
}

fn has_person(game: &Game, side: Colour) -> bool {
    game.credited().people().into_iter().any(|person| game.position().allied(side, person))
}
