use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::paging::Paged;
use pyk_text::Text;

use super::buttons::Button;
use crate::state::say;

/// The rows of a list that are shown, and a button that sends `more` if there are others.
pub fn paged<T>(
    class: &'static str,
    list: &Paged<T>,
    more: impl Into<Input>,
    row: &dyn Fn(&T) -> AnyView,
) -> AnyView {
    with_button(class, list.rows.iter().map(row).collect(), list.has_more.then(|| more.into()))
}

fn with_button(class: &'static str, rows: Vec<AnyView>, more: Option<Input>) -> AnyView {
    let button =
        |sends| view! { <Button class="quiet" icon="list" label=say(Text::show_more) sends /> };
    view! {
        <ul class=class>{rows}</ul>
        {more.map(button)}
    }
    .into_any()
}
