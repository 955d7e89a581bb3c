//! The table of messages: English, then Polish.
//!
//! A name never has to agree with a verb or take a case: English uses the past tense, and Polish
//! puts the name before or after a colon.

macro_rules! messages {
    ($($name:ident: $($wording:literal),+;)+) => {
        use crate::text::{Language, Message};

        $(pub const $name: Message = {
            // A missing language is a compile error.
            let _: [&str; Language::ALL.len()] = [$($wording),+];
            Message(concat!($($wording, "\n"),+))
        };)+

        #[cfg(test)]
        pub(super) const ALL: &[Message] = &[$($name),+];
    };
}

mod coach;
mod game;
mod help;
mod page;
mod problems;
mod setup;

pub mod say {
    pub use super::{coach::*, game::*, help::*, page::*, problems::*, setup::*};
}

#[cfg(test)]
pub(super) fn all() -> Vec<super::Message> {
    [coach::ALL, game::ALL, help::ALL, page::ALL, problems::ALL, setup::ALL].concat()
}
