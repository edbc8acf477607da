//! Reading cards and sums out of what was sent.

use serde_json::{Value, json};

use super::person::{Values, Who};
use crate::support::Hand;

/// A sum that someone has sent for a hand, right or wrong.
pub struct Answer {
    pub by: Who,
    /// See [`outline`].
    pub outline: String,
    /// It has the id of the challenge, the room or the class that the hand was played in.
    pub place: String,
}

/// Its numbers and signs in their order, which stay the same wherever a sum is quoted.
pub fn outline(sum: &str) -> String {
    let plain = sum.chars().filter(|c| !" ()".contains(*c)).map(|c| match c {
        '−' => '-',
        '×' => '*',
        '÷' => '/',
        c => c,
    });
    plain.collect()
}

/// Each sum of four numbers, with those.
pub fn sums_in(text: &str) -> impl Iterator<Item = (&str, Values)> {
    let is_apart =
        |c| !matches!(c, '0'..='9' | ' ' | '(' | ')' | '+' | '-' | '*' | '/' | '−' | '×' | '÷');
    text.split(is_apart).filter(|piece| piece.len() >= 7).filter_map(|sum| {
        let numbers = sum.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let mut values: Values = Vec::from_iter(numbers).try_into().ok()?;
        values.sort_unstable();
        Some((sum.trim(), values))
    })
}

pub fn as_hand(values: Values) -> Option<make24::Hand> {
    values.map(|value| value.to_string()).join(" ").parse().ok()
}

/// Whether the server might write this sum by itself, as a solution, an example, or the
/// explanation that spreads out a card which is held twice.
pub fn is_the_server_s_own(sum: &str, values: Values) -> bool {
    let solutions = as_hand(values).into_iter().flat_map(make24::solve).map(|one| one.to_string());
    let examples = sums_in(include_str!("../../../locales/en.ftl")).map(|one| one.0.to_owned());
    let sum = outline(sum);
    let factors = Vec::from_iter(sum.split('-').map(|term| Some(term.split_once('*')?.0)));
    let is_spread = matches!(factors[..], [Some(one), Some(other)] if one == other);
    is_spread || solutions.chain(examples).any(|own| outline(&own) == sum)
}

/// The cards of a view, if they are four that are to make 24 by any means.
pub fn standard(view: &Value) -> Option<Hand> {
    let goal = json!({ "target": 24, "signs": "+-*/", "whole": false });
    (view["cards"].as_array()?.len() == 4 && view["goal"] == goal).then(|| Hand::shown(view))
}

/// Those of a view's cards, lowest first.
pub fn values_of(view: &Value) -> Vec<i64> {
    let cards = view["cards"].as_array().into_iter().flatten();
    let mut values = Vec::from_iter(cards.filter_map(|card| card["value"].as_i64()));
    values.sort_unstable();
    values
}

/// A view's cards, as [`row_of`] gives their line in a chat.
pub fn row_on_page(view: &Value) -> String {
    let card = |card: &Value| {
        let value = card["value"].as_u64().expect("a value");
        let rank =
            [(1, "A"), (11, "J"), (12, "Q"), (13, "K")].into_iter().find(|one| one.0 == value);
        let suits = [("spades", '♠'), ("hearts", '♥'), ("diamonds", '♦'), ("clubs", '♣')];
        let (_, suit) = suits.into_iter().find(|one| card["suit"] == one.0).expect("a suit");
        match view["plain"] == true {
            true => format!("[{value}]"),
            false => format!("{}{suit}", rank.map_or(value.to_string(), |rank| rank.1.into())),
        }
    };
    view["cards"].as_array().into_iter().flatten().map(card).collect()
}

pub fn row_of(line: &str) -> String {
    line.chars().filter(|c| !c.is_whitespace() && *c != '\u{fe0f}').collect()
}
