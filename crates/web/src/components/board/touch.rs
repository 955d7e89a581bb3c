use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::components::board::{Fingers, Point, Touch};

/// The square around a board, which reports a finger in board units.
#[component]
pub fn TouchArea(
    #[prop(into)] on_touch: Callback<Touch>,
    /// Where a mouse hovers.
    #[prop(into, optional)]
    on_hover: Option<Callback<Option<Point>>>,
    children: Children,
) -> impl IntoView {
    let square = NodeRef::<Div>::new();
    let fingers = StoredValue::new(Fingers::default());
    let point = move |event: &PointerEvent| {
        let area = square.get_untracked()?.get_bounding_client_rect();
        let units = |at: i32, from: f64| {
            ((f64::from(at) - from) / area.width() * 1000.0 - 500.0).clamp(-600.0, 600.0) as i32
        };
        Some(Point(units(event.client_x(), area.left()), units(event.client_y(), area.top())))
    };
    let feel = move |event: &PointerEvent, touch| {
        let felt = fingers.write_value().filter(event.pointer_id(), touch);
        felt.map(|touch| on_touch.run(touch)).is_some()
    };
    let hover = move |point| on_hover.inspect(|on_hover| on_hover.run(point));

    let down = move |event: PointerEvent| {
        if let Some(point) = point(&event).filter(|_| event.button() == 0) {
            feel(&event, Touch::Down(point));
        }
    };
    let travel = move |event: PointerEvent| {
        let is_felt = point(&event).is_some_and(|point| feel(&event, Touch::Move(point)));
        if !is_felt && event.pointer_type() == "mouse" {
            hover(point(&event));
        }
    };
    let up = move |event: PointerEvent| {
        feel(&event, point(&event).map_or(Touch::Cancel, Touch::Up));
    };
    let leave = move |event: PointerEvent| {
        feel(&event, Touch::Cancel);
        hover(None);
    };
    view! {
        <div
            class="square"
            node_ref=square
            on:pointerdown=down
            on:pointermove=travel
            on:pointerup=up
            on:pointercancel=leave
            on:pointerleave=leave
        >
            {children()}
        </div>
    }
}
