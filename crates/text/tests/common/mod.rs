//! The languages as they lie in `locales/`.

use std::fs;

use pyk_text::Text;

pub const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

pub fn source(tag: &str) -> String {
    let mut source = fs::read_to_string(format!("{LOCALES}/{tag}.ftl")).unwrap();
    for draft in fs::read_dir(format!("{LOCALES}/drafts")).unwrap() {
        let path = draft.unwrap().path();
        if path.to_string_lossy().ends_with(&format!(".{tag}.ftl")) {
            source += &format!("\n{}", fs::read_to_string(path).unwrap());
        }
    }
    source
}

pub fn text(tag: &str) -> Text {
    Text::new(tag, source(tag)).unwrap()
}
