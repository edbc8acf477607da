//! "Hint", "again", "I don't know", a button's label: what people say in private in place of a
//! command.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::features::coach::CoachRequest;
use crate::features::help::HelpRequest;
use crate::features::play::PlayRequest;
use crate::game::{Destination, Game, Input, Mode, Vote, WhenLeft};
use crate::host::{
    Action, Asker, Feature, Handler, Serve, Served, Venue, View, read, typed_buttons,
};
use crate::ids::{GameId, TopicId};
use crate::language::Language;
use crate::puzzle::letters;
use crate::text::{Chat, ChatMessage};

pub struct PlainWords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlainWord {
    Hint,
    Help,
    Again,
    Skip,
    Stop,
    DontKnow,
    /// With its data.
    Button(&'static str),
}

/// A word is too easily said to cost a life or a game, so it gets buttons.
#[derive(Clone, Debug, PartialEq)]
struct Offer {
    game: GameId,
    round: u32,
    /// As buttons name them.
    moves: &'static [&'static str],
    has_lives: bool,
}

impl Serve for Offer {
    fn handler(self) -> Handler {
        let Self { game, round, moves, has_lives } = self;
        let message = move |chat: Chat| {
            let html = match moves {
                ["stop"] => chat.say("offer-stop"),
                _ => {
                    let question =
                        chat.say(if moves == ["skip"] { "offer-skip" } else { "offer-stuck" });
                    chat.sentences([question, chat.say_if(has_lives, "offer-costs-life")])
                }
            };
            let button = |name| {
                chat.button(&format!("button-{name}"), format!("move:{:x}:{round}:{name}", game.0))
            };
            ChatMessage::new(html, [moves.iter().map(button).collect()])
        };
        read(move |_| Ok(View::in_chat(message)))
    }
}

const KEYS: [(&str, PlainWord); 6] = [
    ("words-hint", PlainWord::Hint),
    ("words-help", PlainWord::Help),
    ("words-again", PlainWord::Again),
    ("words-skip", PlainWord::Skip),
    ("words-stop", PlainWord::Stop),
    ("words-dont-know", PlainWord::DontKnow),
];

/// Each button whose label can be typed. `build.rs` copies out the labels.
fn labels() -> impl Iterator<Item = (&'static str, PlainWord)> {
    LABELS.into_iter().chain(typed_buttons().map(|(key, data)| (key, PlainWord::Button(data))))
}

const LABELS: [(&str, PlainWord); 6] = [
    ("button-hint", PlainWord::Hint),
    ("button-skip", PlainWord::Skip),
    ("button-next", PlainWord::Skip),
    ("button-stop", PlainWord::Stop),
    ("button-deal", PlainWord::Again),
    ("button-again", PlainWord::Again),
];

/// Where a label is also one of the words, the word's meaning holds.
static WORDS: LazyLock<HashMap<String, PlainWord>> = LazyLock::new(|| {
    let label = |(key, meaning)| Language::all().map(move |one| (one.words(key).concat(), meaning));
    let words = |(key, meaning)| Language::all_words(key).map(move |word| (word.into(), meaning));
    let all = labels().flat_map(label).chain(KEYS.into_iter().flat_map(words));
    all.filter_map(|(word, meaning)| Some((letters(&word)?, meaning))).collect()
});

impl PlainWord {
    /// It must be the whole message, in any language.
    pub fn read(text: &str) -> Option<Self> {
        WORDS.get(&letters(text)?).copied()
    }
}

impl Feature for PlainWords {
    fn before_request(&self, venue: &mut Venue, asker: &Asker, action: &mut Action) -> Served {
        let (Action::Say(Input::Text { text, .. }), false) = (&*action, asker.in_group()) else {
            return Ok(());
        };
        let Some(word) = PlainWord::read(text) else { return Ok(()) };
        *action = match (word, venue.game_in(TopicId::GENERAL), venue.last_mode) {
            (PlainWord::Help, ..) => HelpRequest::Commands.into(),
            (PlainWord::Button(data), ..) => Action::of_button(data).unwrap_or(Action::Ignore),
            (PlainWord::Again, None, Some(Mode::Rush)) => PlayRequest::Rush.into(),
            (PlainWord::Hint, ..) => Action::Say(Input::Hint),
            // Practice and drills can be played again too. After anything else comes a run.
            (PlainWord::Again, None, Some(Mode::Practice)) => {
                PlayRequest::Start(Mode::Practice).into()
            }
            (PlainWord::Again, None, Some(Mode::Drill(stage))) => {
                CoachRequest::Drill { stage }.into()
            }
            (PlainWord::Again, ..) => PlayRequest::Deal(None).into(),
            (PlainWord::Skip | PlainWord::Stop, None, _) => Action::Say(Input::Vote(Vote::Stop)),
            (PlainWord::DontKnow, None, _) => return Ok(()),
            (word, Some(game), _) => during(game, word),
        };
        Ok(())
    }
}

fn during(game: &Game, word: PlainWord) -> Action {
    let (id, round, rules) = (game.id, game.round.number, game.rules);
    let moves: &[_] = match word {
        PlainWord::Stop if rules.when_left == WhenLeft::Pauses => {
            return Action::Say(Input::Vote(Vote::Stop));
        }
        PlainWord::Stop => &["stop"],
        _ if game.round.face_down => return PlayRequest::Deal(None).into(),
        PlainWord::Skip if rules.results == Destination::Nowhere => {
            return Action::Say(Input::Vote(Vote::Skip));
        }
        PlainWord::DontKnow if rules.offers_hints(&game.options) => &["hint", "skip"],
        _ => &["skip"],
    };
    Offer { game: id, round, moves, has_lives: game.options.lives.is_some() }.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::claims_no_solution;

    #[test]
    fn a_button_s_label_does_what_the_button_does_in_every_language() {
        for (language, (key, meaning)) in
            Language::all().flat_map(|one| labels().map(move |label| (one, label)))
        {
            let label = crate::text::Words::new(language, false).say(key);
            assert_eq!(PlainWord::read(&label.to_lowercase()), Some(meaning), "{language} {label}");
            assert!(
                !matches!(meaning, PlainWord::Button(data) if Action::of_button(data).is_none())
            );
        }
    }

    #[test]
    fn every_language_has_each_word_and_none_means_two_things() {
        for language in Language::all() {
            for (key, meaning) in KEYS {
                assert!(!language.words(key).is_empty(), "{language} {key}");
                for word in language.words(key) {
                    assert_eq!(PlainWord::read(&format!("{word}!")), Some(meaning), "{word}");
                    assert!(!claims_no_solution(word), "{word}");
                }
            }
        }
    }
}
