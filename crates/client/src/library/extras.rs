//! What travels in Export all beside the games.

use pyk_game::Extras;

use crate::context::Context;
use crate::world::StoreFault;

pub fn gather(_cx: &Context) -> Extras {
    Extras::new()
}

pub fn take_in(_cx: &mut Context, _extras: &Extras) -> Result<(), StoreFault> {
    Ok(())
}
