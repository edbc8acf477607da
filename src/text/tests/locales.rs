//! The Fluent files, by what they give when they are used.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::Entry;

use crate::command::{self, Command};
use crate::features::tests::{label, read_level, read_order};
use crate::game::{ChatKind, Clock, Lives, Settings, Standard};
use crate::ids::TopicId;
use crate::language::Language;
use crate::pasted::{self, DueFault, Refusal};
use crate::puzzle::Level;
use crate::text::Notice;
use crate::text::catalog::{Bundle, bundle, first_text};
use crate::text::patterns::patterns;
use crate::text::{Words, plain};
use crate::time::{Moment, Zone};

/// Between them, they reach every plural form and every other variant that goes by a number.
const NUMBERS: [u32; 9] = [0, 1, 2, 3, 4, 5, 13, 21, 22];

pub(super) fn keys(language: Language) -> BTreeSet<String> {
    let file = FluentResource::try_new(language.texts().into()).unwrap();
    let key = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some(message.id.name.to_owned()),
        _ => None,
    };
    file.entries().filter_map(key).collect()
}

/// The arguments that a text asks for, and each way in which it comes out.
pub(super) fn usage(language: Language, key: &str) -> (BTreeSet<String>, Vec<String>) {
    static BUNDLES: LazyLock<Vec<Bundle>> =
        LazyLock::new(|| Language::all().map(|one| bundle(one, one.texts())).collect());
    let bundle = &BUNDLES[language.index()];
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let pattern = pattern.unwrap_or_else(|| panic!("{language} lacks {key}"));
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

/// The slashes of a list of words are no commands.
fn commands_named(key: &str, texts: &[String]) -> BTreeSet<String> {
    let named = |text: &String| {
        let text = plain(text);
        let commands = text.match_indices('/').filter_map(|(at, _)| Command::find(&text[at..]));
        commands.map(|command| command.name).collect::<Vec<_>>()
    };
    texts.iter().filter(|_| !key.starts_with("words-")).flat_map(named).collect()
}

fn tags(texts: &[String]) -> BTreeSet<&str> {
    let parts = texts.iter().flat_map(|text| text.split('<').skip(1));
    parts.map(|part| part.split_once('>').expect("a closed tag").0).collect()
}

#[test]
fn every_language_has_the_same_texts_with_the_same_arguments_markup_and_commands() {
    let english = Language::default();
    for language in Language::all() {
        let odd = &keys(language) ^ &keys(english);
        assert!(odd.is_empty(), "only one of {language} and {english} has {odd:?}");
        for key in keys(english) {
            let ((names, texts), (wanted, model)) = (usage(language, &key), usage(english, &key));
            assert_eq!(names, wanted, "{language} {key}");
            assert_eq!(tags(&texts), tags(&model), "{language} {key}");
            assert_eq!(
                commands_named(&key, &texts),
                commands_named(&key, &model),
                "{language} {key}"
            );
            assert!(!texts.concat().contains(['❤', '🖤']), "{language} {key}: hearts mean lives");
        }
    }
}

#[test]
fn every_command_that_a_text_names_exists() {
    for key in keys(Language::default()) {
        // The terminal has one of its own.
        for name in commands_named(&key, &usage(Language::default(), &key).1)
            .into_iter()
            .filter(|name| name != "quit")
        {
            let command = format!("/{name}");
            let action = Command::find(&command).unwrap().action(Default::default(), false);
            assert!(!matches!(action, crate::host::Action::UnknownCommand), "{key}");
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
        let labels: BTreeSet<_> = choices.iter().map(|choice| label(words, choice, true)).collect();
        assert_eq!(labels.len(), choices.len());
    }
}

/// In Russian 21 takes the form of 1, and in Hindi 0 does, so a text for exactly one must say `[1]`.
#[test]
fn a_number_that_english_gives_is_given_in_every_language() {
    for key in keys(Language::default()).into_iter().filter(|key| !key.starts_with("words-")) {
        let (_, model) = usage(Language::default(), &key);
        for language in Language::all() {
            let texts = NUMBERS.iter().zip(usage(language, &key).1).zip(&model);
            for ((number, text), english) in texts.filter(|((number, _), _)| **number > 20) {
                let has_it = |text: &str| text.contains(&number.to_string());
                assert_eq!(has_it(&text), has_it(english), "{language} {key}: {text}");
            }
        }
    }
}

#[test]
fn plurals_follow_each_language_s_rules() {
    let points = |code, count: u32| {
        Words::new(Language::nearest(code), false).with("points", [("points", count.into())])
    };
    let counts = [0, 1, 2, 5, 11, 21, 22, 112];
    let forms = |code| counts.map(|count| points(code, count)).join(", ");
    assert_eq!(
        forms("ru"),
        "0 очков, 1 очко, 2 очка, 5 очков, 11 очков, 21 очко, 22 очка, 112 очков"
    );
    assert_eq!(
        forms("uk"),
        "0 балів, 1 бал, 2 бали, 5 балів, 11 балів, 21 бал, 22 бали, 112 балів"
    );
    assert_eq!([0, 1, 2].map(|count| points("pt", count)), ["0 pontos", "1 ponto", "2 pontos"]);
}

#[test]
fn a_text_that_is_missing_or_broken_falls_back_to_english() {
    let (english, russian) = (Language::default(), Language::nearest("ru"));
    let partial = "cheer = Да!\nhint-prize = { points }\npage-play = Играть\n";
    let bundles = [bundle(russian, partial), bundle(english, english.texts())];
    let text = |key| first_text(bundles.iter(), key, &[("points", 21)].into_iter().collect());
    assert_eq!(text("cheer").unwrap(), "Да!");
    assert_eq!(text("stale").unwrap(), "That hand is over.");
    assert_eq!(text("hint-prize").unwrap(), "This hand now pays 21 points.");

    let page = patterns(partial, english.texts(), &|_| true);
    assert_eq!([&page["play"][0], &page["undo"][0]], ["Играть", "Undo"]);
}

#[test]
fn what_telegram_shows_in_little_room_fits_in_every_language() {
    for language in Language::all() {
        for key in keys(language) {
            let limit = match key.split('-').collect::<Vec<_>>()[..] {
                ["bot", "description"] => 512,
                ["bot", ..] => 120,
                ["command", ..] => 256,
                ["button" | "choice", ..] | ["inline", "placeholder"] => 64,
                _ => 4096,
            };
            for text in usage(language, &key).1 {
                let text = plain(&Words::new(language, false).laid_out(text));
                assert!(text.chars().count() <= limit, "{language} {key}: {text}");
            }
        }
    }
}

#[test]
fn every_language_s_cities_levels_and_days_can_be_typed() {
    let now = Moment(1_797_847_200_000);
    for language in Language::all() {
        for (city, zone) in language.cities() {
            assert_eq!(pasted::zone(city).unwrap(), zone.parse().unwrap(), "{city}");
        }
        for level in Level::ALL {
            assert_eq!(read_level(&Words::new(language, false).level(level)), Some(level));
        }
        let due = |text: &str| match pasted::due(text, &Zone::default(), now) {
            Err(Refusal::Due(fault, _)) if fault != DueFault::Unreadable => Err(fault),
            read => Ok(read.unwrap()),
        };
        for (key, shape) in [("words-weekdays", "_ 17:00"), ("words-months", "15 _")] {
            let (own, english) = (language.words(key), Language::default().words(key));
            assert_eq!(own.len(), english.len(), "{language} {key}");
            for (spellings, english) in own.into_iter().zip(english) {
                let first = spellings.split('/').next().unwrap();
                assert_eq!(due(&shape.replace('_', first)), due(&shape.replace('_', english)));
            }
        }
    }
}

#[test]
fn every_example_that_a_text_gives_is_understood() {
    let now = Moment(1_797_847_200_000);
    for language in Language::all() {
        let examples = |key: &str| {
            let text = usage(language, key).1.remove(0);
            let codes = text.split("<code>").skip(1).filter_map(|rest| rest.split_once("</code>"));
            codes.map(|(code, _)| code.to_owned()).collect::<Vec<_>>()
        };
        for date in ["due-unreadable", "due-two-days", "ask-work-due"].map(examples).concat() {
            assert!(pasted::due(&date, &Zone::default(), now).is_ok(), "{date}");
        }
        for zone in ["no-such-zone", "ask-class-zone"].map(examples).concat() {
            assert!(pasted::zone(&zone).is_ok(), "{zone}");
        }
        for work in ["ask-work", "usage-work"].map(|key| examples(key).remove(0)) {
            let order =
                read_order(&work, Notice::new("usage-work"), Default::default()).expect(&work);
            assert!(pasted::due(&order.due.unwrap(), &Zone::default(), now).is_ok(), "{work}");
        }
        let keys = [
            "usage-deal",
            "usage-practice",
            "usage-coach",
            "usage-challenge",
            "usage-class",
            "alarm-ask-zone",
        ];
        for example in keys.map(examples).concat() {
            let command = Command::find(&example);
            assert!(
                command
                    .is_none_or(|one| !one.action(Default::default(), false).terms().is_mistyped),
                "{example}"
            );
        }
    }
}
