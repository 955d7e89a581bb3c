//! Deleted games, to bring back or to be rid of.

use leptos::prelude::*;
use pyk_client::Remedy;
use pyk_client::data::games::BIN_DAYS;
use pyk_client::features::bin::{self, BinRow, Input, View};
use pyk_text::Text;

use crate::components::{Button, game_facts, paged};
use crate::state::{say, use_view, use_words};

#[component]
pub fn Bin() -> impl IntoView {
    let (view, words) = (use_view::<bin::Bin>(), use_words());
    view! {
        <div class="stack bin">
            <p>{say(|text| text.bin_keeps(BIN_DAYS))}</p>
            {move || contents(&view.read(), &words.read())}
        </div>
    }
}

fn contents(view: &View, text: &Text) -> AnyView {
    if view.games.rows.is_empty() {
        return view! { <p class="tile">{text.bin_is_empty()}</p> }.into_any();
    }
    let row = |row: &BinRow| deleted_game(row, &view.locale, text);
    vec![emptying(view.is_asking), paged("tiles", &view.games, Input::ShowMore, &row)].into_any()
}

/// The question takes the button's place, so that a second tap lands on no answer.
fn emptying(is_asking: bool) -> AnyView {
    if !is_asking {
        let label = say(Text::bin_empty);
        return view! { <Button class="quiet" icon="delete" label sends=Input::Ask(true) /> }
            .into_any();
    }
    view! {
        <div class="tile warning">
            <p tabindex="-1" data-focus="">{say(Text::bin_ask)}</p>
            <div class="tool-pair">
                <Button class="big" icon="undo" label=say(Text::bin_no) sends=Input::Ask(false) />
                <Button class="big" icon="delete" label=say(Text::bin_yes) sends=Input::Empty />
            </div>
        </div>
    }
    .into_any()
}

fn deleted_game(row: &BinRow, locale: &str, text: &Text) -> AnyView {
    let facts = match &row.game {
        Ok(game) => game_facts(game, None, locale, text),
        Err(error) => view! { <p>{text.save_unreadable(text.record_error(error))}</p> }.into_any(),
    };
    let (facts_id, restore) = (format!("binned-{}", row.id), Remedy::Restore(vec![row.id]));
    view! {
        <li class="game-row binned">
            <div id=facts_id.clone() class="bookmark">{facts}</div>
            <div class="last-chance" role="group" aria-labelledby=facts_id>
                <span class="aside">{text.bin_days_left(row.days_left)}</span>
                <Button class="quiet" icon="undo" label=say(Text::restore) sends=restore />
            </div>
        </li>
    }
    .into_any()
}
