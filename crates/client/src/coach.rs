use crate::context::Context;
use crate::news::News;

#[derive(Clone, Debug)]
pub enum CoachInput {}

pub struct Coach;

impl Coach {
    pub(crate) fn new(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn handle(&mut self, _cx: &mut Context, input: CoachInput) {
        match input {}
    }

    pub(crate) fn hear(&mut self, _cx: &mut Context, _news: &News) {}
}
