//! Play across devices: pretend browsers run the real protocol, and meet at the model of a relay.

#[path = "../../../live/tests/simulation/world/cheap.rs"]
mod cheap;
mod faults;
mod joining;
mod people;
mod playing;
#[path = "../../../live/tests/simulation/world/relay.rs"]
mod relay;
mod town;
