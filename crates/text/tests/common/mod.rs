//! The languages as they lie in `locales/`.

use std::fs;

use pyk_text::{Conventions, Text};

pub const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

pub fn source(tag: &str) -> String {
    fs::read_to_string(format!("{LOCALES}/{tag}.ftl")).unwrap()
}

pub fn text(tag: &str) -> Text {
    Text::new(tag, source(tag), Conventions::PLAIN).unwrap()
}
