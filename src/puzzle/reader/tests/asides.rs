//! Marks and numbers that are no part of the sum: they neither spoil it nor complete it.

use super::{all, none_right};
use crate::puzzle::verdict::Verdict::{Malformed, NotAnAnswer, Right, WrongCards, WrongValue};

#[test]
fn a_word_or_a_label_never_stands_in_for_the_ace() {
    for frame in [
        "nice one #",
        "one #",
        "this one is #",
        "good one#",
        "such a #",
        "WHAT A #",
        "a #",
        "# a",
        "# one sec",
        "# a classic",
        "# A classic",
        "#one more please",
        "# 1 sec",
        "# 1st try",
        "hand 1 #",
        "step 1 #",
        "option 1 #",
        "no. 1 #",
        "方法1#",
        "That's A #",
        "试一下#",
        "这一#",
        "#一次就对",
        "#一秒",
        "#一",
        "1) #",
        "1. #",
        "1.#",
        "(1) #",
        "① #",
        "①#",
        "1️⃣ #",
        "1️⃣#",
        "a) #",
    ] {
        let text = frame.replace('#', "(2+6)*(3)");
        none_right("1 2 3 6", &[&text]);
        all(Right, "2 3 6 9", &[&frame.replace('#', "(9-3)*(6-2)")]);
    }
    none_right(
        "1 2 3 13",
        &["(13*2-3) - a piece of cake", "(13+2*3+6) - 1 second", "13*2-3 plus a few"],
    );
    none_right("1 2 3 6", &["take two (6+3*2)*1", "(1+3)*6两下"]);
    none_right("1 3 5 10", &["5*3+10 - a piece of cake", "5*3+10 - 1 second", "5*3+10 - one try"]);
    all(
        Right,
        "1 2 3 6",
        &[
            "A(2+6)*3",
            "a(2+6)*3",
            "3*(2+6)A",
            "one times (2+6)*3",
            "3*(2+6)乘一",
            "1 (2+6)*3",
            "(1)(2+6)(3)",
        ],
    );
}

#[test]
fn a_dash_after_words_is_punctuation() {
    for words in [
        "mine - ",
        "done – ",
        "yes—",
        "got it! - ",
        "answer: - ",
        "the answer is - ",
        "ans:- ",
        "Ans:-",
        "ANS :- ",
        "sol-",
        "答案——",
        "got 24 - ",
        "24! - ",
        "mine -- ",
        "(my try) - ",
        "answer:\n- ",
        "hand 3 - ",
    ] {
        all(Right, "2 3 6 9", &[&format!("{words}(9-3)*(6-2)")]);
        all(WrongValue, "2 3 6 9", &[&format!("{words}(3-9)*(6-2)")]);
    }
    all(
        Right,
        "2 3 6 9",
        &["so -(3-9)*(6-2)", "answer: -(3-9)*(6-2)", "答案是-(3-9)*(6-2)", "mine - -(3-9)*(6-2)"],
    );
    all(Right, "2 4 5 6", &["ans:-4*5+6-2", "ans:-2+4*5+6", "4*5=20, then + 6, then - 2"]);
}

#[test]
fn words_may_count_the_cards() {
    for frame in [
        "# using all 4",
        "all four cards: #",
        "using these four: #",
        "#, each of the four used once",
        "add the 4 numbers #",
        "# (each of the four numbers once)",
        "# uses all four of them",
        "#, every card one time",
        "四个数相加：#",
        "#，4张牌都用了",
        "# all four",
        "# with the 4 given numbers",
    ] {
        all(Right, "3 5 7 9", &[&frame.replace('#', "3+5+7+9")]);
        none_right("4 4 7 9", &[&frame.replace('#', "4+7+9")]);
        none_right("1 2 3 4", &[&frame.replace('#', "(1*2*3)")]);
    }
}

#[test]
fn a_card_with_its_value_is_one_card() {
    all(
        Right,
        "1 11 12 13",
        &[
            "(K(13)-J(11))*Q(12)*A(1)",
            "(k (13) - j (11)) x q (12) x a (1)",
            "(13(K)-11(J))*12*1",
            "(K（13）-J[11])*queen(12)*A(=1)",
            "K(13)-J(11)=2, 2*Q(12)=24, 24*A(1)",
        ],
    );
    all(Right, "1 1 2 12", &["Q(2)*1*1"]);
    none_right("1 1 3 8", &["A(1)*3*8"]);
    none_right("1 3 8 12", &["K(12)+8+3+1"]);
}

#[test]
fn a_backslash_between_numbers_divides() {
    all(Right, "2 3 5 12", &[r"12\(3-5\2)", r"12 \ (3 - 5 \ 2)", r"5\2=2.5, 3-2.5=0.5, Q\0.5"]);
    all(Right, "1 2 12 12", &[r"(Q+Q)\(2-A)"]);
    all(WrongValue, "2 3 5 12", &[r"12\(3-2\5)"]);
    all(Malformed, "1 2 7 7", &[r"7*7\\2*1", r"(7*7-1)\2\"]);
}

#[test]
fn a_smile_or_a_star_may_stand_by_a_sum() {
    for frame in [
        "#)))", "# (((", "# )", "#)) easy", "#=24))", "#)", "* #", "**#", "#**", "sorry *#", "# *",
        "*#=24", "#=24*",
    ] {
        all(Right, "2 3 5 7", &[&frame.replace('#', "3*7+5-2")]);
        none_right("2 3 5 7", &[&frame.replace('#', "3*7+2-5"), &frame.replace('#', "3*7+3")]);
    }
    all(Right, "1 3 5 7", &["(5+7)*(3-1)))"]);
    all(Malformed, "2 3 5 7", &["3*7+2-5)", "3*7))+5-2", "3*7+5*", "3*7+5-2×", "×3*7+5-2"]);
}

#[test]
fn labels_may_number_the_steps_or_one_sum() {
    for labels in [
        ["1️⃣", "2️⃣", "3️⃣"],
        ["1️⃣ ", "2️⃣ ", "3️⃣ "],
        ["1.", "2.", "3."],
        ["1、", "2、", "3、"],
        ["一、", "二、", "三、"],
        ["❶", "❷", "❸"],
        ["Step 1 - ", "Step 2 - ", "Step 3 - "],
        ["步骤1：", "步骤2：", "步骤3："],
    ] {
        let text = |steps: [&str; 3]| [0, 1, 2].map(|n| [labels[n], steps[n]].concat()).join("\n");
        all(Right, "1 3 5 7", &[&text(["5+7=12", "3-1=2", "12*2=24"])]);
        all(WrongValue, "1 3 5 7", &[&text(["5+7=12", "3+1=2", "12*2=24"])]);
        all(Right, "1 3 4 6", &[&text(["3/4=0.75", "1-0.75=0.25", "6/0.25=24"])]);
    }
    all(
        Right,
        "2 3 5 7",
        &[
            "1. 3*7+5-2",
            "1.3*7+5-2",
            "(1) 3*7+5-2",
            "(1)3*7+5-2",
            "2) 3*7+5-2",
            "1: 3*7+5-2",
            "③3*7+5-2",
            "1️⃣3*7+5-2",
            "#1 3*7+5-2",
        ],
    );
    all(Right, "1 3 8 9", &["1:3*8*9", "①÷③×⑧×⑨", "1️⃣ ÷ 3️⃣ × 8️⃣ × 9️⃣"]);
    none_right("1 2 3 4", &["1) 2*3*4", "1.2*3*4", "① 2*3*4"]);
}

#[test]
fn steps_may_list_what_is_left() {
    all(
        Right,
        "1 3 5 7",
        &[
            "5+7=12 (remaining: 1, 3, 12)\n3-1=2 (remaining: 2, 12)\n12*2=24 (remaining: 24)",
            "5+7=12 [1 3 12] 3-1=2 [2 12] 12*2=24",
            "5+7=12 (1, 3, 12), 3-1=2 (2, 12), 12*2",
            "5+7=12, that leaves 3 and 1, 12*(3-1)",
            "5+7=12 leaves 1 and 3. 3-1=2. 12*2=24",
            "5+7=12, with 3 and 1 left over; 3-1=2; 12*2",
            "5+7=12 → 12 3 1\n3-1=2 → 12 2\n12*2=24",
            "5+7=12，还剩1和3，3-1=2，12×2=24",
            "take 5 and 7: 5+7=12. Then 3 and 1: 3-1=2. 12*2=24",
        ],
    );
    none_right("1 3 8 9", &["3*8=24 (left: 1 9)", "9-1=8 (left: 3 8 8), 3*8=24 (left: 8)"]);
    none_right(
        "1 3 5 7",
        &["5+7=12 (left: 2), 12*2=24", "5+7=12, 3-1=2, 12*2=24 minus the other 1"],
    );
}

#[test]
fn an_article_in_brackets_or_before_a_mark_is_no_ace() {
    let hand = "1 3 4 4";
    let remarks =
        ["(4+4)*3 (one)", "(4+4)*3 (a)", "(4+4)*3 (一)", "（一）(4+4)*3", "this one:(4+4)*3"];
    all(WrongCards, hand, &remarks);
    all(WrongCards, hand, &["day 1 (4+4)*3", "level 1 (4+4)*3"]);
    none_right(hand, &["good one *(4+4)*3"]);
    all(Right, hand, &["(4+4)*3*(one)", "(one)*(4+4)*3", "3(4+4)(a)", "so one * (4+4)*3"]);
}

#[test]
fn a_number_that_goes_on_in_words_is_no_card() {
    let hand = "1 3 4 4";
    let larger = ["x a million", "* a lot", "times one hundred", "x 1 billion", "*1万", "乘一千"];
    let smaller = ["times one half", "times one third", "x a quarter", "/ a minute", "*1 fifths"];
    for end in larger.into_iter().chain(smaller) {
        none_right(hand, &[&format!("3*(4+4) {end}")]);
    }
    none_right(hand, &["1*3*(4+4) thousand", "1*3*(4+4)万"]);
    for talk in ["thanks a million", "third time lucky", "half asleep", "a lot easier", "万岁"] {
        all(Right, hand, &[&format!("3*(4+4)*1 {talk}")]);
    }
    all(Right, hand, &["3*(4+4) x a lol", "3*(4+4) times one please"]);
    all(Malformed, "3 3 8 8", &["8/3 is eight thirds, 3 minus that is 1/3, 8/(1/3)"]);
    all(NotAnAnswer, hand, &["it cost 3 million", "one third of us", "两千块"]);
}

#[test]
fn an_article_that_may_count_the_next_word_is_no_ace() {
    let hand = "1 3 4 4";
    for end in
        ["/ a friend helped", "over one coffee", "times one banana", "x a miracle", "*one* more"]
    {
        none_right(hand, &[&format!("3*(4+4) {end}")]);
    }
    for end in ["/ A easy", "divided by one again", "times one makes 24", "times one, easy"] {
        all(Right, hand, &[&format!("3*(4+4) {end}")]);
    }
}

#[test]
fn words_that_change_a_right_sum_spoil_it() {
    let hand = "1 3 4 4";
    all(Malformed, hand, &["twice (3*(4+4)*1)", "triple 3*(4+4)*1", "(3*(4+4)*1) and a half"]);
    all(Right, hand, &["checked twice: 3*(4+4)*1", "3*(4+4)*1, double checked"]);
    all(NotAnAnswer, hand, &["an hour and a half", "I asked twice"]);
}

#[test]
fn any_letter_of_a_list_may_label_one_sum() {
    all(Right, "2 4 5 6", &["b) 4*5+6-2", "C. 4*5+6-2"]);
}
