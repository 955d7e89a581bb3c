//! The one home of the helpers: who has which, and turning them on and off.
//!
//! A remembered person has their own. Whoever has never chosen has the device's. A little one's only
//! move plays itself, unless that was turned off in that game, and they have no other helper.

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
    if !person.is_little {
        return own_helpers(person, people, settings);
    }
    let has_declined = game.is_some_and(|game| settings.declined_in(game).auto_move);
    Helpers { auto_move: !has_declined, ..Helpers::default() }
}

/// After this, [`helpers_of`] says so, if it is a helper that `person` can have.
pub fn set_helper(
    (helper, on): (Helper, bool),
    person: &Person,
    game: Option<GameId>,
    people: &mut People,
    settings: &mut Settings,
) {
    if let Some(game) = game.filter(|_| person.is_little && helper == Helper::AutoMove) {
        return settings.decline_in(game, settings.declined_in(game).with(helper, !on));
    }
    let helpers = own_helpers(person, people, settings).with(helper, on);
    match person.id.filter(|&id| people.get(id).is_some()) {
        Some(id) => people.set_helpers(id, helpers),
        None => settings.change(|choices| choices.helpers = helpers),
    }
}

/// The device's, which also hold in the puzzles.
pub fn usual_helpers(settings: &Settings) -> Helpers {
    settings.helpers
}

/// For everyone who has not chosen their own.
pub fn set_usual_helper(helper: Helper, on: bool, settings: &mut Settings) {
    settings.change(|choices| choices.helpers = choices.helpers.with(helper, on));
}

fn own_helpers(person: &Person, people: &People, settings: &Settings) -> Helpers {
    let member = person.id.and_then(|id| people.get(id));
    member.map_or(settings.helpers, |member| member.helpers(settings.helpers))
}
