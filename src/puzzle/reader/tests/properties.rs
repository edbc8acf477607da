//! Seeded properties, held against arithmetic that shares nothing with the evaluator.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::puzzle::Puzzle;
use crate::puzzle::program::Value;
use crate::puzzle::reader::{glyph, read};
use crate::puzzle::verdict::{Finding, Verdict};

/// A numerator and a denominator, not reduced.
type Fraction = (i128, i128);

#[derive(Clone, Debug)]
enum Tree {
    Card(u8),
    Minus(Box<Tree>),
    Node(Box<Tree>, char, Box<Tree>),
}

impl Tree {
    fn value(&self) -> Option<Fraction> {
        match self {
            Self::Card(card) => Some((i128::from(*card), 1)),
            Self::Minus(inner) => inner.value().map(|(n, d)| (-n, d)),
            Self::Node(left, sign, right) => {
                let ((a, b), (c, d)) = (left.value()?, right.value()?);
                match sign {
                    '+' => Some((a * d + c * b, b * d)),
                    '-' => Some((a * d - c * b, b * d)),
                    '*' => Some((a * c, b * d)),
                    _ => (c != 0).then_some((a * d, b * c)),
                }
            }
        }
    }

    fn verdict(&self) -> Verdict {
        match self.value() {
            Some((n, d)) if n == 24 * d => Verdict::Right,
            Some(_) => Verdict::WrongValue,
            None => Verdict::DivisionByZero,
        }
    }

    /// With only the brackets that precedence needs, or a few more.
    fn infix(&self, style: &mut Style) -> String {
        let rank = |tree: &Self| match tree {
            Self::Node(_, '+' | '-', _) => 0,
            Self::Node(..) => 1,
            _ => 2,
        };
        let part = |tree: &Self, is_needed: bool, style: &mut Style| {
            let text = tree.infix(style);
            if !is_needed && style.pick(&[true, true, true, false]) {
                return text;
            }
            let (open, close) = style.pick(&[('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')]);
            format!("{open}{text}{close}")
        };
        match self {
            Self::Card(card) => style.card(*card),
            Self::Minus(inner) => {
                format!("-{}", part(inner, !matches!(**inner, Self::Card(_)), style))
            }
            Self::Node(left, sign, right) => {
                let left = part(left, rank(left) < rank(self), style);
                let sign = style.sign(*sign);
                format!("{left}{sign}{}", part(right, rank(right) <= rank(self), style))
            }
        }
    }

    fn postfix(&self, style: &mut Style) -> Option<String> {
        match self {
            Self::Card(card) => Some(style.card(*card)),
            Self::Minus(_) => None,
            Self::Node(left, sign, right) => Some(format!(
                "{} {} {}",
                left.postfix(style)?,
                right.postfix(style)?,
                style.sign(*sign)
            )),
        }
    }

    /// Writes down its steps, and returns its result as an operand.
    fn steps(&self, style: &mut Style, lines: &mut Vec<String>) -> Option<String> {
        let Self::Node(left, sign, right) = self else {
            return if let Self::Card(card) = self { Some(style.card(*card)) } else { None };
        };
        let (left, right) = (left.steps(style, lines)?, right.steps(style, lines)?);
        let result = exact(self.value()?);
        let equals = style.pick(&["=", " = ", "＝", " equals ", "等于"]);
        lines.push(format!("{left}{}{right}{equals}{result}", style.sign(*sign)));
        Some(if result.is_integer() && *result.numer() >= 0 {
            result.to_string()
        } else {
            format!("({result})")
        })
    }
}

fn exact((numerator, denominator): Fraction) -> Value {
    Value::new(numerator.try_into().unwrap(), denominator.try_into().unwrap())
}

/// Chooses spellings by a list of random numbers.
#[derive(Clone, Debug)]
struct Style(Vec<usize>);

impl Style {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.pop().unwrap_or(0) % options.len()]
    }

    fn card(&mut self, card: u8) -> String {
        const HAN: [&str; 13] =
            ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三"];
        let zero = u32::from(self.pick(&['0', '0', '０', '٠', '۰', '०', '𝟘']));
        let digit = |c: char| char::from_u32(zero + c.to_digit(10).unwrap()).unwrap();
        let digits: String = card.to_string().chars().map(digit).collect();
        let letter = "A23456789TJQK".chars().nth(usize::from(card) - 1).unwrap().to_string();
        let names = [&digits, &digits, &letter, &letter.to_lowercase(), HAN[usize::from(card) - 1]];
        format!("{}{}", self.pick(&names), self.pick(&["", "", "", "♠️", "♦", "\u{200e}"]))
    }

    fn sign(&mut self, sign: char) -> String {
        let sign = self.pick(match sign {
            '+' => &["+", "＋", "➕", " plus ", "加", "加上"],
            '-' => &["-", "−", "–", "—", " minus ", "减"],
            '*' => &["*", "×", "x", "·", " times ", "乘以"],
            _ => &["/", "÷", ":", "➗", " divided by ", "除以"],
        });
        let gap = self.pick(&["", " "]);
        format!("{gap}{sign}{gap}")
    }

    fn frame(&mut self, text: &str) -> String {
        let before = self.pick(&["", "", "got it: ", "答案是", "I got 24! ", "@make24_bot "]);
        format!("{before}{text}{}", self.pick(&["", "", "!", " 🎉", " right?", "，对吗"]))
    }
}

fn tree(cards: [u8; 4], signs: [char; 3], shape: u8, minus: u8) -> Tree {
    let negate = |tree, place| if minus == place { Tree::Minus(Box::new(tree)) } else { tree };
    let [a, b, c, d] =
        [0, 1, 2, 3].map(|place| negate(Tree::Card(cards[usize::from(place)]), place));
    let node = |left, at: u8, right| {
        negate(Tree::Node(Box::new(left), signs[usize::from(at)], Box::new(right)), 4 + at)
    };
    match shape {
        0 => node(node(node(a, 0, b), 1, c), 2, d),
        1 => node(node(a, 0, node(b, 1, c)), 2, d),
        2 => node(node(a, 0, b), 1, node(c, 2, d)),
        3 => node(a, 0, node(node(b, 1, c), 2, d)),
        _ => node(a, 0, node(b, 1, node(c, 2, d))),
    }
}

fn hand(cards: [u8; 4]) -> Puzzle {
    cards.map(|card| card.to_string()).join(" ").parse().unwrap()
}

/// A sum of four cards. Half are solutions, where the cards have one.
fn sums() -> impl Strategy<Value = ([u8; 4], Tree)> {
    (prop::array::uniform4(1..=13_u8), 0..320_usize, 0..24_u8, any::<bool>()).prop_map(
        |(cards, first, minus, wants_solution)| {
            let nth = |n: usize| {
                let signs = [1, 4, 16].map(|place| ['+', '-', '*', '/'][n / place % 4]);
                tree(cards, signs, u8::try_from(n / 64 % 5).unwrap(), minus)
            };
            let mut trees = (first..first + 320).map(nth);
            let found = trees.find(|tree| !wants_solution || tree.verdict() == Verdict::Right);
            (cards, found.unwrap_or_else(|| nth(first)))
        },
    )
}

fn styles() -> impl Strategy<Value = Style> {
    prop::collection::vec(0..840_usize, 64).prop_map(Style)
}

/// Pieces of answers, in any order.
fn debris() -> impl Strategy<Value = String> {
    let pieces = "1 2 3 4 6 12 24 0 2097152 99999999999999 0.5 ½ a K x + - * / : ( ) = , ! → — 😔 😎 then is 一 十 点 \n ^";
    let piece = (select(pieces.split(' ').collect::<Vec<_>>()), select(&["", " "][..]));
    prop::collection::vec(piece.prop_map(|(piece, gap)| [piece, gap].concat()), 0..24)
        .prop_map(|p| p.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_sum_in_any_spelling_has_its_own_value((cards, tree) in sums(), mut style in styles()) {
        let infix = tree.infix(&mut style);
        for text in [Some(infix), tree.postfix(&mut style)].into_iter().flatten() {
            let text = style.frame(&text);
            let finding = read(hand(cards), &text).finding;
            prop_assert_eq!(finding.verdict(), tree.verdict(), "{}", text);
            if let Finding::WrongValue { value, .. } = finding {
                prop_assert_eq!(Some(value), tree.value().map(exact), "{}", text);
            }
        }
    }

    #[test]
    fn true_steps_are_judged_like_their_sum((cards, tree) in sums(), mut style in styles()) {
        let mut lines = Vec::new();
        if tree.steps(&mut style, &mut lines).is_some() {
            let text = lines.join(style.pick(&["\n", ", ", "; ", " then ", "然后"]));
            prop_assert_eq!(read(hand(cards), &text).finding.verdict(), tree.verdict(), "{}", text);
        }
    }

    #[test]
    fn a_sum_of_other_cards_is_never_right((cards, tree) in sums(), mut style in styles(), shift in 1..13_u8) {
        let [a, b, c, d] = cards;
        let text = tree.infix(&mut style);
        let verdict = read(hand([a, b, c, (d + shift - 1) % 13 + 1]), &style.frame(&text)).finding.verdict();
        prop_assert_ne!(verdict, Verdict::Right, "{}", text);
    }

    #[test]
    fn what_is_printed_reads_back((cards, tree) in sums(), mut style in styles()) {
        let finding = read(hand(cards), &tree.infix(&mut style)).finding;
        let (Finding::Right(program)
        | Finding::WrongValue { read: program, .. }
        | Finding::DivisionByZero { read: program }) = &finding else { panic!("{finding:?}") };
        for text in [program.to_string(), program.ascii()] {
            match read(hand(cards), &text).finding {
                Finding::WrongValue { value, .. } => prop_assert_eq!(Some(value), program.value(), "{}", text),
                other => prop_assert_eq!(other.verdict(), finding.verdict(), "{}", text),
            }
        }
    }

    #[test]
    fn any_text_gets_a_sound_finding(text in prop_oneof![any::<String>(), debris()]) {
        match read(hand([1, 2, 3, 4]), &text).finding {
            Finding::Right(program) => {
                let mut numbers: Vec<i64> = program.numbers().collect();
                numbers.sort_unstable();
                prop_assert_eq!((numbers, program.value()), (vec![1, 2, 3, 4], Some(24.into())));
            }
            Finding::Malformed(flaw) => prop_assert!(!flaw.near.contains(glyph::is_unquotable)),
            Finding::WrongCards { missing, extra, .. } => prop_assert!(missing.len() + extra.len() > 0),
            _ => {}
        }
    }
}
