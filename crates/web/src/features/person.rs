//! One person's sheet.

use leptos::prelude::*;
use pyk_client::features::person::{Input, MergeQuestion, PersonSheet, View};
use pyk_game::{PersonId, Seat};
use pyk_text::Text;

use crate::components::{Button, FaceButton, HelperToggles, PersonFields, Question};
use crate::state::{part, say, use_view};

#[component]
pub fn Person() -> impl IntoView {
    let view = use_view::<PersonSheet>();
    let is_remembered = !view.read_untracked().form.is_new;
    view! {
        <div class="person-sheet stack">
            <PersonFields
                form=part(view, |view| view.form.clone())
                adds=Text::people_add
                sends=|input| Input::Form(input).into()
            />
            {is_remembered.then(|| view! { <More view /> })}
        </div>
    }
}

/// What is seldom needed: helpers, merging, splitting and removing.
#[component]
fn More(view: Memo<View>) -> impl IntoView {
    let other = |(id, seat)| view! { <FaceButton seat sends=Input::Ask(Some(id)) /> };
    let ask = |question: MergeQuestion| {
        let about = question.kept.clone();
        view! {
            <Question
                words=say(move |text| text.merge_question(&question))
                about
                yes=(Text::people_same, Input::Merge.into())
                no=(Text::people_cancel, Input::Ask(None).into())
            />
        }
    };
    let split = |(id, seat): (PersonId, Seat)| {
        let label = say(move |text| text.people_split(text.candidate_name(&seat)));
        view! { <Button class="quiet" icon="undo" label sends=Input::Split(id) /> }
    };
    let remove = || view! { <Button class="quiet" icon="delete" label=say(Text::people_remove) sends=Input::Remove /> };
    view! {
        <HelperToggles
            helpers=Signal::derive(move || view.read().helpers)
            sends=|helper, on| Input::SetHelper(helper, on).into()
        />
        <details hidden=move || view.read().others.is_empty()>
            <summary>{say(Text::people_merge)}</summary>
            <p class="aside">{say(Text::people_merge_is)}</p>
            <div class="picks">{move || view.get().others.into_iter().map(other).collect_view()}</div>
            {move || view.get().question.map(ask)}
        </details>
        {move || view.get().merged.into_iter().map(split).collect_view()}
        {view.read_untracked().can_be_removed.then(remove)}
    }
}
