//! The one home of the helpers: who has which, and turning them on and off.
//!
//! A remembered person has their own. Guests share the device's, as does whoever has never chosen.
//! A little one has them all, but for those that were turned off in that game.

use pyk_game::{GameId, Person};

use super::people::People;
pub use super::people::{Helper, Helpers};
use super::settings::Settings;

/// `person` is as [`People::today`] gives them. Before a game there is no `game`.
pub fn helpers_of(
    person: &Person,
    game: Option<GameId>,
    people: &People,
    settings: &Settings,
) -> Helpers {
    let own = own_helpers(person, people, settings);
    let declined = game.filter(|_| person.is_little).map(|game| settings.declined_in(game));
    let as_little_one = |helper| person.is_little && !declined.is_some_and(|off| off.has(helper));
    Helpers::from_fn(|helper| own.has(helper) || as_little_one(helper))
}

/// After this, [`helpers_of`] says so, wherever the helper came from.
pub fn set_helper(
    (helper, on): (Helper, bool),
    person: &Person,
    game: Option<GameId>,
    people: &mut People,
    settings: &mut Settings,
) {
    if let Some(game) = game.filter(|_| person.is_little) {
        settings.decline_in(game, settings.declined_in(game).with(helper, !on));
        if on {
            return;
        }
    }
    let helpers = own_helpers(person, people, settings).with(helper, on);
    match person.id.filter(|&id| people.get(id).is_some()) {
        Some(id) => people.set_helpers(id, helpers),
        None => settings.change(|choices| choices.helpers = helpers),
    }
}

/// Those of guests, which also hold in the puzzles.
pub fn usual_helpers(settings: &Settings) -> Helpers {
    settings.helpers
}

/// For guests, and for everyone who has not chosen their own.
pub fn set_usual_helper(helper: Helper, on: bool, settings: &mut Settings) {
    settings.change(|choices| choices.helpers = choices.helpers.with(helper, on));
}

fn own_helpers(person: &Person, people: &People, settings: &Settings) -> Helpers {
    let member = person.id.and_then(|id| people.get(id));
    member.map_or(settings.helpers, |member| member.helpers(settings.helpers))
}
