//! Everything before and after the board: who sits where, the kind of game, and one more game.

mod choices;
mod home;
mod kinds;
pub mod minutes;
mod rematch;
mod results;
mod roster;
mod seat_picker;
mod seating;
mod series;
pub mod simulation;

use pyk_game::Seat;
use pyk_rules::{Colour, Rule, Rules};

use self::choices::Choices;
pub use self::home::{Bookmark, OpenSeries, WaysIn};
pub use self::kinds::{Extras, Kind, Tile};
use self::minutes::Minutes;
pub use self::rematch::Next;
pub use self::results::{Place, Results, Tally};
use self::roster::Roster;
pub use self::roster::{Change, Editor, PeopleInput};
pub use self::seat_picker::{Candidate, SeatPicker};
use self::seating::LastSeating;
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::news::News;
use crate::notice::{LobbyNotice, Notice};
use crate::route::{Screen, Sheet};
use crate::table::Table;

/// One game, or a series to two or three wins.
pub const WINS_NEEDED: [u8; 3] = [1, 2, 3];

#[derive(Clone, Debug)]
pub enum LobbyInput {
    Play,
    /// In the game that is shown, or else for the next one. A person has today's name.
    Sit(Colour, Seat),
    Choose(Kind),
    SetRule(Rule, bool),
    SetOwnDie(bool),
    SetWinsNeeded(u8),
    /// Keeps the chosen rules under this name.
    KeepRules(String),
    ForgetRules(Rules),
    /// Whether everyone in the game that is shown has all the helpers.
    HelpChildren(bool),
    People(PeopleInput),
    /// The next game after the one that is shown.
    Rematch,
    /// The next game of the series that the first screen offers.
    ResumeSeries,
}

pub struct Lobby {
    choices: Choices,
    last_seating: Option<LastSeating>,
    roster: Roster,
    minutes: Minutes,
    ways_in: WaysIn,
    /// The revision from which `ways_in` was worked out.
    revision: [u64; 2],
}

impl Lobby {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let mut roster = Roster::default();
        roster.look_around(cx);
        let mut lobby = Self {
            choices: Choices::load(&cx.world.store),
            last_seating: None,
            roster,
            minutes: Minutes::default(),
            ways_in: WaysIn::find(cx),
            revision: cx.revision(),
        };
        lobby.time_own_rules(cx, &News::Moved);
        lobby
    }

    pub(crate) fn handle(
        &mut self,
        cx: &mut Context,
        table: Option<&mut Table>,
        input: LobbyInput,
    ) {
        // Whatever was wrong with the last choice is said again if it is still so.
        cx.notice.take_if(|notice| matches!(notice, Notice::CannotStart(_) | Notice::Lobby(_)));
        let before = self.choices.clone();
        match input {
            LobbyInput::Play => rematch::begin(cx, self.new_game(cx), self.choices.for_children),
            LobbyInput::Sit(colour, seat) => self.sit(cx, table, colour, seat),
            LobbyInput::Choose(kind) => self.choose(cx, kind),
            LobbyInput::SetRule(Rule::Teams, on) => self.set_two_sets(cx, on),
            LobbyInput::SetRule(rule, on) => kinds::set_rule(cx, rule, on),
            LobbyInput::SetOwnDie(on) => kinds::set_own_die(cx, on),
            LobbyInput::SetWinsNeeded(wins) => self.choices.wins_needed = wins,
            LobbyInput::KeepRules(name) => kinds::keep_rules(cx, &name),
            LobbyInput::ForgetRules(rules) => kinds::forget_rules(cx, rules),
            LobbyInput::HelpChildren(on) => {
                table.inspect(|table| rematch::mark_for_children(cx, table.game().id(), on));
            }
            LobbyInput::People(input) => {
                let is_rename = matches!(input, PeopleInput::Rename(..));
                let newcomer = self.roster.handle(cx, input);
                if let (Some(seat), Some(Sheet::Seat(colour))) = (newcomer, cx.route.sheet) {
                    self.sit(cx, table, colour, seat);
                } else if let Some(table) = table.filter(|_| is_rename) {
                    seating::record_new_names(cx, table);
                }
            }
            LobbyInput::Rematch => {
                table.inspect(|table| rematch::after(cx, table.game()));
            }
            LobbyInput::ResumeSeries => {
                let last = self.ways_in.series.as_ref().and_then(|open| cx.open_game(open.last));
                last.inspect(|game| rematch::after(cx, game));
            }
        }
        if self.choices.save_changes(&before, &cx.world.store).is_err() {
            cx.tell(Notice::SettingNotSaved);
        }
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, table: Option<&mut Table>, news: &News) {
        if *news == News::Returned || matches!(news, News::Stored(key) if Choices::has_key(key)) {
            self.choices = Choices::load(&cx.world.store);
        }
        let is_rename = *news == News::Moved && self.roster.keep_typed_name(cx);
        if let Some(table) = table.filter(|_| is_rename) {
            seating::record_new_names(cx, table);
        }
        self.roster.hear(cx, news);
        if *news == News::SettingsChanged && cx.settings.setup.position().is_ok() {
            cx.notice.take_if(|notice| matches!(notice, Notice::CannotStart(_)));
        }
        self.time_own_rules(cx, news);
        let has_moved = matches!(news, News::Moved | News::Returned);
        if cx.route.screen == Screen::Home && (has_moved || self.revision != cx.revision()) {
            (self.ways_in, self.revision) = (WaysIn::find(cx), cx.revision());
        }
    }

    fn sit(&mut self, cx: &mut Context, table: Option<&mut Table>, colour: Colour, seat: Seat) {
        match table {
            None => self.seat_for_next_game(cx, colour, seat),
            Some(table) => match seating::as_known_in(table.game(), &cx.people, seat) {
                Ok(seat) => table.change_seat(cx, colour, seat),
                Err(name) => return cx.tell(LobbyNotice::NameInUse(name)),
            },
        }
        cx.close_sheet();
        cx.emit(Effect::Focus(Focus::Keep));
    }

    pub const fn ways_in(&self) -> &WaysIn {
        &self.ways_in
    }

    pub const fn wins_needed(&self) -> u8 {
        self.choices.wins_needed
    }

    pub const fn editor(&self) -> Option<Editor> {
        self.roster.editor()
    }

    /// The merge or removal that can still be taken back.
    pub fn last_change(&self) -> Option<&Change> {
        self.roster.last_change()
    }
}
