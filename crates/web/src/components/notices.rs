use leptos::prelude::*;
use pyk_client::notice::{Notice, Remedy};
use pyk_client::{Input, StoreFault};
use pyk_text::Text;

use super::buttons::{Button, Tool};
use crate::state::{say, use_link};

/// A sheet makes the screen inert, so while one is open the notice is in the sheet.
#[component]
pub fn Notices(#[prop(optional)] in_sheet: bool) -> impl IntoView {
    let link = use_link();
    let fault = link.slice(move |client| client.context().shelf.fault().filter(|_| !in_sheet));
    let notice = link.slice(move |client| {
        let cx = client.context();
        cx.notice.clone().filter(|_| cx.route.sheet.is_some() == in_sheet)
    });
    let of_kind = move |is_problem| {
        move || {
            let notice = notice.get().filter(|notice| notice.is_problem() == is_problem);
            notice.map(|notice| view! { <Told notice /> })
        }
    };
    view! {
        <div class="problems" role="alert">
            {move || fault.get().map(|fault| view! { <Unsaved fault /> })} {of_kind(true)}
        </div>
        <div role="status">{of_kind(false)}</div>
    }
}

#[component]
fn Unsaved(fault: StoreFault) -> impl IntoView {
    let message = match fault {
        StoreFault::Full => Text::storage_full,
        StoreFault::Blocked => Text::storage_blocked,
    };
    view! {
        <div class="notice">
            <p>{say(message)}</p>
            <Button
                class="quiet"
                icon="save"
                label=say(Text::save_file)
                on:click=use_link().sends(Input::Remedy(Remedy::DownloadUnsaved))
            />
        </div>
    }
}

#[component]
fn Told(notice: Notice) -> impl IntoView {
    let link = use_link();
    let remedy = notice.remedy().map(|remedy| {
        let (icon, label) = match remedy {
            Remedy::Download(_) | Remedy::DownloadUnsaved => ("save", say(Text::save_file)),
            Remedy::Restore(_) => ("undo", say(Text::restore)),
            Remedy::FetchLanguage => ("again", say(Text::try_once_more)),
        };
        view! { <Button class="quiet" icon label on:click=link.sends(Input::Remedy(remedy)) /> }
    });
    view! {
        <div class="notice">
            <p>{say(move |text| text.notice(&notice))}</p>
            {remedy}
            <Tool icon="close" label=say(Text::close) on:click=link.sends(Input::Dismiss) />
        </div>
    }
}
