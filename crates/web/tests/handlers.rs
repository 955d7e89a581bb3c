//! A handler that is put on a component outlives a redraw, and then does what the control said before.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The components that have an `on:` attribute, which belongs to the last tag opened before it.
fn components_with_handlers(source: &str) -> Vec<&str> {
    let (mut tags, mut found) = (vec![""], Vec::new());
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    for (at, letter) in source.char_indices() {
        let (before, after) = (&source[..at], &source[at + letter.len_utf8()..]);
        let name = after.split(|letter| !is_in_name(letter)).next().unwrap_or_default();
        match letter {
            // A tag inside an attribute's value ends with that value.
            '{' | '(' => tags.push(""),
            '}' | ')' if tags.len() > 1 => drop(tags.pop()),
            // Not the parameter of a type.
            '<' if !name.is_empty() && !before.ends_with(is_in_name) => {
                *tags.last_mut().unwrap() = name.rsplit(':').next().unwrap();
            }
            ' ' if name.starts_with("on:") && !name.ends_with(':') => {
                found.extend(tags.last().filter(|tag| tag.starts_with(char::is_uppercase)));
            }
            _ => {}
        }
    }
    found
}

#[test]
fn a_handler_is_found_on_a_component_and_only_there() {
    let source = "view! { <Row><a class=of::<Kind>() on:click=go /> <home::Tile on_pick=go /> \
        <Button label=|| view! { <b /> } sends=move || a > b\n on:click=go /> <home::Tile on:x=go /> }";
    assert_eq!(components_with_handlers(source), ["Button", "Tile"]);
}

#[test]
fn no_handler_is_put_on_a_component() {
    let paths = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(paths.iter().any(|path| path.ends_with("components/buttons.rs")));
    for path in paths {
        let source = fs::read_to_string(&path).unwrap();
        assert_eq!(components_with_handlers(&source), [""; 0], "{}: pass `sends`", path.display());
    }
}
