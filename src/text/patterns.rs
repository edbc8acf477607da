//! The page's texts, as patterns that it can fill in without a Fluent parser.
//!
//! A pattern is a list of parts: a string, `{"variable": …}`, or
//! `{"select": …, "variants": {key: pattern}, "default": key}`.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::{Map, Value, json};

use super::direction::left_to_right;
use crate::language::Language;

/// The texts whose keys start with `page-`, without that: those that are `wanted`.
pub fn page_texts(language: Language, wanted: &dyn Fn(&str) -> bool) -> Value {
    json!({
        "language": language.code(),
        "direction": if language.is_right_to_left() { "rtl" } else { "ltr" },
        "texts": patterns(language.texts(), Language::default().texts(), wanted),
    })
}

/// Those of a file, and in English those that it lacks.
pub(super) fn patterns(
    own: &str,
    english: &str,
    wanted: &dyn Fn(&str) -> bool,
) -> Map<String, Value> {
    let stands_in = own != english;
    let (own, english) = (File::parse(own, false), File::parse(english, stands_in));
    let text = |key: &&str| {
        let name = key.strip_prefix("page-").filter(|name| wanted(name))?;
        Some((name.into(), own.message(key).or_else(|| english.message(key))?.into()))
    };
    english.messages.keys().filter_map(text).collect()
}

struct File<'a> {
    messages: HashMap<&'a str, Pattern<&'a str>>,
    /// It is English under another language's plural rules, whose `one` may take in 0 or 21.
    stands_in: bool,
}

impl<'a> File<'a> {
    fn parse(source: &'a str, stands_in: bool) -> Self {
        let file = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(file, _)| file);
        let messages = file.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Self { messages: messages.collect(), stands_in }
    }

    /// Nothing if it is missing, or refers to a text that is.
    fn message(&self, key: &str) -> Option<Vec<Value>> {
        self.parts(self.messages.get(key)?)
    }

    fn parts(&self, pattern: &Pattern<&str>) -> Option<Vec<Value>> {
        let element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(vec![json!(value)]),
            PatternElement::Placeable { expression } => self.placeable(expression),
        };
        Some(pattern.elements.iter().map(element).collect::<Option<Vec<_>>>()?.concat())
    }

    fn placeable(&self, expression: &Expression<&str>) -> Option<Vec<Value>> {
        use InlineExpression::{
            FunctionReference, MessageReference, StringLiteral, VariableReference,
        };
        let part = match expression {
            Expression::Inline(VariableReference { id }) => json!({ "variable": id.name }),
            Expression::Inline(StringLiteral { value }) => {
                json!(fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            Expression::Inline(FunctionReference { id, arguments }) if id.name == "LTR" => {
                let [StringLiteral { value }] = arguments.positional[..] else { return None };
                json!(left_to_right(value))
            }
            Expression::Inline(MessageReference { id, .. }) => return self.message(id.name),
            Expression::Select { selector: VariableReference { id }, variants } => {
                let default = self.key(&variants.iter().find(|variant| variant.default)?.key);
                let variants = variants.iter().map(|variant| {
                    Some((self.key(&variant.key), self.parts(&variant.value)?.into()))
                });
                let variants: Map<_, _> = variants.collect::<Option<_>>()?;
                json!({ "select": id.name, "variants": variants, "default": default })
            }
            _ => return None,
        };
        Some(vec![part])
    }

    fn key(&self, key: &VariantKey<&str>) -> String {
        match *key {
            VariantKey::Identifier { name: "one" } if self.stands_in => "1".into(),
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                key.into()
            }
        }
    }
}
