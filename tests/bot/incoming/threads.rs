//! The comments on a channel's post, and the topics of a private chat.

use crate::support::{Bot, Fault};

#[test]
fn a_game_dealt_in_a_posts_comments_lives_there() {
    let mut bot = Bot::start();
    let club = bot.supergroup("Club");
    let (_, comments) = club.new_post("Game night");
    let [ann, bob] = ["Ann", "Bob"].map(|name| comments.member(name));
    let first = ann.deal();
    bot.freeze();
    club.delete(&bob.miss(&first));
    bot.thaw();
    comments.next().says("makes");
    bob.tap_solution(&first);
    comments.next().says("✅ Bob");

    bot.restart();
    ann.solve(&comments.next_hand());
    let third = comments.next_with("✅ Ann");
    ann.reply(&third, "/top");
    comments.next_with("🏆");
    comments.admin("Cy").ask("/stop").says("Race over");
    ann.tap("Play again");
    comments.next().says("Hand 1");
    assert!(club.bot_messages().is_empty());
}

#[test]
fn each_post_and_the_group_itself_have_a_game_of_their_own() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let chats = [club.new_post("Monday").1, club.new_post("Tuesday").1, club];
    let seats = chats.map(|chat| chat.member("Ann"));
    let hands = seats.each_ref().map(|seat| seat.deal());
    for (seat, hand) in seats.iter().zip(&hands) {
        seat.solve(hand);
        seat.next().says("+10").says("Hand 2");
    }
}

#[test]
fn a_deal_in_reply_to_a_comment_is_dealt_among_the_comments() {
    let bot = Bot::setup().privacy_mode_off().start();
    let ann = bot.supergroup("Club").new_post("Game night").1.member("Ann");
    ann.reply(&ann.say("a game?"), "/deal");
    ann.next().says("Hand 1");
}

#[test]
fn a_deleted_post_ends_its_game_quietly_with_the_score_kept() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let (post, comments) = club.new_post("Game night");
    let ann = comments.member("Ann");
    let hand = ann.deal();
    club.delete(&post);
    ann.solve(&hand);
    let ann = ann.in_chat(&club);
    bot.wait_until("the score", || ann.ask("/top").omits("Hand").contains("1. Ann · 10"));
    assert!(!club.bot_messages().iter().any(|message| message.has_hand()));
}

#[test]
fn the_daily_follows_its_player_through_the_topics_of_a_private_chat() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let [maths, games] = ["Maths", "Games"].map(|name| ann.in_chat(&ann.new_topic(name)));
    let first = ann.ask("/daily");
    assert_eq!(maths.ask("/daily").hand(), first.hand());
    let seen = games.play(first, "sssss");
    assert!(seen[..5].iter().all(|message| message.has_hand()) && !seen[5].has_hand());
    assert!(!maths.ask("/daily").has_hand());
}

#[test]
fn a_hand_on_its_way_to_one_topic_still_starts_its_clock_in_the_next() {
    let bot = Bot::setup().round_seconds(1).start();
    let ann = bot.private("Ann");
    let maths = ann.in_chat(&ann.new_topic("Maths"));
    let held = bot.fail("sendMessage").times(1).with(Fault::Hold);
    ann.say("/deal");
    held.wait_for_strikes(1);
    maths.say("/deal");
    bot.wait_until_heard();
    bot.heal();
    maths.next_with("Time's up");
}
