//! Handing a game on as a link.

use pyk_game::GameId;

use crate::context::Context;
use crate::effect::{Effect, Ticket};
use crate::news::News;
use crate::notice::LibraryNotice;
use crate::route::Sheet;

#[derive(Debug, Default)]
pub struct Sharing {
    /// What the Share sheet shows.
    pub link: Option<String>,
    offered: Option<Ticket>,
    copied: Option<Ticket>,
}

fn link_to(cx: &Context, id: GameId) -> Option<String> {
    Some(cx.world.device.site.clone() + &cx.shelf.load(id)?.ok()?.to_fragment())
}

impl Sharing {
    /// Our own sheet steps in if the system has none.
    pub fn offer(&mut self, cx: &mut Context, id: GameId) {
        if let Some(link) = link_to(cx, id) {
            self.offered = Some(cx.request(|ticket| Effect::Share { ticket, text: None, link }));
        }
    }

    pub fn copy(&mut self, cx: &mut Context) {
        if let Some(text) = self.link.clone() {
            self.copied = Some(cx.request(|ticket| Effect::Copy { ticket, text }));
        }
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        if *news == News::Moved {
            let game = cx.route.screen.game().filter(|_| cx.route.sheet == Some(Sheet::Share));
            *self = Self { link: game.and_then(|id| link_to(cx, id)), ..Self::default() };
        } else if let &News::Done(ticket, has_worked) = news {
            if self.offered == Some(ticket) && !has_worked {
                cx.open_sheet(Sheet::Share);
            } else if self.copied == Some(ticket) {
                cx.tell(if has_worked { LibraryNotice::Copied } else { LibraryNotice::CannotCopy });
            }
        }
    }
}
