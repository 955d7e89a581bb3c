//! Serde by way of the notation and the move generator, so that whatever is read is valid.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Choice, Choices, Colour, Die, Move, Position, Rules, Step};

/// Writes a type as a plainer one, and reads it back through a check.
macro_rules! serde_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Result<Self, _> = $read;
                read(<$plain>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serde_as!(Colour, char, |colour| colour.letter(), |letter| {
    let colour = Colour::ALL.into_iter().find(|colour| colour.letter() == letter);
    colour.ok_or("a colour is r, b, y or g")
});
serde_as!(Step, u8, |step| step.number(), |number| {
    Step::new(number).ok_or("a step is a number from 0 to 32")
});
serde_as!(Die, u8, |die| die.pips(), Die::new);
serde_as!(Move, String, Move::to_string, |text| text.parse::<Move>());
serde_as!(Rules, String, Rules::to_string, |text| text.parse::<Rules>());
serde_as!(Position, (String, Rules), |position| (position.to_string(), position.rules()), |(
    text,
    rules,
)| {
    Position::parse(&text, rules)
});
serde_as!(Choices, (Position, Die), |choices| (*choices.position(), choices.die()), |(
    position,
    die,
)| Ok::<
    _,
    std::convert::Infallible,
>(
    position.choices(die)
));
serde_as!(
    Choice,
    (Position, Die, Move),
    |choice| (*choice.before(), choice.die(), choice.mv()),
    |(position, die, mv)| position.choices(die).find(mv)
);
