use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoachQuestion {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoachAnswer {}

impl CoachQuestion {
    pub(super) fn answer(self) -> CoachAnswer {
        match self {}
    }
}
