#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    UpdateWaits,
}
