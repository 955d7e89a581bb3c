//! Working something out from all games, in slices.

use pyk_game::GameId;
use pyk_game::coach::Summary;

use super::slices::Slices;
use crate::context::Context;
use crate::news::News;

/// Accuracies arrive many to a second, and each need not be drawn.
const GATHER_MS: u32 = 400;

pub trait Tally: Default {
    type Total;

    /// Games come the latest first.
    fn add(&mut self, cx: &Context, game: &Summary);
    fn total(self) -> Self::Total;
}

/// It lives as long as its screen is shown.
pub struct Recount<T: Tally> {
    slices: Slices,
    running: Option<(std::vec::IntoIter<GameId>, T)>,
    /// As the last count began, unless something else has changed since.
    revision: Option<[u64; 2]>,
    total: Option<T::Total>,
}

impl<T: Tally> Recount<T> {
    pub fn new() -> Self {
        Self { slices: Slices::default(), running: None, revision: None, total: None }
    }

    /// The last count that was finished.
    pub const fn total(&self) -> Option<&T::Total> {
        self.total.as_ref()
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        // It may be a game's accuracy.
        if matches!(news, News::Stored(_)) {
            self.revision = None;
        }
        let is_first = self.total.is_none() && self.running.is_none();
        if cx.catalogue.is_complete() && (is_first || self.slices.is_due(news)) {
            self.count_some(cx);
        }
        if self.total.is_some() && self.revision != Some(cx.revision()) {
            self.slices.ask_after(cx, GATHER_MS);
        }
    }

    fn count_some(&mut self, cx: &mut Context) {
        let (games, tally) = self.running.get_or_insert_with(|| {
            self.revision = Some(cx.revision());
            let games: Vec<GameId> = cx.catalogue.counted().map(|game| game.id).collect();
            (games.into_iter(), T::default())
        });
        let has_ended = self.slices.run(cx, |cx| {
            let game = games.find_map(|id| cx.catalogue.get(id));
            game.map(|game| tally.add(cx, game)).is_some()
        });
        if has_ended {
            self.total = self.running.take().map(|(_, tally)| tally.total());
        }
    }
}
