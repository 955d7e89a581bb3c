//! What the library's screens and sheets draw. It is worked out only for the one that is open.

use pyk_game::coach::Summary;

use super::Library;
use super::bin::{Bin, BinRow};
use super::dice::DiceReport;
use super::family::{Family, FamilyTally, Period};
use super::recount::Recount;
use super::rows::{List, Lists, Page};
use super::statistics::{Statistics, StatisticsTally};
use crate::context::Context;
use crate::news::News;
use crate::route::{Screen, Sheet};

#[derive(Default)]
pub struct Shown {
    lists: Option<Lists>,
    binned: Page<BinRow>,
    pub asks_to_empty_bin: bool,
    statistics: Option<Recount<StatisticsTally>>,
    family: Option<Recount<FamilyTally>>,
    pub period: Option<Period>,
    dice: DiceReport,
}

impl Shown {
    /// Follows the route, and tells whether its screen is one of the library's.
    pub fn enter(&mut self, cx: &Context) -> bool {
        let (screen, before) = (cx.route.screen, std::mem::take(self));
        if screen == Screen::Statistics {
            self.statistics = before.statistics.or_else(|| Some(Recount::new()));
        } else if screen == Screen::Family {
            self.family = before.family.or_else(|| Some(Recount::new()));
            self.period = before.period;
        }
        let judged = screen.game().filter(|_| cx.route.sheet == Some(Sheet::Dice));
        if let Some(game) = judged.and_then(|id| cx.shelf.load(id)?.ok()) {
            self.dice = DiceReport::of_game(&cx.people, &Summary::of(&game));
        }
        matches!(screen, Screen::MyGames | Screen::Statistics | Screen::Family)
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        self.statistics.iter_mut().for_each(|recount| recount.hear(cx, news));
        self.family.iter_mut().for_each(|recount| recount.hear(cx, news));
    }
}

impl Library {
    pub(super) fn list_games(&mut self, cx: &Context) {
        let can_list = self.reading.is_in_order() || cx.catalogue.is_complete();
        if cx.route.screen == Screen::MyGames && can_list {
            let lists = Lists::of(cx, &self.lengths);
            self.shown.lists = (cx.catalogue.is_complete() || !lists.is_empty()).then_some(lists);
        }
    }

    pub(super) fn list_bin(&mut self, cx: &Context) {
        if let Some(bin) = self.bin.as_ref().filter(|_| cx.route.sheet == Some(Sheet::Bin)) {
            self.shown.binned = bin.rows(cx, &self.lengths);
        }
    }

    /// `None` until the latest games have been read.
    pub const fn lists(&self) -> Option<&Lists> {
        self.shown.lists.as_ref()
    }

    pub fn games_in_bin(&self) -> usize {
        self.bin.as_ref().map_or(0, Bin::len)
    }

    pub const fn binned(&self) -> &Page<BinRow> {
        &self.shown.binned
    }

    pub const fn asks_to_empty_bin(&self) -> bool {
        self.shown.asks_to_empty_bin
    }

    /// `None` until every game has been counted.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.shown.statistics.as_ref()?.total()
    }

    /// `None` until every game has been counted.
    pub fn family(&self) -> Option<&Family> {
        self.shown.family.as_ref()?.total()
    }

    pub fn period(&self) -> Period {
        let first = self.family().map_or(Period::Today, Family::first_period);
        self.shown.period.unwrap_or(first)
    }

    /// The pops of all games in the statistics, and elsewhere of the game under the dice sheet.
    pub fn dice(&self) -> &DiceReport {
        self.statistics().map_or(&self.shown.dice, |statistics| &statistics.dice)
    }

    /// The link to the game under the Share sheet.
    pub fn link(&self) -> Option<&str> {
        self.sharing.link.as_deref()
    }

    /// How many games of an import are done, and of how many.
    pub fn import_progress(&self) -> Option<(usize, usize)> {
        self.import.progress()
    }

    /// As much of `rows` as `list` shows.
    pub fn page<T: Clone>(&self, list: List, rows: &[T]) -> Page<T> {
        self.lengths.page(list, rows.iter().cloned())
    }
}
