use leptos::prelude::*;
use pyk_client::Input;
use pyk_text::Text;

use super::buttons::Button;
use crate::state::say;

/// How far the worker has got with a game, or the way to start it again.
#[component]
pub fn AnalysisProgress(progress: Memo<Option<(usize, usize)>>, ask_again: Input) -> impl IntoView {
    let is_working = Memo::new(move |_| progress.read().is_some());
    move || {
        if !is_working.get() {
            let (label, sends) = (say(Text::review_ask_again), ask_again.clone());
            return view! { <Button class="big" icon="again" label sends /> }.into_any();
        }
        view! {
            <label class="pending">
                {say(Text::reviewing)}
                <progress
                    value=move || progress.get().map(|(done, _)| done)
                    max=move || progress.get().map(|(_, all)| all.max(1))
                ></progress>
            </label>
        }
        .into_any()
    }
}
