#[derive(Clone, Debug, PartialEq)]
pub enum LibraryNotice {}

impl LibraryNotice {
    pub(super) fn is_problem(&self) -> bool {
        match *self {}
    }

    pub(super) fn remedy(&self) -> Option<super::Remedy> {
        match *self {}
    }
}
