//! Getting games out of the page and into it.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use pyk_game::MAX_FILE_BYTES;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, Url};

use super::{clock, js};

/// Safari reads the file only after the person has confirmed the download.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Option<()> {
    let kind = js::option("type", &"application/json".into());
    let blob =
        Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), kind.unchecked_ref())
            .ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    js::call(&link, "click", &[])?;
    clock::after(DOWNLOAD_LIFE_MS, Box::new(move || drop(Url::revoke_object_url(&address))));
    Some(())
}

/// The file just picked in an input, which is then ready to pick the same one again.
pub fn picked(event: &Event) -> Option<JsValue> {
    let input = event.target()?;
    let file = js::get(&js::get(&input, "files")?, "0");
    let _ = js_sys::Reflect::set(&input, &"value".into(), &"".into());
    file
}

/// A file's bytes, up to one past the limit: enough to refuse a huge file without reading it.
pub async fn read(file: JsValue) -> Option<Vec<u8>> {
    let head = js::call(&file, "slice", &[&0.into(), &(MAX_FILE_BYTES as u32 + 1).into()])?;
    Some(Uint8Array::new(&js::settled(js::call(&head, "arrayBuffer", &[])).await?).to_vec())
}

/// Opens the system's share sheet. Tells whether it did, even if the person then closed it.
pub fn share(link: &str) -> impl Future<Output = bool> + use<> {
    // Asked at once, while the tap still counts as a gesture.
    let sharing = js::call(&js::navigator(), "share", &[&js::option("url", &link.into())]);
    async {
        js::outcome(sharing).await.map_or_else(|error| js::is_error(&error, "AbortError"), |_| true)
    }
}

pub async fn copy(text: String) -> bool {
    let clipboard = js::get(&js::navigator(), "clipboard");
    js::settled(clipboard.and_then(|clipboard| js::call(&clipboard, "writeText", &[&text.into()])))
        .await
        .is_some()
}
