//! Finds a text in a language's file, or else in English. A file is parsed when first needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::direction::left_to_right;
use crate::language::Language;

pub(super) type Bundle = FluentBundle<FluentResource>;
type Bundles = [OnceLock<Bundle>; Language::COUNT];

pub(super) fn has(language: Language, key: &str) -> bool {
    bundles(language).any(|bundle| bundle.has_message(key))
}

pub(super) fn text(language: Language, key: &str, arguments: &FluentArgs) -> Option<String> {
    first_text(bundles(language), key, arguments)
}

/// A text that cannot be filled in, as when it refers to one that is missing, is missing too.
pub(super) fn first_text<'a>(
    mut bundles: impl Iterator<Item = &'a Bundle>,
    key: &str,
    arguments: &FluentArgs,
) -> Option<String> {
    bundles.find_map(|bundle| {
        let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}

/// Where to look, in order. The excerpt comes first, so that a menu does not load a whole file.
fn bundles<'a>(language: Language) -> impl Iterator<Item = &'a Bundle> {
    static PROFILES: Bundles = [const { OnceLock::new() }; _];
    static FILES: Bundles = [const { OnceLock::new() }; _];
    let places = move |one: Language| {
        [(&PROFILES, Language::profile as fn(_) -> _), (&FILES, Language::texts)]
            .into_iter()
            .map(move |(all, source)| all[one.index()].get_or_init(|| bundle(one, source(one))))
    };
    places(language).chain(places(Language::default()))
}

pub(super) fn bundle(language: Language, source: &str) -> Bundle {
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Isolation marks around every argument would break tappable commands; names bring their own.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("LTR", |arguments, _| match arguments {
        [FluentValue::String(text)] => left_to_right(text).into(),
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
    bundle.add_resource_overriding(resource);
    bundle
}
