//! A hub, and the page above it.

use std::collections::BTreeMap;

use fastrand::Rng;
use pyk_game::{Command, Game};
use pyk_invite::{News, Order, Origin, Report, View};
use pyk_live::{Hub, Socket};
use pyk_rules::Die;
use pyk_table::{Awaited, Table, goes_on_from};

use super::cheap::Cheap;

pub struct Device {
    pub hub: Hub,
    /// Which relay each socket leads to.
    pub sockets: BTreeMap<Socket, usize>,
    pub alarm: Option<u64>,
    /// By how many milliseconds its clock is wrong.
    pub skew: i64,
    pub is_online: bool,
    pub view: View,
    pub game: Option<Game>,
    pub saved: String,
    pub news: Vec<News>,
}

pub fn new_hub() -> Hub {
    Hub::new(Origin("http://localhost".into()), &Cheap)
}

impl Device {
    pub fn new() -> Self {
        let (sockets, alarm, skew, view, game, saved, news) = Default::default();
        Self { hub: new_hub(), is_online: true, sockets, alarm, skew, view, game, saved, news }
    }

    /// Fails if a pop or a move that was shown goes without a word.
    pub fn show(&mut self, report: Report) {
        if let Some(record) = report.record {
            let game = Game::from_json(&record).unwrap();
            let shown = self.game.as_ref().filter(|shown| shown.id() == game.id());
            let is_told =
                report.news.iter().any(|news| matches!(news, News::TakenBack | News::Overruled));
            assert!(
                is_told || shown.is_none_or(|shown| goes_on_from(shown, &game)),
                "a move was lost"
            );
            self.game = Some(game);
        }
        self.saved = report.saved.unwrap_or(std::mem::take(&mut self.saved));
        self.view = report.view;
        self.news.extend(report.news);
    }

    /// Pops or moves if it is this device's turn, and gives what to tell the hub.
    pub fn play(&mut self, rng: &mut Rng) -> Option<Order> {
        let mut table = Table::new(self.game.clone()?);
        table.set_elsewhere(&self.view.elsewhere(table.game()));
        let command = match table.awaited() {
            Awaited::Pop(_) | Awaited::Face(_) | Awaited::BotPop => {
                Command::Pop(Die::ALL[rng.usize(..6)])
            }
            Awaited::Move(choices) => Command::Move(choices.get(rng.usize(..choices.len()))?.mv()),
            Awaited::BotMove(turn) => Command::Move(turn.choices.get(0)?.mv()),
            Awaited::Elsewhere(_) | Awaited::Nothing => return None,
        };
        table.play(command).unwrap();
        let record = self.game.insert(table.game().clone()).to_json();
        Some(Order::Played { record, undos: Some(self.view.undos) })
    }
}
