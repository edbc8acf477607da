//! The Fluent files, by what they give when they are used.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::Entry;

use crate::command::{self, Command};
use crate::game::{ChatKind, Clock, Lives, Settings, Standard};
use crate::ids::TopicId;
use crate::language::Language;
use crate::text::catalog::{Bundle, bundle};
use crate::text::{Words, plain};

/// Between them, they reach every plural form and every other variant that goes by a number.
const NUMBERS: [u32; 7] = [0, 1, 2, 3, 4, 5, 13];

fn keys(language: Language) -> BTreeSet<String> {
    let file = FluentResource::try_new(language.texts().into()).unwrap();
    let key = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some(message.id.name.to_owned()),
        _ => None,
    };
    file.entries().filter_map(key).collect()
}

/// The arguments that a text asks for, and each way in which it comes out.
fn usage(language: Language, key: &str) -> (BTreeSet<String>, Vec<String>) {
    static BUNDLES: LazyLock<Vec<Bundle>> =
        LazyLock::new(|| Language::all().map(|one| bundle(one, one.texts())).collect());
    let bundle = &BUNDLES[language.index()];
    let pattern = bundle.get_message(key).and_then(|message| message.value()).unwrap();
    let (mut names, mut texts) = (BTreeSet::<String>::new(), Vec::new());
    for number in NUMBERS {
        loop {
            let given: FluentArgs = names.iter().map(|name| (name.clone(), number)).collect();
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&given), &mut errors).into_owned();
            match errors.pop() {
                None => break texts.push(text),
                Some(FluentError::ResolverError(ResolverError::Reference(
                    ReferenceKind::Variable { id },
                ))) => {
                    assert!(names.insert(id));
                }
                Some(error) => panic!("{language} {key}: {error}"),
            }
        }
    }
    (names, texts)
}

fn commands_named(texts: &[String]) -> BTreeSet<String> {
    let named = |text: &String| {
        let text = plain(text);
        let commands = text.match_indices('/').filter_map(|(at, _)| Command::find(&text[at..]));
        commands.map(|command| command.name).collect::<Vec<_>>()
    };
    texts.iter().flat_map(named).collect()
}

fn tags(texts: &[String]) -> BTreeSet<&str> {
    let parts = texts.iter().flat_map(|text| text.split('<').skip(1));
    parts.map(|part| part.split_once('>').expect("a closed tag").0).collect()
}

#[test]
fn every_language_has_the_same_texts_with_the_same_arguments_markup_and_commands() {
    let english = Language::default();
    for language in Language::all() {
        assert_eq!(keys(language), keys(english), "{language}");
        for key in keys(english) {
            let ((names, texts), (wanted, model)) = (usage(language, &key), usage(english, &key));
            assert_eq!(names, wanted, "{language} {key}");
            assert_eq!(tags(&texts), tags(&model), "{language} {key}");
            assert_eq!(commands_named(&texts), commands_named(&model), "{language} {key}");
            assert!(!texts.concat().contains(['❤', '🖤']), "{language} {key}: hearts mean lives");
        }
    }
}

#[test]
fn every_command_that_a_text_names_exists() {
    for key in keys(Language::default()) {
        // The terminal has one of its own.
        for name in commands_named(&usage(Language::default(), &key).1)
            .into_iter()
            .filter(|name| name != "quit")
        {
            let command = format!("/{name}");
            assert_ne!(
                Command::find(&command).unwrap().action(),
                crate::host::Action::UnknownCommand,
                "{key}"
            );
        }
    }
}

#[test]
fn every_command_on_the_menu_and_every_choice_has_words_of_its_own() {
    let standard = Standard { clock: Clock::USUAL, lives: Lives::USUAL };
    let choices = Settings::offers(ChatKind::Forum(TopicId(5)), standard).concat();
    for words in Language::all().map(|language| Words::new(language, false)) {
        let described: BTreeSet<_> =
            command::menu(false, true).map(|name| words.command(name)).collect();
        assert_eq!(described.len(), command::menu(false, true).count());
        let labels: BTreeSet<_> = choices.iter().map(|choice| words.choice(choice)).collect();
        assert_eq!(labels.len(), choices.len());
    }
}
