use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::js;
use crate::model::route::Route;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's own address, without query or fragment.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

fn call(method: &str, arguments: &[&JsValue]) {
    js::get(&window(), "history").and_then(|history| js::call(&history, method, arguments));
}

fn write(method: &str, route: Route, is_over_its_screen: bool) {
    let address = if route == Route::default() { site() } else { route.to_string() };
    call(method, &[&is_over_its_screen.into(), &"".into(), &address.into()]);
}

pub fn push(route: Route) {
    write("pushState", route, route.sheet.is_some());
}

pub fn replace(route: Route) {
    write("replaceState", route, route.sheet.is_some() && is_over_its_screen());
}

/// Whether this entry is a sheet with its bare screen just before it, so that Back closes it.
pub fn is_over_its_screen() -> bool {
    let state = js::get(&window(), "history").and_then(|history| js::get(&history, "state"));
    state.is_some_and(|state| state.is_truthy())
}

pub fn back() {
    call("back", &[]);
}

pub fn on_change(listener: impl Fn() + 'static) {
    js::listen(&window(), "hashchange", Box::new(move |_| listener()));
}

pub fn reload() {
    js::call(&window().location(), "reload", &[]);
}
