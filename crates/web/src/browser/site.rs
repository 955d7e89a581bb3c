//! The files of the site that are fetched while the app runs. A download that stalls fails.

use pyk_client::{Asset, Language};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::boot;

/// The Fluent source of a language.
pub fn messages(language: Language) -> impl Future<Output = Result<String, String>> {
    fetch(format!("locales/{}.ftl", language.tag()))
}

pub async fn asset(asset: Asset) -> Result<String, String> {
    match asset {
        Asset::PuzzleBook => fetch("puzzles.txt".to_owned()).await,
    }
}

/// The download begins at the call.
fn fetch(path: String) -> impl Future<Output = Result<String, String>> {
    let download = JsFuture::from(boot::fetch_text(&path));
    async move {
        match download.await {
            Ok(text) => text.as_string().ok_or(path),
            Err(error) => Err(error.unchecked_into::<js_sys::Error>().message().into()),
        }
    }
}
