//! The pop on the board in words, and the list of those that are worth a look.

use leptos::prelude::*;
use pyk_client::features::review::{Caption, Input, KeyMoment, MomentKind};
use pyk_game::coach::Grade;
use pyk_text::Text;

use super::Cursor;
use crate::components::{Icon, Tool};
use crate::state::say;

#[component]
pub fn Narration(caption: Memo<Option<Caption>>, can_retry: Memo<bool>) -> impl IntoView {
    let happened = say(move |text| match &*caption.read() {
        Some(caption) => text.turn(&caption.seats, &caption.choice),
        None => text.at_the_start(),
    });
    let remark = |moment: KeyMoment| {
        let titled = moment.clone();
        view! {
            <p>
                <b>{say(move |text| text.moment_title(&titled))}</b>
                " "
                {say(move |text| text.moment_detail(&moment).unwrap_or_default())}
            </p>
        }
    };
    let remarks = move || caption.get().into_iter().flat_map(|caption| caption.remarks);
    let retry = || {
        let label = say(Text::try_from_here);
        view! { <Tool icon="again" label hook="retry" sends=Input::TryAgain /> }
    };

    view! {
        <div class="narration">
            <div class="caption" aria-live="polite">
                <p>{happened}</p>
                {move || remarks().map(remark).collect_view()}
            </div>
            {move || can_retry.get().then(retry)}
        </div>
    }
}

#[component]
pub fn Moments(moments: Vec<KeyMoment>, cursor: Cursor) -> impl IntoView {
    let row = move |moment: KeyMoment| {
        let (pop, titled, placed) = (moment.pop, moment.clone(), moment.clone());
        view! {
            <li>
                <button aria-current=move || cursor.is_at(pop) on:click=move |_| cursor.reveal(pop)>
                    <Emblem moment />
                    <span class="label">{say(move |text| text.moment_with_cost(&titled))}</span>
                    <span class="aside">{say(move |text| text.moment_place(&placed))}</span>
                </button>
            </li>
        }
    };
    view! { <ul class="moments">{moments.into_iter().map(row).collect_view()}</ul> }
}

/// A moment's sign, in the colour that it is about. Moves are marked as in chess.
#[component]
pub fn Emblem(moment: KeyMoment) -> impl IntoView {
    let sign = match moment.kind {
        MomentKind::BestMove(_) => "!".into_any(),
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
