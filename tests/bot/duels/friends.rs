//! Duels by link, and rematches.

use super::invite;
use crate::support::{Bot, Standing};

#[test]
fn two_friends_play_the_same_hands_and_both_get_the_result() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (invitation, link) = invite(&ann);
    invitation.says("24 hours");
    let hers = ann.play(ann.play_link(&link), "shxss");
    hers[5].says("🟩🟨🟥🟩🟩").says(&link);

    let his = bob.play(bob.play_link(&link), "sssss");
    assert!((0..5).all(|hand| hers[hand].hand() == his[hand].hand()));
    his[5].says("You win").says("Bob 1–0 Ann").omits("rating");
    let told = ann.next();
    told.says("Bob wins").says("Ann 0–1 Bob").says("3. 🟥 – | 🟩");
    assert!(told.button("Rematch").is_some());
    ann.edited_until(&invitation, |now| now.contains("Bob wins"));
    ann.follow(&link).says("Bob wins");
    ann.ask("/stats").says("lost to Bob").omits("Rating");
}

#[test]
fn a_player_sees_their_opponent_only_on_the_hands_that_they_have_finished() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    bob.play(bob.play_link(&link), "sxhss");
    ann.next().says("Bob has played").omits("🟩").omits("🟥");

    ann.tap("Play my hands");
    let hers = ann.play(ann.next_hand(), "xxx");
    hers[0].says("You are playing Bob").omits("🟩").omits("took");
    hers[1].says("Bob took").says("🟩").omits("🟥");
    hers[2].says("Bob missed that one · 🟩🟥").omits("🟨");
    hers[3].says("with a hint · 🟩🟥🟨").omits("🟨🟩");
}

#[test]
fn two_can_play_at_once_and_the_first_to_finish_is_told() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    let (hers, his) = (ann.play_link(&link), bob.play_link(&link));
    let hers = ann.play_to(hers, "s");
    hers.says("Bob has yet to finish");
    bob.play_to(his, "xxxxx").says("under way");
    ann.play_to(hers, "xxxx").says("You win");
    bob.next().says("Ann wins");
}

#[test]
fn with_as_many_solved_the_faster_wins_and_equals_draw() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    ann.play(ann.play_link(&link), "hhxxx");
    bob.play_to(bob.play_link(&link), "xxxss").says("You win");

    let (_, link) = invite(&ann);
    ann.play(ann.play_link(&link), "xxxxx");
    bob.play_to(bob.play_link(&link), "xxxxx").says("A draw").says("Bob 1–0 Ann");
}

#[test]
fn a_hand_that_was_looked_up_counts_as_missed() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    let hers = ann.play(ann.play_link(&link), "sssss");
    let look_up = |hand: usize| bob.ask(format!("/solve {}", hers[hand].hand().numbers()));
    look_up(1).says("solution");
    let first = bob.play_link(&link);
    look_up(0).says("in play");
    bob.play_to(first, "sssss").says("Ann wins").says("🟩🟥🟩🟩🟩");
}

#[test]
fn a_link_is_for_one_friend_and_one_go() {
    let bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    let (invitation, link) = invite(&ann);
    let first = bob.play_link(&link);
    cat.follow(&link).says("Someone else has accepted");
    bob.tap_on(&bob.follow(&link), "Resume");
    bob.next().says("Hand 1");
    bob.play_to(first, "s").says("Hand 2/5");
    bob.ask("/stop").says("Waiting for Ann");
    assert!(bob.follow(&link).says("Waiting for Ann").keyboard.is_empty());
    assert!(ann.tap_on(&invitation, "Withdraw").text.contains("Too late"));
}

#[test]
fn one_who_is_busy_does_not_take_the_seat() {
    let bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    let (_, link) = invite(&ann);
    bob.deal();
    bob.tap_on(&bob.follow(&link), "Accept").says("Finish your game first");
    assert!(cat.play_link(&link).has_hand());
}

#[test]
fn a_withdrawn_link_plays_no_more() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (invitation, link) = invite(&ann);
    ann.tap_on(&invitation, "Withdraw");
    assert!(ann.edited(&invitation).says("withdrew").keyboard.is_empty());
    bob.follow(&link).says("was withdrawn");
}

#[test]
fn a_rematch_has_new_hands_and_adds_to_the_running_score_or_is_declined() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    let old = ann.play(ann.play_link(&link), "sxxxx");
    let his_result = bob.play_to(bob.play_link(&link), "xxxxx");
    let her_result = ann.next();

    bob.tap_on(&his_result, "Rematch");
    let new = bob.play(bob.next_hand(), "xxxxx");
    assert!(new[..5].iter().all(|new| old[..5].iter().all(|old| old.hand() != new.hand())));
    ann.next().says("Bob challenges you");
    // Her own Rematch leads to the same duel.
    ann.tap_on(&her_result, "Rematch");
    let result = ann.play_to(ann.next_hand(), "sxxxx");
    result.says("Ann 2–0 Bob");
    bob.next().says("Ann wins");
    let her_messages = ann.bot_messages();
    her_messages.iter().find(|one| one.id == her_result.id).unwrap().says("Ann 1–0 Bob");

    // Under the older result, it is the rematch of the latest.
    ann.tap_on(&her_result, "Rematch");
    ann.play_to(ann.next_hand(), "sxxxx").says("Waiting for Bob");
    let challenge = bob.next();
    bob.tap_on(&challenge, "Decline");
    bob.edited(&challenge).says("Bob declined");
    ann.next().says("Bob declined");
    ann.tap_on(&result, "Rematch");
    assert!(!ann.next().says("Bob declined").has_hand());
    bob.press(&challenge, result.data_of("Rematch"));
    bob.next_hand();
}

#[test]
fn nobody_is_told_who_has_turned_that_off_or_blocked_the_bot() {
    let bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    ann.choose(&["🔕 No duel news"]);
    let links = [&ann, &bob].map(|first| {
        let (_, link) = invite(first);
        first.play(first.play_link(&link), "sxxxx");
        link
    });
    bob.block_bot();
    for link in &links {
        cat.play_to(cat.play_link(link), "xxxxx").says("wins");
    }
    ann.assert_silence();
    bob.make_bot(Standing::Member);
    bob.assert_silence();
    let sent = bot.calls("sendMessage");
    assert!(sent.iter().all(|call| !call.params.to_string().contains("You win")));
    ann.follow(&links[0]).says("You win");

    let (_, link) = invite(&bob);
    cat.play(cat.play_link(&link), "xxxxx");
    bob.next().says("Cat has played");
}

#[test]
fn made_up_links_and_buttons_are_refused() {
    let bot = Bot::start();
    let (ann, eve) = (bot.private("Ann"), bot.private("Eve"));
    for start in ["d_", "d_zz", "d_00000000000000ab", "m_00000000000000ab"] {
        eve.ask(format!("/start {start}")).says("don't know that duel");
    }
    let (_, link) = invite(&ann);
    let (id, page) = (link.rsplit('_').next().unwrap(), eve.ask("/help"));
    for (data, refusal) in [
        ("1:duel:accept:00000000000000ab".to_owned(), "don't know that duel"),
        (format!("1:duel:win:{id}"), "expired"),
        (format!("1:duel:withdraw:{id}"), "Only the challenger"),
        (format!("1:duel:decline:{id}"), "Only the player who was challenged"),
        (format!("1:duel:rematch:{id}"), "Only the two who played"),
    ] {
        let toast = eve.press(&page, &data).toast().text;
        assert!(toast.contains(refusal), "{data}: {toast}");
    }
    assert!(eve.play_link(&link).has_hand());
}

#[test]
fn a_player_has_thirty_invitations_open_at_most_and_can_still_find_an_opponent() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let links: Vec<_> = (0..30).map(|_| invite(&ann).1).collect();
    ann.ask("/duel friend").says("30 invitations open");
    ann.tap_on(ann.next().says(&links[29]), "Find an opponent");
    ann.next_hand();
}

#[test]
fn each_reads_a_duel_in_their_own_language() {
    let bot = Bot::start();
    let (mei, bob) = (bot.private("Mei").speaking("zh-hans"), bot.private("<b>Bob"));
    let link = mei.ask("/duel friend").says("对决").spans("url")[0].to_owned();
    mei.tap_on(&mei.follow(&link), "开始做题");
    mei.play(mei.next(), "sxxxx");
    bob.play_to(bob.play_link(&link), "ssxxx").says("You win");
    mei.next().says("<b>Bob 获胜");
}
