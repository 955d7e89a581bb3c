//! All that Pyk! says, in the language of one Fluent file from `locales/`.
//!
//! ```
//! use pyk_text::{Conventions, Text};
//!
//! let text = Text::new("pl", include_str!("../../../locales/pl.ftl"), Conventions::PLAIN)?;
//! assert_eq!(text.pops(22), "22 rzuty");
//! assert_eq!(text.fine_percent(0.524), "52,4%");
//! # Ok::<(), pyk_text::UnreadableMessages>(())
//! ```
//!
//! Each message of `locales/en.ftl` is a method of [`Text`]: its id in snake case, with its
//! variables as parameters in alphabetical order. The other methods make sentences of the game's
//! enums.

// A new rule, reason or error must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

mod names;
mod numbers;
mod poster;
mod sentences;

use std::{fmt, sync::Arc};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use names::{isolated, quoted};
pub use numbers::Conventions;
pub use poster::{Caption, Poster};
pub use sentences::Deed;

/// The messages of one language. Clones share them.
#[derive(Clone)]
pub struct Text {
    bundle: Arc<FluentBundle<FluentResource>>,
    conventions: Conventions,
}

/// A message without variables, such as `Text::undo`, to be put into words later.
pub type Words = fn(&Text) -> String;

/// Why a language's file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the messages cannot be read: {0}")]
pub struct UnreadableMessages(String);

impl Text {
    /// Reads the Fluent `source` of a language.
    pub fn new(
        tag: &str,
        source: impl Into<String>,
        conventions: Conventions,
    ) -> Result<Self, UnreadableMessages> {
        let resource = FluentResource::try_new(source.into())
            .map_err(|(_, errors)| UnreadableMessages(errors[0].to_string()))?;
        let locale = tag.parse().map_err(|_| UnreadableMessages(tag.to_owned()))?;
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Fluent would isolate every number and word. `names` isolates the few that need it.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Ok(Self { bundle: Arc::new(bundle), conventions })
    }

    /// A message that the file lacks shows as its id. The tests keep that from shipping.
    fn format(&self, id: &str, variables: &[(&str, FluentValue)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments: FluentArgs = variables.iter().cloned().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

mod messages {
    // The ids are named for translators: `from-base` is no conversion.
    #![allow(clippy::wrong_self_convention)]

    use super::{FluentValue, Text};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bundle, &other.bundle)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Text").field(&self.bundle.locales).finish()
    }
}
