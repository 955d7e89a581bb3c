//! Long work on the page's thread, cut so short that no tap waits for it.

use crate::context::Context;
use crate::effect::Ticket;
use crate::news::News;

const SLICE_MS: u64 = 8;
/// For a browser that coarsens its clock.
const MOST_STEPS: usize = 1000;

/// The timer of one job.
#[derive(Debug, Default)]
pub struct Slices(Option<Ticket>);

impl Slices {
    pub fn is_due(&self, news: &News) -> bool {
        self.0.is_some_and(|ticket| *news == News::Woke(ticket))
    }

    /// Asks for a slice, unless one is coming.
    pub fn ask_after(&mut self, cx: &mut Context, millis: u32) {
        self.0.get_or_insert_with(|| cx.wake_after(millis));
    }

    /// Repeats `step` for one slice, and tells whether it ran out of work. If not, another is due.
    pub fn run(&mut self, cx: &mut Context, mut step: impl FnMut(&mut Context) -> bool) -> bool {
        self.0 = None;
        let began = cx.now().millis();
        for _ in 0..MOST_STEPS {
            if !step(cx) {
                return true;
            }
            if cx.now().millis().abs_diff(began) >= SLICE_MS {
                break;
            }
        }
        self.ask_after(cx, 0);
        false
    }
}
