//! Reading a hand and the lives out of the bot's text, and answering the hand.

use super::api::message::Message;
use super::solver::{self, Step};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];

/// Four cards in the order dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    /// From 1 for an ace to 13 for a king.
    pub values: [i64; 4],
    pub suits: [char; 4],
}

/// A key of the keypad, by its place: labels change with the language and as piles form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// 0 to 3, in the order dealt.
    Card(usize),
    Plus,
    Minus,
    Times,
    Divide,
    Undo,
    Hint,
    Skip,
    /// Only with traps on.
    NoSolution,
}

impl Key {
    /// Its row and column.
    pub fn place(self) -> (usize, usize) {
        match self {
            Self::Card(column) => (0, column),
            Self::Plus => (1, 0),
            Self::Minus => (1, 1),
            Self::Times => (1, 2),
            Self::Divide => (1, 3),
            Self::Undo => (2, 0),
            Self::Hint => (2, 1),
            Self::Skip => (2, 2),
            Self::NoSolution => (3, 0),
        }
    }
}

impl Hand {
    /// The last line of `text` that is four cards, such as `3♠️  8♥️  K♦️  A♣️`.
    pub fn find(text: &str) -> Option<Self> {
        text.lines().rev().find_map(|line| {
            let line = line.trim_matches(['\u{200F}', '\u{2066}', '\u{2069}']);
            let cards: Vec<_> = line.split_whitespace().map(card).collect::<Option<_>>()?;
            let cards: [_; 4] = cards.try_into().ok()?;
            Some(Self { values: cards.map(|card| card.0), suits: cards.map(|card| card.1) })
        })
    }

    /// The cards of a message from the table.
    #[track_caller]
    pub fn shown(message: &serde_json::Value) -> Self {
        assert!(message["cards"].is_array(), "expected cards in {message}");
        let cards = [0, 1, 2, 3].map(|place| &message["cards"][place]);
        let suit = |card: &serde_json::Value| {
            let names = ["spades", "hearts", "diamonds", "clubs"];
            SUITS[names.iter().position(|name| card["suit"] == *name).expect("a suit")]
        };
        let values = cards.map(|card| card["value"].as_i64().expect("a value"));
        Self { values, suits: cards.map(suit) }
    }

    /// The values in rising order, to compare hands whatever their suits.
    pub fn sorted(&self) -> [i64; 4] {
        let mut values = self.values;
        values.sort_unstable();
        values
    }

    /// The values as `/solve` and `make24 check` take them: `3 8 13 1`.
    pub fn numbers(&self) -> String {
        self.values.map(|value| value.to_string()).join(" ")
    }

    pub fn is_solvable(&self) -> bool {
        solver::solve(self.values).is_some()
    }

    /// A right answer, such as `((3+8)+13)*1`.
    #[track_caller]
    pub fn answer(&self) -> String {
        solver::write(self.values, &self.right_steps())
    }

    /// An answer with the right cards that makes [`Hand::wrong_value`].
    pub fn wrong_answer(&self) -> String {
        solver::write(self.values, &self.wrong_steps())
    }

    /// The sum of the cards, or where that is 24, the first three less the last.
    pub fn wrong_value(&self) -> i64 {
        match self.values.iter().sum() {
            24 => 24 - 2 * self.values[3],
            sum => sum,
        }
    }

    /// A sum that leaves out the last card.
    pub fn answer_missing_a_card(&self) -> String {
        let [a, b, c, _] = self.values;
        format!("{a}+{b}+{c}")
    }

    /// The taps for [`Hand::answer`]: card, sign, card, but a result is not selected again.
    #[track_caller]
    pub fn taps(&self) -> Vec<Key> {
        taps(&self.right_steps())
    }

    /// The taps for [`Hand::wrong_answer`].
    pub fn wrong_taps(&self) -> Vec<Key> {
        taps(&self.wrong_steps())
    }

    #[track_caller]
    fn right_steps(&self) -> Vec<Step> {
        let Some(steps) = solver::solve(self.values) else {
            panic!("{} has no solution", self.numbers())
        };
        steps
    }

    fn wrong_steps(&self) -> [Step; 3] {
        let last_sign = usize::from(self.values.iter().sum::<i64>() == 24);
        [(0, 1), (0, 2), (last_sign, 3)].map(|(sign, right)| Step { left: 0, sign, right })
    }
}

/// A hand of any preset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub cards: Vec<i64>,
    pub target: i64,
    pub signs: String,
}

impl Puzzle {
    /// That of a message in English, whose keypad has its signs.
    #[track_caller]
    pub fn in_chat(message: &Message) -> Self {
        let plain = |word: &str| word.strip_prefix('[')?.strip_suffix(']')?.parse().ok();
        let value = |word: &str| card(word).map(|card| card.0).or_else(|| plain(word));
        let row = |line: &str| line.split_whitespace().map(value).collect();
        let mut rows = message.text.lines().rev().filter_map(row);
        let Some(cards) = rows.find(|cards: &Vec<i64>| cards.len() > 2) else {
            panic!("{message}")
        };
        let target =
            if message.contains("🎯 Make") { message.number_after("🎯 Make") } else { 24 };
        let signs = message.keyboard[1].iter().filter_map(|key| key.data.as_ref()?.chars().last());
        Self { cards, target, signs: signs.collect() }
    }

    #[track_caller]
    pub fn at_table(hand: &serde_json::Value) -> Self {
        let (Some(cards), goal) = (hand["cards"].as_array(), &hand["goal"]) else {
            panic!("{hand}")
        };
        Self {
            cards: cards.iter().filter_map(|card| card["value"].as_i64()).collect(),
            target: goal["target"].as_i64().expect("a target"),
            signs: goal["signs"].as_str().expect("signs").into(),
        }
    }

    #[track_caller]
    pub fn answer(&self) -> String {
        let sum = solver::whole_sum(&self.cards, self.target, &self.signs);
        sum.unwrap_or_else(|| panic!("{self:?} has no solution in whole numbers"))
    }
}

fn card(word: &str) -> Option<(i64, char)> {
    let word = word.trim_end_matches('\u{fe0f}');
    let rank = word.strip_suffix(SUITS)?;
    let value = RANKS.iter().position(|known| *known == rank)? + 1;
    Some((value as i64, word.chars().last()?))
}

fn taps(steps: &[Step]) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut selected = None;
    for step in steps {
        if selected.replace(step.left) != Some(step.left) {
            keys.push(Key::Card(step.left));
        }
        keys.push([Key::Plus, Key::Minus, Key::Times, Key::Divide][step.sign]);
        keys.push(Key::Card(step.right));
    }
    keys
}

impl Message {
    pub fn has_hand(&self) -> bool {
        Hand::find(&self.text).is_some()
    }

    /// The hand that it shows; fails the test if it shows none.
    #[track_caller]
    pub fn hand(&self) -> Hand {
        let Some(hand) = Hand::find(&self.text) else { panic!("expected a hand in:\n{self}") };
        hand
    }

    /// How many ❤️ it shows.
    pub fn lives(&self) -> usize {
        self.text.matches('❤').count()
    }

    /// How many 🖤 it shows.
    pub fn lives_lost(&self) -> usize {
        self.text.matches('🖤').count()
    }

    /// The whole number just before the last `unit`: `number_before("points")`.
    #[track_caller]
    pub fn number_before(&self, unit: &str) -> i64 {
        let found = self.text.rmatch_indices(unit).find_map(|(at, _)| {
            self.text[..at].trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        let Some(number) = found else { panic!("expected a number before {unit:?} in:\n{self}") };
        number
    }

    /// The whole number just after the last `word`: `number_after("Hand")`.
    #[track_caller]
    pub fn number_after(&self, word: &str) -> i64 {
        let found = self.text.rmatch_indices(word).find_map(|(at, _)| {
            let rest = self.text[at + word.len()..].trim_start();
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        let Some(number) = found else { panic!("expected a number after {word:?} in:\n{self}") };
        number
    }
}
