//! Keeping the games from the browser's own clearing: by asking it, and in Safari by installing.

use pyk_game::import;

use crate::context::Context;
use crate::effect::{Effect, Focus, Ticket};
use crate::library::{Backup, Library, LibraryInput};
use crate::news::News;
use crate::route::Sheet;
use crate::world::Safari;

/// Set once a browser that prompts its user has been asked.
const ASKED_KEY: &str = "asked:persist";
/// When the card was put off, in milliseconds since 1970.
const LATER_KEY: &str = "later:install";
const LATER_MS: u64 = 14 * 86_400_000;

#[derive(Clone, Debug)]
pub enum SafetyInput {
    /// Whether the browser has promised to keep the storage: at the start, and after each asking.
    Persisted(bool),
    Installed,
    Later,
    CopyAll,
    /// What the clipboard holds, if the browser tells.
    Pasted(Option<String>),
}

#[derive(Debug, Default)]
pub struct Safety {
    is_persisted: Option<bool>,
    copying: Option<(Ticket, Backup)>,
    has_copied: bool,
}

impl Safety {
    /// Whether to show the card that leads to installing.
    pub fn urges_installing(&self, cx: &Context) -> bool {
        let is_put_off = || {
            let moment = cx.world.store.get(LATER_KEY).and_then(|text| text.parse().ok());
            moment.is_some_and(|moment| cx.now().millis().abs_diff(moment) < LATER_MS)
        };
        let is_at_risk =
            cx.world.device.safari == Some(Safari::Tab) && self.is_persisted == Some(false);
        is_at_risk && !is_put_off() && cx.catalogue.all().any(|game| game.is_over())
    }

    /// The installed app has a storage of its own, which begins empty.
    pub fn offers_pasting(cx: &Context) -> bool {
        let has_no_games = cx.catalogue.is_complete() && cx.catalogue.all().next().is_none();
        cx.world.device.safari == Some(Safari::App) && has_no_games
    }

    pub const fn has_copied(&self) -> bool {
        self.has_copied
    }

    pub(crate) fn handle(&mut self, cx: &mut Context, library: &mut Library, input: SafetyInput) {
        match input {
            SafetyInput::Persisted(is_persisted) => {
                let is_start = self.is_persisted.replace(is_persisted).is_none();
                if is_start && !is_persisted && !cx.shelf.ids().is_empty() {
                    self.ask_to_persist(cx);
                }
            }
            SafetyInput::Installed => self.ask_to_persist(cx),
            SafetyInput::Later => {
                // If this is refused, the card is back at the next visit.
                let _ = cx.world.store.set(LATER_KEY, &cx.now().millis().to_string());
                cx.emit(Effect::Focus(Focus::Keep));
            }
            SafetyInput::CopyAll => {
                self.copying = Backup::of(cx).map(|backup| {
                    let text = backup.text.clone();
                    (cx.request(|ticket| Effect::Copy { ticket, text }), backup)
                });
            }
            SafetyInput::Pasted(Some(text)) if import(text.as_bytes()).is_ok() => {
                library.handle(cx, LibraryInput::Paste(text));
            }
            SafetyInput::Pasted(_) => cx.open_sheet(Sheet::Import),
        }
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, news: &News) {
        if let &News::Done(done, has_worked) = news
            && let Some((_, backup)) = self.copying.take_if(|(ticket, _)| *ticket == done)
        {
            self.has_copied = has_worked;
            if !has_worked {
                backup.download(cx);
            } else if backup.left_out > 0 {
                cx.tell(backup.notice());
            }
        } else if *news == News::Moved {
            self.has_copied = false;
        } else if *news == News::Begun {
            self.ask_to_persist(cx);
        }
    }

    /// Chromium and Safari decide silently by how much the site is used, so a no can become a yes.
    fn ask_to_persist(&self, cx: &mut Context) {
        let store = &cx.world.store;
        let is_first_time =
            || store.get(ASKED_KEY).is_none() && store.try_set(ASKED_KEY, "true").is_ok();
        if self.is_persisted != Some(true)
            && (!cx.world.device.prompts_to_persist || is_first_time())
        {
            cx.emit(Effect::AskToPersist);
        }
    }
}
