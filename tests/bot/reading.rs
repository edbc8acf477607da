//! What the reader makes of an answer, in a batch and in a chat.

use serde_json::{Value, json};

use crate::support::{Bot, make24};

fn replies(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each hand and answer gets this verdict and this reply.
#[track_caller]
fn assert_batch(locale: &str, cases: &[[&str; 4]]) {
    let line =
        |[hand, answer, ..]: &[&str; 4]| json!({ "hand": hand, "answer": answer }).to_string();
    let input = cases.iter().map(line).collect::<Vec<_>>().join("\n");
    let output = make24(&["check", "--batch"]).env("LANG", locale).run_with_input(input);
    let expected =
        cases.iter().map(|[.., verdict, detail]| json!({ "verdict": verdict, "detail": detail }));
    assert_eq!(replies(&output.stdout), expected.collect::<Vec<_>>());
}

#[test]
fn a_batch_accepts_what_is_right_however_it_is_told_and_nothing_else() {
    assert_batch(
        "en",
        &[
            ["1 2 3 6", "nice one (2+6)*3", "wrong_cards", "You left out the A."],
            ["1 3 5 7", "mine - (5+7)*(1-3)", "wrong_value", "(5 + 7) × (1 − 3) makes −24."],
            [
                "2 3 5 7",
                "I multiplied 3 by 7, added 5 and took away 2",
                "right",
                "3 × 7 + 5 − 2 makes 24.",
            ],
            ["2 3 6 9", "9与3的差乘6与2的差", "right", "(9 − 3) × (6 − 2) makes 24."],
            [
                "4 4 7 7",
                "1️⃣ 4/7=0.57\n2️⃣ 4-0.57=3.43\n3️⃣ 3.43*7=24))",
                "right",
                "(4 − 4 ÷ 7) × 7 makes 24.",
            ],
            [
                "4 4 7 7",
                "4/7=0.75, 4-0.75=3.25, 3.25*7=24",
                "wrong_value",
                "4 ÷ 7 makes 4/7, not 0.75.",
            ],
            [
                "2 3 5 7",
                "3*7 ensuite 5-2",
                "malformed",
                "I can't follow 3*7 ensuite. Send the sum alone, with + − × ÷ and brackets.",
            ],
            ["1 2 3 4", "I added 2 and 3 to the list", "not_an_answer", "That is not a sum."],
        ],
    );
}

#[test]
fn a_spare_number_is_told_how_many_the_hand_has() {
    assert_batch(
        "en",
        &[[
            "2 3 6 9",
            "6+6+5+7+2+3+9",
            "wrong_cards",
            "There is no spare 5 or 7: this hand has none. There is no spare 6: this hand has only one.",
        ]],
    );
    assert_batch(
        "zh_CN.UTF-8",
        &[
            [
                "2 3 6 6",
                "6+6+6+5+2+3",
                "wrong_cards",
                "这手牌里没有 5。没有多余的 6：这手牌里只有 2 张。",
            ],
            [
                "2 3 6 9",
                "9-3=6",
                "wrong_cards",
                "目前都算对了。请用 2、6 和 6 接着算，再把所有步骤写在一条消息里。",
            ],
        ],
    );
}

#[test]
fn a_result_used_twice_and_a_corrected_sum_are_not_told_of_spare_cards() {
    let used_up = "The 4 that you made is used already: each result goes into one step.";
    let used_up = format!("{used_up} I read it as (6 − 2) × 9 − 4 × 3.");
    let several = "That is more than one sum. Send the one that you mean by itself.";
    assert_batch(
        "en",
        &[
            ["2 3 6 9", "6-2=4, 4*9=36, 36-4*3=24", "wrong_cards", &used_up],
            ["2 3 6 9", "(9-3)*(6-3)\n(9-3)*(6-2)", "malformed", several],
            ["2 3 6 9", "(9-3)*(6-3)=24\n*(9-3)*(6-2)=24", "malformed", several],
            ["2 3 6 9", "9*3-2, no wait, 9*3-6/2", "malformed", several],
        ],
    );
}

#[test]
fn a_strict_game_takes_no_life_for_a_first_step_a_spare_card_or_words_not_followed() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["Strict"]);
    let first = ann.deal();
    let [a, b, c, d] = first.hand().values;

    ann.ask(format!("{a}-{b}={}", a - b)).says("True so far. Go on with").omits("life");
    ann.ask(format!("{a}+{b}+{c}+{d}+{d}")).says(&format!("spare {d}: this hand has only"));
    ann.ask(format!("{a}*{b} ensuite {c}*{d}")).says("I can't follow").says("ensuite");
    ann.say(format!("Ans:- {} uses all four numbers))", first.hand().answer()));
    assert_eq!(ann.next_hand().says("+10").lives(), 3);
}

#[test]
fn a_message_too_long_to_judge_is_never_right() {
    let too_long = "That is too long for me: one sum, in 500 characters at most.";
    assert_batch(
        "en",
        &[
            ["1 2 3 4", &("加".repeat(4089) + "1*2*3*4"), "malformed", too_long],
            [
                "1 2 3 4",
                &"so we talked on and on ".repeat(170),
                "not_an_answer",
                "That is not a sum.",
            ],
        ],
    );
}

#[test]
fn a_batch_refuses_a_line_larger_than_its_memory_and_goes_on() {
    let question = r#"{"hand":"1 2 3 4","answer":"1*2*3*4"}"#;
    let padded = |bytes: usize| " ".repeat(bytes - question.len()) + question;
    let lines = [padded(100_000_000), padded(1 << 20), padded((1 << 20) + 1), question.into()];
    let batch = make24(&["check", "--batch"]).after_shell("ulimit -d 98304");
    let output = batch.run_with_input(lines.join("\n"));

    let refusal =
        |line| json!({ "error": format!("line {line}: too long; a line may have 1 MiB") });
    let right = json!({ "verdict": "right", "detail": "1 × 2 × 3 × 4 makes 24." });
    assert_eq!(replies(&output.stdout), [refusal(1), right.clone(), refusal(3), right]);
    assert_eq!(output.code, Some(2));
}
