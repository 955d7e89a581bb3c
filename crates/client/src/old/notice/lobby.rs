use pyk_game::Name;

use crate::people::Objection;

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyNotice {
    BadName(Objection),
    /// When the game began, this name was someone else's.
    NameInUse(Name),
}

impl LobbyNotice {
    pub(super) const fn is_problem(&self) -> bool {
        match self {
            Self::BadName(_) | Self::NameInUse(_) => true,
        }
    }
}
