use leptos::prelude::*;
use pyk_text::Text;

/// The messages of the language in use.
#[derive(Clone, Copy)]
pub struct Words(pub Signal<Text>);

/// A signal remembers its past readers until it next changes, and the language hardly ever does. So
/// each screen and sheet reads it through a memo of its own, which takes them along when it goes.
pub fn provide_own_words() {
    let text = use_words();
    provide_context(Words(Memo::new(move |_| text.get()).into()));
}

pub fn use_words() -> Signal<Text> {
    expect_context::<Words>().0
}

/// A message that follows the language and any signal that it reads: `say(Text::undo)`, or
/// `say(move |text| text.pops(pops.get()))`.
pub fn say(message: impl Fn(&Text) -> String + Send + Sync + 'static) -> Signal<String> {
    say_boxed(Box::new(message))
}

/// So that the signal's code is compiled once, and not for each message.
fn say_boxed(message: Box<dyn Fn(&Text) -> String + Send + Sync>) -> Signal<String> {
    let text = use_words();
    Signal::derive(move || message(&text.read()))
}
