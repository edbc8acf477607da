//! The words and buttons of the daily five and of challenges.

use super::results::Entry;
use super::{Results, SetResult, SetTerms};
use crate::game::{Clock, Deck, HandResults, SetId};
use crate::host::Square;
use crate::ids::ChatId;
use crate::puzzle::{Puzzle, rate};
use crate::text::{
    Button, Chat, ChatMessage, Keys, Links, Worded, Words, code, dotted, in_rows, labelled, lines,
    minutes, paragraphs, plain,
};

/// Above this many hands, a list of players shows a count for each and not the squares.
const MOST_SQUARES: u32 = 5;
const SWAPS_IN_A_ROW: usize = 5;

impl SetResult {
    pub(super) fn in_chat(&self, words: Words) -> String {
        let rank = self
            .rank
            .filter(|_| !words.in_terminal())
            .map(|rank| words.with("set-rank", [("rank", rank.into())]));
        let streak = self
            .streak
            .filter(|days| *days > 0)
            .map(|days| words.with("set-streak", [("days", days.into())]));
        let score = words.with(
            "set-score",
            [("solved", self.solved.into()), ("hands", self.terms.hands.into())],
        );
        let has_no_board = words.in_terminal() || self.held.is_some() && self.leaders.is_empty();
        paragraphs([
            lines([
                self.share.html(),
                dotted([score, rank.unwrap_or_default()]),
                streak.unwrap_or_default(),
            ]),
            self.held.as_ref().map(Worded::html).unwrap_or_default(),
            if has_no_board {
                String::new()
            } else {
                entries(words, self.terms.hands, &self.leaders, 0)
            },
            words.say_if(self.terms.id.is_none(), "set-tomorrow"),
        ])
    }

    pub(super) fn share_button(&self, chat: Chat) -> Option<Button> {
        let query = format!("result {}", self.terms.set);
        chat.share_button(Some(query), &plain(&self.share.html()), &self.terms.link(chat.links))
    }
}

impl Results {
    pub fn in_chat(&self, words: Words) -> String {
        entries(words, self.terms.hands, &self.attempts, self.more)
    }
}

impl SetTerms {
    pub fn link(&self, links: &Links) -> String {
        links.start(self.id.map_or("daily".into(), |id| format!("c_{id}")))
    }

    /// Its title, and how it is played.
    pub fn in_chat(&self, words: Words) -> String {
        let timed =
            |clock: Clock| words.with("challenge-clock", [("seconds", clock.seconds().into())]);
        dotted([
            self.title.as_ref().map(|title| words.title(title)).unwrap_or_default(),
            words.with("hands", [("hands", self.hands.into())]),
            words.recipe(self.recipe),
            self.level.map(|level| words.level(level)).unwrap_or_default(),
            self.seconds.map_or_else(|| words.say("challenge-untimed"), timed),
            if self.highest_card == Deck::Full.highest() {
                String::new()
            } else {
                format!("1–{}", self.highest_card)
            },
            self.technique.map(|technique| words.technique(technique)).unwrap_or_default(),
            words.say_if(self.no_fractions, "challenge-whole"),
        ])
    }

    pub(super) fn kind(&self, words: Words) -> String {
        match self.set {
            SetId::Daily(day) => words.with("set-daily", [("day", words.notation(day).into())]),
            _ => words.say("set-challenge"),
        }
    }
}

/// What a link shows: a game's terms, and the one button that starts it.
pub fn offer(chat: Chat, about: String, label: &str, data: String) -> ChatMessage {
    ChatMessage::new(paragraphs([about, chat.say("set-offer")]), [vec![chat.button(label, data)]])
}

pub fn offer_to_resume(chat: Chat, about: String, data: String) -> ChatMessage {
    let resume = chat.button("button-resume", data);
    ChatMessage::new(paragraphs([about, chat.say("set-begun")]), [vec![resume]])
}

pub(super) fn share(words: Words, terms: &SetTerms, hands: &HandResults) -> String {
    let played = Vec::from_iter(hands.0.iter().map(Square::of));
    lines([
        dotted(
            [terms.kind(words)]
                .into_iter()
                .chain(terms.title.iter().map(|title| words.title(title))),
        ),
        format!("{} {}", squares(&played, terms.hands, true), minutes(hands.time())),
    ])
}

pub(super) fn group_daily(chat: Chat, results: &Results) -> ChatMessage {
    let html = lines([results.terms.kind(chat.words), results.in_chat(chat.words)]);
    ChatMessage::new(html, [vec![play_daily(chat)]])
}

/// In a group. Its link counts whoever follows it among the group's players, so it is signed.
pub fn play_daily(chat: Chat) -> Option<Button> {
    let link = chat.links.start(format!("daily_{}_{}", chat.id.0, signature(chat.links, chat.id)));
    chat.link("button-play-daily", &link)
}

pub(super) fn signature(links: &Links, group: ChatId) -> String {
    links.sign(&format!("daily {}", group.0), 12)
}

/// A set's hands with their levels, for its maker.
pub fn hand_list(words: Words, hands: &[Puzzle]) -> String {
    lines(hands.iter().zip(1..).map(|(hand, number)| {
        let cards = hand.lettered();
        let level = rate(*hand).map(|rating| words.level(rating.level));
        dotted([format!("{number}. {}", code(cards)), level.unwrap_or_default()])
    }))
}

/// A button for each of so many hands. Its data ends with the hand's index.
pub fn swaps(count: usize, data: &str) -> Vec<Keys> {
    in_rows(
        (0..count).map(|at| labelled(format!("🔄 {}", at + 1), format!("{data}:{at}"))),
        SWAPS_IN_A_ROW,
    )
}

pub(super) fn entries(words: Words, hands: u32, all: &[Entry], more: usize) -> String {
    let line = |entry: &Entry| {
        let marks = match hands {
            hands if hands > MOST_SQUARES => format!("{}/{hands}", entry.solved),
            hands => squares(&entry.hands, hands, entry.finished),
        };
        // Giving up sooner than the next player earns no place.
        let place = if entry.solved > 0 { format!("{}.", entry.place) } else { "–".into() };
        let unfinished = words.say_if(!entry.finished, "set-unfinished");
        dotted([
            format!("{place} {}", entry.name),
            format!("{marks} {} {unfinished}", minutes(entry.ms.0)).trim_end().into(),
            words.say_if(entry.has_seen, "set-has-seen"),
            entry.id.map(|id| code(id.0)).unwrap_or_default(),
        ])
    };
    if all.is_empty() {
        words.say("set-nobody")
    } else {
        lines(all.iter().map(line).chain([words.more(more)]))
    }
}

/// White is for a hand that is still to come.
fn squares(played: &[Square], hands: u32, finished: bool) -> String {
    let rest = if finished { Square::Missed.emoji() } else { '⬜' };
    (0..hands as usize)
        .map(|index| played.get(index).map_or(rest, |square| square.emoji()))
        .collect()
}
