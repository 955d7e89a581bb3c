//! Links, whether they are followed or pasted.

use pyk_game::{Game, GameId, ImportError, Imported, Kinship, Merge, PersonId};
use pyk_invite::Invitation;

use crate::data::games::Games;
use crate::data::tables::Tables;
use crate::notice::{Notice, TableNotice};
use crate::response::{Navigation, Response};
use crate::route::{Request, Screen};

/// Takes in the game of a share link, and goes to it by this `way`.
pub fn open(
    link: Result<Imported, ImportError>,
    way: fn(Screen) -> Navigation,
    games: &mut Games,
) -> Response {
    match link.and_then(|mut link| Ok(link.next().ok_or(ImportError::DamagedLink)??)) {
        Ok(mut game) => {
            if games.kinship(&game) == Kinship::New {
                // An old link does not say who sent it, but that was not this device's owner.
                game.identify_guests(PersonId::of_first_name(&game.id().to_string(), 0));
            }
            let (id, notice) = receive(&game, games);
            Response::from(way(Screen::Game(id))).and(notice)
        }
        Err(error) => Notice::BadLink(error).into(),
    }
}

/// Stores the very moment that was sent, and says how it stands to a copy that was here.
fn receive(sent: &Game, games: &mut Games) -> (GameId, Option<Notice>) {
    let notice = match games.kinship(sent) {
        Kinship::New | Kinship::Same(_) => None,
        Kinship::Earlier(_) => Some(Notice::SentEarlier),
        Kinship::Later(_) => Some(Notice::SentLater),
        Kinship::Diverged(_) => Some(Notice::SentDiverged),
    };
    let game = match games.merge(sent) {
        Merge::Known(_) if notice == Some(Notice::SentEarlier) => games.beside_its_copies(sent),
        Merge::Known(id) => return (id, None),
        Merge::Add(game) | Merge::Extend(game) => game,
    };
    if games.admit(&game).is_err() {
        // It can still be played, and is held until there is room.
        games.save(&game);
    }
    games.publish();
    (game.id(), notice)
}

/// Follows the invitation in a pasted text, if it has one.
pub fn open_invitation(text: &str, tables: &mut Tables) -> Option<Response> {
    Some(match Invitation::find_in(text)? {
        Ok(invitation) => tables.visit(&invitation).into(),
        Err(error) => TableNotice::BadLink(error).into(),
    })
}

/// Opens the first link in a pasted text that leads to a position, to puzzles or to a game here.
pub fn open_other(text: &str, games: &Games) -> Option<Response> {
    text.split('#').skip(1).filter_map(without_message).find_map(|fragment| {
        Some(match Request::of(&fragment) {
            Request::Practise(_) | Request::NoSuchDate(_) => Navigation::Follow(fragment).into(),
            Request::Show(route) => match route.screen.game() {
                Some(id) if !games.has(id) => Notice::LocalAddress.into(),
                None if !matches!(route.screen, Screen::Puzzles(_)) => return None,
                Some(_) | None => route.screen.into(),
            },
            Request::Import | Request::Join(_) | Request::Unknown(_) => return None,
        })
    })
}

/// The fragment that `text` begins with.
fn without_message(text: &str) -> Option<String> {
    let mut words = text.split_whitespace();
    let mut fragment = words.next()?.to_owned();
    // A position that was typed out has a space before the colour to pop.
    let is_turn = |word: &&str| {
        let rest = word.strip_prefix(['r', 'b', 'y', 'g']);
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    if let Some(turn) = words.next().filter(is_turn).filter(|_| fragment.contains("position=")) {
        fragment = format!("{fragment}+{turn}");
    }
    fragment.split(['"', '\'', '<', '>', ')', ']']).next().map(str::to_owned)
}
