//! Pyk! in the browser. The client decides, `runtime` carries out, and the components draw.

#![deny(clippy::wildcard_enum_match_arm)]

mod app;
mod browser;
mod components;
mod features;
mod runtime;
mod state;

use leptos::prelude::*;

use crate::app::App;
use crate::browser::clock::next_task;
use crate::browser::{boot, page};
use crate::runtime::Runtime;

fn main() {
    boot::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        if let Err(cause) = run().await {
            boot::fail(&cause);
        }
    });
}

/// The browser compiles each function at its first call, so on a slow phone these steps together
/// would make one long task.
async fn run() -> Result<(), String> {
    let runtime = Runtime::load().await?;
    next_task().await;
    runtime.open().await;
    next_task().await;
    let app = move || {
        runtime.start();
        view! { <App /> }
    };
    mount_to(page::take_over(), app).forget();
    boot::start();
    Ok(())
}
