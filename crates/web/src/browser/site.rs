//! The files of the site that are fetched while the app runs.

use gloo_net::http::Request;
use pyk_client::{Asset, Language};

use super::boot;

/// These files have no hash in their names, so the query keeps the HTTP cache from mixing two builds.
pub(super) fn address(path: &str) -> String {
    format!("{path}?v={}", boot::version())
}

/// The Fluent source of a language.
pub async fn messages(language: Language) -> Result<String, String> {
    fetch(&format!("locales/{}.ftl", language.tag())).await
}

pub async fn asset(asset: Asset) -> Result<String, String> {
    match asset {
        Asset::PuzzleBook => fetch("puzzles.txt").await,
    }
}

async fn fetch(path: &str) -> Result<String, String> {
    let failed = |error| format!("{path}: {error}");
    // To a query that is already there gloo-net adds an `&`, and the preloaded file would go unused.
    let response =
        Request::get(path).query([("v", boot::version())]).send().await.map_err(failed)?;
    if !response.ok() {
        return Err(format!("{path}: {}", response.status()));
    }
    response.text().await.map_err(failed)
}
