//! "Hint", "again", "I don't know": what people say in private in place of a command.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Action;
use crate::game::{Destination, Game, Input, Mode, Move, Vote, WhenLeft};
use crate::host::venue::Venue;
use crate::ids::{GameId, TopicId};
use crate::language::Language;
use crate::puzzle::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainWord {
    Hint,
    Help,
    Again,
    Skip,
    Stop,
    DontKnow,
}

/// A word is too easily said to cost a life or a game, so it gets buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub game: GameId,
    pub round: u32,
    pub moves: Vec<Move>,
    pub has_lives: bool,
}

const KEYS: [(&str, PlainWord); 6] = [
    ("words-hint", PlainWord::Hint),
    ("words-help", PlainWord::Help),
    ("words-again", PlainWord::Again),
    ("words-skip", PlainWord::Skip),
    ("words-stop", PlainWord::Stop),
    ("words-dont-know", PlainWord::DontKnow),
];

static WORDS: LazyLock<HashMap<String, PlainWord>> = LazyLock::new(|| {
    let of = |(key, meaning)| Language::all_words(key).map(move |word| (word, meaning));
    let all = KEYS.into_iter().flat_map(of);
    all.filter_map(|(word, meaning)| Some((letters(word)?, meaning))).collect()
});

impl PlainWord {
    /// It must be the whole message, in any language.
    pub fn read(text: &str) -> Option<Self> {
        WORDS.get(&letters(text)?).copied()
    }
}

/// What a plain word asks for. Any other action stays as it is.
pub fn as_request(venue: &Venue, action: Action) -> Action {
    let word = match &action {
        Action::Say(Input::Text { text, .. }) if !venue.id.is_group() => PlainWord::read(text),
        _ => None,
    };
    let Some(word) = word else { return action };
    match (word, venue.game_in(TopicId::GENERAL)) {
        (PlainWord::Help, _) => Action::Help,
        (PlainWord::Hint, _) => Action::Say(Input::Hint),
        (PlainWord::Again, Some(_)) => Action::Play(None, None),
        (PlainWord::Again, None) => again(venue.last_mode),
        (PlainWord::Skip | PlainWord::Stop, None) => Action::Say(Input::Vote(Vote::Stop)),
        (PlainWord::DontKnow, None) => action,
        (word, Some(game)) => during(game, word),
    }
}

/// Practice and drills can be played again. After anything else comes a run.
fn again(last: Option<Mode>) -> Action {
    Action::Play(last.filter(|mode| matches!(mode, Mode::Practice | Mode::Drill(_))), None)
}

fn during(game: &Game, word: PlainWord) -> Action {
    let (id, round, rules) = (game.id, game.round.number, game.rules);
    let moves = match word {
        PlainWord::Stop if rules.when_left == WhenLeft::Pauses => {
            return Action::Say(Input::Vote(Vote::Stop));
        }
        PlainWord::Stop => vec![Move::Stop],
        _ if game.round.face_down => return Action::Play(None, None),
        PlainWord::Skip if rules.results == Destination::Nowhere => {
            return Action::Say(Input::Vote(Vote::Skip));
        }
        PlainWord::DontKnow if !game.options.holds_solutions => vec![Move::Hint, Move::Skip],
        _ => vec![Move::Skip],
    };
    Action::Offer(Offer { game: id, round, moves, has_lives: game.options.lives.is_some() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::claims_no_solution;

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
