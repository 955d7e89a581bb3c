//! What is said once on a device: the aim, each rule when it first matters, and the offer of a helper.

mod occasions;

use pyk_game::{Game, Timestamp};
use pyk_rules::{Choices, Colour};

pub use self::occasions::{after_a_turn, before_a_pop, with_a_pop};
use crate::data::games::Catalogue;
use crate::data::helpers::Helpers;
use crate::data::settings::{Settings, Switch};
use crate::speech::Tip;

/// A tip could be read once it has been in view for this long.
const READING_MS: u64 = 6000;
/// The offer comes when a person has had just one peg to move this many times.
const FORCED_BEFORE_OFFER: u8 = 4;
/// Someone who has finished this many games here needs tips only for house rules.
const GAMES_OF_AN_OLD_HAND: usize = 3;

#[derive(Default)]
pub struct Tips {
    are_on: bool,
    is_old_hand: bool,
    shown: Option<Tip>,
    millis_in_view: u64,
    in_view_since: Option<Timestamp>,
    /// For a storage that remembers nothing.
    said: Vec<&'static str>,
    forced_moves: u8,
}

impl Tips {
    pub fn take_up(&mut self, settings: &Settings, catalogue: &Catalogue) {
        let mut finished = catalogue.counted().filter(|game| game.winner().is_some());
        self.is_old_hand = finished.nth(GAMES_OF_AN_OLD_HAND - 1).is_some();
        self.are_on = settings.is_on(Switch::Tips);
        self.shown = self.shown.filter(|&tip| self.is_wanted(tip));
    }

    pub const fn shown(&self) -> Option<Tip> {
        self.shown
    }

    /// Counts the time in view up to `now`. `is_in_view` holds from now on.
    pub fn keep_time(&mut self, now: Timestamp, is_in_view: bool) {
        let since = std::mem::replace(&mut self.in_view_since, is_in_view.then_some(now));
        self.millis_in_view += since.map_or(0, |since| now.millis().saturating_sub(since.millis()));
    }

    pub fn put_away(&mut self, settings: &mut Settings) -> Option<Tip> {
        let tip = self.shown.take()?;
        self.said.push(name(tip));
        settings.note_said(name(tip));
        Some(tip)
    }

    pub fn put_away_if_read(&mut self, settings: &mut Settings) {
        if self.millis_in_view >= READING_MS {
            self.put_away(settings);
        }
    }

    /// A question to one person ends with their turn.
    pub fn turn_to(&mut self, colour: Colour, settings: &mut Settings) {
        if matches!(self.shown, Some(Tip::AutoMove(asked)) if asked != colour) {
            self.put_away(settings);
        }
    }

    /// The offer of a helper, if it is due now that a person is shown these moves.
    pub fn offer(&mut self, choices: &Choices, game: &Game, helpers: Helpers) -> Option<Tip> {
        let is_forced = choices.peg_moves().len() == 1 && !game.is_practice();
        self.forced_moves = self.forced_moves.saturating_add(is_forced.into());
        let is_due = is_forced && self.forced_moves >= FORCED_BEFORE_OFFER && !helpers.auto_move;
        is_due.then(|| Tip::AutoMove(choices.position().turn()))
    }

    /// Shows and gives the first that is new. While another is up, they wait for their next occasion.
    pub fn show_one_of(&mut self, tips: Vec<Tip>, settings: &Settings) -> Option<Tip> {
        let is_said = |tip| self.said.contains(&name(tip)) || settings.was_said(name(tip));
        let is_due = |&tip: &Tip| self.shown.is_none() && self.is_wanted(tip) && !is_said(tip);
        self.shown = Some(tips.into_iter().find(is_due)?);
        self.millis_in_view = 0;
        self.shown
    }

    const fn is_wanted(&self, tip: Tip) -> bool {
        match tip {
            Tip::AutoMove(_) => true,
            Tip::HouseRule(_) => self.are_on,
            Tip::Aim
            | Tip::SixEnters
            | Tip::PopAgain
            | Tip::Capture
            | Tip::SentBack
            | Tip::ExactFinish
            | Tip::MayPass => self.are_on && !self.is_old_hand,
        }
    }
}

const fn name(tip: Tip) -> &'static str {
    match tip {
        Tip::Aim => "aim",
        Tip::SixEnters => "sixEnters",
        Tip::PopAgain => "popAgain",
        Tip::Capture => "capture",
        Tip::SentBack => "sentBack",
        Tip::ExactFinish => "exactFinish",
        Tip::MayPass => "mayPass",
        Tip::HouseRule(rule) => rule.name(),
        Tip::AutoMove(_) => "autoMove",
    }
}
