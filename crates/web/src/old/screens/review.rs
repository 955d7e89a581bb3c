//! A game's review: the story first, then the chart, tied to a board that steps through the game.

mod chart;
mod ledger;
mod moments;
mod story;

use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::coach::{CoachInput, Place, ReviewInput, Study};
use pyk_client::people::Face;
use pyk_game::Seats;
use pyk_rules::{Colour, Die, Rules};
use pyk_text::Text;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use self::chart::{Chart, Stepper};
use self::ledger::Ledgers;
use self::moments::{Caption, Moments};
pub(super) use self::story::Progress;
use self::story::Story;
use crate::components::{Bar, Board, ScreenTitle, StillDome};
use crate::state::{Link, on_arrow, say, use_link};

/// What the parts of the review share.
#[derive(Clone, Copy)]
struct Reviewer {
    link: Link,
    place: Memo<Option<Place>>,
    table: Memo<(Seats, Rules)>,
    /// The board with its caption.
    stage: NodeRef<Div>,
}

impl Reviewer {
    fn slice<T>(self, select: impl Fn(&Study) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.link.slice(move |client| client.coach().study().map(&select).unwrap_or_default())
    }

    fn send(self, input: ReviewInput) {
        self.link.send(CoachInput::Review(input));
    }

    /// Shows a pop on a board that may be out of view.
    fn reveal(self, pop: usize) {
        self.send(ReviewInput::Show(pop));
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(stage) = self.stage.get_untracked() {
            stage.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn pop(self) -> usize {
        self.place.get().map_or(0, |place| place.pop)
    }

    fn side(self) -> Option<Colour> {
        self.place.get().map(|place| place.side)
    }

    fn side_name(self, text: &Text, side: Colour) -> String {
        self.table.with(|(seats, rules)| text.side(seats, *rules, side))
    }

    fn face(self) -> Memo<Face> {
        self.link.slice(|client| {
            let face = |study: &Study| {
                let side = study.place().side;
                client.context().people.face(&study.seats()[side], side)
            };
            client.coach().study().map(face).unwrap_or_default()
        })
    }
}

#[component]
pub fn Review() -> impl IntoView {
    let link = use_link();
    let table = |study: &Study| (study.seats().clone(), study.game().rules());
    let reviewer = Reviewer {
        link,
        place: link.slice(|client| client.coach().study().map(Study::place)),
        table: link.slice(move |client| client.coach().study().map(table).unwrap_or_default()),
        stage: NodeRef::new(),
    };
    provide_context(reviewer);
    let picture = reviewer.slice(Study::picture);
    let die = reviewer.slice(|study| study.caption().map(|caption| caption.choice.die()));
    let is_working = reviewer.slice(Study::is_working);
    let is_reviewed = reviewer.slice(|study| study.headline().is_some());

    on_arrow(move |by| reviewer.send(ReviewInput::Step(by)));

    view! {
        <Bar />
        <div class="coached review" data-review="" aria-busy=move || is_working.get().then_some("true")>
            <div class="before">
                <ScreenTitle title=say(Text::review) unseen=true />
                <Story />
                <Chart />
            </div>
            <div class="exhibit" node_ref=reviewer.stage>
                <Board picture>
                    <StillDome die=Signal::derive(move || die.get().unwrap_or(Die::SIX)) />
                </Board>
                <Caption />
                <Stepper />
            </div>
            <div class="after">
                <Show when=move || is_reviewed.get()>
                    <Moments />
                    <Ledgers />
                </Show>
            </div>
        </div>
    }
}
