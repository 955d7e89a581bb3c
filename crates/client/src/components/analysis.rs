//! Has the worker go through a game: first the chart at a glance, then the whole report.

use std::rc::Rc;

use pyk_bot::Chances;
use pyk_game::coach::{Mistake, Report};
use pyk_game::{Game, sides};
use pyk_rules::Colour;

use crate::data::people::People;
use crate::data::reviews::Reviews;
use crate::effect::{Reply, Ticket};
use crate::notice::Notice;
use crate::response::Response;
use crate::think::{Answer, CoachAnswer, CoachQuestion, Question};

pub struct Analysis {
    game: Game,
    /// Until the report brings a better chart.
    glance: Vec<Chances>,
    reviewed: usize,
    report: Option<Rc<Report>>,
    ticket: Option<Ticket>,
}

impl Analysis {
    pub fn of(game: &Game, reviews: &Reviews) -> Self {
        let report = reviews.report(game);
        Self { game: game.clone(), glance: Vec::new(), reviewed: 0, report, ticket: None }
    }

    /// Asks for what is missing, unless that is being done.
    pub fn work(&mut self) -> Response {
        let mut response = Response::default();
        if self.report.is_none() && self.ticket.is_none() {
            let ask =
                if self.glance.is_empty() { CoachQuestion::Chart } else { CoachQuestion::Review };
            self.ticket = Some(response.think(Question::Coach(ask(self.game.to_json()))));
        }
        response
    }

    /// Takes the worker's reply, if it is the one that is awaited.
    pub fn hear(&mut self, ticket: Ticket, reply: &Reply, reviews: &mut Reviews) -> Response {
        if self.ticket.take_if(|ours| *ours == ticket).is_none() {
            return Response::default();
        }
        let Reply::Answered(Some(Answer::Coach(answer))) = reply else {
            return Notice::CannotThink.into();
        };
        match answer {
            CoachAnswer::Unfinished(reviewed) => self.reviewed = *reviewed,
            CoachAnswer::Chart(chances) => self.glance.clone_from(chances),
            CoachAnswer::Reviewed(report) => {
                let report = self.report.insert(Rc::new(Report::clone(report)));
                reviews.keep_report(&self.game, report.clone());
            }
            CoachAnswer::Judged(..) | CoachAnswer::Unreadable => return Notice::CannotThink.into(),
        }
        self.work()
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_deref()
    }

    /// The chances after 0, 1, 2, … pops, once there are any.
    pub fn chances(&self) -> &[Chances] {
        self.report().map_or(&self.glance, |report| &report.chart)
    }

    pub fn pops(&self) -> usize {
        self.game.turns().len()
    }

    /// How many pops have been reviewed and how many there are, while that is being done.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.ticket.map(|_| (self.reviewed, self.pops()))
    }

    pub fn sides(&self) -> Vec<Colour> {
        sides(&self.game.first_position())
    }

    /// `wanted` if that is a side, and else the first that a person plays, one of this device before a guest.
    pub fn side_or_first(&self, wanted: Option<Colour>, people: &People) -> Colour {
        let (sides, seats) =
            (self.sides(), people.seats_today(&self.game.credited(), self.game.created()));
        let is_guest =
            |&colour: &Colour| seats[colour].person().and_then(|one| people.get(one.id?)).is_none();
        let person = seats.people().into_iter().min_by_key(is_guest);
        let own = person.and_then(|person| {
            sides.iter().copied().find(|&side| self.game.position().allied(side, person))
        });
        wanted.filter(|side| sides.contains(side)).or(own).unwrap_or(sides[0])
    }

    pub fn has_person(&self, side: Colour) -> bool {
        let people = self.game.credited().people();
        people.into_iter().any(|person| self.game.position().allied(side, person))
    }

    pub fn mistake_at(&self, turn: usize) -> Option<Mistake> {
        self.report()?.mistakes.iter().find(|mistake| mistake.turn == turn).copied()
    }

    pub fn is_by_person(&self, mistake: &Mistake) -> bool {
        self.game.seat_at(mistake.turn, mistake.played.colour()).is_person()
    }

    pub fn is_by_side(&self, mistake: &Mistake, side: Colour) -> bool {
        self.game.position().allied(side, mistake.played.colour())
    }

    /// The mistakes that people made for `side`, in the order of play.
    pub fn lessons(&self, side: Colour) -> Vec<Mistake> {
        let mistakes = (0..self.pops()).filter_map(|turn| self.mistake_at(turn));
        mistakes.filter(|it| self.is_by_person(it) && self.is_by_side(it, side)).collect()
    }
}
