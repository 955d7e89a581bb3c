//! Pyk! in the browser. The client decides, `runtime` carries out, and the components draw.

#![deny(clippy::wildcard_enum_match_arm)]

mod app;
mod browser;
mod components;
mod runtime;
mod screens;
mod sheets;
mod state;

use leptos::prelude::*;

use crate::app::App;
use crate::browser::{boot, page};
use crate::runtime::Runtime;

fn main() {
    boot::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        match Runtime::load().await {
            Ok(runtime) => {
                let app = move || {
                    runtime.start();
                    view! { <App /> }
                };
                mount_to(page::take_over(), app).forget();
                boot::start();
            }
            Err(cause) => boot::fail(&cause),
        }
    });
}
