//! What opens over a screen.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use pyk_client::{Input, Sheet};
use pyk_text::Text;

use crate::components::{Notices, Tool};
use crate::features::*;
use crate::state::{part, provide_own_words, say, use_app};

#[component]
pub fn Sheets() -> impl IntoView {
    let app = use_app();
    let sheet = part(app.frame(), |frame| frame.route.sheet);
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
            app.send(Input::CloseSheet);
        }
    };
    // The event comes late, and by then the next sheet may be open.
    let closed = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            app.send(Input::CloseSheet);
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
                <Tool icon="close" label=say(Text::close) hook="close" sends=Input::CloseSheet />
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
        Sheet::Help => text.how_to_play(),
        Sheet::Keys => text.keys(),
        Sheet::Position => text.position(),
        Sheet::Dice => text.the_die(),
        Sheet::Share => text.share_game(),
        Sheet::Invite => text.remote_table(),
        Sheet::Import => text.import(),
        Sheet::Bin => text.title_bin(),
        Sheet::Install => text.install(),
        Sheet::Together => text.home_how_many(),
        Sheet::Kinds => text.home_kind(),
        Sheet::Rules => text.title_rules(),
        Sheet::Seat(colour) => text.title_seat(text.colour(colour)),
        Sheet::Person(_) => text.person(),
        Sheet::Newcomer => text.people_new(),
    }
}

fn content(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Menu => view! { <menu::Menu /> }.into_any(),
        Sheet::Settings => view! { <settings::Settings /> <relays::Relays /> }.into_any(),
        Sheet::Help => view! { <help::Help /> }.into_any(),
        Sheet::Keys => view! { <help::Keys /> }.into_any(),
        Sheet::Position => view! { <help::PositionInWords /> }.into_any(),
        Sheet::Install => view! { <install::InstallSheet /> }.into_any(),

        Sheet::Together => view! { <together::HowMany /> }.into_any(),
        Sheet::Kinds => view! { <kinds::UsualKinds /> }.into_any(),
        Sheet::Rules => view! { <kinds::KindsOfGame /> }.into_any(),
        Sheet::Seat(colour) => {
            view! { <seat::SeatChoices colour /> <tables::OfferSeat colour /> }.into_any()
        }
        Sheet::Person(_) | Sheet::Newcomer => view! { <person::Person /> }.into_any(),

        Sheet::Dice => view! { <statistics::DiceSheet /> }.into_any(),
        Sheet::Share => view! { <export::ShareSheet /> }.into_any(),
        Sheet::Invite => view! { <invite::Invite /> }.into_any(),
        Sheet::Import => view! { <import::Import /> }.into_any(),
        Sheet::Bin => view! { <bin::Bin /> }.into_any(),
    }
}
