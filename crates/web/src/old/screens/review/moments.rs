//! The pop on the board in words, and the list of those that are worth a look.

use leptos::prelude::*;
use pyk_client::coach::{CoachInput, Moment, MomentKind, Study};
use pyk_game::coach::Grade;
use pyk_text::Text;

use super::Reviewer;
use crate::components::{Icon, Tool};
use crate::state::say;

#[component]
pub fn Caption() -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let caption = reviewer.slice(Study::caption);
    let can_retry = reviewer.slice(|study| study.turn_to_retry().is_some());
    let happened = say(move |text| match &*caption.read() {
        Some(caption) => text.turn(&caption.seats, &caption.choice),
        None => text.at_the_start(),
    });
    let remark = |moment: Moment| {
        let titled = moment.clone();
        view! {
            <p>
                <b>{say(move |text| text.moment_title(&titled))}</b>
                {say(move |text| text.moment_detail(&moment).unwrap_or_default())}
            </p>
        }
    };
    let remarks = move || caption.get().into_iter().flat_map(|caption| caption.remarks);
    view! {
        <div class="narration">
            <div class="caption" aria-live="polite">
                <p>{happened}</p>
                {move || remarks().map(remark).collect_view()}
            </div>
            <Show when=move || can_retry.get()>
                <Tool
                    icon="again"
                    label=say(Text::try_from_here)
                    hook="retry"
                    on:click=reviewer.link.sends(CoachInput::TryAgain)
                />
            </Show>
        </div>
    }
}

#[component]
pub fn Moments() -> impl IntoView {
    let moments = expect_context::<Reviewer>().slice(|study| study.moments().to_vec());
    let rows = move || moments.get().into_iter().map(|moment| view! { <Row moment /> });
    view! {
        <Show when=move || !moments.read().is_empty()>
            <section class="tile">
                <h2>{say(Text::review_moments)}</h2>
                <ul class="moments">{move || rows().collect_view()}</ul>
            </section>
        </Show>
    }
}

#[component]
fn Row(moment: Moment) -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let (pop, titled, placed) = (moment.pop, moment.clone(), moment.clone());
    view! {
        <li>
            <button
                aria-current=move || (reviewer.pop() == pop).then_some("true")
                on:click=move |_| reviewer.reveal(pop)
            >
                <Emblem moment />
                <span class="label">{say(move |text| text.moment_title(&titled))}</span>
                <span class="aside">{say(move |text| text.moment_place(&placed))}</span>
            </button>
        </li>
    }
}

/// A moment's sign, in the colour that it is about. Mistakes are marked as in chess.
#[component]
pub fn Emblem(moment: Moment) -> impl IntoView {
    let sign = match moment.kind {
        MomentKind::Mistake(mistake) if mistake.grade == Grade::Blunder => "??".into_any(),
        MomentKind::Mistake(_) => "?".into_any(),
        MomentKind::TurningPoint(_) => view! { <Icon name="star" /> }.into_any(),
        MomentKind::SatDown(_) => view! { <Icon name="people" /> }.into_any(),
        MomentKind::Placed(_) => view! { <Icon name="flag" /> }.into_any(),
    };
    view! {
        <span class=format!("sign {}", moment.colour) aria-hidden="true">
            {sign}
        </span>
    }
}
