//! A person's name, face and helpers.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::face::{Face, Mood};
use pyk_client::components::person_form::{FormInput, FormView};
use pyk_client::data::helpers::{Helper, Helpers};
use pyk_game::{Animal, MAX_NAME_CHARS, Seat};
use pyk_text::{Text, Words};

use super::{Avatar, Button, Question, Sends, Toggle, pressed};
use crate::state::{say, use_app};

/// A name to type. Its children follow the field, and hold the button that submits it.
#[component]
pub fn NameForm(
    label: Words,
    name: Signal<String>,
    on_type: Callback<String>,
    #[prop(into)] sends: Sends,
    /// Whether typing is what one has come for.
    #[prop(optional)]
    takes_focus: bool,
    /// What holds while nothing is typed.
    #[prop(optional, into)]
    placeholder: Signal<Option<String>>,
    children: Children,
) -> impl IntoView {
    let send = sends.handler();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(());
    };
    view! {
        <form class="name-form" on:submit=submit>
            <label>
                <span class="legend">{say(label)}</span>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    maxlength=MAX_NAME_CHARS
                    data-focus=takes_focus.then_some("")
                    placeholder=move || placeholder.get()
                    prop:value=name
                    on:input=move |event| on_type.run(event_target_value(&event))
                />
            </label>
            {children()}
        </form>
    }
}

/// A remembered person's face changes at once, and their name when the form is left.
#[component]
pub fn PersonFields(
    form: Memo<FormView>,
    /// What its button says to someone new.
    adds: Words,
    sends: fn(FormInput) -> Input,
) -> impl IntoView {
    let (app, is_new) = (use_app(), form.read_untracked().is_new);
    let face = move |animal: Animal| {
        let is_chosen = move || form.read().face == animal;
        let mood = Signal::derive(move || if is_chosen() { Mood::Happy } else { Mood::Calm });
        view! {
            <button
                type="button"
                class="pick"
                aria-label=say(move |text| text.animal(animal))
                aria-pressed=move || pressed(is_chosen())
                on:click=app.sends(sends(FormInput::SetFace(animal)))
            >
                <Avatar face=Face::Animal(animal) mood />
            </button>
        }
    };
    let ask = move |namesake: Seat| {
        let about = namesake.clone();
        view! {
            <Question
                words=say(move |text| text.people_is_namesake(text.candidate_name(&namesake)))
                about
                yes=(Text::people_same, sends(FormInput::IsNamesake(true)))
                no=(Text::people_another, sends(FormInput::IsNamesake(false)))
            />
        }
    };
    view! {
        <NameForm
            label=Text::name
            name=Signal::derive(move || form.read().name.clone())
            on_type=Callback::new(move |name| app.send(sends(FormInput::Type(name))))
            sends=sends(FormInput::Submit)
            takes_focus=is_new
            placeholder=Signal::derive(move || form.read().ready_made_name.clone())
        >
            <fieldset class="fields">
                <legend class="legend">{say(Text::people_face)}</legend>
                <div class="animals">{Animal::ALL.map(face)}</div>
            </fieldset>
            <Toggle
                label=say(Text::people_little)
                explanation=say(Text::people_little_is)
                is_on=Signal::derive(move || form.read().is_little)
                on_turn=move |on| app.send(sends(FormInput::SetLittle(on)))
            />
            <Button class="big primary" icon="check" label=say(if is_new { adds } else { Text::people_done }) />
        </NameForm>
        {move || form.get().namesake.map(ask)}
    }
}

/// Nothing, while there are no `helpers`.
#[component]
pub fn HelperToggles(
    helpers: Signal<Option<Helpers>>,
    sends: fn(Helper, bool) -> Input,
) -> impl IntoView {
    let app = use_app();
    let toggle = move |helper: Helper| {
        view! {
            <Toggle
                label=say(move |text| text.helper(helper).0)
                explanation=say(move |text| text.helper(helper).1)
                is_on=Signal::derive(move || helpers.get().unwrap_or_default().has(helper))
                on_turn=move |on| app.send(sends(helper, on))
            />
        }
    };
    let has_helpers = Memo::new(move |_| helpers.get().is_some());
    move || {
        has_helpers.get().then(|| {
            view! {
                <details>
                    <summary>{say(Text::people_helpers)}</summary>
                    {Helper::ALL.map(toggle)}
                </details>
            }
        })
    }
}
