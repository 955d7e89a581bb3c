//! What opens over a screen. Bots wait meanwhile.

mod bin;
mod dice;
mod help;
mod import;
mod install;
mod keys;
mod language;
mod menu;
mod position;
mod rules;
mod seat;
mod settings;
mod share;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use pyk_client::{Input, Sheet};
use pyk_text::Text;

use self::bin::Bin;
use self::dice::DiceSheet;
use self::help::Help;
use self::import::Import;
use self::install::Install;
use self::keys::Keys;
use self::language::LanguageSheet;
use self::menu::Menu;
use self::position::PositionSheet;
use self::rules::RulesSheet;
use self::seat::SeatSheet;
use self::settings::SettingsSheet;
use self::share::Share;
use crate::components::{Notices, Tool};
use crate::state::{provide_own_words, say, use_link};

#[component]
pub fn Sheets() -> impl IntoView {
    let link = use_link();
    let sheet = link.slice(|client| client.context().route.sheet);
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), sheet.get()) {
        (Some(dialog), Some(_)) if !dialog.open() => drop(dialog.show_modal()),
        (Some(dialog), None) => dialog.close(),
        _ => {}
    });

    // Not a click alone, which also ends a selection of text that was dragged out of the sheet.
    let began_on_backdrop = StoredValue::new(false);
    let press = move |event: PointerEvent| {
        began_on_backdrop.set_value(event.target() == event.current_target());
    };
    let click = move |event: MouseEvent| {
        if began_on_backdrop.get_value() && event.target() == event.current_target() {
            link.send(Input::CloseSheet);
        }
    };
    // The event comes late, and by then the next sheet may be open.
    let closed = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            link.send(Input::CloseSheet);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-labelledby="sheet-title"
            on:pointerdown=press
            on:click=click
            on:close=closed
        >
            <For each=move || sheet.get() key=|sheet| *sheet let:sheet>
                <Frame sheet />
            </For>
        </dialog>
    }
}

#[component]
fn Frame(sheet: Sheet) -> impl IntoView {
    provide_own_words();
    view! {
        <div class="top">
            <div class="bar">
                <h2 id="sheet-title" tabindex="-1" data-focus="">
                    {say(move |text| title(text, sheet))}
                </h2>
                <Tool
                    icon="close"
                    label=say(Text::close)
                    hook="close"
                    on:click=use_link().sends(Input::CloseSheet)
                />
            </div>
            <Notices in_sheet=true />
        </div>
        <div class="sheet">{content(sheet)}</div>
    }
}

fn title(text: &Text, sheet: Sheet) -> String {
    match sheet {
        Sheet::Menu => text.menu(),
        Sheet::Settings => text.settings(),
        Sheet::Language => text.language(),
        Sheet::Help => text.how_to_play(),
        Sheet::Keys => text.keys(),
        Sheet::Position => text.position(),
        Sheet::Dice => text.the_die(),
        Sheet::Share => text.share_game(),
        Sheet::Import => text.import(),
        Sheet::Bin => text.title_bin(),
        Sheet::Install => text.install(),
        Sheet::Rules => text.title_rules(),
        Sheet::Seat(colour) => text.title_seat(text.colour(colour)),
    }
}

fn content(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Menu => view! { <Menu /> }.into_any(),
        Sheet::Settings => view! { <SettingsSheet /> }.into_any(),
        Sheet::Language => view! { <LanguageSheet /> }.into_any(),
        Sheet::Help => view! { <Help /> }.into_any(),
        Sheet::Keys => view! { <Keys /> }.into_any(),
        Sheet::Position => view! { <PositionSheet /> }.into_any(),
        Sheet::Dice => view! { <DiceSheet /> }.into_any(),
        Sheet::Share => view! { <Share /> }.into_any(),
        Sheet::Import => view! { <Import /> }.into_any(),
        Sheet::Bin => view! { <Bin /> }.into_any(),
        Sheet::Install => view! { <Install /> }.into_any(),
        Sheet::Rules => view! { <RulesSheet /> }.into_any(),
        Sheet::Seat(colour) => view! { <SeatSheet colour /> }.into_any(),
    }
}
