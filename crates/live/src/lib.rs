//! Play across devices, over Nostr relays. A [`Hub`] takes [`Input`]s and gives [`Output`]s, and
//! has no sockets, clocks or entropy of its own. docs/protocol.md describes what it says.
//!
//! ```
//! use pyk_game::{Game, GameId, Setup, Timestamp};
//! use pyk_invite::{Channel, Origin, Request, Start};
//! use pyk_live::{Hub, Input, Output, Secp256k1, Time};
//! use pyk_rules::Colour;
//!
//! let record = Game::new(GameId::new(1), Timestamp::default(), Setup::default())?.to_json();
//! let invite = Start::Invite { record, open: vec![Colour::Blue], relays: vec![], seed: [7; 32] };
//!
//! let mut hub = Hub::new(Origin("http://localhost:8080".into()), &Secp256k1);
//! let outputs = hub.update(Input::Page(Request::Start(Channel(1), invite)), Time::default());
//! let [Output::Report(report), Output::Connect { url, .. }, ..] = &outputs[..] else { panic!() };
//! assert!(report.view.link.starts_with("join=") && !report.view.is_sent);
//! assert_eq!(url, "ws://localhost:8080/relay");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cipher;
mod hub;
mod keys;
mod letter;
mod nostr;
mod qr;
mod relay;
mod roster;
mod session;
mod shared;
mod stage;
mod step;
mod wish;

pub use hub::{Hub, Input};
pub use keys::{Curve, Secp256k1};
pub use step::{Output, Socket, Time};
