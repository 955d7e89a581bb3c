//! Parts that several screens use.

pub mod library;
pub mod lobby;

mod avatar;
mod bar;
mod board;
mod buttons;
mod die;
mod form;
mod moves;
mod notices;
mod pictures;
mod safety;

pub use self::avatar::Avatar;
pub use self::bar::{Bar, ScreenTitle};
pub use self::board::{Board, TouchArea};
pub use self::buttons::{Button, Tool};
pub use self::die::{DieCube, StillDome};
pub use self::form::{Chip, Chips, Toggle};
pub use self::moves::MoveButton;
pub use self::notices::Notices;
pub use self::pictures::{DieFace, Icon, Piece};
pub use self::safety::{InstallCard, InstallSteps, PasteOffer};
