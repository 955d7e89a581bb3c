use leptos::prelude::*;
use pyk_game::coach::DiceStats;
use pyk_rules::Die;

use super::{face, group, paragraph, span, subheading, unseen};
use crate::model::statistics::DiceFigures;
use crate::text::{Message, coaching, say};

/// Where the pops come from, then each player's faces against the range of a fair die.
pub fn dice_charts(source: Message, players: Vec<DiceFigures>) -> Vec<AnyView> {
    let ten_without = coaching::percent(DiceStats::chance_of_no_six(10) as f32);
    let intro = format!("{} {}", source.text(), say::TEN_WITHOUT.with(&[&ten_without]));
    vec![paragraph("", intro), group("tiles", players.into_iter().map(chart).collect())]
}

fn chart(figures: DiceFigures) -> AnyView {
    let (least, most) = figures.fair_range;
    let scale = figures.counts.into_iter().fold(most, u32::max) + 1;
    let share = |count: u32| format!("{}%", u64::from(count) * 100 / u64::from(scale));
    let column = |die: Die| {
        let count = figures.counts[die.index()];
        view! {
            <li>
                {unseen(format!("{die}: "))}
                {span("count", count.to_string())}
                <span class="column" style:--size=share(count) style:--least=share(least) style:--most=share(most) />
                {face(die)}
            </li>
        }
        .into_any()
    };
    let columns =
        view! { <ul class="faces">{Die::ALL.map(column).into_iter().collect::<Vec<_>>()}</ul> }
            .into_any();
    group("tile", vec![subheading(figures.title), columns, paragraph("aside", figures.text)])
}
