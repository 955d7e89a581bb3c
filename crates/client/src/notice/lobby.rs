#[derive(Clone, Debug, PartialEq)]
pub enum LobbyNotice {}

impl LobbyNotice {
    pub(super) fn is_problem(&self) -> bool {
        match *self {}
    }
}
