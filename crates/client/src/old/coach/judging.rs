//! Has the worker judge finished games in the background, and keeps what it finds in a cache.

use std::collections::{HashMap, HashSet, VecDeque};

use pyk_game::GameId;
use pyk_game::coach::{Accuracies, Form, Summary};
use serde::{Deserialize, Serialize};

use super::notebook::Entry;
use crate::aids::Aids;
use crate::context::Context;
use crate::data::store::Store;
use crate::effect::Ticket;
use crate::news::News;
use crate::notice::Notice;
use crate::route::Screen;
use crate::think::{Answer, CoachAnswer, CoachQuestion, Question};

/// New weights need a new name here, and the old one among the outdated.
const KEYS: &str = "cache:judged-2:";
const OUTDATED_KEYS: [&str; 2] = ["cache:accuracy:", "cache:judged:"];
/// How many games are looked up in the cache before the page gets its turn again.
const MOST_LOOKS_AT_ONCE: usize = 200;

/// A game's pops and the moment of its last change, which tell whether a judgement still holds.
type Stamp = (usize, u64);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Judgement {
    stamp: Stamp,
    accuracies: Accuracies,
    forms: [Form; 4],
}

/// The accuracy of a game's people, if it has been judged as it now stands.
pub fn accuracies(store: &Store, game: &Summary) -> Option<Accuracies> {
    cached(store, game).map(|judgement| judgement.accuracies)
}

/// The game whose judgement is kept under `key`.
pub fn judged_game(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(KEYS)?)
}

fn key(id: GameId) -> String {
    format!("{KEYS}{id}")
}

fn stamp(game: &Summary) -> Stamp {
    (game.pops, game.updated.millis())
}

fn cached(store: &Store, game: &Summary) -> Option<Judgement> {
    let judgement: Judgement = serde_json::from_str(&store.get(&key(game.id))?).ok()?;
    (judgement.stamp == stamp(game)).then_some(judgement)
}

#[derive(Default)]
pub struct Judge {
    waiting: VecDeque<GameId>,
    at_work: Option<Job>,
    /// What the store had no room for.
    uncached: HashMap<GameId, Judgement>,
    /// The revision of the catalogue that `waiting` was made from, while a screen wants every game.
    listed: Option<u64>,
}

struct Job {
    id: GameId,
    stamp: Stamp,
    question: CoachQuestion,
    ticket: Ticket,
}

impl Judge {
    pub const fn is_at_work(&self) -> bool {
        self.at_work.is_some()
    }

    pub fn forms(&self, store: &Store, game: &Summary) -> Option<[Form; 4]> {
        let uncached = self.uncached.get(&game.id).filter(|kept| kept.stamp == stamp(game));
        uncached.copied().or_else(|| cached(store, game)).map(|judgement| judgement.forms)
    }

    fn is_wanted(&self, store: &Store, game: &Summary) -> bool {
        let has_person = game.credited.0.iter().any(|seat| seat.is_person());
        has_person && game.winner().is_some() && self.forms(store, game).is_none()
    }

    /// A game is judged when it ends, and all that are missing while a screen `wants_all`.
    pub fn hear(&mut self, cx: &mut Context, news: &News, wants_all: bool) {
        if let News::Stored(key) = news
            && let Some(id) = key.strip_prefix(Aids::KEYS).and_then(GameId::parse)
        {
            self.uncached.remove(&id);
            cx.world.store.remove(&self::key(id));
            self.listed = None;
        }
        if wants_all {
            self.list_all(cx);
        } else if self.listed.take().is_some() {
            self.waiting.clear();
        }
        if let News::Shelved(id) = news
            && cx.route.screen == Screen::Game(*id)
            && cx.catalogue.get(*id).is_some_and(|game| game.is_over() && !game.practice)
            && !self.waiting.contains(id)
        {
            self.waiting.push_front(*id);
        }
        self.take_answer(cx, news, wants_all);
        self.work(cx);
    }

    fn list_all(&mut self, cx: &Context) {
        let revision = cx.catalogue.revision();
        if !cx.catalogue.is_complete() || self.listed == Some(revision) {
            return;
        }
        self.waiting = cx.catalogue.counted().map(|game| game.id).collect();
        if self.listed.replace(revision).is_none() {
            sweep(cx);
        }
    }

    fn take_answer(&mut self, cx: &mut Context, news: &News, is_awaited: bool) {
        let (News::Answered(ticket, _) | News::CannotThink(ticket)) = news else { return };
        let Some(job) = self.at_work.take_if(|job| job.ticket == *ticket) else { return };
        if let News::Answered(_, Answer::Coach(CoachAnswer::Unfinished(_))) = news {
            let ticket = cx.think(Question::Coach(job.question.clone()));
            self.at_work = Some(Job { ticket, ..job });
        } else if let &News::Answered(_, Answer::Coach(CoachAnswer::Judged(accuracies, forms))) =
            news
        {
            self.keep(cx, job.id, Judgement { stamp: job.stamp, accuracies, forms });
        } else if let News::CannotThink(_) = news {
            self.waiting.clear();
            if is_awaited {
                cx.tell(Notice::CannotThink);
            }
        }
    }

    fn keep(&mut self, cx: &mut Context, id: GameId, judgement: Judgement) {
        let text = serde_json::to_string(&judgement).unwrap_or_default();
        if cx.world.store.set(&key(id), &text).is_err() {
            self.uncached.insert(id, judgement);
        }
        cx.spread(News::Stored(key(id)));
    }

    fn work(&mut self, cx: &mut Context) {
        if self.at_work.is_some() {
            return;
        }
        for _ in 0..MOST_LOOKS_AT_ONCE {
            let Some(id) = self.waiting.pop_front() else { return };
            if cx.catalogue.get(id).is_some_and(|game| self.is_wanted(&cx.world.store, game))
                && let Some(Ok(game)) = cx.shelf.load(id)
            {
                let question =
                    CoachQuestion::Judge(game.to_json(), Aids::of(&cx.world.store, &game));
                let ticket = cx.think(Question::Coach(question.clone()));
                self.at_work =
                    Some(Job { id, stamp: stamp(&Summary::of(&game)), question, ticket });
                return;
            }
        }
        // Any news makes the work go on, and this makes sure that some comes.
        cx.wake_after(0);
    }
}

/// Drops the judgements of games that are gone, and those of earlier weights.
fn sweep(cx: &Context) {
    let games: HashSet<GameId> = cx.catalogue.counted().map(|game| game.id).collect();
    for key in cx.world.store.keys() {
        let is_orphan = judged_game(&key).is_some_and(|id| !games.contains(&id));
        if is_orphan || OUTDATED_KEYS.iter().any(|outdated| key.starts_with(outdated)) {
            cx.world.store.remove(&key);
        }
    }
}
