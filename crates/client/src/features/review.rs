//! A game's review: its story and three cards, the chart of chances, and a board that steps through it.

mod cards;
mod chart;
mod ledger;
mod moments;

use std::sync::Arc;

use pyk_game::{GameId, Seats};
use pyk_rules::{Colour, Rules};

pub use self::cards::{Cards, SideSummary};
pub use self::chart::{CHART_SIZE, ChancesChart, Pin, Shares};
pub use self::ledger::Ledger;
pub use self::moments::{Caption, KeyMoment, MomentKind};
use crate::components::analysis::Analysis;
use crate::components::board::{Layout, Picture, Pose, TrailKind};
use crate::data::games::Games;
use crate::data::people::People;
use crate::data::reviews::{Bookmark, Reviews};
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::response::Response;
use crate::route::Screen;
use crate::world::{Clock, Dice};

pub struct Review {
    analysis: Analysis,
    bookmark: Bookmark,
    findings: Arc<Findings>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The board after this many pops.
    Show(usize),
    Step(isize),
    /// On or back to the nearest marked moment.
    Skip {
        is_forward: bool,
    },
    /// A finger on the chart, this far from its left edge in the chart's units.
    Point(usize),
    /// A tap there, which goes to a pin if one is near.
    Tap(usize),
    Side(Colour),
    Unfold(Fold, bool),
    /// Asks the mistakes of the side that is looked at.
    Learn,
    /// Plays on from the pop that is shown, in a practice game.
    TryAgain,
    /// Another attempt to start the worker.
    AskAgain,
}

/// The parts that open on request.
#[derive(Clone, Copy, Debug)]
pub enum Fold {
    Moments,
    Ledgers,
    Figures,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub findings: Arc<Findings>,
    pub bookmark: Bookmark,
    /// As in [`Analysis::progress`].
    pub progress: Option<(usize, usize)>,
    pub picture: Picture,
    /// Before the first pop there is none.
    pub caption: Option<Caption>,
    pub can_retry: bool,
    /// Where the pop that is shown lies on the chart.
    pub cursor: usize,
    pub shares: Shares,
    /// Whether those are the chances of a later place than the first.
    pub is_for_places: bool,
}

/// What stays the same from pop to pop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// Who gets each colour's result.
    pub seats: Seats,
    pub rules: Rules,
    pub sides: Vec<Colour>,
    pub pops: usize,
    /// There is none until the whole game has been reviewed.
    pub headline: Option<SideSummary>,
    pub cards: Option<Cards>,
    pub moments: Vec<KeyMoment>,
    pub chart: ChancesChart,
    pub ledgers: Vec<Ledger>,
    /// The chart's equivalent in text: the shares after some of the pops.
    pub figures: Vec<(usize, Shares)>,
}

pub struct Needs<'a> {
    games: &'a mut Games,
    reviews: &'a mut Reviews,
    people: &'a People,
    clock: &'a dyn Clock,
    dice: &'a dyn Dice,
}

impl Feature for Review {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, reviews, people, clock, dice, .. } = data;
        Needs { games, reviews, people, clock: &**clock, dice: &**dice }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Opened => return self.analysis.work(),
            Event::Input(input) => return self.handle(input, needs),
            Event::Reply(ticket, reply) => {
                let known = |it: &Analysis| (it.chances().len(), it.report().is_some());
                let before = known(&self.analysis);
                let response = self.analysis.hear(ticket, &reply, needs.reviews);
                if known(&self.analysis) != before {
                    self.find(needs.people);
                }
                return response;
            }
            Event::Changed(Change::People) => self.find(needs.people),
            Event::Closed => needs.reviews.set_bookmark(self.id(), self.bookmark),
            Event::Changed(_) | Event::Covered(_) => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let (analysis, Bookmark { pop, side, .. }) = (&self.analysis, self.bookmark);
        let moments = &self.findings.moments;
        View {
            findings: self.findings.clone(),
            bookmark: self.bookmark,
            progress: analysis.progress(),
            picture: self.picture(),
            caption: self
                .turn()
                .map(|turn| Caption::of(analysis, turn, side, moments, &data.people)),
            can_retry: self.turn_to_retry().is_some(),
            cursor: chart::x(analysis, pop),
            shares: chart::shares(analysis, pop),
            is_for_places: analysis.game().played_on_after().is_some_and(|turns| pop > turns),
        }
    }
}

impl Review {
    /// Of the game on the screen, at the place where it was left.
    pub fn new(data: &Data) -> Option<Self> {
        let analysis = Analysis::of(data.games.current()?, &data.reviews);
        let (pop, side) = (analysis.pops(), analysis.side_or_first(None, &data.people));
        let left = data.reviews.bookmark(analysis.game().id()).filter(|left| left.pop <= pop);
        let bookmark = left.unwrap_or(Bookmark { pop, side, unfolded: [false; 3] });
        let mut review = Self { analysis, bookmark, findings: Arc::default() };
        review.find(&data.people);
        Some(review)
    }

    fn handle(&mut self, input: Input, needs: Needs) -> Response {
        let (Bookmark { pop, side, .. }, pops) = (self.bookmark, self.analysis.pops());
        let mut marked = self.findings.moments.iter().map(|moment| moment.pop);
        match input {
            Input::Show(pop) => self.show(pop),
            Input::Step(by) => self.show(pop.saturating_add_signed(by)),
            Input::Skip { is_forward } => {
                let next = match is_forward {
                    true => marked.find(|&later| later > pop).unwrap_or(pops),
                    false => marked.rfind(|&earlier| earlier < pop).unwrap_or(0),
                };
                self.show(next);
            }
            Input::Point(x) => self.show(chart::pop_at(x, pops)),
            Input::Tap(x) => {
                let pinned = self.findings.chart.pin_near(x).map(|pin| pin.moment.pop);
                self.show(pinned.unwrap_or_else(|| chart::pop_at(x, pops)));
            }
            Input::Side(side) => {
                self.bookmark.side = self.analysis.side_or_first(Some(side), needs.people);
                self.find(needs.people);
            }
            Input::Unfold(fold, is_open) => self.bookmark.unfolded[fold as usize] = is_open,
            Input::Learn => return Screen::Learn(self.id(), Some(side)).into(),
            Input::TryAgain => return self.try_again(needs).into(),
            Input::AskAgain => return Response::without_notice().and(self.analysis.work()),
        }
        Response::default()
    }

    fn show(&mut self, pop: usize) {
        self.bookmark.pop = pop.min(self.analysis.pops());
    }

    fn try_again(&self, Needs { games, clock, dice, .. }: Needs) -> Option<Screen> {
        let game =
            self.analysis.game().retry(self.turn_to_retry()?, dice.game_id(), clock.now())?;
        games.begin_trial(&game);
        Some(Screen::Game(game.id()))
    }

    fn find(&mut self, people: &People) {
        let (analysis, side) = (&self.analysis, self.bookmark.side);
        let (game, moments) = (analysis.game(), moments::all(analysis, side, people));
        self.findings = Arc::new(Findings {
            seats: people.seats_today(&game.credited(), game.created()),
            rules: game.rules(),
            sides: analysis.sides(),
            pops: analysis.pops(),
            headline: SideSummary::of(analysis, side),
            cards: Cards::of(analysis, side, &moments),
            chart: ChancesChart::of(analysis, &moments),
            moments,
            ledgers: Ledger::all(analysis),
            figures: chart::figures(analysis),
        });
    }

    fn id(&self) -> GameId {
        self.analysis.game().id()
    }

    /// The turn of the pop that is shown. Before the first there is none.
    fn turn(&self) -> Option<usize> {
        self.bookmark.pop.checked_sub(1)
    }

    /// That turn, if a person had a real choice in it.
    fn turn_to_retry(&self) -> Option<usize> {
        self.turn().filter(|&turn| self.analysis.game().can_retry(turn))
    }

    fn picture(&self) -> Picture {
        let (game, Bookmark { pop, side, .. }) = (self.analysis.game(), self.bookmark);
        let mistake = self.turn().and_then(|turn| self.analysis.mistake_at(turn));
        let praised = self.analysis.report().and_then(|report| report.best_move(side));
        let praised = praised.filter(|it| Some(it.turn) == self.turn());
        let best = mistake.map(|it| (it.better, it.reason));
        let best = best.or(praised.map(|it| (it.played, it.reason)));
        // A reason can only be counted from where the pegs stood before.
        let pegs = game.pegs_after(pop - usize::from(best.is_some()));
        let mut picture = Picture::of(Layout::facing(&self.findings.seats), &pegs);
        let Some(turn) = self.turn().map(|turn| &game.turns()[turn]) else { return picture };
        picture.lit = Some(turn.choice.colour());
        let Some((best, reason)) = best else {
            picture.draw(turn, TrailKind::Trace);
            return picture;
        };
        if mistake.is_some() {
            picture.draw(turn, TrailKind::Worse);
        }
        let better = pegs.turn(best);
        picture.draw(&better, TrailKind::Better);
        picture.pose(better.sent_back, Pose::Threatened);
        picture.explain(reason, &best);
        picture
    }
}
