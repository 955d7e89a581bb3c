//! Brings a screen back where it was left. The browser would try that before the screen is drawn.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use pyk_client::Screen;

use crate::browser::{history, page};

pub struct ScrollMemory {
    shown: Cell<Screen>,
    left_at: RefCell<HashMap<Screen, f64>>,
}

impl ScrollMemory {
    pub fn new() -> Self {
        history::leave_scrolling_to_us();
        Self { shown: Cell::default(), left_at: RefCell::default() }
    }

    /// Call it while the old screen is still drawn. It gives the step to take once the new one is.
    pub fn arrive(&self, screen: Screen, is_return: bool) -> impl FnOnce() + use<> {
        let mut left_at = self.left_at.borrow_mut();
        let (left, top) = (self.shown.replace(screen), page::scrolled());
        if top > 0.0 {
            left_at.insert(left, top);
            page::scroll_to(0.0);
        }
        let place = left_at.remove(&screen).filter(|_| is_return);
        move || place.into_iter().for_each(page::scroll_to)
    }
}
