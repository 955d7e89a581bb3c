//! Everyone who is remembered, and one of them at a time in the editor.

use leptos::prelude::*;
use pyk_client::lobby::{Editor, LobbyInput, PeopleInput};
use pyk_client::people::{Face, Person, PersonId};
use pyk_game::Name;
use pyk_text::{Text, isolated};

use crate::components::lobby::{FaceButton, NewcomerForm, PersonForm};
use crate::components::{Bar, Button, Icon, ScreenTitle};
use crate::state::{say, use_link};

type Entry = (PersonId, Name, Face);

#[component]
pub fn People() -> impl IntoView {
    let link = use_link();
    let editor = link.slice(|client| client.lobby().editor());
    let people = link.slice(|client| {
        let entry = |person: &Person| (person.id(), person.name(), person.face());
        client.context().people.all().map(entry).collect::<Vec<Entry>>()
    });
    let content = move || match editor.get() {
        None => view! { <Everyone people /> }.into_any(),
        Some(Editor::Newcomer) => view! { <NewcomerForm /> }.into_any(),
        Some(Editor::Person(id)) => view! { <PersonForm id /> <Parting id people /> }.into_any(),
    };
    view! {
        <Bar />
        <div class="roster stack">
            <ScreenTitle title=say(Text::title_people) />
            <div role="status"><LastChange /></div>
            {content}
        </div>
    }
}

#[component]
fn Everyone(people: Memo<Vec<Entry>>) -> impl IntoView {
    let link = use_link();
    view! {
        <Show when=move || people.read().is_empty()>
            <p>{say(Text::people_none)}</p>
        </Show>
        <div class="picks">
            <For each=move || people.get() key=Entry::clone let((id, name, face))>
                <FaceButton
                    face
                    label=isolated(name.as_str()).into()
                    on:click=link.sends(LobbyInput::People(PeopleInput::Open(Editor::Person(id))))
                />
            </For>
            <button class="pick newcomer" on:click=link.sends(LobbyInput::People(PeopleInput::Open(Editor::Newcomer)))>
                <Icon name="plus" />
                <span class="label">{say(Text::people_new)}</span>
            </button>
        </div>
    }
}

/// The two ways off the list: into another person, or removed.
#[component]
fn Parting(id: PersonId, people: Memo<Vec<Entry>>) -> impl IntoView {
    let link = use_link();
    let others = move || people.get().into_iter().filter(move |(other, ..)| *other != id);
    view! {
        <Show when=move || others().next().is_some()>
            <details>
                <summary>{say(Text::people_merge)}</summary>
                <p class="aside">{say(Text::people_merge_is)}</p>
                <div class="picks">
                    <For each=others key=Entry::clone let((kept, name, face))>
                        <FaceButton
                            face
                            label=isolated(name.as_str()).into()
                            on:click=link.sends(LobbyInput::People(PeopleInput::Merge { double: id, kept }))
                        />
                    </For>
                </div>
            </details>
        </Show>
        <Button
            class="quiet"
            icon="delete"
            label=say(Text::people_remove)
            on:click=link.sends(LobbyInput::People(PeopleInput::Remove(id)))
        />
    }
}

#[component]
fn LastChange() -> impl IntoView {
    let link = use_link();
    let change = link.slice(|client| client.lobby().last_change().cloned());
    move || {
        let change = change.get()?;
        Some(view! {
            <div class="notice">
                <p>{say(move |text| text.people_change(&change))}</p>
                <Button
                    class="quiet"
                    icon="undo"
                    label=say(Text::undo)
                    on:click=link.sends(LobbyInput::People(PeopleInput::TakeBack))
                />
            </div>
        })
    }
}
