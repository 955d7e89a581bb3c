use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::board::{Point, Touch};

/// The square around a board, which reports a finger in board units. Of several fingers it follows
/// the one that came last, so that one resting on the board blocks nothing.
#[component]
pub fn TouchArea(
    #[prop(into)] on_touch: Callback<Touch>,
    /// Where a mouse hovers.
    #[prop(into, optional)]
    on_hover: Option<Callback<Option<Point>>>,
    children: Children,
) -> impl IntoView {
    let square = NodeRef::<Div>::new();
    let finger = StoredValue::new(None);
    let point = move |event: &PointerEvent| {
        let area = square.get_untracked()?.get_bounding_client_rect();
        let units = |at: i32, from: f64| {
            ((f64::from(at) - from) / area.width() * 1000.0 - 500.0).clamp(-600.0, 600.0) as i32
        };
        Some(Point(units(event.client_x(), area.left()), units(event.client_y(), area.top())))
    };
    let is_followed = move |event: &PointerEvent| finger.get_value() == Some(event.pointer_id());
    let hover = move |point| on_hover.inspect(|on_hover| on_hover.run(point));

    let down = move |event: PointerEvent| {
        if let Some(point) = point(&event).filter(|_| event.button() == 0) {
            finger.set_value(Some(event.pointer_id()));
            on_touch.run(Touch::Down(point));
        }
    };
    let travel = move |event: PointerEvent| {
        if let Some(point) = point(&event).filter(|_| is_followed(&event)) {
            on_touch.run(Touch::Move(point));
        } else if event.pointer_type() == "mouse" {
            hover(point(&event));
        }
    };
    let end = move |event: &PointerEvent, touch| {
        if is_followed(event) {
            finger.set_value(None);
            on_touch.run(touch);
        }
    };
    let leave = move |event: PointerEvent| {
        end(&event, Touch::Cancel);
        hover(None);
    };
    view! {
        <div
            class="square"
            node_ref=square
            on:pointerdown=down
            on:pointermove=travel
            on:pointerup=move |event| end(&event, point(&event).map_or(Touch::Cancel, Touch::Up))
            on:pointercancel=leave
            on:pointerleave=leave
        >
            {children()}
        </div>
    }
}
