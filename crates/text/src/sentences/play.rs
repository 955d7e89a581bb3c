//! What a table in play says.

use pyk_client::features::play::{Badge, LogLine};
use pyk_client::speech::{Announcement, Line, Purpose, Tip};
use pyk_game::{Seat, Seats};
use pyk_rules::{Choice, Choices, Colour, Move, Rule};

use crate::Text;

impl Text {
    /// What a screen reader is to say.
    pub fn announcement(&self, announcement: &Announcement) -> String {
        match announcement {
            Announcement::UpdateWaits => self.update_waits(),
            Announcement::Table(seats, lines) => {
                let lines = lines.iter().map(|line| with_full_stop(self.line(seats, line)));
                lines.collect::<Vec<_>>().join(" ")
            }
        }
    }

    /// The prompt, or one sentence of an announcement.
    pub fn line(&self, seats: &Seats, line: &Line) -> String {
        let player = |colour| self.player(seats, colour);
        match *line {
            Line::Pop { colour, purpose, is_real: false } => {
                self.call_to_pop(seats, colour, purpose)
            }
            Line::Pop { colour, purpose, is_real: true } => match self.purpose(purpose) {
                Some(purpose) => self.named(player(colour), self.enter_for(purpose)),
                None => self.enter_the_pop(player(colour)),
            },
            Line::Pick { choices, at_last } => self.call_to_pick(seats, &choices, at_last),
            Line::Offer { choice, chance, .. } if choice.mv() == Move::Pass => {
                format!("P: {}", self.move_offer(&choice, None, chance, false))
            }
            Line::Offer { choice, number, chance } => {
                self.move_offer(&choice, Some(number), chance, false)
            }
            Line::Confirm(choice) => self.tap_to_confirm(self.move_label(&choice)),
            Line::Hint(choice, reason) => self.best_move(seats, &choice, reason),
            Line::PegStays(choices, step) => self.why_peg_stays(&choices, step).unwrap_or_default(),
            Line::GuestExpected => self.remote_seat_open(),
            Line::WhoBegins => self.who_begins(),
            Line::Tie => self.opening_tie(),
            Line::Begins(colour) => self.begins(player(colour)),
            Line::Popped(colour, die) => self.popped(die.pips(), player(colour)),
            Line::Turn(choice) => self.turn(seats, &choice),
            Line::TurnOf(colour) => self.turn_of(player(colour)),
            Line::BotsPlay => self.bots_play(),
            Line::Victory(winner, rules) => self.victory(seats, rules, winner),
            Line::OwnVictory => self.you_won(),
            Line::PlayedOn => self.played_on(),
            Line::Placed(colour, place) => self.placed(player(colour), place),
            Line::Undone => self.undone(),
            Line::Redone => self.redone(),
            Line::Position(position) => self.position_in_words(seats, &position).join(" "),
            Line::Watching => self.watching(),
            Line::Deleted => self.keep_or_leave(),
            Line::LastRound => self.last_round_begins(),
            Line::LastRoundCancelled => self.last_round_cancelled(),
            Line::TimeUp => self.time_is_up(),
            Line::Tip(tip) => self.tip(seats, tip),
        }
    }

    fn purpose(&self, purpose: Purpose) -> Option<String> {
        match purpose {
            Purpose::Opening => Some(self.who_begins()),
            Purpose::Further(earner) => self.further_pop(&earner),
            Purpose::Turn => None,
        }
    }

    fn call_to_pop(&self, seats: &Seats, colour: Colour, purpose: Purpose) -> String {
        match self.purpose(purpose) {
            Some(purpose) => self.addressed(seats, colour, purpose),
            None if is_alone(seats) => self.your_turn(),
            None => self.your_turn_named(self.player(seats, colour)),
        }
    }

    fn call_to_pick(&self, seats: &Seats, choices: &Choices, at_last: bool) -> String {
        let (colour, die) = (choices.position().turn(), choices.die().pips());
        // With several pegs to choose from, nobody misses the pass.
        let is_forced = choices.len() == 1 || choices.forced_by() != Some(Rule::MustMove);
        let call = match is_alone(seats) {
            _ if at_last => return self.addressed(seats, colour, self.at_last(die)),
            true => self.you_popped(die),
            false => self.popped(die, self.player(seats, colour)),
        };
        let has_choice = choices.peg_moves().len() > 1;
        let call = if has_choice { format!("{call} {}", self.pick_a_peg()) } else { call };
        let duty = self.forced(choices).filter(|_| is_forced);
        duty.map(|duty| format!("{call} {duty}")).unwrap_or(call)
    }

    /// With several people at the table, a prompt says whom it is for.
    fn addressed(&self, seats: &Seats, colour: Colour, words: String) -> String {
        if is_alone(seats) { words } else { self.named(self.player(seats, colour), words) }
    }

    /// What a screen reader calls a move's button: its key, the move, and perhaps its chance.
    pub fn move_offer(
        &self,
        choice: &Choice,
        number: Option<usize>,
        chance: Option<f32>,
        is_neutral: bool,
    ) -> String {
        let name = if is_neutral { self.move_name(choice) } else { self.move_in_full(choice) };
        let key = number.map(|number| format!("{number}: "));
        let chance = chance.map(|chance| format!(", {}", self.chance(self.fine_percent(chance))));
        [key.unwrap_or_default(), name, chance.unwrap_or_default()].concat()
    }

    /// The line under the name on a card: a bot's level, or a named person's colour.
    pub fn seat_detail(&self, seat: &Seat, colour: Colour) -> String {
        match seat {
            Seat::Bot(level) => self.level_name(*level),
            Seat::Person(_) if seat.name().is_some() => self.colour(colour),
            Seat::Person(_) | Seat::Empty => self.seat_kind(seat),
        }
    }

    /// What tells a game from an ordinary one.
    pub fn badge(&self, badge: Badge) -> String {
        match badge {
            Badge::LastRound => self.last_round(),
            Badge::DiceAreSet => self.dice_are_set(),
            Badge::Practice => self.practice(),
            Badge::Series(wins) => {
                let wins: Vec<String> = wins.iter().flatten().map(u32::to_string).collect();
                self.series_stands(wins.join("–"))
            }
        }
    }

    /// One of the last moves.
    pub fn log_line(&self, line: &LogLine) -> String {
        let player = self.player(&line.seats, line.colour);
        match &line.choice {
            Some(choice) => self.named(player, self.outcome(&line.seats, choice)),
            None => self.begins(player),
        }
    }

    /// A tip, or the offer of a helper.
    pub fn tip(&self, seats: &Seats, tip: Tip) -> String {
        match tip {
            Tip::SixEnters => self.tip_six_enters(),
            Tip::Aim => self.tip_aim(),
            Tip::SentBack => self.tip_sent_back(),
            Tip::HouseRule(rule) => self.rule_meaning(rule),
            Tip::PopAgain => self.tip_pop_again(),
            Tip::Capture => self.tip_capture(),
            Tip::ExactFinish => self.tip_exact_finish(),
            Tip::MayPass => self.tip_may_pass(),
            Tip::AutoMove(colour) => self.named(self.player(seats, colour), self.offer_auto_move()),
        }
    }
}

fn is_alone(seats: &Seats) -> bool {
    seats.people().len() == 1
}

/// So that a screen reader pauses between lines.
fn with_full_stop(line: String) -> String {
    if line.ends_with(['.', '!', '?', '…']) { line } else { line + "." }
}
