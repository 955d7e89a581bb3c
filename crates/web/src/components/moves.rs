use leptos::ev::{FocusEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use pyk_client::components::board::Layout;
use pyk_rules::{Choice, Move};
use pyk_text::Deed;

use super::board::MoveMap;
use super::pictures::{Icon, Piece};
use crate::state::{comes_from, say};

/// The button of one legal move: a picture, a word or two, and perhaps its chance to win.
#[component]
pub fn MoveButton(
    choice: Choice,
    /// Its key, which its peg on the board shows too.
    number: usize,
    #[prop(into, optional)] chance: Signal<Option<f32>>,
    #[prop(into, optional)] is_hinted: Signal<bool>,
    #[prop(into, optional)] is_selected: Signal<bool>,
    /// Whether its owner tells stray taps from meant ones, so that quick taps may reach it.
    #[prop(optional)]
    is_guarded: bool,
    /// Whether it only names its peg, and keeps what the move does to itself.
    #[prop(optional)]
    is_neutral: bool,
    /// How the board is turned. With it, the button shows where its peg stands.
    #[prop(optional)]
    layout: Option<Layout>,
    #[prop(into)] on_pick: Callback<MouseEvent>,
    /// Whether a finger, the mouse or the keyboard's focus rests on it.
    #[prop(into, optional)]
    on_preview: Option<Callback<bool>>,
) -> impl IntoView {
    let number = (choice.mv() != Move::Pass).then_some(number);
    let preview = move |is_on| _ = on_preview.map(|on_preview| on_preview.try_run(is_on));
    let label = say(move |text| match is_neutral {
        true => text.move_name(&choice),
        false => text.move_label(&choice),
    });
    let odds = move || {
        let chance = chance.get()?;
        Some(view! { <span class="odds">{say(move |text| text.fine_percent(chance))}</span> })
    };
    // A finger that lifts is about to click, and the page should not think twice before that.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            preview(false);
        }
    };
    let focus = move |event: FocusEvent| {
        if comes_from(&event, ":focus-visible") {
            preview(true);
        }
    };
    view! {
        <button
            class=if number.is_some() { "move" } else { "pass" }
            data-move=choice.mv().to_string()
            data-number=number
            data-hint=is_hinted
            data-selected=is_selected
            aria-label=say(move |text| text.move_offer(&choice, number, chance.get(), is_neutral))
            data-repeats=is_guarded
            on:click=move |click| on_pick.run(click)
            on:pointerenter=move |_| preview(true)
            on:pointerleave=leave
            on:pointercancel=move |_| preview(false)
            on:focus=focus
            on:blur=move |_| preview(false)
        >
            {layout.and_then(|layout| map(&choice, layout))}
            {(!is_neutral).then(|| picture(&choice))}
            <span class="label">{label}</span>
            {odds}
        </button>
    }
}

fn map(choice: &Choice, layout: Layout) -> Option<AnyView> {
    let Move::Peg { from, .. } = choice.mv() else { return None };
    let steps = [from].into_iter().chain(choice.path());
    let holes = steps.map(|step| layout.hole(choice.colour(), step)).collect();
    Some(view! { <MoveMap holes /> }.into_any())
}

fn picture(choice: &Choice) -> Option<AnyView> {
    let name = match Deed::of(choice) {
        Deed::Pass => "next",
        Deed::Capture(colour) => return Some(view! { <Piece colour /> }.into_any()),
        Deed::Mine => "capture",
        Deed::ComeOut => "out",
        Deed::IntoFinish => "flag",
        Deed::InsideFinish(_) | Deed::Forward => return None,
    };
    Some(view! { <Icon name /> }.into_any())
}
