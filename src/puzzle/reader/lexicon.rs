//! The table of signs, and the table of the words that mean something in a sum.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::spoken;
use super::token::{Kind, Role};
use crate::language::Language;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

/// Each sign, and the characters that are typed for it. Signs for one operation are kept apart
/// where writing has other uses for them: `*` marks a correction, `—` stands for `--`.
const SIGNS: [(char, Op, &str); 9] = [
    ('+', Op::Add, "➕✚˖᛭﬩✛✙"),
    ('-', Op::Sub, "−➖˗⁃─━ーㅡ"),
    ('—', Op::Sub, "—"),
    ('*', Op::Mul, "∗⋆⁎✱✲✳٭"),
    ('×', Op::Mul, "×✖✕⨯⨉╳"),
    ('·', Op::Mul, "·⋅∙•・‧⸱●❌❎★☆"),
    ('/', Op::Div, "∕⁄⧸╱⟋"),
    ('÷', Op::Div, "÷➗"),
    (':', Op::Div, "∶꞉˸︰"),
];

/// English and Chinese in lower case, with commas between the phrases. The longest match wins.
/// The words for the signs are in each language's file.
#[rustfmt::skip]
const WORDS: &[(Kind, &str)] = &[
    (Kind::Open, "open bracket, open paren, open parenthesis, 左括号, 左括號"),
    (Kind::Close, "close bracket, close paren, close parenthesis, 右括号, 右括號"),
    (Kind::Leads, "is, are, was, make, makes, made, making, to make, give, gives, gave, giving, \
        to give, get, gets, got, getting, to get, leaves, yields, becomes, comes to, that's, \
        得, 得到, 得出, 是, 就是, 为, 為"),

    (Kind::Grammar(Role::And), "and, with, to, onto, 与, 與, 和, 跟, 又"),
    (Kind::Grammar(Role::By), "by"),
    (Kind::Grammar(Role::From), "from, away, away from, off, taken from, less than"),
    (Kind::Grammar(Role::Into), "into, goes into"),
    (Kind::Grammar(Role::Of), "of, 的"),
    (Kind::Grammar(Role::Between), "between"),
    (Kind::Grammar(Role::Infix(Op::Add)), "more than"),
    (Kind::Grammar(Role::Infix(Op::Sub)), "take, took"),
    (Kind::Grammar(Role::Infix(Op::Mul)), "lots of, lot of, groups of, group of, sets of, \
        set of, rows of, copies of"),
    (Kind::Grammar(Role::Infix(Op::Div)), "upon"),
    (Kind::Grammar(Role::Noun(Op::Add)), "sum, total"),
    (Kind::Grammar(Role::Noun(Op::Sub)), "difference"),
    (Kind::Grammar(Role::Noun(Op::Mul)), "product"),
    (Kind::Grammar(Role::Noun(Op::Div)), "quotient, ratio"),
    (Kind::Grammar(Role::Suffix(Op::Add)), "their sum, 的和, 之和, 相加, 加起来, 加起來, 加在一起"),
    (Kind::Grammar(Role::Suffix(Op::Sub)), "their difference, 的差, 之差, 相减, 相減"),
    (Kind::Grammar(Role::Suffix(Op::Mul)), "their product, 的积, 的積, 之积, 之積, 的乘积, 的乘積, \
        相乘, 乘起来, 乘起來, 倍"),
    (Kind::Grammar(Role::Suffix(Op::Div)), "their quotient, 的商, 之商, 相除"),
    (Kind::Grammar(Role::It), "it, that, this, result, the answer, whole thing, everything, \
        它, 结果, 結果"),
    (Kind::Grammar(Role::Them), "them, these, those, both, results, answers, these two, \
        those two, two results, two answers"),
    (Kind::Grammar(Role::Scale), "hundred, thousand, million, billion, trillion, dozen, lot, bit, \
        half, halves, third, thirds, quarter, quarters, fourth, fourths, fifth, fifths, sixth, \
        sixths, seventh, sevenths, eighth, eighths, ninth, ninths, tenth, tenths, \
        千, 万, 萬, 亿, 億"),
    (Kind::Grammar(Role::Factor), "twice, thrice, double, triple, treble, quadruple"),
    (Kind::Grammar(Role::Interjection), "lol, lmao, haha, hehe, yay, please, pls, plz, thanks, \
        okay, maybe, obviously, too, again, done, correct, right"),
    (Kind::Grammar(Role::Filler), "the, an, another, other, one more, remaining, last, final, \
        leftover, your, my, i, me, we, us, you, then, so, now, next, first, finally, which, \
        where, or, together, up, left, leaving, about, roughly, approx, approximately, \
        再, 先, 然后, 然後, 最后, 最後, 用, 把, 剩, 还剩, 還剩, 剩下, 剩下的, 一个, 一個, \
        另一个, 另一個, 约, 約, 去, 所得, 所得到"),

    (Kind::Flaw(FlawKind::Power), "squared, cubed, pow, power of, to the power, \
        平方, 立方, 次方"),
    (Kind::Flaw(FlawKind::Factorial), "factorial, 阶乘, 階乘"),
    (Kind::Flaw(FlawKind::UnknownSign), "sqrt, cbrt, square root, root of, mod, modulo, log, ln, \
        exp, abs, floor, ceil, sin, cos, tan, halve, halved, doubled, double it, \
        double that, tripled, square it, square that, negate, rounded, percent, \
        根号, 根號, 开方, 開方, 取整, 一半, 翻倍, 加倍"),
    (Kind::Flaw(FlawKind::Unclear), "and a half, and a third, and a quarter, and a bit"),
    (Kind::Unit, "s, sec, secs, second, seconds, min, mins, minute, minutes, time, point, points, \
        pts, tries, attempts, steps, ways, cards, numbers, nums, digits, values, signs, \
        operations, of them, lives, st, nd, rd, th, am, pm, \
        点, 點, 秒, 分, 步, 题, 題, 次, 种, 種, 张, 張, 个, 個, 数, 數"),
    (Kind::Label, "step, hand, round, try, attempt, answer, solution, puzzle, question, all, \
        option, method, way, number, day, level, game, part, no., 步骤, 步驟, 方法, 解法"),
    // These only look as if they held a number or a sign.
    (Kind::Word, "一下, 一共, 一定, 一起, 一样, 一樣, 十分, 加油, 不管三七二十一"),
];

/// Names of the numbers from zero, of the tens from twenty, and of the cards that have one.
const ONES: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const CARDS: [(i64, &str); 4] = [(1, "ace"), (11, "jack"), (12, "queen"), (13, "king")];

/// Suits have no meaning.
const SUITS: &str = "黑桃 红桃 紅桃 红心 紅心 方块 方塊 方片 梅花";

/// A phrase and what it means: here, the tokens that it stands for.
pub(super) type Entry<T = Vec<Kind>> = (Vec<char>, T);

/// The phrases by their first character, longest first.
static PHRASES: LazyLock<BTreeMap<char, Vec<Entry>>> = LazyLock::new(|| {
    let mut phrases = BTreeMap::<char, Vec<Entry>>::new();
    let mut add = |phrase: &str, kinds: &[Kind]| {
        let chars: Vec<char> = phrase.chars().collect();
        phrases.entry(chars[0]).or_default().push((chars, kinds.to_vec()));
    };
    let number = |n| Kind::Number(Value::from_integer(n));
    for (kind, words) in WORDS {
        words.split(", ").for_each(|word| add(word, &[*kind]));
    }
    for language in Language::all().filter(|language| spoken::is_read_as_prose(*language)) {
        spoken::words(language).for_each(|(word, kind)| add(&word, &[kind]));
    }
    SUITS.split(' ').for_each(|suit| add(suit, &[]));
    for (n, name) in (0..).zip(ONES.split(' ')).chain(CARDS) {
        add(name, &[number(n)]);
    }
    for half in ["half of", "a half of", "one half of"] {
        add(half, &[Kind::Number(Value::new(1, 2)), Kind::Grammar(Role::Of)]);
    }
    // "Three eights".
    for (n, name) in (0..).zip(ONES.split(' ')).skip(2) {
        let plural = format!("{name}{}", if name.ends_with('x') { "es" } else { "s" });
        add(&plural, &[Kind::Grammar(Role::Infix(Op::Mul)), number(n)]);
    }
    for (tens, name) in (2..).zip(TENS.split(' ')) {
        add(name, &[number(10 * tens)]);
        for (ones, second) in (0..10).zip(ONES.split(' ')).skip(1) {
            add(&format!("{name} {second}"), &[number(10 * tens + ones)]);
            add(&format!("{name}-{second}"), &[number(10 * tens + ones)]);
        }
    }
    for entries in phrases.values_mut() {
        entries.sort_by_key(|(chars, _)| std::cmp::Reverse(chars.len()));
    }
    phrases
});

/// The phrases that start with a lower-case character, longest first.
pub(super) fn phrases(first: char) -> &'static [Entry] {
    PHRASES.get(&first).map_or(&[], Vec::as_slice)
}

/// The sign that a character is typed for.
pub(super) fn plain_sign(c: char) -> Option<char> {
    SIGNS.iter().find(|(.., others)| others.contains(c)).map(|(sign, ..)| *sign)
}

/// What a plain sign does.
pub(super) fn operation(c: char) -> Option<Op> {
    SIGNS.iter().find(|(sign, ..)| *sign == c).map(|(_, op, _)| *op)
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

/// A line of the times table, 三八二十四, as its factors and its product. A product below ten
/// comes after a 得, and so is not among the numerals.
pub(super) fn times_table(numerals: &[i64], next: char) -> Option<(i64, i64, Option<i64>)> {
    match *numerals {
        [left @ 1..=9, right @ 1..=9] if next == '得' => Some((left, right, None)),
        [left @ 1..=9, right @ 1..=9, ref product @ ..] => {
            // 七八十 is seventy or eighty.
            let is_product = |product: &i64| *product > 10 || *product == 10 && left * right == 10;
            Some((left, right, Some(chinese_number(product).filter(is_product)?)))
        }
        _ => None,
    }
}
