use leptos::prelude::*;
use pyk_text::Text;

/// The messages of the language in use.
#[derive(Clone, Copy)]
pub struct Words(pub ReadSignal<Text>);

pub fn use_words() -> ReadSignal<Text> {
    expect_context::<Words>().0
}

/// A message that follows the language and any signal that it reads: `say(Text::undo)`, or
/// `say(move |text| text.pops(pops.get()))`.
pub fn say(message: impl Fn(&Text) -> String + Send + Sync + 'static) -> Signal<String> {
    let text = use_words();
    Signal::derive(move || message(&text.read()))
}
