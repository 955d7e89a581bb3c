use leptos::prelude::*;
use pyk_client::{Input, Notice, Remedy, StoreFault};
use pyk_text::{Text, Words};

use super::buttons::{Button, Tool};
use crate::state::{part, say, use_app};

/// A sheet makes the screen inert, so while one is open the notice is in the sheet.
#[component]
pub fn Notices(#[prop(optional)] in_sheet: bool) -> impl IntoView {
    let frame = use_app().frame();
    let unsaved = part(frame, |frame| frame.unsaved);
    let is_here = move || frame.read().route.sheet.is_some() == in_sheet;
    let notice = Memo::new(move |_| frame.get().notice.filter(|_| is_here()));
    let of_kind = move |is_problem| {
        move || {
            let notice = notice.get().filter(|notice| notice.is_problem() == is_problem);
            notice.map(|notice| view! { <Told notice /> })
        }
    };
    let warning = move || {
        let (fault, is_a_game) =
            unsaved.get().filter(|&(_, is_a_game)| !(is_a_game && in_sheet))?;
        Some(view! { <Unsaved fault is_a_game /> })
    };
    view! {
        <div class="problems" role="alert">{warning} {of_kind(true)}</div>
        <div role="status">{of_kind(false)}</div>
    }
}

#[component]
fn Unsaved(fault: StoreFault, is_a_game: bool) -> impl IntoView {
    let message = match fault {
        _ if !is_a_game => Text::setting_not_saved,
        StoreFault::Full => Text::storage_full,
        StoreFault::Blocked => Text::storage_blocked,
    };
    view! {
        <div class="notice">
            <p>{say(message)}</p>
            {is_a_game.then(|| remedy_button(Remedy::DownloadUnsaved))}
        </div>
    }
}

#[component]
fn Told(notice: Notice) -> impl IntoView {
    let remedy = notice.remedy().map(remedy_button);
    view! {
        <div class="notice">
            <p>{say(move |text| text.notice(&notice))}</p>
            {remedy}
            <Tool icon="close" label=say(Text::close) sends=Input::Dismiss />
        </div>
    }
}

fn remedy_button(remedy: Remedy) -> impl IntoView {
    let (icon, label): (_, Words) = match remedy {
        Remedy::Download(_) | Remedy::DownloadUnsaved => ("save", Text::save_file),
        Remedy::Restore(_) => ("undo", Text::restore),
        Remedy::BringBack(_) | Remedy::Split(_) => ("undo", Text::undo),
        Remedy::FetchLanguage => ("again", Text::try_once_more),
    };
    view! { <Button class="quiet" icon label=say(label) sends=remedy /> }
}
