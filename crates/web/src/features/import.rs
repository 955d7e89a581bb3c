//! Games from another device, as a file or a pasted link.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use pyk_client::features::import::{self, Input};
use pyk_text::Text;

use crate::browser::files;
use crate::components::{Button, Icon, Sends};
use crate::state::{say, use_app, use_view};

#[component]
pub fn Import() -> impl IntoView {
    let (app, view, field) = (use_app(), use_view::<import::Import>(), NodeRef::<Textarea>::new());
    let pick = move |event| {
        if let Some(file) = files::picked(&event) {
            spawn_local(async move { app.send(Input::File(files::read(file).await)) });
        }
    };
    let pasted = move || field.get_untracked().map(|field| field.value()).unwrap_or_default();
    let progress = |(done, all): (usize, usize)| {
        view! {
            <label class="stack importing">
                {say(Text::looking)}
                <progress value=done.to_string() max=all.to_string()></progress>
            </label>
        }
    };
    view! {
        <label class="big file">
            <Icon name="import" />
            {say(Text::import_file)}
            <input type="file" on:change=pick />
        </label>
        <label class="stack">
            {say(Text::paste_link)}
            <textarea rows="3" spellcheck="false" autocapitalize="off" node_ref=field></textarea>
        </label>
        <Button
            class="big"
            icon="next"
            label=say(Text::open_link)
            sends=Sends::at_the_tap(move || Input::Paste(pasted()))
        />
        {move || view.read().progress.map(progress)}
    }
}
