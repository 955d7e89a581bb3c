//! Looking after people: finding them in games, and what the editor does to them.

use std::collections::HashSet;

use pyk_game::{Name, Seat, Seats};
use pyk_rules::Rule;

use super::seating::{present, without_doubles};
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::news::News;
use crate::notice::{LobbyNotice, Notice};
use crate::people::{Animal, Helper, Objection, People, PersonId};
use crate::route::{Screen, Sheet};

#[derive(Clone, Debug)]
pub enum PeopleInput {
    Open(Editor),
    Close,
    /// In the sheet of a seat they also sit down.
    Add(String, Animal),
    /// What stands in the name's field, to be kept if the editor is left without Done.
    Type(String),
    /// Also closes the editor.
    Rename(PersonId, String),
    SetFace(PersonId, Animal),
    SetHelper(PersonId, Helper, bool),
    Merge {
        double: PersonId,
        kept: PersonId,
    },
    Remove(PersonId),
    TakeBack,
}

/// Whose details are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Editor {
    Newcomer,
    Person(PersonId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Merged { double: Name, kept: Name },
    Removed(Name),
}

#[derive(Default)]
pub struct Roster {
    editor: Option<Editor>,
    typed_name: Option<String>,
    /// With the people and the seats from before it.
    last_change: Option<(Change, People, Seats)>,
    /// The revision of the catalogue that was last searched for names, and the seats met so far.
    searched: Option<u64>,
    met: HashSet<Seat>,
}

impl Roster {
    pub const fn editor(&self) -> Option<Editor> {
        self.editor
    }

    pub fn last_change(&self) -> Option<&Change> {
        self.last_change.as_ref().map(|(change, ..)| change)
    }

    /// Gives the seat of someone who was added.
    pub fn handle(&mut self, cx: &mut Context, input: PeopleInput) -> Option<Seat> {
        let (now, last_change) = (cx.now(), self.last_change.take());
        match input {
            PeopleInput::Open(editor) => self.show(cx, Some(editor)),
            PeopleInput::Close => self.show(cx, None),
            PeopleInput::Add(name, face) => {
                let id = change(cx, |people| people.add(&name, face, now))?;
                self.show(cx, None);
                return Some(cx.people.get(id)?.seat());
            }
            PeopleInput::Type(name) => self.typed_name = Some(name),
            PeopleInput::Rename(id, name) => {
                change(cx, |people| people.rename(id, &name, now))?;
                self.show(cx, None);
            }
            PeopleInput::SetFace(id, face) => alter(cx, |people| people.set_face(id, face, now)),
            PeopleInput::SetHelper(id, helper, on) => {
                alter(cx, |people| people.set_helper(id, helper, on, now));
            }
            PeopleInput::Merge { double, kept } => {
                let names = [cx.people.get(double)?.name(), cx.people.get(kept)?.name()];
                let [double_name, kept_name] = names;
                self.note(cx, Change::Merged { double: double_name, kept: kept_name });
                alter(cx, |people| people.merge(double, kept, now));
            }
            PeopleInput::Remove(id) => {
                self.note(cx, Change::Removed(cx.people.get(id)?.name()));
                alter(cx, |people| people.remove(id, now));
            }
            PeopleInput::TakeBack => {
                let (_, before, seats) = last_change?;
                alter(cx, |people| people.restore(before));
                cx.change_settings(|settings| settings.setup.seats = seats);
                self.show(cx, None);
            }
        }
        None
    }

    /// Tells whether someone was renamed.
    pub fn keep_typed_name(&mut self, cx: &mut Context) -> bool {
        let (Some(Editor::Person(id)), Some(name)) = (self.editor, self.typed_name.take()) else {
            return false;
        };
        let now = cx.now();
        change(cx, |people| people.rename(id, &name, now)).is_some()
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        if *news == News::Returned || matches!(news, News::Stored(key) if People::has_key(key)) {
            cx.people.reload(&cx.world.store);
            (self.last_change, self.searched) = (None, None);
            self.met.clear();
            cx.spread(News::SettingsChanged);
        }
        if *news == News::Moved {
            (self.editor, self.last_change) = (None, None);
        }
        // Never between the moves of a game.
        let is_playing = matches!(cx.route.screen, Screen::Game(_));
        if !is_playing || matches!(cx.route.sheet, Some(Sheet::Seat(_))) {
            self.look_around(cx);
        }
    }

    /// Remembers everyone who is named in a game or in the set-up.
    pub fn look_around(&mut self, cx: &mut Context) {
        if self.searched.replace(cx.catalogue.revision()) == Some(cx.catalogue.revision()) {
            return;
        }
        let stints = cx.catalogue.counted().rev().flat_map(|game| &game.stints);
        let mut has_newcomers = false;
        for seat in stints.map(|stint| &stint.seat).chain(&cx.settings.setup.seats.0) {
            if !self.met.contains(seat) {
                self.met.insert(seat.clone());
                has_newcomers |= cx.people.adopt(seat);
            }
        }
        if has_newcomers {
            // They are found again on the next visit, so a refusal loses nothing.
            let _ = cx.people.save(&cx.world.store);
        }
    }

    fn show(&mut self, cx: &mut Context, editor: Option<Editor>) {
        (self.editor, self.typed_name) = (editor, None);
        cx.emit(Effect::Focus(Focus::Home));
    }

    fn note(&mut self, cx: &mut Context, change: Change) {
        self.last_change = Some((change, cx.people.clone(), cx.settings.setup.seats.clone()));
        self.show(cx, None);
    }
}

fn alter(cx: &mut Context, alter: impl FnOnce(&mut People)) {
    change(cx, |people| {
        alter(people);
        Ok(())
    });
}

/// Stores the change and keeps the next game's seats in step with it, or says why it is refused.
fn change<T>(
    cx: &mut Context,
    change: impl FnOnce(&mut People) -> Result<T, Objection>,
) -> Option<T> {
    let outcome = change(&mut cx.people).map_err(|why| cx.tell(LobbyNotice::BadName(why))).ok()?;
    if cx.people.save(&cx.world.store).is_err() {
        cx.tell(Notice::SettingNotSaved);
    }
    let seats = present(cx, &cx.settings.setup.seats);
    let has_two_sets = cx.settings.setup.rules.has(Rule::Teams);
    let seats = if has_two_sets { seats } else { without_doubles(seats) };
    cx.change_settings(|settings| settings.setup.seats = seats);
    Some(outcome)
}
