//! Keeps the messages on the page in the language that the client names.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use pyk_client::{Input, Language};
use pyk_text::Text;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{page, site};

pub struct Translator {
    text: ReadSignal<Text>,
    set_text: WriteSignal<Text>,
    /// The language of `text`, or of the file that is on its way.
    wanted: Cell<Language>,
}

impl Translator {
    pub async fn load(language: Language) -> Result<Rc<Self>, String> {
        let text = fetch(language).await?;
        page::set_language(language, &text.boot_description());
        let (text, set_text) = signal(text);
        Ok(Rc::new(Self { text, set_text, wanted: Cell::new(language) }))
    }

    pub fn text(&self) -> ReadSignal<Text> {
        self.text
    }

    /// The old messages stay until the new ones are there.
    pub fn follow(self: &Rc<Self>, language: Language, tell: impl FnOnce(Input) + 'static) {
        if self.wanted.replace(language) == language {
            return;
        }
        let translator = self.clone();
        spawn_local(async move {
            match fetch(language).await {
                _ if translator.wanted.get() != language => {}
                Ok(text) => {
                    page::set_language(language, &text.boot_description());
                    translator.set_text.set(text);
                }
                Err(_) => tell(Input::LanguageMissing(Language::English)),
            }
        });
    }
}

async fn fetch(language: Language) -> Result<Text, String> {
    Text::new(language.tag(), site::messages(language).await?).map_err(|error| error.to_string())
}
