//! An error quotes the input that it refuses, which can be of any length.

const LONGEST_MESSAGE: usize = 400;
/// The limit on a word, in a message that is too long.
const LONGEST_WORD: usize = 60;

/// `message`, with its long words and then its middle cut out if it is too long. The cause stands
/// before and after the quotation, so both ends are kept.
pub fn abridged(message: &str) -> String {
    if message.chars().count() <= LONGEST_MESSAGE {
        return message.to_owned();
    }
    let words: Vec<_> = message.split(' ').map(|word| ends_of(word, LONGEST_WORD)).collect();
    ends_of(&words.join(" "), LONGEST_MESSAGE)
}

fn ends_of(text: &str, longest: usize) -> String {
    let length = text.chars().count();
    if length <= longest {
        return text.to_owned();
    }
    let (head, tail) = (longest / 2, (longest - 1) / 2);
    text.chars().take(head).chain(['…']).chain(text.chars().skip(length - tail)).collect()
}
