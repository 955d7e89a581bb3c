//! Has the worker judge finished games in the background: each one as it ends, and those that
//! are missing while a screen wants them.

use pyk_game::GameId;
use pyk_game::coach::Summary;

use crate::data::games::Games;
use crate::data::judgements::{Judgements, Stamp};
use crate::data::{Change, Data};
use crate::effect::{Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;
use crate::slices::run_a_slice;
use crate::think::{Answer, CoachAnswer, CoachQuestion, Question};
use crate::world::Clock;

#[derive(Default)]
pub struct Judging {
    /// The next is the last.
    waiting: Vec<GameId>,
    job: Option<Job>,
    /// The worker's reply, or the timer for the next slice of looking through the cache.
    awaited: Option<Ticket>,
    /// The revision of the catalogue that `waiting` was made from, while every game is wanted.
    listed: Option<u64>,
}

struct Job {
    id: GameId,
    stamp: Stamp,
    record: String,
}

#[derive(Clone, Debug)]
pub enum Input {}

pub struct Needs<'a> {
    judgements: &'a mut Judgements,
    games: &'a Games,
    clock: &'a dyn Clock,
}

impl Feature for Judging {
    type Input = Input;
    type View = ();
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        Needs { judgements: &mut data.judgements, games: &data.games, clock: &*data.clock }
    }

    fn update(&mut self, event: Event<Input>, mut needs: Needs) -> Response {
        let mut response = Response::default();
        match event {
            Event::Changed(Change::Catalogue) => {
                self.list_all(&mut needs);
                let played_here = needs.games.current().filter(|_| needs.games.is_played_here());
                let ended = played_here.filter(|game| game.is_over() && !game.is_practice());
                self.waiting.extend(ended.map(|game| game.id()));
            }
            Event::Changed(Change::Judgement) => self.list_all(&mut needs),
            Event::Reply(_, reply) => response.add(self.hear(reply, needs.judgements)),
            Event::Opened | Event::Changed(_) | Event::Covered(_) | Event::Closed => {}
        }
        if self.awaited.is_none() {
            response.add(self.work(&mut needs));
        }
        needs.judgements.set_at_work(self.job.is_some());
        response
    }

    fn view(&self, _: &Data) {}
}

impl Judging {
    fn list_all(&mut self, Needs { judgements, games, .. }: &mut Needs) {
        let catalogue = games.catalogue();
        let wanted =
            (judgements.are_all_wanted() && catalogue.is_complete()).then(|| catalogue.revision());
        if wanted == self.listed {
            return;
        }
        if self.listed.is_none() {
            judgements.sweep(&|id| catalogue.get(id).is_some());
        }
        let all = catalogue.counted().rev().map(|game| game.id);
        self.waiting = if wanted.is_some() { all.collect() } else { Vec::new() };
        self.listed = wanted;
    }

    fn hear(&mut self, reply: Reply, judgements: &mut Judgements) -> Option<Notice> {
        self.awaited = None;
        let job = self.job.take()?;
        let Reply::Answered(Some(Answer::Coach(answer))) = reply else {
            self.waiting.clear();
            judgements.wanted().clear();
            return judgements.are_all_wanted().then_some(Notice::CannotThink);
        };
        if let CoachAnswer::Judged(accuracies, forms) = answer {
            judgements.keep(job.id, job.stamp, accuracies, *forms);
        } else if let CoachAnswer::Unfinished(_) = answer {
            self.job = Some(job);
        }
        None
    }

    fn work(&mut self, needs: &mut Needs) -> Response {
        let mut response = Response::default();
        run_a_slice(needs.clock, &mut || {
            let take = || self.waiting.pop().or_else(|| needs.judgements.wanted().pop());
            let next = self.job.is_none().then(take).flatten();
            next.map(|id| self.job = Job::if_needed(id, needs)).is_some()
        });
        if let Some(Job { record, .. }) = &self.job {
            self.awaited =
                Some(response.think(Question::Coach(CoachQuestion::Judge(record.clone()))));
        } else if !self.waiting.is_empty() || !needs.judgements.wanted().is_empty() {
            self.awaited = Some(response.wake_after(0));
        }
        response
    }
}

impl Job {
    fn if_needed(id: GameId, Needs { judgements, games, .. }: &Needs) -> Option<Self> {
        let known = games.catalogue().get(id)?;
        let has_person = !known.credited.people().is_empty();
        if !has_person || known.winner().is_none() || judgements.forms(known).is_some() {
            return None;
        }
        let game = games.load(id)?.ok()?;
        Some(Self { id, stamp: Stamp::of(&Summary::of(&game)), record: game.to_json() })
    }
}
