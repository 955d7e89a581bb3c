//! The list of features, and which of them each screen and sheet opens.

use super::Input;
use crate::data::Data;
use crate::feature::{Event, Feature};
use crate::features::*;
use crate::response::Response;
use crate::route::{Screen, Sheet};

/// A feature of the list.
pub trait Listed: Feature {
    #[doc(hidden)]
    fn within(page: &Page) -> Option<&Self>;
}

/// Makes the enum of the features, and that of their inputs. Each module has a state of the name
/// given, and an `Input`.
macro_rules! pages {
    ($($module:ident::$state:ident),* $(,)?) => {
        pub enum Page {
            $($state(Box<$module::$state>),)*
        }

        #[derive(Clone, Debug)]
        pub enum PageInput {
            $($state($module::Input),)*
        }

        impl Page {
            pub(super) fn update(&mut self, event: &Event<PageInput>, data: &mut Data) -> Response {
                match self {$(
                    Self::$state(feature) => {
                        let event = event.narrow(|input| {
                            if let PageInput::$state(own) = input { Some(own.clone()) } else { None }
                        });
                        event.map(|event| feature.update(event, $module::$state::needs(data))).into()
                    }
                )*}
            }
        }

        $(
            impl From<$module::$state> for Page {
                fn from(feature: $module::$state) -> Self {
                    Self::$state(Box::new(feature))
                }
            }

            impl Listed for $module::$state {
                fn within(page: &Page) -> Option<&Self> {
                    if let Page::$state(feature) = page { Some(feature) } else { None }
                }
            }

            impl From<$module::Input> for Input {
                fn from(input: $module::Input) -> Self {
                    Self::Page(PageInput::$state(input))
                }
            }
        )*
    };
}

pages! {
    help::Help,
    install::Install,
    menu::Menu,
    play::Play,
    settings::Preferences,

    home::Home,
    kinds::Kinds,
    people::Everyone,
    person::PersonSheet,
    results::Results,
    seat::SeatSheet,
    together::Together,

    bin::Bin,
    export::Export,
    games::MyGames,
    import::Import,
    statistics::Statistics,

    debrief::Debrief,
    judging::Judging,
    ladder::Ladder,
    learn::Learn,
    puzzles::Puzzles,
    review::Review,
    today::Today,
}

/// These are open for as long as the page is.
pub fn in_background() -> Vec<Page> {
    vec![
        install::Install::default().into(),
        export::Export::default().into(),
        games::MyGames::default().into(),
        import::Import::default().into(),
        judging::Judging::default().into(),
    ]
}

/// The game that the screen names is open by now.
pub fn of_screen(screen: Screen, data: &Data) -> Vec<Page> {
    match screen {
        Screen::Game(_) => {
            let play = play::Play::new(data).map(Page::from);
            let ending = [results::Results::default().into(), debrief::Debrief::default().into()];
            play.into_iter().chain(ending).collect()
        }
        Screen::Home => vec![home::Home::default().into(), today::Today::default().into()],
        Screen::People => vec![people::Everyone.into()],

        Screen::MyGames => vec![],
        Screen::Statistics => vec![statistics::Statistics::of(statistics::Subject::People).into()],
        Screen::Family => vec![statistics::Statistics::of(statistics::Subject::Family).into()],

        Screen::Review(_) => review::Review::new(data).map(Page::from).into_iter().collect(),
        Screen::Learn(_, side) => {
            learn::Learn::new(data, side).map(Page::from).into_iter().collect()
        }
        Screen::Puzzles(day) => vec![puzzles::Puzzles::new(data, day).into()],
        Screen::Ladder => vec![ladder::Ladder::default().into()],
    }
}

pub fn of_sheet(sheet: Sheet) -> Vec<Page> {
    match sheet {
        Sheet::Menu => vec![menu::Menu.into()],
        Sheet::Settings => vec![settings::Preferences.into()],
        Sheet::Help | Sheet::Position => vec![help::Help.into()],
        Sheet::Keys | Sheet::Install => vec![],

        Sheet::Together => vec![together::Together.into()],
        Sheet::Kinds | Sheet::Rules => vec![kinds::Kinds.into()],
        Sheet::Seat(colour) => vec![seat::SeatSheet::new(colour).into()],
        Sheet::Person(id) => vec![person::PersonSheet::new(Some(id)).into()],
        Sheet::Newcomer => vec![person::PersonSheet::new(None).into()],

        Sheet::Dice => vec![statistics::Statistics::of(statistics::Subject::ThisGame).into()],
        Sheet::Bin => vec![bin::Bin::default().into()],
        Sheet::Share | Sheet::Import => vec![],
    }
}
