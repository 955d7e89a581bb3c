//! Getting games out of the page and into it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, event_target};
use pyk_client::Handover;
use pyk_game::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use super::installation::is_ios_app;
use super::is_exception;
use super::navigator::navigator;
use super::picture;

/// Safari reads the file only after the person has confirmed the download.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

/// Gives the player a JSON file. An installed iOS app may not download, so it offers the file to
/// the share sheet, which has "Save to Files".
pub fn export(name: &str, text: &str) {
    let options = FilePropertyBag::new();
    options.set_type("application/json");
    let file = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
        .expect("text makes a file");
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    if !(is_ios_app() && navigator().can_share(&data).unwrap_or(false)) {
        return download(&file);
    }
    let sharing = offer(&data);
    spawn_local(async move {
        if !sharing.await {
            download(&file);
        }
    });
}

/// Gives the podium's picture and a link to the share sheet, or else downloads the picture.
pub async fn share_picture(name: String, link: String) -> Handover {
    let Some(picture) = picture::prepared().await else { return Handover::Failed };
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let file = File::new_with_blob_sequence_and_options(&Array::of1(&picture), &name, &options)
        .expect("a picture makes a file");
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    data.set_url(&link);
    if navigator().can_share(&data).unwrap_or(false) && offer(&data).await {
        return Handover::Shared;
    }
    download(&file);
    Handover::Downloaded
}

fn download(file: &File) {
    let address = Url::create_object_url_with_blob(file).expect("every file has an address");
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a is an element").unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&address))).forget();
}

/// The file just picked in an input, which is then ready to pick the same one again.
pub fn picked(event: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(event);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// A file's bytes, up to one past the limit: enough to refuse a huge file without reading it.
pub async fn read(file: File) -> Option<Vec<u8>> {
    let head = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64).ok()?;
    Some(Uint8Array::new(&head.array_buffer().await.ok()?).to_vec())
}

/// Opens the system's share sheet. Tells whether it did, even if the person then closed it.
pub fn share(text: Option<&str>, link: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_url(link);
    if let Some(text) = text {
        data.set_text(text);
    }
    offer(&data)
}

/// Asks at once, while the tap still counts as a gesture.
fn offer(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let sharing = navigator().share(data);
    async {
        let Ok(sharing) = sharing else { return false };
        sharing.await.err().is_none_or(|error| is_exception(&error, "AbortError"))
    }
}

/// Tells whether the text is on the clipboard. It too asks at once.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = navigator().clipboard().map(|clipboard| clipboard.write_text(text));
    async {
        let Some(copying) = copying else { return false };
        copying.await.is_ok()
    }
}

/// The text on the clipboard, if the person allows it. It too asks at once.
pub fn paste() -> impl Future<Output = Option<String>> + use<> {
    let pasting = navigator().clipboard().map(|clipboard| clipboard.read_text());
    async { pasting?.await.ok()?.as_string() }
}
