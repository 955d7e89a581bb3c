//! The shape of a Fluent file without its words. The build and the tests both read it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Every message's wording by its id.
///
/// # Panics
///
/// If `source` is not valid Fluent.
pub fn messages(source: &str) -> BTreeMap<&str, Pattern<&str>> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        let near: String = source[errors[0].pos.start..].chars().take(60).collect();
        panic!("{} near {near:?}", errors[0]);
    });
    let wording = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    resource.body.into_iter().filter_map(wording).collect()
}

/// Everything between braces in `pattern`, however deep.
pub fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}

/// The variables that `pattern` uses, in alphabetical order.
pub fn variables<'a>(pattern: &'a Pattern<&'a str>) -> BTreeSet<&'a str> {
    let variable = |expression: &Expression<&'a str>| {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => Some(id.name),
            _ => None,
        }
    };
    expressions(pattern).into_iter().filter_map(variable).collect()
}
