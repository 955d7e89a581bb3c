//! Paints the podium's picture. That is done before anyone asks for it, since a share sheet opens
//! only during the tap.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::document;
use pyk_text::{Caption, Poster};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::future_to_promise;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url,
};

thread_local! {
    static LATEST: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

pub fn prepare(poster: Poster) {
    let painting = async move { Ok(paint(&poster).await.unwrap_or(JsValue::NULL)) };
    LATEST.set(Some(future_to_promise(painting)));
}

/// The PNG that was prepared last, unless the browser could not paint it.
pub async fn prepared() -> Option<Blob> {
    LATEST.with_borrow(Clone::clone)?.await.ok()?.dyn_into().ok()
}

async fn paint(poster: &Poster) -> Result<JsValue, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(Poster::SIZE as u32);
    canvas.set_height(Poster::SIZE as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    pen.draw_image_with_html_image_element(&image_of(&poster.drawing).await?, 0.0, 0.0)?;
    pen.set_text_align("center");
    poster.captions.iter().try_for_each(|caption| write(&pen, caption))?;
    Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            drop(reject.call0(&JsValue::NULL));
        }
    })
    .await
}

/// An image sees nothing of the page, so it gets a copy of the artwork.
async fn image_of(drawing: &str) -> Result<HtmlImageElement, JsValue> {
    let [faces, wordmark] = ["faces", "wordmark"]
        .map(|id| document().get_element_by_id(id).map(|art| art.outer_html()).unwrap_or_default());
    let size = Poster::SIZE;
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{size}' height='{size}'>\
         {faces}<defs>{wordmark}</defs>{drawing}</svg>"
    );
    let options = BlobPropertyBag::new();
    options.set_type("image/svg+xml");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &options)?;
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&file)?);
    image.set_src(&address);
    let decoded = image.decode().await;
    Url::revoke_object_url(&address)?;
    decoded.map(|_| image)
}

fn write(pen: &CanvasRenderingContext2d, caption: &Caption) -> Result<(), JsValue> {
    let set_size =
        |size: usize| pen.set_font(&format!("800 {size}px Nunito, system-ui, sans-serif"));
    let room = caption.room as f64;
    set_size(caption.size);
    let share_that_fits = (room / pen.measure_text(&caption.words)?.width()).min(1.0);
    set_size((caption.size as f64 * share_that_fits) as usize);
    pen.set_fill_style_str(caption.ink);
    pen.fill_text_with_max_width(&caption.words, caption.x as f64, caption.y as f64, room)
}
