//! A person's rating as a line over time, among the bots' levels.

use leptos::prelude::*;
use pyk_bot::Level;
use pyk_client::components::face::Face;
use pyk_client::data::rating::WhyUnrated;
use pyk_game::coach::Rating;
use pyk_text::Text;

use crate::components::Avatar;
use crate::state::say;

/// A screen reader is told this many of the latest ratings.
const MOST_SPOKEN: usize = 10;

#[component]
pub fn RatingTile(
    ratings: Memo<Vec<Rating>>,
    why_unrated: Memo<Option<WhyUnrated>>,
    is_judging: Memo<bool>,
) -> impl IntoView {
    let latest = move || ratings.read().last().copied();
    let rank = say(move |text| match latest() {
        _ if is_judging.get() => text.judging(),
        Some(rating) => text.rank(rating.rank()),
        None if why_unrated.read().is_some() => text.ladder_not_yet_rated(),
        None => text.ladder_no_rating(),
    });
    let given_away = move |Rating { games, given_away, .. }| {
        say(move |text| text.ladder_given_away(games, text.points(given_away)))
    };
    let unrated = |why| {
        view! { <p>{say(move |text| text.ladder_last_unrated(text.why_unrated(why)))}</p> }
    };
    view! {
        <section class="tile rating">
            <h2>{say(Text::ladder_rating)}</h2>
            <p class="rank" role="status">{rank}</p>
            {move || why_unrated.get().map(unrated)}
            {move || latest().map(|_| view! { <Line ratings=ratings.get() /> })}
            <details>
                <summary>{say(Text::ladder_rating_how)}</summary>
                <p>{say(Text::ladder_rating_is)} " " {move || latest().map(given_away)}</p>
            </details>
        </section>
    }
}

#[component]
fn Line(ratings: Vec<Rating>) -> impl IntoView {
    let points = points(&ratings);
    let spoken = say(move |text| {
        let latest = &ratings[ratings.len().saturating_sub(MOST_SPOKEN)..];
        let ranks: Vec<String> = latest.iter().map(|rating| text.rank(rating.rank())).collect();
        text.ladder_over_time(ranks.join("; "))
    });
    let band = |&level: &Level| {
        view! {
            <li>
                <Avatar face=Face::Bot(level) />
                {say(move |text| text.level_name(level))}
            </li>
        }
    };
    view! {
        <div class="scale" role="img" aria-label=spoken>
            <ol>{Level::ALL.iter().rev().map(band).collect_view()}</ol>
            <svg viewBox="0 0 100 5" preserveAspectRatio="none">
                <path class="levels" d="M0 .5h100M0 1.5h100M0 2.5h100M0 3.5h100M0 4.5h100" />
                <polyline points=points.join(" ") />
                <path class="now" d=points.last().map(|at| format!("M{at}h0")) />
            </svg>
        </div>
    }
}

/// The latest game is at the right edge. Each level has a band of height 1, Master's at the top.
fn points(ratings: &[Rating]) -> Vec<String> {
    let gap = 100.0 / (ratings.len().max(2) - 1) as f32;
    let point = |(rating, games_ago): (&Rating, usize)| {
        format!("{:.1},{:.2}", 100.0 - gap * games_ago as f32, (4.5 - rating.score).min(5.0))
    };
    ratings.iter().zip((0..ratings.len()).rev()).map(point).collect()
}
