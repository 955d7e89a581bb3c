//! Passing a day's result on: by the system's share sheet, or else by the clipboard.

use crate::effect::{Effect, Ticket};
use crate::notice::Notice;
use crate::response::Response;

#[derive(Default)]
pub struct ResultSharing {
    /// The words with their link.
    text: String,
    offer: Option<Ticket>,
    copy: Option<Ticket>,
}

impl ResultSharing {
    pub fn begin(&mut self, words: String, link: String) -> Response {
        let mut response = Response::default();
        self.text = format!("{words}\n{link}");
        self.offer =
            Some(response.request(|ticket| Effect::Share { ticket, text: Some(words), link }));
        response
    }

    pub fn hear(&mut self, ticket: Ticket, has_worked: bool) -> Response {
        let (mut response, text) = (Response::default(), self.text.clone());
        if self.offer == Some(ticket) && !has_worked {
            self.copy = Some(response.request(|ticket| Effect::Copy { ticket, text }));
        } else if self.copy == Some(ticket) {
            response.add(if has_worked {
                Notice::ResultCopied
            } else {
                Notice::ResultNotCopied(text)
            });
        }
        response
    }
}
