//! The line that says how to think of a solution. The page has the same texts, and fills them in.

use std::collections::BTreeMap;

use fluent_bundle::FluentValue;
use serde::Serialize;

use super::Words;
use super::markup::{operation, value};
use crate::puzzle::{Op, Program, Solution, Step, Thought};

/// The key of a text, and its arguments: numbers and sums, the same in every language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThoughtText {
    key: &'static str,
    values: BTreeMap<&'static str, String>,
}

impl ThoughtText {
    pub fn of(solution: &Solution) -> Self {
        let step = |step: Step| [("step", operation(step)), ("result", value(step.result))];
        let (key, cards, more) = match Thought::of(solution) {
            Thought::Add { cards } if cards.len() == 4 => ("think-add", cards, Vec::new()),
            Thought::Add { cards } => ("think-add-three", cards, Vec::new()),
            Thought::Spare { step: done, others } => ("think-spare", others, step(done).into()),
            Thought::Factor { card, others } => {
                let more = vec![("card", card.to_string()), ("goal", value(others.value))];
                ("think-factor", others.cards, more)
            }
            Thought::Shared { card, inner } => {
                let [a, b] =
                    [inner.left, inner.right].map(|side| Program::number(side.to_integer()));
                let times = |other: Program| Program::number(card).join(Op::Mul, other);
                let sum = times(a.clone()).join(inner.op, times(b.clone()));
                let more = vec![
                    ("card", card.to_string()),
                    ("step", times(a.join(inner.op, b)).to_string()),
                    ("sum", sum.to_string()),
                ];
                ("think-shared", Vec::new(), more)
            }
            Thought::Hold { card, last, others } => {
                let more = [("card", card.to_string()), ("goal", value(others.value))];
                (
                    if others.cards.len() == 3 { "think-hold" } else { "think-hold-two" },
                    others.cards,
                    more.into_iter().chain(step(last)).collect(),
                )
            }
            Thought::Start { step: first, card, target } => {
                let more = [("card", card.to_string()), ("goal", value(target))];
                ("think-start", Vec::new(), more.into_iter().chain(step(first)).collect())
            }
            Thought::Near { step: near, others } => {
                let more = [("goal", value(others.value))];
                ("think-near", others.cards, more.into_iter().chain(step(near)).collect())
            }
            Thought::Split { last, left, right } => {
                let more = [("goal", value(left.value)), ("other", value(right.value))];
                let cards = [left.cards, right.cards].concat();
                ("think-split", cards, more.into_iter().chain(step(last)).collect())
            }
        };
        let names = "a b c d".split(' ');
        Self { key, values: names.zip(cards.iter().map(i64::to_string)).chain(more).collect() }
    }
}

impl Words {
    pub fn thought(self, solution: &Solution) -> String {
        let ThoughtText { key, values } = ThoughtText::of(solution);
        let values = values.iter().map(|(name, text)| match text.parse::<u32>() {
            Ok(number) => (*name, FluentValue::from(number)),
            Err(_) => (*name, self.notation(text).into()),
        });
        format!("💭 {}", self.with(key, values))
    }
}
