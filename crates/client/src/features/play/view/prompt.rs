//! The one line that says what is going on, or what to do.

use pyk_game::Turn;
use pyk_rules::Choices;

use super::Ask;
use crate::components::script::hits_a_person;
use crate::features::play::Play;
use crate::features::play::scene::Moment;
use crate::speech::{Line, Purpose};

impl Play {
    pub(in crate::features::play) fn prompt(&self) -> Line {
        let pop = |is_real| Line::Pop { colour: self.scene.turn, purpose: self.purpose(), is_real };
        match self.ask() {
            Ask::TakeOver => Line::Watching,
            Ask::KeepOrLeave => Line::Deleted,
            Ask::Move(position, die) => self.call_to_move(position.choices(die)),
            Ask::Pop => pop(false),
            Ask::Face => pop(true),
            Ask::Nothing | Ask::Hurry | Ask::Retry => self.commentary(),
        }
    }

    /// The prompt with every move and its key.
    pub(in crate::features::play) fn spoken_prompt(&self) -> Vec<Line> {
        let choices = self.choices();
        let offers = choices.iter().flat_map(Choices::iter).zip(1..).map(|(choice, number)| {
            Line::Offer { choice, number, chance: self.offer(choice.mv()).chance }
        });
        [self.prompt()].into_iter().chain(offers).collect()
    }

    fn call_to_move(&self, choices: Choices) -> Line {
        let selected = self.picking.selected.filter(|_| self.helpers().confirm);
        let confirm = selected.and_then(|mv| choices.find(mv).ok()).map(Line::Confirm);
        let refusal = self.picking.refused.map(|step| Line::PegStays(choices, step));
        let hint = self.advice.hint().map(|hint| Line::Hint(hint.best, hint.reason));
        confirm.or(refusal).or(hint).unwrap_or(Line::Pick { choices, at_last: self.scene.at_last })
    }

    fn purpose(&self) -> Purpose {
        let last = self.turns_shown().last().map(|turn| turn.choice);
        match last.filter(|last| last.colour() == self.scene.turn && last.further_pop().is_some()) {
            _ if self.scene.moment == Moment::BeforeOpeningPop => Purpose::Opening,
            Some(earner) => Purpose::Further(earner),
            None => Purpose::Turn,
        }
    }

    fn commentary(&self) -> Line {
        let scene = &self.scene;
        match scene.moment {
            Moment::Said(line) => line,
            Moment::Over(_) if self.table.game().is_time_up() => Line::TimeUp,
            Moment::Tie => Line::Tie,
            Moment::Begins => Line::Begins(scene.turn),
            Moment::Home(winner, 1) | Moment::Over(winner) => {
                Line::victory(winner, self.table.game())
            }
            Moment::Home(colour, place) => Line::Placed(colour, place),
            _ if self.is_opening() && self.expects_a_guest() => Line::GuestExpected,
            _ if self.is_opening() => Line::WhoBegins,
            _ if !self.is_person(scene.turn) => self.while_bots_play(),
            Moment::Played(turn) if turn.peg.is_none() => Line::Turn(turn.choice),
            Moment::Popped | Moment::Played(_) => Line::Popped(scene.turn, scene.die),
            Moment::BeforeOpeningPop | Moment::BeforePop | Moment::DieInTheAir => {
                Line::TurnOf(scene.turn)
            }
        }
    }

    /// Bots go by too fast for words of their own, so the last thing worth reading stays.
    fn while_bots_play(&self) -> Line {
        let seats = self.table.game().seats();
        let is_notable = |turn: &&Turn| {
            let is_own = self.is_person(turn.choice.colour());
            hits_a_person(seats, &turn.choice)
                || (turn.peg.is_none() && turn.choice.is_stuck() == is_own)
        };
        let by_bots = self
            .turns_shown()
            .iter()
            .rev()
            .take_while(|turn| !self.is_person(turn.choice.colour()));
        let bots = self.scene.position.colours().filter(|&colour| !self.is_person(colour)).count();
        match by_bots.take(8).chain(self.fresh_own_turn()).find(is_notable) {
            Some(turn) => Line::Turn(turn.choice),
            None if bots > 1 && !seats.people().is_empty() => Line::BotsPlay,
            None => Line::TurnOf(self.scene.turn),
        }
    }
}
