//! Words around a sum, and words without one.

use super::{all, finding};
use crate::puzzle::reader::claims_no_solution;
use crate::puzzle::verdict::Verdict::{Malformed, NotAnAnswer, Right, WrongCards, WrongValue};

/// What people put around a sum, which stands at the `#`.
const FRAMES: &[&str] = &[
    "#=24",
    "# == 24",
    "#＝２４",
    "# 🟰 24",
    "# -> 24",
    "# ⇒ 24",
    "#=?",
    "24=#",
    "24 = # = 24",
    "24: #",
    "24:#",
    "24! #",
    "24, #",
    "24 is #",
    "# is 24",
    "# makes twenty four",
    "# (=24)",
    "# 24",
    "#=24.0",
    "# = 2^3*3",
    "#=24)))",
    "#!",
    "#!!! 🎉🎉",
    "#?",
    "#...",
    "#。",
    "#！好简单",
    "#! so easy",
    "#! 24!",
    "# = 24!",
    "# :)",
    "# :(",
    "# :-D",
    "# ^_^",
    "# <3",
    "# xD",
    "# Q.E.D.",
    "#, 100% sure",
    "got 24 - #",
    "I got 24: #",
    "I got 24 with #",
    "got a 24! #",
    "it's #",
    "the answer is #",
    "Answer: #",
    "A: #",
    "ans=#",
    "x = #",
    "k, #",
    "k #",
    "ok so #",
    "found a way: #",
    "what about #?",
    "this one is #",
    "easy one: #",
    "easy - #",
    "easy one — #",
    "# - easy",
    "# - a piece of cake",
    "# (I think)",
    "(maybe) #",
    "(it's #)",
    "# isn't it",
    "# is right",
    "# in 5 seconds",
    "# took 12s",
    "2nd try: #",
    "hand 3: #",
    "try #",
    "@make24_bot #",
    "# @ann2000",
    "/answer #",
    "答案是#",
    "答案：#",
    "#等于24",
    "#得24点",
    "24点：#",
    "#，24点",
    "试一下#",
    "我算出来了#对吧",
    "#一定对",
    "#十分简单",
    "#加油",
    "# 666",
    "第3题：#",
    "ответ: #",
    "а если #",
    "#\nthat was hard",
    "game over, #",
    "plus I found #",
    "24 from #",
];

#[test]
fn words_around_a_sum_do_not_change_its_verdict() {
    for (verdict, sum) in [(Right, "(5+7)*(3-1)"), (Right, "3*7+5-2"), (WrongValue, "3*7+5-1")] {
        let hand = if sum.ends_with('2') { "2 3 5 7" } else { "1 3 5 7" };
        let texts: Vec<String> = FRAMES.iter().map(|frame| frame.replace('#', sum)).collect();
        all(verdict, hand, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn the_hand_may_be_quoted() {
    all(
        Right,
        "2 3 5 13",
        &[
            "2 3 5 13: 13*2+3-5",
            "K♠️ 2♥️ 3♦️ 5♣️\nK*2+3-5",
            "with 2, 3, 5 and K: K*2+3-5",
            "K*2+3-5 (K=13)",
        ],
    );
    all(WrongCards, "2 3 8 13", &["2 3 8 13: 3*8"]);
}

#[test]
fn no_card_hides_among_the_words() {
    all(Malformed, "3 5 8 13", &["3*8 and 5 and K", "3*8, never mind 5 or 13", "3*8=24 不用5和K"]);
    all(
        Malformed,
        "2 2 2 3",
        &[
            "2*2*2*3 and 5",
            "2*2*2*3 moins 1",
            "7 then 2*2*2*3",
            "2*2*2*3 with K",
            "J 2*2*2*3",
            "K 2*2*2*3",
            "2*2*2*3 and A",
            "2*2*2*3, five",
            "2*2*2*3还有五",
            "2*2*2*3 q",
        ],
    );
    all(
        WrongCards,
        "2 2 2 3",
        &[
            "2*2*2*3 - a",
            "2*2*2*3 + a lol",
            "so a+2*2*2*3",
            "2*2*2*3加一吧",
            "2*2*2*3 minus one",
            "2*2*2*3, then +1",
            "K(2*2*2*3)",
            "2*2*2*3:24",
            "2*2*2*3 - 24",
            "24-2*2*2*3",
            "24 - 2*2*2*3",
        ],
    );
}

#[test]
fn no_operation_hides_among_the_words() {
    all(
        Malformed,
        "2 2 2 3",
        &[
            "2*2*2*3 squared",
            "sqrt(2*2*2*3)",
            "√(2*2*2*3)",
            "half of 2*2*2*3",
            "2*2*2*3的平方",
            "2*2*2*3%",
            "2*2*2*3, *2.0",
            "-(2*2*2*3 lol)",
            "√(2*2*2*3=24)",
            "2*2*2*3y",
            "y+2*2*2*3",
            "2*2*2*3 - y",
            "2*2*2*3 + more",
            "2*2*2*3x",
            "⌊2*2*2*3⌋",
            "2*2*2*3²",
            "2*2*2*3!=24",
            "2*2*2!*3",
            "(2*2*2*3!)",
        ],
    );
}

#[test]
fn conversation_is_not_an_answer() {
    all(
        NotAnAnswer,
        "1 2 3 4",
        &[
            " ",
            "k",
            "A",
            "x",
            "ok!",
            "24",
            "24!",
            "4!",
            "+1",
            "1 2 3 4",
            "???",
            ":)",
            "😔",
            "a + b",
            "what a hand",
            "10:30",
            "see you at 2:30",
            "from 1:30 to 2:45",
            "2-3 days",
            "we won 3-1 and 4-2",
            "2031-01-04",
            "due 1/2/2031",
            "on 3/4",
            "24/7",
            "50/50",
            "555-0134",
            "+1 (555) 234-0134",
            "call 1-800-234-0134",
            "https://example.com/1/2*3*4",
            "example.org/1+2+3+4",
            "@ann1 and @bob2",
            "version 1.2.3",
            "my 4x4 broke",
            "2+2=4 lol",
            "I have 2 kids, 3 cats and 1 dog",
            "1 or 2 times",
            "it's 3.50",
            "100%",
            "c++ is 1 of 2",
            "room 12 (floor 3)",
            "3-4个人",
            "一二三四",
            "加油",
            "我3点到4点有空",
            "等一下",
            "one plus side is the price",
            "1. eat\n2. sleep\n3. play",
            "rated 4/5",
            "table for 2 (maybe 3)",
            "x2",
        ],
    );
    all(NotAnAnswer, "1 2 3 4", &[&"so, 3-4 of us talked on and on ".repeat(40)]);
}

#[test]
fn a_poor_attempt_is_still_an_attempt() {
    all(
        WrongCards,
        "1 2 3 4",
        &["3-4", "4/2", "25-1", "48:2", "is it 3*8?", "maybe 3*4", "maybe 1+2+3", "4-3-2", "3 x 4"],
    );
    all(WrongValue, "1 2 3 4", &["4-3-2-1", "how about 4/2/1/3"]);
    all(
        Malformed,
        "1 2 3 4",
        &["1+2+", "4^2", "4! = 24", "I think (1+2+3*4", "1 2 3 4 +", "1.5*4*4"],
    );
}

#[test]
fn no_solution_is_claimed_by_the_whole_message() {
    for text in [
        "none",
        "NONE!",
        "No solution.",
        "impossible 😤",
        "I think there's no solution",
        "无解",
        "這題無解吧！",
        "没有解~",
        "ｎｏｎｅ",
    ] {
        assert!(claims_no_solution(text), "{text}");
        assert_eq!(finding("1 1 1 1", text).verdict(), NotAnAnswer);
    }
    for text in [
        "",
        "no",
        "no one",
        "nonetheless",
        "not impossible",
        "none of us saw it",
        "none 4*6",
        "无解🃅/🔟",
        "不是无解",
    ] {
        assert!(!claims_no_solution(text), "{text}");
    }
}
