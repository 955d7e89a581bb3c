//! Links, whether they are followed or pasted into Import.

use pyk_game::{Game, GameId, ImportError, Imported, Kinship, Merge, import};

use crate::context::Context;
use crate::news::News;
use crate::notice::{LibraryNotice, Notice};
use crate::route::{Request, Screen};
use crate::shelf::game_key;

/// Takes in the game of a link that was followed, and gives the screen that shows it.
pub fn follow(cx: &mut Context, link: &str) -> Option<Screen> {
    let first = |mut games: Imported| Ok(games.next().ok_or(ImportError::DamagedLink)??);
    match import(link.as_bytes()).and_then(first) {
        Ok(game) => {
            let (id, notice) = receive(cx, game);
            notice.into_iter().for_each(|notice| cx.tell(notice));
            Some(Screen::Game(id))
        }
        Err(error) => {
            cx.tell(LibraryNotice::BadLink(error));
            None
        }
    }
}

/// Shelves the very moment that was sent, and says how it stands to a copy that was here.
fn receive(cx: &mut Context, game: Game) -> (GameId, Option<LibraryNotice>) {
    let kinship = cx.shelf.kinship(&game);
    let (game, notice) = match cx.shelf.merge(game.clone()) {
        Merge::Known(_) if matches!(kinship, Kinship::Earlier(_)) => {
            (cx.shelf.beside_its_copies(game), Some(LibraryNotice::SentEarlier))
        }
        Merge::Known(id) => return (id, None),
        Merge::Extend(game) => (game, Some(LibraryNotice::SentLater)),
        Merge::Add(game) => {
            let has_diverged = matches!(kinship, Kinship::Diverged(_));
            (game, has_diverged.then_some(LibraryNotice::SentDiverged))
        }
    };
    let id = game.id();
    if cx.shelf.admit(&game).is_err() {
        cx.shelf.put(id, &game.to_json());
    }
    cx.catalogue.note(id, Some(Ok(game)));
    cx.spread(News::Shelved(id));
    if cx.route.screen.game() == Some(id) {
        // To the screen that shows it, this is what another tab's move is.
        cx.spread(News::Stored(game_key(id)));
    }
    (id, notice)
}

/// Opens a pasted text if it is a link to be seen rather than counted, and tells whether it was.
/// An installed app has no address bar, so this is its only way to follow one.
pub fn open_pasted(cx: &mut Context, text: &str) -> bool {
    match import(text.as_bytes()) {
        Ok(mut games) if games.len() == 1 && games.extras().is_empty() => {
            let is_another_moment = |game: &Game| {
                matches!(cx.shelf.kinship(game), Kinship::Earlier(_) | Kinship::Diverged(_))
            };
            let game = games.next().and_then(Result::ok).filter(is_another_moment);
            let Some((id, notice)) = game.map(|game| receive(cx, game)) else { return false };
            cx.go(Screen::Game(id));
            notice.into_iter().for_each(|notice| cx.tell(notice));
            true
        }
        Err(ImportError::Unrecognised) => fragments(text).any(|fragment| open(cx, &fragment)),
        Ok(_) | Err(_) => false,
    }
}

/// What follows each `#`, without the message and the punctuation around it.
fn fragments(text: &str) -> impl Iterator<Item = String> {
    text.split('#').skip(1).filter_map(|rest| {
        let mut words = rest.split_whitespace();
        let mut fragment = words.next()?.to_owned();
        // A position that was typed out has a space before the colour to pop.
        let is_turn = |word: &&str| {
            let rest = word.strip_prefix(['r', 'b', 'y', 'g']);
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        if let Some(turn) = words.next().filter(is_turn).filter(|_| fragment.contains("position="))
        {
            fragment = format!("{fragment}+{turn}");
        }
        let end = fragment.find(['"', '\'', '<', '>', ')', ']']).unwrap_or(fragment.len());
        Some(fragment[..end].trim_end_matches(|c: char| !c.is_alphanumeric() && c != '-').into())
    })
}

fn open(cx: &mut Context, fragment: &str) -> bool {
    match Request::of(fragment) {
        Request::Practise(query) => cx.practice(query).iter().for_each(|game| cx.begin(game)),
        Request::Show(route) => match route.screen.game() {
            Some(id) if cx.shelf.record(id).is_none() => cx.tell(LibraryNotice::LocalAddress),
            None if !matches!(route.screen, Screen::Puzzles(_)) => return false,
            Some(_) | None => cx.go(route.screen),
        },
        Request::NoSuchDate(date) => cx.tell(Notice::NoSuchDate(date.into())),
        Request::Import | Request::Unknown(_) => return false,
    }
    true
}
