//! Makes one gesture one click, on every control of the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::window;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::page::{intercept, within};

/// Where quick taps and held keys are meant.
const REPEATS: &str = "[data-repeats], textarea";

/// `press` is told where each press lands, and answers whether it is the echo of a double tap.
pub fn filter(press: impl Fn(f64, f64) -> bool + 'static) {
    let is_echo = Rc::new(Cell::new(false));
    intercept("pointerdown", {
        let is_echo = is_echo.clone();
        move |event: &PointerEvent| {
            is_echo.set(press(event.client_x().into(), event.client_y().into()));
        }
    });
    // Nor does an echo move the focus. In a field it selects a word.
    intercept("mousedown", {
        let is_echo = is_echo.clone();
        move |event: &MouseEvent| {
            if is_echo.get() && within(event, "input, textarea").is_none() {
                event.prevent_default();
            }
        }
    });
    intercept("click", {
        let is_echo = is_echo.clone();
        move |event: &MouseEvent| {
            // A click that no pointer made has no count.
            if is_echo.take() && event.detail() > 0 {
                swallow(event);
            }
        }
    });
    intercept("keydown", |event: &KeyboardEvent| {
        if event.repeat() && matches!(event.key().as_str(), "Enter" | " ") {
            swallow(event);
        }
    });
    click_with_second_finger(is_echo);
}

/// Browsers make no click of a tap while another finger rests on the screen.
fn click_with_second_finger(is_echo: Rc<Cell<bool>>) {
    let pressed = Rc::new(RefCell::new(None));
    intercept("pointerdown", {
        let pressed = pressed.clone();
        move |event: &PointerEvent| {
            // The board follows each finger by itself.
            let is_ours = !event.is_primary() && within(event, ".square").is_none();
            let button = within(event, "button").filter(|_| is_ours);
            pressed.replace(button.map(|button| (event.pointer_id(), button)));
        }
    });
    intercept("pointerup", move |event: &PointerEvent| {
        let released = pressed.borrow_mut().take_if(|(finger, _)| *finger == event.pointer_id());
        if let Some((_, button)) = released
            && is_over(event, &button)
            && !is_echo.get()
        {
            tap(&button);
            // Should this browser make a click after all, that one is the echo.
            is_echo.set(true);
        }
    });
}

/// A click with a count, since one without would be taken for a key, which no guard holds back.
fn tap(button: &Element) {
    let Ok(click) = MouseEvent::new("click") else { return };
    click.init_ui_event_with_a_can_bubble_and_a_cancelable_and_a_view_and_a_detail(
        "click",
        true,
        true,
        Some(&window()),
        1,
    );
    let _ = button.dispatch_event(&click);
}

fn is_over(event: &PointerEvent, element: &Element) -> bool {
    let area = element.get_bounding_client_rect();
    (area.left()..=area.right()).contains(&event.client_x().into())
        && (area.top()..=area.bottom()).contains(&event.client_y().into())
}

fn swallow(event: &Event) {
    if within(event, REPEATS).is_none() {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
}
