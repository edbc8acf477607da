//! Solo runs, in a private chat.

use crate::support::Bot;

#[test]
fn a_whole_run_ends_with_score_best_rank_and_a_button_to_play_again() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    first.says("Hand 1 · ❤️❤️❤️ · 0 points · 60 s").says("Make 24");

    ann.solve(&first);
    ann.next().says("✅ Ann").says("= 24").says("+10").says("Hand 2 · ❤️❤️❤️ · 10 points");
    ann.ask("/skip").says("Skipped").says("Hand 3 · ❤️❤️🖤 · 10 points").omits("Make 24");
    ann.ask("/skip").says("Hand 4 · ❤️🖤🖤");
    let end = ann.ask("/skip");
    end.says("Run over: 10 points").says("New personal best: 10").says("World rank: #1");
    assert!(!end.has_hand());

    ann.tap("Play again");
    ann.next().says("Hand 1 · ❤️❤️❤️ · 0 points");
    ann.ask("/stop").says("Run over: 0 points").says("Personal best: 10");
}

#[test]
fn a_timeout_costs_a_life_shows_a_solution_and_deals_on() {
    let bot = Bot::setup().round_seconds(1).lives(2).start();
    let ann = bot.private("Ann");
    let first = ann.deal();

    let second = ann.next();
    second.says("Time's up").says("Hand 2 · ❤️🖤");
    let hand = first.hand().numbers().parse().unwrap();
    assert_eq!(make24::check(hand, second.spans("code")[0]), make24::Verdict::Right);

    ann.next().says("Time's up").says("Run over: 0 points");
    ann.solve(&second);
    ann.next().says("Right, but too late");
}

#[test]
fn a_right_answer_to_the_hand_just_lost_earns_and_costs_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    ann.ask("/skip");
    ann.solve(&first);
    ann.next().says("Right, but too late");
    ann.ask("/deal").says("Hand 2 · ❤️❤️🖤 · 0 points");
}

#[test]
fn a_wrong_answer_is_told_why_and_costs_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    let hand = first.hand();

    let value = hand.wrong_value().to_string().replace('-', "−");
    ann.ask(hand.wrong_answer()).says(&format!("makes {value}.")).says("s left");
    ann.ask(hand.answer_missing_a_card()).says("You left out the");
    ann.ask(format!("{}+99", hand.answer())).says("no spare 99");
    ann.ask(format!("({}", hand.answer())).says("A bracket is left open");
    ann.ask(format!("({})^1", hand.answer())).says("No powers");
    ann.ask("1+".repeat(300) + "1").says("500 characters at most");
    ann.ask("(".repeat(33) + &hand.answer() + &")".repeat(33)).says("32 deep at most");

    ann.solve(&first);
    ann.next().says("Hand 2 · ❤️❤️❤️ · 10 points");
}

#[test]
fn answers_count_in_any_spelling() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let spellings: [fn(String) -> String; 4] = [
        |sum| {
            sum.replace("13", "k")
                .replace("12", "Q")
                .replace("11", "J")
                .replace('1', "A")
                .replace("A0", "10")
        },
        |sum| sum.chars().filter_map(|c| char::from_u32(u32::from(c) + 0xFEE0)).collect(),
        |sum| sum.replace('+', " ➕ ").replace('-', " − ").replace('*', " x ").replace('/', " ÷ "),
        |sum| format!("got it in 5 seconds: {sum} = 24! 🎉"),
    ];
    let mut hand = ann.deal();
    for spell in spellings {
        hand = ann.ask(spell(hand.hand().answer()));
        hand.says("+10");
    }
}

#[test]
fn an_edited_message_is_a_new_answer() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    let typo = ann.miss(&first);
    ann.next().says("makes");

    ann.edit(&typo, first.hand().answer());
    ann.next().says("+10").says("Hand 2");

    // Telegram also reports edits that change no text.
    ann.edit(&typo, first.hand().answer());
    ann.assert_silence();
}

#[test]
fn an_edit_counts_at_its_own_time_and_not_at_the_messages() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let old = ann.write("hello").backdated(3600).send();
    let first = ann.deal();
    ann.edit(&old, first.hand().answer());
    ann.next().says("+10");
}

#[test]
fn deal_during_a_game_shows_the_same_hand_on_the_same_clock() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    ann.assert_silence_for(std::time::Duration::from_millis(1500));

    let again = ann.ask("/deal hard");
    assert_eq!(again.says("Hand 1").hand(), first.hand());
    assert!(again.number_before(" s ") < 60);
    let value = ann.ask(first.hand().wrong_answer());
    assert!(value.number_before(" s left") <= again.number_before(" s "));
}

#[test]
fn talk_gets_one_nudge_a_hand() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.deal();
    ann.ask("hmm").says("Stuck?");
    ann.say("this is hard");
    ann.send_dice();
    ann.assert_silence();
}

#[test]
fn with_no_game_everything_points_to_deal() {
    let bot = Bot::start();
    for text in ["/skip", "/stop", "/hint", "(1+2+3)*4"] {
        bot.private("Ann").ask(text).says("/deal starts one");
    }
}

#[test]
fn two_players_runs_are_apart() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (hers, his) = (ann.deal(), bob.deal());
    ann.solve(&hers);
    ann.next().says("10 points");
    ann.ask("/stop").says("Run over");
    assert_eq!(bob.ask("/deal").says("Hand 1 · ❤️❤️❤️ · 0 points").hand(), his.hand());
}
