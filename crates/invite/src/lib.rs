//! What the page knows of play across devices: invitation links, relay addresses, and the plain
//! [`Request`]s and [`Report`]s that it exchanges with the protocol. The protocol itself, with its
//! cryptography, is `pyk-live`, and is loaded only when it is needed.
//!
//! ```
//! use pyk_invite::{Invitation, LinkError};
//!
//! let relays = vec!["wss://relay.example.org".parse()?];
//! let invitation = Invitation { secret: [7; 16], founder: [9; 32], renewals: 0, day: 0, relays };
//! let link = format!("https://example.org/pyk/#{}", invitation.fragment());
//!
//! assert_eq!(Invitation::find_in(&format!("Join us: {link} !")), Some(Ok(invitation)));
//! assert_eq!(Invitation::find_in(&link[..80]), Some(Err(LinkError::Cut)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod link;
mod relays;
mod report;
mod request;
mod view;

pub use link::{Invitation, LinkError, TableId};
pub use relays::{AddressError, MAX_RELAYS, Origin, RelayAddress, parse_relays};
pub use report::{News, QrCode, Refusal, Report};
pub use request::{Channel, Order, Reaction, Request, Seed, Sitter, Start};
pub use view::{
    Place, RelayState, Standing, TakeOver, Trouble, UndoAsked, View, Visitor, expected_guest,
    next_person,
};
