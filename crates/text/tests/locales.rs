//! Every language has every message, whole.

mod common;
#[path = "../build/outline.rs"]
mod outline;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Expression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use pyk_client::Language;
use unic_langid::LanguageIdentifier;

fn languages() -> [(&'static str, String); Language::ALL.len()] {
    Language::ALL.map(|language| (language.tag(), common::source(language.tag())))
}

/// The text of a file, or of all files under a folder.
fn all_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| all_text(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The plural categories that whole numbers have in a language.
fn plural_categories(tag: &str) -> BTreeSet<String> {
    let language: LanguageIdentifier = tag.parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    (0..200).map(|count| format!("{:?}", rules.select(count).unwrap()).to_lowercase()).collect()
}

/// The named keys of each choice in `pattern` that goes by a count.
fn plural_choices(pattern: &Pattern<&str>) -> Vec<BTreeSet<String>> {
    let keys = |expression: &Expression<&str>| {
        let Expression::Select { variants, .. } = expression else { return None };
        let names = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name.to_owned()),
            VariantKey::NumberLiteral { .. } => None,
        });
        Some(names.collect::<BTreeSet<_>>())
    };
    let is_plural = |keys: &BTreeSet<String>| {
        ["one", "few", "many"].iter().any(|&category| keys.contains(category))
    };
    outline::expressions(pattern).into_iter().filter_map(keys).filter(is_plural).collect()
}

#[test]
fn every_language_has_the_english_messages_and_no_others() {
    let english = common::source("en");
    let wanted: BTreeSet<&str> = outline::messages(&english).into_keys().collect();
    for (tag, source) in languages() {
        let found: BTreeSet<&str> = outline::messages(&source).into_keys().collect();
        let odd: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "{tag}.ftl lacks or adds {odd:?}");
    }
}

#[test]
fn every_file_is_a_language_that_can_be_chosen() {
    assert_eq!(fs::read_dir(common::LOCALES).unwrap().count(), Language::ALL.len());
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = common::source("en");
    let english = outline::messages(&english);
    let has_two_words = |pattern: &Pattern<&str>| {
        pattern.elements.iter().any(|element| {
            let PatternElement::TextElement { value } = element else { return false };
            value.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() > 1
        })
    };
    for (tag, source) in languages().into_iter().filter(|&(tag, _)| tag != "en") {
        for (id, pattern) in outline::messages(&source) {
            let is_copied = english.get(id) == Some(&pattern) && has_two_words(&pattern);
            assert!(!is_copied, "{id} in {tag}.ftl");
        }
    }
}

#[test]
fn every_message_is_used() {
    let read = |path| all_text(&Path::new(common::LOCALES).join("..").join(path));
    let rust = read("crates/text/src") + &read("crates/web/src");
    let words = rust.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let on_text = |pair: &&[&str]| ["Text", "text", "Self", "self", "read"].contains(&pair[0]);
    let called: BTreeSet<String> =
        words.windows(2).filter(on_text).map(|pair| pair[1].replace('_', "-")).collect();
    let page = read("index.html") + &read("scripts/site/finish.js");

    let english = common::source("en");
    let mut unused: Vec<&str> = outline::messages(&english).into_keys().collect();
    unused.retain(|&id| !called.contains(id) && !page.contains(&format!("{{{{{id}")));
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

#[test]
fn a_message_has_the_same_variables_in_every_language() {
    let english = common::source("en");
    let english = outline::messages(&english);
    for (tag, source) in languages() {
        for (id, pattern) in outline::messages(&source) {
            let wanted = english.get(id).map(outline::variables);
            assert_eq!(Some(outline::variables(&pattern)), wanted, "{id} in {tag}.ftl");
        }
    }
}

#[test]
fn a_plural_has_every_form_of_its_language() {
    for (tag, source) in languages() {
        let wanted = plural_categories(tag);
        for (id, pattern) in outline::messages(&source) {
            for forms in plural_choices(&pattern) {
                assert!(forms.is_superset(&wanted), "{id} in {tag}.ftl needs {wanted:?}");
            }
        }
    }
}

#[test]
fn every_language_counts_by_its_own_rules() {
    let nouns = |tag| {
        let text = common::text(tag);
        [0, 1, 2, 5, 12, 21, 22].map(|count| text.pops(count)).join(", ")
    };
    assert_eq!(nouns("en"), "0 pops, 1 pop, 2 pops, 5 pops, 12 pops, 21 pops, 22 pops");
    assert_eq!(nouns("pl"), "0 rzutów, 1 rzut, 2 rzuty, 5 rzutów, 12 rzutów, 21 rzutów, 22 rzuty");
    assert_eq!(nouns("uk"), "0 кидків, 1 кидок, 2 кидки, 5 кидків, 12 кидків, 21 кидок, 22 кидки");
}

#[test]
fn a_page_that_is_served_in_place_of_the_messages_is_refused() {
    assert!(
        pyk_text::Text::new(
            "en",
            "<!doctype html><title>Not found</title>",
            pyk_text::Conventions::PLAIN
        )
        .is_err()
    );
}
