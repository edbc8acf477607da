//! The page's texts, as patterns that it can fill in without a Fluent parser.
//!
//! A pattern is a list of parts: a string, `{"variable": …}`, or
//! `{"select": …, "variants": {key: pattern}, "default": key}`.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Resource, VariantKey,
};
use serde_json::{Map, Value, json};

use crate::language::Language;

/// The texts `page-<topic>-…` of each of these are fetched only by the screens that use them.
pub const PAGE_TOPICS: [&str; 4] = ["class", "coach", "history", "pick"];

/// The texts whose keys start with `page-`, without that: those of a topic, or those of none.
pub fn page_texts(language: Language, topic: Option<&str>) -> Value {
    let topic_of = |key: &str| {
        PAGE_TOPICS.into_iter().find(|one| key.split_once('-').is_some_and(|key| key.0 == *one))
    };
    let file =
        fluent_syntax::parser::parse_runtime(language.texts()).unwrap_or_else(|(file, _)| file);
    let own =
        messages(&file).filter_map(|(key, pattern)| Some((key.strip_prefix("page-")?, pattern)));
    let own = own.filter(|(key, _)| topic_of(key) == topic);
    let texts: Map<_, _> =
        own.map(|(key, pattern)| (key.into(), parts(&file, pattern).into())).collect();
    json!({ "language": language.code(), "texts": texts })
}

fn messages<'a>(
    file: &'a Resource<&'a str>,
) -> impl Iterator<Item = (&'a str, &'a Pattern<&'a str>)> {
    file.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    })
}

fn parts(file: &Resource<&str>, pattern: &Pattern<&str>) -> Vec<Value> {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => vec![json!(value)],
        PatternElement::Placeable { expression } => placeable(file, expression),
    };
    pattern.elements.iter().flat_map(element).collect()
}

fn placeable(file: &Resource<&str>, expression: &Expression<&str>) -> Vec<Value> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            vec![json!({ "variable": id.name })]
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            vec![json!(fluent_syntax::unicode::unescape_unicode_to_string(value))]
        }
        Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
            let named = messages(file).filter(|(key, _)| *key == id.name);
            named.flat_map(|(_, pattern)| parts(file, pattern)).collect()
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let key = |key: &VariantKey<&str>| match key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key.to_string()
                }
            };
            let default =
                variants.iter().find(|variant| variant.default).map(|variant| key(&variant.key));
            let variants: Map<_, _> = variants
                .iter()
                .map(|variant| (key(&variant.key), parts(file, &variant.value).into()))
                .collect();
            vec![json!({ "select": id.name, "variants": variants, "default": default })]
        }
        _ => Vec::new(),
    }
}
