//! A game's review: three cards first, then the chart, tied to a board that steps through the game.

mod chart;
mod fold;
mod ledger;
mod moments;
mod story;

use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::features::review::{self, Findings, Fold, Input};
use pyk_rules::{Colour, Die};
use pyk_text::Text;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use self::chart::{Chances, Stepper};
use self::fold::Folded;
use self::ledger::{Figures, Ledgers};
use self::moments::{Moments, Narration};
use self::story::Story;
use crate::components::{AnalysisProgress, Bar, Board, ScreenTitle, StillDome};
use crate::state::{AppHandle, on_arrow, part, say, use_app, use_view};

#[component]
pub fn Review() -> impl IntoView {
    let (app, view) = (use_app(), use_view::<review::Review>());
    let findings = part(view, |view| view.findings.clone());
    let (caption, progress) =
        (part(view, |view| view.caption.clone()), part(view, |view| view.progress));
    let cursor = Cursor { app, pop: part(view, |view| view.bookmark.pop), stage: NodeRef::new() };
    let pops = part(view, |view| view.findings.pops);
    let whereabouts = say(move |text| text.pop_of(cursor.pop.get(), pops.get()));
    let die =
        Signal::derive(move || caption.read().as_ref().map_or(Die::SIX, |it| it.choice.die()));
    let is_reviewed = part(view, |view| view.findings.headline.is_some());
    let story = move || {
        let findings = findings.get();
        match findings.headline.zip(findings.cards.clone()) {
            Some((headline, cards)) => {
                view! { <Story headline cards findings cursor /> }.into_any()
            }
            None => {
                view! { <AnalysisProgress progress ask_again=Input::AskAgain.into() /> }.into_any()
            }
        }
    };
    let details = move || {
        view! {
            <Folded fold=Fold::Moments title=Text::review_moments view>
                <Moments moments=findings.get().moments.clone() cursor />
            </Folded>
            <Folded fold=Fold::Ledgers title=Text::luck_and_skill view>
                <Ledgers findings />
            </Folded>
            <Folded fold=Fold::Figures title=Text::chart_in_figures view>
                <Figures findings />
            </Folded>
        }
    };
    on_arrow(move |by| app.send(Input::Step(by)));

    view! {
        <Bar />
        <div class="coached review" data-review="" aria-busy=move || progress.get().map(|_| "true")>
            <div class="before">
                <ScreenTitle title=say(Text::review) unseen=true />
                <div class="story" aria-live="polite">{story}</div>
                <Chances view findings cursor whereabouts />
            </div>
            <div class="exhibit" node_ref=cursor.stage>
                <Board picture=part(view, |view| view.picture.clone())>
                    <StillDome die />
                </Board>
                <Narration caption can_retry=part(view, |view| view.can_retry) />
                <Stepper pop=cursor.pop pops whereabouts />
            </div>
            <div class="after">{move || is_reviewed.get().then(details)}</div>
        </div>
    }
}

/// The pop that is shown, and the way to another from anywhere on the page.
#[derive(Clone, Copy)]
struct Cursor {
    app: AppHandle,
    pop: Memo<usize>,
    /// The board with its caption.
    stage: NodeRef<Div>,
}

impl Cursor {
    /// The value of `aria-current`.
    fn is_at(self, pop: usize) -> Option<&'static str> {
        (self.pop.get() == pop).then_some("true")
    }

    /// Shows a pop on a board that may be out of view.
    fn reveal(self, pop: usize) {
        self.app.send(Input::Show(pop));
        self.bring_the_board_into_view();
    }

    fn bring_the_board_into_view(self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(stage) = self.stage.get_untracked() {
            stage.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}

fn side_name(text: &Text, findings: &Findings, side: Colour) -> String {
    text.side(&findings.seats, findings.rules, side)
}
