//! What the people at the table are called. The roster has them as they sat down, and is left alone:
//! a new name or face travels in their device's letters, and the writer puts it in the record.

use pyk_game::{Person, Seat};
use pyk_invite::Refusal;
use pyk_rules::Colour;

use super::Session;
use crate::shared::Shared;
use crate::stage::reseat;

fn is_same(one: &Person, other: &Person) -> bool {
    one.id.is_some() && one.id == other.id
}

impl Session {
    pub(super) fn introduce(&mut self, person: &Person) -> Result<(), Refusal> {
        self.own_table()?;
        let people = &mut self.saved.voice.people;
        people.retain(|old| !is_same(old, person));
        people.insert(0, person.clone());
        people.truncate(Colour::ALL.len());
        Ok(())
    }

    /// Whoever holds `colour`, as they are called now.
    pub(super) fn person_at(&self, table: &Shared, colour: Colour) -> Option<Person> {
        let (holder, recorded) = (table.roster.holder(colour)?, table.game().credited());
        let introduced = self.voice(holder.key).into_iter().flat_map(|voice| &voice.people);
        let mut known = introduced.chain(recorded[colour].person());
        Some(known.find(|one| is_same(one, &holder.person)).unwrap_or(&holder.person).clone())
    }

    /// Puts a guest of whom the roster has learnt in the record, or someone's new name.
    pub(super) fn name_someone(&mut self) -> Option<()> {
        let table =
            self.saved.table.as_ref().filter(|table| table.writer() == Some(self.me.key))?;
        let renamed = Colour::ALL.into_iter().find_map(|colour| {
            let (was, is) =
                (table.game().seats()[colour].person()?, self.person_at(table, colour)?);
            let mut game = (*was != is).then(|| table.game().clone())?;
            if !is_same(was, &is) {
                return reseat(&mut game, colour, Seat::Person(is)).then_some(game);
            }
            // Someone with a seat on each of two devices must not be renamed back and forth.
            let is_first = |&first: &Colour| {
                table.roster.holder(first).is_some_and(|holder| is_same(&holder.person, was))
            };
            Colour::ALL.into_iter().find(is_first).filter(|&first| first == colour)?;
            game.update_people(|person| {
                if is_same(person, &is) {
                    person.clone_from(&is);
                }
            });
            Some(game)
        })?;
        self.saved.table.as_mut()?.stage.amend(|game, _| *game = renamed);
        Some(())
    }
}
