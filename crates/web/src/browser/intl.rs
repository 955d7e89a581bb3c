//! Digit groups and lists, as the browser writes them in each language.

use js_sys::{Array, Intl, Number, Object};
use pyk_text::Conventions;
use wasm_bindgen::JsValue;

pub const CONVENTIONS: Conventions = Conventions { number, list };

fn number(tag: &str, number: usize) -> String {
    Number::from(number as f64).to_locale_string(tag).into()
}

fn list(tag: &str, items: &[String]) -> String {
    let items: Array = items.iter().map(JsValue::from).collect();
    Intl::ListFormat::new(&Array::of1(&tag.into()), &Object::new()).format(&items).into()
}
