//! What travels in Export all beside the games.

use pyk_game::Extras;

use crate::coach;
use crate::context::Context;
use crate::world::StoreFault;

const PEOPLE: &str = "people";
const COACH: &str = "coach";

pub fn gather(cx: &Context) -> Extras {
    let parts = [(PEOPLE, cx.people.export()), (COACH, coach::export(&*cx.world.store))];
    parts.into_iter().filter_map(|(name, part)| Some((name.to_owned(), part?))).collect()
}

/// Merges the parts that this version knows.
pub fn take_in(cx: &mut Context, extras: &Extras) -> Result<(), StoreFault> {
    let now = cx.now();
    let people = extras.get(PEOPLE).map(|part| cx.people.import(part, now, &*cx.world.store));
    let coach = extras.get(COACH).map(|part| coach::import(cx, part));
    people.into_iter().chain(coach).collect()
}
