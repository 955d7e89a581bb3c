//! Calls into browser features that may be missing or may refuse.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A property, if it is there.
pub fn get(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn navigator() -> JsValue {
    get(&window(), "navigator").unwrap_or_default()
}

/// What a method returns, if it is there and does not throw.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method: Function = get(object, method)?.unchecked_into();
    Reflect::apply(&method, object, &arguments.iter().collect::<Array>()).ok()
}

/// What a call's promise gives, or why it was rejected. A call that failed gives no reason.
pub async fn outcome(promise: Option<JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise.ok_or(JsValue::UNDEFINED)?.unchecked_into::<Promise>()).await
}

pub async fn settled(promise: Option<JsValue>) -> Option<JsValue> {
    outcome(promise).await.ok()
}

pub fn is_error(error: &JsValue, name: &str) -> bool {
    get(error, "name").is_some_and(|actual| actual == name)
}

/// Lets a call run whose outcome changes nothing for us.
pub fn detach(promise: Option<JsValue>) {
    leptos::task::spawn_local(async move { drop(settled(promise).await) });
}

/// An object with one property, as many browser calls take their options.
pub fn option(name: &str, value: &JsValue) -> JsValue {
    let object = Object::new();
    let _ = Reflect::set(&object, &name.into(), value);
    object.into()
}

/// A function that JavaScript owns, and frees with its garbage.
pub fn function(body: Box<dyn Fn(JsValue) -> JsValue>) -> JsValue {
    Closure::wrap(body).into_js_value()
}

/// Listens for as long as `target` lives.
pub fn listen(target: &JsValue, event: &str, listener: Box<dyn Fn(JsValue)>) {
    let listener = function(Box::new(move |event| {
        listener(event);
        JsValue::UNDEFINED
    }));
    call(target, "addEventListener", &[&event.into(), &listener]);
}
