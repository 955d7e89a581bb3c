//! Long work on the page's thread, cut so short that no tap waits for it.

use crate::world::Clock;

const SLICE_MS: u64 = 8;
/// For a browser that coarsens its clock.
const MOST_STEPS: usize = 1000;

/// Repeats `step` for one slice, and tells whether it ran out of work by then.
pub fn run_a_slice(clock: &dyn Clock, step: &mut dyn FnMut() -> bool) -> bool {
    let began = clock.now().millis();
    for _ in 0..MOST_STEPS {
        if !step() {
            return true;
        }
        if clock.now().millis().abs_diff(began) >= SLICE_MS {
            break;
        }
    }
    false
}
