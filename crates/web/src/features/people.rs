//! Everyone who is remembered.

use leptos::prelude::*;
use pyk_client::features::people::Everyone;
use pyk_client::{Screen, Sheet};

use crate::components::{FaceButton, FamilyTabs, NewcomerButton};
use crate::state::use_view;

#[component]
pub fn People() -> impl IntoView {
    let people = use_view::<Everyone>();
    let person = |(id, seat)| view! { <FaceButton seat sends=Sheet::Person(id) /> };
    view! {
        <FamilyTabs shown=Screen::People />
        <div class="roster stack">
            <div class="picks">
                {move || people.get().into_iter().map(person).collect_view()}
                <NewcomerButton sends=Sheet::Newcomer />
            </div>
        </div>
    }
}
