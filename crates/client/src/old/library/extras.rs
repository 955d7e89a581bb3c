//! What travels in Export all beside the games.

use pyk_game::Extras;

use crate::coach;
use crate::context::Context;
use crate::world::StoreFault;

const PEOPLE: &str = "people";
const COACH: &str = "coach";

pub fn gather(cx: &Context) -> Extras {
    let parts = [(PEOPLE, cx.people.export()), (COACH, coach::export(&cx.world.store))];
    parts.into_iter().filter_map(|(name, part)| Some((name.to_owned(), part?))).collect()
}

/// Merges the parts that this version knows, and adds to `left_out` whatever it does not take.
pub fn take_in(cx: &mut Context, extras: &Extras, left_out: &mut usize) -> Result<(), StoreFault> {
    *left_out += extras.keys().filter(|name| ![PEOPLE, COACH].contains(&name.as_str())).count();
    let (now, store) = (cx.now(), &cx.world.store);
    let people = extras.get(PEOPLE).map(|part| cx.people.import(part, now, store, left_out));
    let coach = extras.get(COACH).map(|part| coach::import(cx, part, left_out));
    people.into_iter().chain(coach).collect()
}
