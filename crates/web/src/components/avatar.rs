use leptos::prelude::*;
use pyk_client::components::face::{Face, Mood};

/// A person's or a bot's face. Screen readers skip it.
#[component]
pub fn Avatar(
    #[prop(into)] face: Signal<Face>,
    #[prop(into, optional)] mood: Signal<Mood>,
) -> impl IntoView {
    let class = move || {
        let mood = match mood.get() {
            Mood::Calm => "",
            Mood::Happy => "happy",
            Mood::Sad => "sad",
        };
        format!("avatar {mood}")
    };
    view! {
        <svg class=class viewBox="-32 -32 64 64" aria-hidden="true">
            <use href=move || format!("#avatar-{}", face.get().name()) />
        </svg>
    }
}
