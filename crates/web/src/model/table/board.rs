//! The table's board: what it shows, and what a tap on it means.

use pyk_game::{Peg, Turn};
use pyk_rules::{Colour, Move};

use super::Table;
use super::scene::Moment;
use crate::model::geometry::{Layout, Point};
use crate::model::picture::{Picture, Pose, TrailKind, slot};

impl Table {
    pub fn layout(&self) -> Layout {
        Layout::facing(self.game.seats())
    }

    pub(super) fn turns_shown(&self) -> &[Turn] {
        self.game.turns().get(..self.scene.turns_shown).unwrap_or_default()
    }

    pub fn picture(&self) -> Picture {
        let scene = &self.scene;
        let mut picture = Picture::of(self.layout(), &scene.pegs);
        picture.lit = Some(scene.turn);
        for colour in Colour::ALL {
            let is_moving = scene.turn == colour && !scene.under_way.is_empty();
            let is_its_move = |turn: &&Turn| turn.peg.is_some_and(|peg| peg.colour() == colour);
            if let Some(last) = self.turns_shown().iter().rfind(is_its_move).filter(|_| !is_moving)
            {
                picture.draw(last, TrailKind::Trace);
            }
        }
        for &(peg, step, pose) in &scene.under_way {
            picture.put(peg, step, pose);
        }
        match (scene.moment, self.turns_shown().last()) {
            (Moment::Played(turn), _) if turn.reaches_finish() => {
                picture.pose(turn.peg, Pose::Cheer)
            }
            (Moment::Played(_) | Moment::BeforePop, Some(last))
                if self.game.seats()[last.choice.colour()].is_person() =>
            {
                picture.explain(last, &scene.pegs);
            }
            (Moment::Winning(winner) | Moment::Over(winner), _) => {
                let winners = Peg::all().filter(|peg| scene.position.allied(winner, peg.colour()));
                winners.for_each(|peg| picture.pose(Some(peg), Pose::Dance));
            }
            _ => self.offer_moves(&mut picture),
        }
        picture
    }

    fn offer_moves(&self, picture: &mut Picture) {
        let Some(choices) = self.choices() else { return };
        let hinted = self.hint.as_ref().map(|hint| hint.best.mv());
        let shown = self.selected.or(self.previewed).or(hinted);
        for (index, choice) in choices.peg_moves().enumerate() {
            let turn = self.scene.pegs.turn(choice);
            if let Some(look) = turn.peg.and_then(|peg| picture.pegs[slot(peg)].as_mut()) {
                (look.pose, look.number) = (Pose::Movable, Some(index + 1));
            }
            match shown == Some(choice.mv()) {
                true => picture.preview(&turn),
                false => picture.draw(&turn, TrailKind::Offer),
            }
        }
    }

    /// The move whose peg or landing hole is nearest to `point`, unless that is on the dome.
    pub fn move_near(&self, point: Point) -> Option<Move> {
        let choices = self.choices().filter(|_| !point.is_on_dome())?;
        let (layout, colour) = (self.layout(), choices.position().turn());
        let distance = |mv: &Move| {
            let Move::Peg { from, to } = *mv else { return i32::MAX };
            let pegs = Peg::all()
                .filter(|&peg| peg.colour() == colour && self.scene.pegs.step(peg) == Some(from));
            let targets = pegs.map(|peg| layout.place(peg, from)).chain([layout.hole(colour, to)]);
            targets.map(|target| target.distance_squared(point)).min().unwrap_or(i32::MAX)
        };
        choices.peg_moves().map(|choice| choice.mv()).min_by_key(distance)
    }
}
