use crate::context::Context;
use crate::news::News;

#[derive(Clone, Debug)]
pub enum LibraryInput {}

pub struct Library;

impl Library {
    pub(crate) fn new(_cx: &mut Context) -> Self {
        Self
    }

    pub(crate) fn handle(&mut self, _cx: &mut Context, input: LibraryInput) {
        match input {}
    }

    pub(crate) fn hear(&mut self, _cx: &mut Context, _news: &News) {}

    pub(crate) fn remedy(&mut self, _cx: &mut Context, _remedy: crate::notice::Remedy) {}

    /// Takes in the game of a link that was opened, and gives the screen that shows it.
    pub(crate) fn open_link(&mut self, _cx: &mut Context, _link: &str) -> Option<crate::Screen> {
        None
    }
}
