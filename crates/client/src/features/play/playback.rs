//! Shows the table's log beat by beat, and then asks whoever is awaited.

use pyk_game::{Event, Pace};
use pyk_table::{Awaited, Entry};

use super::controls::Picking;
use super::saving::Access;
use super::scene::{Moment, Scene};
use super::unattended::Unattended;
use super::{Awaiting, Needs, Play, tips};
use crate::components::script::{Action, Beat, beats, paced};
use crate::effect::{Effect, Focus, Sound};
use crate::response::Response;
use crate::speech::{Announcement, Line, Tip};

impl Play {
    /// Shows beats up to the next wait. Under a sheet nobody could see or hear them.
    pub(super) fn play_back(&mut self, needs: &mut Needs) -> Response {
        let mut response = Response::default();
        for entry in self.table.take_log() {
            response.add(self.line_up(entry));
        }
        while self.awaiting == Awaiting::News && !self.is_covered {
            let Some(beat) = self.script.pop_front() else {
                return response.and(self.catch_up(needs));
            };
            // A peg that was carried to its hole has no way to hop.
            let is_skipped = self.scene.is_dropped && matches!(beat.action, Action::Hop(..));
            let millis = if is_skipped { 0 } else { self.paced(beat.millis) };
            response.add(self.show(beat, needs));
            if millis > 0 {
                self.awaiting = Awaiting::Beat(response.wake_after(millis));
            }
        }
        response
    }

    fn line_up(&mut self, entry: Entry) -> Response {
        self.begin_phase();
        let game = self.table.game();
        self.untold = if entry.event == Event::Undone {
            vec![Line::Undone]
        } else if entry.event == Event::Redone {
            let replayed = game.turns().iter().skip(entry.turn).map(|turn| Line::Turn(turn.choice));
            [Line::Redone].into_iter().chain(replayed).collect()
        } else {
            self.script.extend(beats(entry, game));
            return Response::default();
        };
        self.draw_afresh();
        self.tell()
    }

    /// Forgets what belonged to the phase before.
    pub(super) fn begin_phase(&mut self) {
        if self.awaiting.is_shown() {
            self.awaiting = Awaiting::News;
        }
        (self.picking, self.unattended) = (Picking::default(), Unattended::Idle);
        self.advice.forget_hint();
    }

    pub(super) fn draw_afresh(&mut self) {
        self.begin_phase();
        self.script.clear();
        (self.scene, self.awaiting) = (Scene::of(self.table.game()), Awaiting::News);
    }

    fn show(&mut self, beat: Beat, needs: &mut Needs) -> Response {
        let game = self.table.game();
        self.scene.show(&beat, game);
        self.tips.turn_to(self.scene.turn, needs.settings);
        self.untold.extend(beat.line);
        if let Action::Settle(turn) = beat.action {
            let tips = tips::after_a_turn(&turn.choice, |colour| self.is_taught(colour));
            self.untold.extend(self.tips.show_one_of(tips, needs.settings).map(Line::Tip));
        }
        let told = beat.is_urgent.then(|| self.tell());
        let sound = beat.sound.filter(|&sound| self.is_worth_hearing(sound));
        Response::from(told).and(sound.map(Effect::Sound))
    }

    /// Every beat has been shown.
    fn catch_up(&mut self, needs: &mut Needs) -> Response {
        self.scene.catch_up(self.table.game());
        self.tips.turn_to(self.scene.turn, needs.settings);
        if !self.is_playing() {
            self.untold.clear();
            return Response::default();
        }
        if let Awaited::Elsewhere(_) = self.table.awaited() {
            self.is_hurried = false;
            return self.tell();
        }
        if self.goes_on_by_itself() {
            return Response::default();
        }
        self.is_hurried = false;
        let mut response = self.guard(self.guard_millis(needs));
        response.add(Effect::StayAwake(!self.shows_results()));
        if self.shows_results() {
            response.add(Focus::Home);
        } else {
            let due = self.tips_due();
            let tip = self.tips.show_one_of(due, needs.settings);
            self.untold.extend(self.spoken_prompt().into_iter().chain(tip.map(Line::Tip)));
        }
        response.and(self.tell())
    }

    /// For the person who is asked now.
    fn tips_due(&mut self) -> Vec<Tip> {
        let (game, helpers) = (self.table.game(), self.helpers());
        match self.choices() {
            _ if !self.is_taught(self.scene.turn) => Vec::new(),
            None => tips::before_a_pop(game.rules(), game.pops()),
            Some(choices) => {
                let mut due = tips::with_a_pop(&choices);
                due.extend(self.tips.offer(&choices, game, helpers));
                due
            }
        }
    }

    /// Whether the last move has been shown, and the results are up.
    pub(super) fn shows_results(&self) -> bool {
        matches!(self.scene.moment, Moment::Over(_)) && self.access != Access::Deleted
    }

    pub(super) fn paced(&self, millis: u32) -> u32 {
        let (game, scene) = (self.table.game(), &self.scene);
        let are_bots_finishing =
            game.is_played_on() && !scene.position.colours().any(|colour| self.is_person(colour));
        // The move that ends the game is worth seeing.
        let is_last_move = game.is_over() && scene.turns_shown + 1 >= game.turns().len();
        let pace = if are_bots_finishing { Pace::Instant } else { self.comforts.pace };
        paced(millis, pace, self.is_hurried && !is_last_move)
    }

    /// When the game rushes by, every pop and hop would be one buzz.
    fn is_worth_hearing(&self, sound: Sound) -> bool {
        let is_rushing = self.is_hurried || self.paced(100) == 0;
        match sound {
            _ if !self.is_playing() => false,
            Sound::Hop(_) => !is_rushing,
            Sound::Win | Sound::GameOver => true,
            Sound::Pop | Sound::Capture | Sound::Home | Sound::AtLast | Sound::Useless => {
                !is_rushing || self.is_person(self.scene.turn)
            }
        }
    }

    fn tell(&mut self) -> Response {
        let lines = std::mem::take(&mut self.untold);
        self.announce(lines)
    }

    pub(super) fn announce(&self, lines: Vec<Line>) -> Response {
        let said = Some(lines).filter(|lines| !lines.is_empty());
        let seats = || self.comforts.seats.clone();
        said.map(|lines| Effect::Announce(Announcement::Table(seats().into(), lines))).into()
    }
}
