//! Parts that several screens use.

mod kind_picture;
mod person_form;
mod picks;
mod tabs;

mod game_row;
mod paging;

mod analysis;
mod quiz;

pub use self::analysis::AnalysisProgress;
pub use self::quiz::{AnswerMarks, Marks, Quiz};

mod avatar;
mod bar;
mod board;
mod buttons;
mod die;
mod form;
mod moves;
mod notices;
mod pictures;
mod transfer;

pub use self::avatar::Avatar;
pub use self::bar::{Bar, ScreenTitle};
pub use self::board::{Board, TouchArea};
pub use self::buttons::{Button, Sends, Tool};
pub use self::die::{DieCube, StillDome};
pub use self::form::{Chip, Chips, Toggle};
pub use self::game_row::game_facts;
pub use self::kind_picture::{KindPicture, kind_hook};
pub use self::moves::MoveButton;
pub use self::notices::Notices;
pub use self::paging::paged;
pub use self::person_form::{HelperToggles, NameForm, PersonFields, Question};
pub use self::picks::{FaceButton, NewcomerButton, pressed};
pub use self::pictures::{DieFace, Icon, Piece};
pub use self::tabs::FamilyTabs;
pub use self::transfer::{CopyAllButton, ExportAllButton, PasteAllButton, SaveButton, ShareButton};
