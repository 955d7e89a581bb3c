//! The one sentence, and the one thing to do about it.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::coach::{CoachInput, Headline, Study};
use pyk_text::Text;

use super::Reviewer;
use crate::components::{Avatar, Button};
use crate::state::{say, use_link};

#[component]
pub fn Story() -> impl IntoView {
    let headline = expect_context::<Reviewer>().slice(Study::headline);
    view! {
        <div class="story" aria-live="polite">
            {move || match headline.get() {
                Some(headline) => view! { <Told headline /> }.into_any(),
                None => view! { <Progress /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Told(headline: Headline) -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let Headline { story, accuracy, lessons, .. } = headline;
    let learn = move |_| {
        let game = reviewer.link.peek(|client| client.context().route.screen.game());
        game.inspect(|&id| reviewer.link.send(Screen::Learn(id)));
    };
    let sentence = say(move |text| {
        reviewer.table.with(|(seats, rules)| text.headline(&headline, seats, *rules))
    });
    let whose = say(move |text| {
        let name = reviewer.side().map(|side| reviewer.side_name(text, side));
        let accuracy = accuracy.map(|percent| text.accuracy(percent));
        name.into_iter().chain(accuracy).collect::<Vec<_>>().join(" · ")
    });
    view! {
        <div class="told">
            <Avatar face=reviewer.face() />
            <h2>{sentence}</h2>
            <p class="aside">{whose}</p>
        </div>
        <Show when=move || lessons != 0>
            <Button class="big primary" icon="hint" label=say(Text::review_learn) hook="learn" on:click=learn />
        </Show>
        <Show when=move || lessons == 0 && story.is_some()>
            <p class="flawless">{say(Text::no_mistakes)}</p>
        </Show>
    }
}

/// How far the worker has got, or the way to start it again.
#[component]
pub fn Progress() -> impl IntoView {
    let link = use_link();
    let progress = link.slice(|client| client.coach().study()?.progress());
    let ask_again = move || {
        view! {
            <Button
                class="big"
                icon="again"
                label=say(Text::review_ask_again)
                on:click=link.sends(CoachInput::AskAgain)
            />
        }
    };
    view! {
        <Show when=move || progress.read().is_some() fallback=ask_again>
            <label class="pending">
                {say(Text::reviewing)}
                <progress
                    value=move || progress.get().map(|(done, _)| done)
                    max=move || progress.get().map(|(_, all)| all.max(1))
                ></progress>
            </label>
        </Show>
    }
}
