use pyk_game::coach::DiceStats;
use pyk_rules::Die;

use super::{Tag, div, face, fragment, paragraph, span, subheading, tag, unseen};
use crate::model::statistics::DiceFigures;
use crate::text::{Message, coaching, say};

/// Where the pops come from, then each player's faces against the range of a fair die.
pub fn dice_charts(source: Message, players: &[DiceFigures]) -> Tag {
    let ten_without = coaching::percent(DiceStats::chance_of_no_six(10) as f32);
    let intro = format!("{} {}", source.text(), say::TEN_WITHOUT.with(&[&ten_without]));
    fragment(vec![paragraph("", &intro), div("tiles").child(players.iter().map(chart).collect())])
}

fn chart(figures: &DiceFigures) -> Tag {
    let (least, most) = figures.fair_range;
    let scale = figures.counts.into_iter().fold(most, u32::max) + 1;
    let share = |count: u32| u64::from(count) * 100 / u64::from(scale);
    let column = |die: &Die| {
        let count = figures.counts[die.index()];
        let sizes =
            format!("--size:{}%;--least:{}%;--most:{}%", share(count), share(least), share(most));
        tag("li", "")
            .child(unseen(&format!("{die}: ")))
            .child(span("count", &count.to_string()))
            .child(span("column", "").attr("style", &sizes))
            .child(face(*die))
    };
    div("tile")
        .child(subheading(&figures.title))
        .child(tag("ul", "faces").child(Die::ALL.iter().map(column).collect()))
        .child(paragraph("aside", &figures.text))
}
