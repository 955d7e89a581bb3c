//! What the player is told outside the game itself.

use leptos::prelude::*;
use pyk_game::GameId;

use super::App;
use crate::platform::page;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub remedy: Option<Remedy>,
}

/// What the notice's button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Hands over a save that cannot be opened, as it is.
    Download(GameId),
    /// Puts back every game that was deleted while the notice stood.
    Restore(Vec<(GameId, String)>),
}

impl App {
    pub fn report(self, text: String, remedy: Option<Remedy>) {
        self.notice.set(Some(Notice { text, is_problem: true, remedy }));
    }

    pub fn inform(self, text: String, remedy: Option<Remedy>) {
        self.notice.set(Some(Notice { text, is_problem: false, remedy }));
    }

    pub fn dismiss(self) {
        page::keep_focus();
        self.notice.set(None);
    }

    pub fn remedy(self) {
        match self.notice.get().and_then(|notice| notice.remedy) {
            Some(Remedy::Download(id)) => self.export(&[id]),
            Some(Remedy::Restore(games)) => {
                games.into_iter().for_each(|(id, record)| self.restore(id, record));
                self.dismiss();
            }
            None => {}
        }
    }
}
