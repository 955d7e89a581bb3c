//! Keeps the messages on the page in the language that the client names.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use pyk_client::{Input, Language};
use pyk_text::Text;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{intl, page, site};

pub struct Translator {
    text: ReadSignal<Text>,
    set_text: WriteSignal<Text>,
    /// The language of `text`.
    shown: Cell<Language>,
    /// The language that the client named last.
    wanted: Cell<Language>,
}

impl Translator {
    /// Fails, with what befell the wanted language, only if no other can be had either.
    pub async fn load(wanted: Language, browser_tags: &[String]) -> Result<Rc<Self>, String> {
        let (shown, text) = match fetch(wanted).await {
            Ok(text) => (wanted, text),
            Err(cause) => fetch_other_than(wanted, browser_tags).await.ok_or(cause)?,
        };
        page::set_language(shown, &text.boot_description());
        let (text, set_text) = signal(text);
        Ok(Rc::new(Self { text, set_text, shown: Cell::new(shown), wanted: Cell::new(wanted) }))
    }

    pub fn text(&self) -> ReadSignal<Text> {
        self.text
    }

    /// Tells if `load` had to take another language than the wanted one.
    pub fn report_stand_in(&self, tell: impl FnOnce(Input)) {
        let shown = self.shown.get();
        if self.wanted.replace(shown) != shown {
            tell(Input::LanguageMissing(shown));
        }
    }

    /// The old messages stay until the new ones are there.
    pub fn follow(self: &Rc<Self>, language: Language, tell: impl FnOnce(Input) + 'static) {
        if self.wanted.replace(language) == language || self.shown.get() == language {
            return;
        }
        let translator = self.clone();
        spawn_local(async move {
            match fetch(language).await {
                _ if translator.wanted.get() != language => {}
                Ok(text) => {
                    page::set_language(language, &text.boot_description());
                    translator.shown.set(language);
                    translator.set_text.set(text);
                }
                Err(_) if translator.shown.get() == language => {}
                Err(_) => tell(Input::LanguageMissing(translator.shown.get())),
            }
        });
    }
}

/// The download begins at the call.
fn fetch(language: Language) -> impl Future<Output = Result<Text, String>> {
    let source = site::messages(language);
    async move {
        Text::new(language.tag(), source.await?, intl::CONVENTIONS)
            .map_err(|error| error.to_string())
    }
}

/// The first that can be had of the browser's languages, English and the rest. All are asked for at
/// once, so that a dead network is waited for only once.
async fn fetch_other_than(missing: Language, browser_tags: &[String]) -> Option<(Language, Text)> {
    let favourites = browser_tags.iter().filter_map(|tag| Language::from_tag(tag));
    let mut downloads = Vec::new();
    for language in favourites.chain(Language::ALL).filter(|&language| language != missing) {
        if downloads.iter().all(|(asked, _)| *asked != language) {
            downloads.push((language, fetch(language)));
        }
    }
    for (language, download) in downloads {
        if let Ok(text) = download.await {
            return Some((language, text));
        }
    }
    None
}
