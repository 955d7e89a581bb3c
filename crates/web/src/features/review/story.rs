//! The one sentence, and the one thing to do about it.

use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_client::features::review::{Findings, Headline, Input};
use pyk_text::Text;

use super::side_name;
use crate::components::{Avatar, Button};
use crate::state::say;

#[component]
pub fn Story(headline: Headline, findings: Arc<Findings>) -> impl IntoView {
    let Headline { side, story, accuracy, lessons, .. } = headline;
    let (face, table) = (Face::at(&findings.seats, side), findings.clone());
    let sentence = say(move |text| text.headline(&headline, &table.seats, table.rules));
    let whose = say(move |text| {
        let accuracy = accuracy.map(|percent| format!(" · {}", text.accuracy(percent)));
        side_name(text, &findings, side) + &accuracy.unwrap_or_default()
    });
    let praise = || view! { <p class="flawless">{say(Text::no_mistakes)}</p> };
    let learn = || {
        let label = say(Text::review_learn);
        view! { <Button class="big primary" icon="hint" label hook="learn" sends=Input::Learn /> }
    };

    view! {
        <div class="told">
            <Avatar face />
            <h2>{sentence}</h2>
            <p class="aside">{whose}</p>
        </div>
        {(lessons > 0).then(learn)}
        {(lessons == 0 && story.is_some()).then(praise)}
    }
}
