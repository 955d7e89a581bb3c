use crate::context::Context;
use crate::news::News;

#[derive(Clone, Debug)]
pub enum LobbyInput {}

pub struct Lobby;

impl Lobby {
    pub(crate) fn new(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn handle(
        &mut self,
        _cx: &mut Context,
        _table: Option<&mut crate::table::Table>,
        input: LobbyInput,
    ) {
        match input {}
    }

    pub(crate) fn hear(&mut self, _cx: &mut Context, _news: &News) {}
}
