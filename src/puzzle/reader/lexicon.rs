//! The words that mean something in a sum.

use super::token::Kind;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

/// The most words that a phrase of [`spaced`] has.
pub(super) const LONGEST_PHRASE: usize = 3;

/// A word or phrase, in lower case, of a script that puts spaces between words.
pub(super) fn spaced(phrase: &str) -> Option<Kind> {
    Some(match phrase {
        "plus" | "add" | "added to" | "плюс" => Kind::Sign(Op::Add),
        "minus" | "subtract" | "take away" | "less" | "negative" | "минус" => {
            Kind::Sign(Op::Sub)
        }
        "times"
        | "times by"
        | "multiplied by"
        | "multiplied with"
        | "multiply"
        | "multiply by"
        | "multiply it by"
        | "mul"
        | "cdot"
        | "умножить на" => Kind::Sign(Op::Mul),
        "divided by"
        | "divided"
        | "divide"
        | "divide by"
        | "divide it by"
        | "div"
        | "over"
        | "разделить на" => Kind::Sign(Op::Div),
        "open bracket" | "open paren" | "open parenthesis" => Kind::Open,
        "close bracket" | "close paren" | "close parenthesis" => Kind::Close,
        "equals" | "equal" | "equal to" | "equals to" | "is equal to" | "равно" => {
            Kind::Equals
        }
        "is" | "are" | "makes" | "make" | "making" | "gives" | "giving" | "gives you"
        | "gives us" | "get" | "gets" | "leaves" | "yields" | "that's" => Kind::Leads,
        "squared" | "cubed" | "pow" | "power of" | "to the power" => Kind::Flaw(FlawKind::Power),
        "factorial" => Kind::Flaw(FlawKind::Factorial),
        "sqrt" | "cbrt" | "square root" | "root of" | "mod" | "modulo" | "log" | "ln" | "exp"
        | "abs" | "floor" | "ceil" | "sin" | "cos" | "tan" | "half of" | "halved" | "doubled"
        | "double it" | "rounded" | "percent" => Kind::Flaw(FlawKind::UnknownSign),
        "s" | "sec" | "secs" | "second" | "seconds" | "min" | "mins" | "minute" | "minutes"
        | "point" | "points" | "pts" | "tries" | "attempts" | "steps" | "ways" | "cards"
        | "lives" | "st" | "nd" | "rd" | "th" | "am" | "pm" => Kind::Unit,
        "step" | "hand" | "round" | "try" | "attempt" | "answer" | "solution" | "puzzle"
        | "question" => Kind::Label,
        _ => return english_number(phrase).map(|n| Kind::Number(Value::from_integer(n))),
    })
}

fn english_number(phrase: &str) -> Option<i64> {
    const SMALL: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 8] =
        ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let find = |names: &[&str], word| (0..).zip(names).find(|(_, n)| **n == word).map(|(i, _)| i);
    let tens = |word| find(&TENS, word).map(|index: i64| 20 + 10 * index);
    match (phrase, phrase.split_once(' ')) {
        ("ace", _) => Some(1),
        ("jack", _) => Some(11),
        ("queen", _) => Some(12),
        ("king", _) => Some(13),
        (_, Some((first, second))) => Some(tens(first)? + find(&SMALL[..10], second)?),
        (word, None) => find(&SMALL, word).or_else(|| tens(word)),
    }
}

/// Chinese words, each before any shorter one that it starts with. Suits have no meaning.
const CHINESE: [(&[&str], Option<Kind>); 13] = [
    (&["加上", "加"], Some(Kind::Sign(Op::Add))),
    (&["减去", "減去", "减掉", "減掉", "减", "減", "负", "負"], Some(Kind::Sign(Op::Sub))),
    (&["乘以", "乘上", "乘于", "乘於", "乘"], Some(Kind::Sign(Op::Mul))),
    (&["除以", "除于", "除於", "除"], Some(Kind::Sign(Op::Div))),
    (&["左括号", "左括號"], Some(Kind::Open)),
    (&["右括号", "右括號"], Some(Kind::Close)),
    (&["等于", "等於"], Some(Kind::Equals)),
    (&["得到", "得出", "得", "就是", "是", "为", "為"], Some(Kind::Leads)),
    (&["平方", "立方", "次方"], Some(Kind::Flaw(FlawKind::Power))),
    (&["阶乘", "階乘"], Some(Kind::Flaw(FlawKind::Factorial))),
    (
        &["根号", "根號", "开方", "開方", "取整", "一半", "倍"],
        Some(Kind::Flaw(FlawKind::UnknownSign)),
    ),
    (&["点", "點", "秒", "分", "步", "题", "題", "次", "种", "種", "张", "張"], Some(Kind::Unit)),
    (&["黑桃", "红桃", "紅桃", "红心", "紅心", "方块", "方塊", "方片", "梅花"], None),
];

/// The Chinese word that the text starts with: its length, and its meaning if it has one.
pub(super) fn chinese(text: impl Iterator<Item = char> + Clone) -> Option<(usize, Option<Kind>)> {
    let starts_text = |word: &&&str| {
        let mut text = text.clone();
        word.chars().all(|c| text.next() == Some(c))
    };
    let found =
        CHINESE.iter().find_map(|(words, kind)| Some((words.iter().find(starts_text)?, kind)));
    found.map(|(word, kind)| (word.chars().count(), *kind))
}

pub(super) fn is_chinese(c: char) -> bool {
    matches!(c, '〇' | '\u{3400}'..='\u{9fff}')
}

pub(super) fn chinese_numeral(c: char) -> Option<i64> {
    Some(match c {
        '零' | '〇' => 0,
        '一' | '壹' | '幺' => 1,
        '二' | '两' | '兩' | '贰' | '貳' => 2,
        '三' | '叁' | '參' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' | '陸' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        '十' | '拾' => 10,
        '廿' => 20,
        '百' | '佰' => 100,
        _ => return None,
    })
}

/// What numerals make together: 二十四 is 24, but 三八 is no number.
pub(super) fn chinese_number(numerals: &[i64]) -> Option<i64> {
    match *numerals {
        [single] => Some(single),
        [tens @ (10 | 20), ones @ 1..=9] => Some(tens + ones),
        [tens @ 1..=9, 10] => Some(tens * 10),
        [tens @ 1..=9, 10, ones @ 1..=9] => Some(tens * 10 + ones),
        [hundreds @ 1..=9, 100] => Some(hundreds * 100),
        [hundreds @ 1..=9, 100, 0, ones @ 1..=9] => Some(hundreds * 100 + ones),
        [hundreds @ 1..=9, 100, _, 10, ..] => {
            Some(hundreds * 100 + chinese_number(&numerals[2..])?)
        }
        _ => None,
    }
}
