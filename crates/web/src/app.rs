//! The root: the screen that the address names, and the sheet over it.

use leptos::ev;
use leptos::prelude::*;
use pyk_client::Screen;
use pyk_text::Text;

use crate::screens::{
    Family, GameScreen, Home, Ladder, Learn, MyGames, People, Puzzles, Review, Statistics,
};
use crate::sheets::Sheets;
use crate::state::{comes_from, provide_own_words, use_link, use_words};

#[component]
pub fn App() -> impl IntoView {
    let text = use_words();
    let screen = use_link().slice(|client| client.context().route.screen);
    Effect::new(move || {
        document().set_title(&format!("Pyk! · {}", title(screen.get())(&text.read())));
    });
    let has_keyboard = RwSignal::new(false);
    let listener = window_event_listener(ev::keydown, move |event| {
        // A phone's own keyboard sends keys too, but only to a text box.
        if !has_keyboard.get_untracked() && !comes_from(&event, "input, textarea") {
            has_keyboard.set(true);
        }
    });
    on_cleanup(move || listener.remove());
    // Keyed, so that one game's elements are never reused for the next.
    view! {
        <main tabindex="-1" class:keyboard=has_keyboard>
            <For each=move || [screen.get()] key=|screen| *screen children=draw />
        </main>
        <Sheets />
    }
}

fn draw(screen: Screen) -> AnyView {
    provide_own_words();
    match screen {
        Screen::Home => view! { <Home /> }.into_any(),
        Screen::Game(_) => view! { <GameScreen /> }.into_any(),
        Screen::Review(_) => view! { <Review /> }.into_any(),
        Screen::Learn(_) => view! { <Learn /> }.into_any(),
        Screen::Puzzles(_) => view! { <Puzzles /> }.into_any(),
        Screen::Ladder => view! { <Ladder /> }.into_any(),
        Screen::MyGames => view! { <MyGames /> }.into_any(),
        Screen::Statistics => view! { <Statistics /> }.into_any(),
        Screen::Family => view! { <Family /> }.into_any(),
        Screen::People => view! { <People /> }.into_any(),
    }
}

fn title(screen: Screen) -> fn(&Text) -> String {
    match screen {
        Screen::Home => Text::tagline,
        Screen::Game(_) => Text::game,
        Screen::Review(_) => Text::review,
        Screen::Learn(_) => Text::title_learn,
        Screen::Puzzles(_) => Text::title_puzzles,
        Screen::Ladder => Text::title_ladder,
        Screen::MyGames => Text::my_games,
        Screen::Statistics => Text::statistics,
        Screen::Family => Text::title_family,
        Screen::People => Text::title_people,
    }
}
