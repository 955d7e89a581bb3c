use leptos::prelude::*;
use pyk_client::library::LibraryInput;
use pyk_text::Text;

use crate::components::{Button, InstallSteps};
use crate::state::{say, use_link};

/// For an iPhone or iPad, which has no prompt of its own.
#[component]
pub fn Install() -> impl IntoView {
    view! {
        <InstallSteps />
        <Button
            class="quiet"
            icon="save"
            label=say(Text::export_all)
            hook="export-all"
            on:click=use_link().sends(LibraryInput::ExportAll)
        />
    }
}
