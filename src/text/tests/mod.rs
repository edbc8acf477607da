//! The wording: complete in every language, harmless, and within Telegram's limits.

mod coach;
mod direction;
mod keys;
mod lengths;
mod locales;
mod names;
mod results;

use std::time::Duration;

use super::{LinkTo, Words};
use crate::game::{HandResult, HandResults, Options, SetId};
use crate::host::features::sets::{Entry, Results};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::language::Language;
use crate::time::Moment;

fn english() -> Words {
    Words::new(Language::default(), false)
}

fn link(to: LinkTo) -> Option<String> {
    let LinkTo::Challenge(id) = to else { return None };
    Some(format!("https://t.me/{}?start=c_{id}", "b".repeat(32)))
}

fn mark(solved: bool, hints: u8, seconds: u64) -> HandResult {
    HandResult {
        is_held: false,
        hand: "3 3 8 8".parse().unwrap(),
        answer: solved.then(|| "8 ÷ (3 − 8 ÷ 3)".into()),
        tries: 2,
        hints,
        time: Duration::from_secs(seconds),
    }
}

fn entry(name: &str, marks: Vec<HandResult>, finished: bool) -> Entry {
    Entry {
        player: Some(Player { id: PlayerId(1), name: name.into() }),
        id: None,
        hands: HandResults(marks),
        finished,
    }
}

fn challenge(hands: u32, entries: Vec<Entry>) -> Results {
    Results {
        set: SetId::Challenge(ChallengeId(u64::MAX)),
        title: None,
        technique: None,
        options: Options { hands: Some(hands), ..Options::default() },
        made: Moment(0).day(),
        entries,
        more: 0,
    }
}
