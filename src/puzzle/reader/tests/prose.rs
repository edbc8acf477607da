//! Arithmetic told in words, and the near misses of each way of telling it.

use super::{all, none_right};
use crate::puzzle::verdict::Verdict::{Malformed, NotAnAnswer, Right, WrongValue};

#[test]
fn a_verb_in_any_tense_comes_before_its_numbers() {
    all(
        Right,
        "2 3 5 7",
        &[
            "I multiplied 3 by 7, added 5 and subtracted 2",
            "multiplying 3 and 7 gives 21, adding 5 gives 26, subtracting 2 gives 24",
            "First I multiplied the 3 with the 7, then I added the 5 and took away the 2.",
            "we timesed 7 by 3 then added on 5 then took off 2",
            "multiply three by seven add five subtract two",
            "subtract 2 from 5, multiply 3 by 7, add 3 to 21",
            "took 2 away from 5 and got 3, multiplied 7 by 3 and got 21, added 21 and 3",
            "multiply 3 by 7 (21), add 5 (26), take away 2 (24)",
            "add 3*7 to 5-2",
            "3*7+5-2 add that to my score",
            "multiply 3 by 7, add 5, then take 2 away",
            "3 times 7 gave 21, I added the five and subtracted the two",
        ],
    );
    all(
        Right,
        "3 5 7 9",
        &["add 3, 5, 7 and 9", "add up 3, 5, 7, and 9", "add 3 and 5 and 7 and 9"],
    );
    all(
        Right,
        "1 2 4 12",
        &["divide 12 by 2, multiply by 4, divide by one", "divide 2 into 12, times 4, times 1"],
    );
    all(
        WrongValue,
        "2 3 5 7",
        &[
            "I multiplied 3 by 7, added 2 and subtracted 5",
            "I multiplied 3 by 7 to get 22, added 5 and subtracted 2",
            "subtract 5 from 2, multiply 3 by 7, add them",
        ],
    );
    none_right("2 3 5 7", &["I multiplied 3 by 7 and added 3", "add 5 and 7, multiply by 2"]);
}

#[test]
fn a_pronoun_stands_for_earlier_results() {
    all(
        Right,
        "1 3 5 7",
        &[
            "5+7=12 and 3-1=2, now multiply them together",
            "5+7, 3-1, multiply the results",
            "add 5 and 7, take 1 from 3, and multiply those to get 24",
            "5+7=12, 3-1=2, multiply the two",
            "5+7=12, 3-1=2, multiply them: 12*2=24",
            "take 5 and 7, add them, then multiply that by 3-1",
            "3-1=2, multiply it by the sum of 5 and 7",
            "5+7=12, 3-1=2, 12 times that",
            "5+7=12, 3-1=2, then multiply",
            "5 plus 7, then times the whole thing by 3-1",
            "5+7=12, 3-1=2, their product is 24",
            "5+7=12，3-1=2，再相乘",
            "5加7得12，3减1得2，两个结果相乘得24",
        ],
    );
    all(
        Right,
        "3 3 8 8",
        &[
            "divide 8 by 3, subtract that from the other 3, divide the last 8 by the result",
            "8/3, then 3 minus that, then 8 over it",
        ],
    );
    all(
        Right,
        "2 4 8 8",
        &[
            "2 times 4 is 8, add an 8 to that, then add another 8",
            "2*4=8, plus the 8, plus the other 8",
            "2*4=8, add 8 and 8",
            "2 times 4 gives me 8, add 8 which is 16 and another 8 which is 24",
            "2乘4得8，加一个8，再加另一个8",
        ],
    );
    all(WrongValue, "1 3 5 7", &["5+7=12, 3-1=2, add them", "5+7=12, 1-3=-2, multiply them"]);
    all(WrongValue, "3 3 8 8", &["divide 8 by 3, subtract 3 from that, divide 8 by the result"]);
    none_right(
        "1 3 5 7",
        &["5+7=12, multiply them", "5+7=12, add that to that", "5+7=12, 3-1=2, combine them"],
    );
    none_right("2 4 8 9", &["2 times 4 is 8, add 8, then add another 8"]);
}

#[test]
fn a_noun_brackets_its_numbers() {
    all(
        Right,
        "1 3 5 7",
        &[
            "the sum of 7 and 5 multiplied by the difference of 3 and 1",
            "the difference between 1 and 3 times the sum of 5 and 7",
            "the product of the sum of 5 and 7 and the difference between 3 and 1",
            "multiply the sum of five and seven by the difference between three and one",
            "the sum of 5 and 7 is 12, the difference of 3 and 1 is 2, the product of 12 and 2 is 24",
            "7和5的和乘以3和1的差",
            "用5与7的和去乘3减1所得的差",
            "5加7得12，3减1得2，12的2倍",
            "5与7的和，再乘3与1的差",
            "3与1之差乘5与7之和等于24",
            "5加7的和与3减1的差的积",
            "五加七的和，再乘以三减一的差",
            "把5和7相加得12，3和1相减得2，12和2相乘",
        ],
    );
    all(
        Right,
        "1 2 3 4",
        &[
            "the product of 1, 2, 3 and 4",
            "4 times the sum of 1, 2 and 3",
            "4乘1加2加3的和",
            "1、2、3的和乘4",
        ],
    );
    all(
        Right,
        "3 3 8 8",
        &["8除以3减8除以3的商的差", "8 over the difference of 3 and the quotient of 8 and 3"],
    );
    all(
        WrongValue,
        "1 3 5 7",
        &[
            "5与7的和乘1与3的差",
            "5与7的积乘3与1的差",
            "5加7乘3减1",
            "the sum of 5 and 7 times the sum of 3 and 1",
            "the sum of 5 and 7 times 3 minus 1",
        ],
    );
    none_right("1 3 5 7", &["5减7的和乘3与1的差", "the sum of 5 and 7 times 2"]);
}

#[test]
fn schools_have_their_own_words_for_the_signs() {
    all(
        Right,
        "2 3 6 9",
        &[
            "(9-3) into (6-2)",
            "9 take 3 is 6, 6 less 2 is 4, 4 groups of 6 make 24",
            "3 from 9 is 6, 2 from 6 is 4, six fours are twenty-four",
            "3 subtracted from 9 is 6, 2 less than 6 is 4, 6 by 4 is 24",
            "9 decreased by 3 is 6, 6 reduced by 2 is 4, 4 sets of 6",
        ],
    );
    all(
        Right,
        "1 3 9 8",
        &[
            "1/3 of 9 is 3, 3 lots of 8",
            "3 goes into 9 is 3, 3*8=24, 24 upon 1",
            "9 shared by 3 is 3, 3x8x1",
        ],
    );
    all(Right, "2 5 7 10", &["5 and 7 make 12, 12 and 2 make 14, 10 more than 14 is 24"]);
    all(
        WrongValue,
        "2 3 6 9",
        &["9-3=6, 6-2=4, 6 into 4 = 25", "9 from 3, 2 from 6, multiply them"],
    );
    none_right(
        "2 3 6 9",
        &["9-3=6, 6-2=4, 6 of 4", "9-3=6, 6-2=4, 6 and 4 make 24", "(9-3) by (6-2)"],
    );
}

#[test]
fn a_line_of_the_times_table_is_a_step() {
    all(
        Right,
        "1 2 3 4",
        &[
            "二三得六，四六二十四，再乘1",
            "1+3=4 2+4=6 四六二十四",
            "一二得二，二四得八，三八二十四",
        ],
    );
    all(
        Right,
        "2 4 5 6",
        &["四五二十，加6，减2", "五六三十，减四得二十六，减二得二十四", "不管三七二十一，4*5+6-2"],
    );
    all(Right, "2 3 6 9", &["(9-3)*(6-2)，四六二十四"]);
    all(WrongValue, "2 4 5 6", &["四五二十二，加6，减2"]);
    none_right("2 3 6 9", &["四六二十四", "9-3=6，三八二十四", "9+3=12，6-2=4，四六二十四"]);
}

#[test]
fn the_same_words_in_conversation_are_no_answer() {
    all(
        NotAnAnswer,
        "1 2 3 4",
        &[
            "add me to the group",
            "I added 2 and 3 to the list",
            "the difference between 3 and 4 is small",
            "2 of 3 people left, and 1 of 4 came back",
            "lots of fun, 2 more then bed",
            "I got 2 from Ann and 3 from Bob",
            "open from 1 to 2 and from 3 to 4",
            "take 2",
            "multiply them!",
            "I have 2 kids, add them to the group",
            "that makes 3 of us",
            "2 by 2, 1 by 1",
            "is it over? that was 3 times",
            "at sixes and sevens",
            "不管三七二十一",
            "我和你的差距太大了",
            "3个人和4个人",
            "七八十",
            "一五一十",
            "over 3 hours, less 1 or 2 breaks, 4 people",
            "我们加起来有3个人",
            "ok)) see you at 3))",
            "*4 people",
        ],
    );
}

#[test]
fn half_of_is_an_ace_over_a_two_in_steps() {
    let steps = ["half of 8 is 4, 4*6=24", "one half of 8 is 4, times 6 is 24"];
    all(Right, "1 2 6 8", &steps);
    none_right("1 2 6 8", &["half of 6 is 4, 4*6=24", "half of 8 is 4, 4*6=24, 24*1=24"]);
    all(Malformed, "1 2 6 8", &["half of 8 times 6", "½ of 8 times 6"]);
    none_right("2 3 6 9", &["half of (9-3)*(6-2)"]);
    all(NotAnAnswer, "1 2 6 8", &["half of us are away"]);
}
