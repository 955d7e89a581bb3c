#[derive(Clone, Debug, PartialEq)]
pub enum CoachNotice {}

impl CoachNotice {
    pub(super) fn is_problem(&self) -> bool {
        match *self {}
    }
}
