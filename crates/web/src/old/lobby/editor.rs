//! A person's name, face and helpers.

use leptos::ev::{Event, SubmitEvent};
use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_client::lobby::{LobbyInput, PeopleInput};
use pyk_client::people::{Animal, Face, Helper, Mood, Person, PersonId};
use pyk_game::MAX_NAME_CHARS;
use pyk_text::Text;

use super::pressed;
use crate::components::{Avatar, Button, Toggle};
use crate::state::{say, use_link};

/// A name to type, and the button that sends it. Its children go between the two.
#[component]
pub fn NameForm(
    label: Signal<String>,
    name: RwSignal<String>,
    action: Signal<String>,
    #[prop(into)] on_submit: Callback<()>,
    /// Whether typing is what one has come for.
    #[prop(optional)]
    takes_focus: bool,
    #[prop(optional, into)] on_type: Option<Callback<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    let typed = move |event: Event| {
        on_type.inspect(|on_type| on_type.run(event_target_value(&event)));
    };
    view! {
        <form class="name-form" on:submit=submit>
            <label>
                <span class="legend">{label}</span>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    maxlength=MAX_NAME_CHARS
                    data-focus=takes_focus.then_some("")
                    bind:value=name
                    on:input=typed
                />
            </label>
            {children.map(|children| children())}
            <Button class="big primary" icon="check" label=action />
        </form>
    }
}

#[component]
pub fn NewcomerForm() -> impl IntoView {
    let link = use_link();
    let name = RwSignal::new(String::new());
    let face = RwSignal::new(link.peek(|client| client.context().people.free_face()));
    let sits = link.peek(|client| matches!(client.context().route.sheet, Some(Sheet::Seat(_))));
    view! {
        <NameForm
            label=say(Text::name)
            name
            action=say(if sits { Text::people_sit } else { Text::people_add })
            takes_focus=true
            on_submit=move |()| link.send(LobbyInput::People(PeopleInput::Add(name.get(), face.get())))
        >
            <FacePicker chosen=face on_pick=move |animal| face.set(animal) />
        </NameForm>
        <Button
            class="quiet"
            icon="back"
            label=say(Text::people_cancel)
            on:click=link.sends(LobbyInput::People(PeopleInput::Close))
        />
    }
}

/// The face and the helpers change at once, and the name when the form is left.
#[component]
pub fn PersonForm(id: PersonId) -> impl IntoView {
    let link = use_link();
    let person = link.slice(move |client| client.context().people.get(id).cloned());
    let first_name = person.read_untracked().as_ref().map(Person::name).unwrap_or_default();
    let name = RwSignal::new(first_name.as_str().to_owned());
    let face = Signal::derive(move || person.read().as_ref().map_or(Animal::Fox, Person::animal));
    view! {
        <NameForm
            label=say(Text::name)
            name
            action=say(Text::people_done)
            on_type=move |name| link.send(LobbyInput::People(PeopleInput::Type(name)))
            on_submit=move |()| link.send(LobbyInput::People(PeopleInput::Rename(id, name.get())))
        >
            <FacePicker chosen=face on_pick=move |face| link.send(LobbyInput::People(PeopleInput::SetFace(id, face))) />
            <HelperToggles id />
        </NameForm>
    }
}

#[component]
pub fn HelperToggles(id: PersonId) -> impl IntoView {
    let link = use_link();
    let helpers = link.slice(move |client| client.context().people.get(id).map(Person::helpers));
    let toggle = move |helper: Helper| {
        view! {
            <Toggle
                label=say(move |text| text.helper(helper).0)
                explanation=say(move |text| text.helper(helper).1)
                is_on=Signal::derive(move || helpers.get().unwrap_or_default().has(helper))
                on_turn=move |on| link.send(LobbyInput::People(PeopleInput::SetHelper(id, helper, on)))
            />
        }
    };
    view! {
        <fieldset class="fields">
            <legend class="legend">{say(Text::people_helpers)}</legend>
            {Helper::ALL.map(toggle)}
        </fieldset>
    }
}

#[component]
fn FacePicker(
    #[prop(into)] chosen: Signal<Animal>,
    #[prop(into)] on_pick: Callback<Animal>,
) -> impl IntoView {
    let option = move |animal: Animal| {
        let is_chosen = move || chosen.get() == animal;
        let mood = Signal::derive(move || if is_chosen() { Mood::Happy } else { Mood::Calm });
        view! {
            <button
                type="button"
                class="pick"
                aria-label=say(move |text| text.animal(animal))
                aria-pressed=move || pressed(is_chosen())
                on:click=move |_| on_pick.run(animal)
            >
                <Avatar face=Face::Animal(animal) mood />
            </button>
        }
    };
    view! {
        <fieldset class="fields">
            <legend class="legend">{say(Text::people_face)}</legend>
            <div class="animals">{Animal::ALL.map(option)}</div>
        </fieldset>
    }
}
