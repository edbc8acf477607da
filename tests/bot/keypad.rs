//! Answering by taps, alone and in a group.

use crate::support::{Bot, Fault, Key, Message};

fn cards(hand: &Message) -> Vec<String> {
    let label = |value| match value {
        1 => "A=1".into(),
        11 => "J=11".into(),
        12 => "Q=12".into(),
        13 => "K=13".into(),
        _ => format!("{value}"),
    };
    hand.hand().values.map(label).into()
}

#[test]
fn every_hand_has_its_cards_in_order_the_signs_and_three_keys() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for hand in ann.play(ann.deal(), &"s".repeat(12)) {
        assert_eq!(hand.labels()[0], cards(&hand));
        assert_eq!(hand.labels()[1..], [vec!["+", "−", "×", "÷"], vec!["Undo", "Hint", "Skip"]]);
    }
}

#[test]
fn alone_each_step_is_told_and_relabels_the_keys() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let [a, b, c, d] = hand.hand().values;
    let toast = ann.tap_keys(&hand, &[Key::Card(0), Key::Times]);
    assert_eq!(toast.text, format!("{a} × … · left: {b}, {c}, {d}"));
    let toast = ann.tap_key(&hand, Key::Card(1));
    assert_eq!(toast.text, format!("{a} × {b} = {} · left: {c}, {d}", a * b));

    let piled = ann.edited(&hand);
    let [.., third, fourth] = &cards(&hand)[..] else { unreachable!() };
    assert_eq!(piled.labels()[0], ["·", &(a * b).to_string(), third, fourth]);
    assert_eq!(piled.text, hand.text);

    ann.tap_key(&piled, Key::Undo);
    assert_eq!(ann.edited(&piled).keyboard, hand.keyboard);
    assert_eq!(ann.tap_solution(&hand).text, "✅ Right, +10");
    ann.next().says("✅ Ann").says("= 24").says("10 points");
}

#[test]
fn a_wrong_total_says_what_it_made_and_undo_still_works() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let toast = ann.tap_keys(&hand, &hand.hand().wrong_taps()).text;
    let made = hand.hand().wrong_value().to_string().replace('-', "−");
    assert!(toast.ends_with(&format!("makes {made}. Undo still works.")), "{toast}");
    ann.tap_keys(&hand, &[Key::Undo; 3]);
    ann.tap_solution(&hand);
    assert_eq!(ann.next().says("+10").lives(), 3);
}

#[test]
fn the_keys_mean_the_same_while_their_new_labels_fail_to_arrive() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let fault = Fault::Error(400, "Bad Request: message can't be edited");
    let edits = bot.fail("editMessageReplyMarkup").with(fault);
    let taps = hand.hand().taps();
    ann.tap_keys(&hand, &taps[..3]);
    edits.wait_for_strikes(1);
    ann.tap_keys(&hand, &taps[3..]);
    ann.next().says("+10");
}

#[test]
fn fast_tapping_stays_within_the_flood_limits() {
    let bot = Bot::setup().paced().start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    for _ in 0..15 {
        ann.tap_keys(&hand, &[Key::Card(0), Key::Plus, Key::Card(1), Key::Undo]);
    }
    ann.tap_solution(&hand);
    ann.next().says("+10");
    assert_eq!(bot.too_many_requests(), 0);
}

#[test]
fn skip_takes_a_second_tap() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    assert!(ann.tap_key(&hand, Key::Skip).text.contains("Skip again"));
    ann.assert_silence();
    ann.tap_key(&hand, Key::Skip);
    assert_eq!(ann.next().says("Skipped").lives(), 2);
}

#[test]
fn in_a_group_each_player_works_unseen_on_the_same_keys() {
    let bot = Bot::setup().paced().start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.member("Ann"), group.member("Bob"));
    let hand = ann.deal();
    let [a, b, c, d] = hand.hand().values;
    let taps = hand.hand().taps();
    let (last, others) = taps.split_last().unwrap();

    bob.tap_keys(&hand, &[Key::Card(2), Key::Plus]);
    ann.tap_keys(&hand, others);
    let toast = bob.tap_key(&hand, Key::Card(3));
    assert_eq!(toast.text, format!("{c} + {d} = {} · left: {a}, {b}", c + d));
    let hint = bob.tap_key(&hand, Key::Hint);
    assert!(hint.is_alert && hint.text.contains('💡'), "{}", hint.text);

    ann.tap_key(&hand, *last);
    group.next().says("✅ Ann").says("+10").says("🏆 Ann: 10").omits("Bob");
    assert_eq!(bot.call_count("editMessageReplyMarkup") + bot.call_count("editMessageText"), 0);
}

#[test]
fn taps_are_answered_while_the_chat_waits_out_a_429() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    let hand = ann.deal();
    let pause = bot.fail("sendMessage").with(Fault::RetryAfter(3600));
    ann.say("/top");
    pause.wait_for_strikes(1);
    assert_eq!(ann.tap_solution(&hand).text, "✅ Right, +10");
}

#[test]
fn the_keys_of_a_finished_hand_or_game_do_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hands = ann.play(ann.deal(), "s");
    let refused = |hand| {
        for key in [Key::Card(0), Key::Hint, Key::Skip, Key::Skip] {
            assert_eq!(ann.tap_key(hand, key).text, "That hand is over.");
        }
    };
    refused(&hands[0]);
    ann.ask("/stop").says("10 points");
    refused(&hands[1]);
    let again = ann.deal();
    refused(&hands[0]);
    assert_eq!(ann.play_to(again, "s").says("+10").lives(), 3);
}

#[test]
fn a_tap_that_is_delivered_twice_counts_once() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    for key in [Key::Skip, Key::Hint] {
        let tap = ann.press(&hand, hand.data_of_key(key));
        tap.toast();
        bot.redeliver(tap.update());
        bot.redeliver_with_new_id(tap.update());
    }
    ann.next().says("pays 5");
    assert_eq!(ann.play_to(hand, "s").says("+5").lives(), 3);
}

#[test]
fn made_up_data_is_answered_and_changes_nothing() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (hand, bobs) = (ann.deal(), bob.deal());
    let skip = hand.data_of_key(Key::Skip);
    let keyless = skip.strip_suffix('s').unwrap();
    let made_up = [
        &format!("{keyless}9"),
        &format!("{keyless}n"),
        &format!("{keyless}x"),
        &format!("2{}", &skip[1..]),
        &skip.replace(":1:s", ":4294967296:s"),
        bobs.data_of_key(Key::Skip),
        "1:set:lives:9",
        "1:set:everyone:1",
        "1:erase:0",
        "1:erase:-9223372036854775808",
        "1:join:ffff",
        "<b>💥",
    ];
    for data in made_up.into_iter().flat_map(|data| [data; 2]) {
        assert_ne!(ann.press(&hand, data).toast().text, "", "{data}");
    }
    for (player, hand) in [(ann, hand), (bob, bobs)] {
        assert_eq!(player.play_to(hand, "s").says("Hand 2").says("+10").lives(), 3);
    }
}

#[test]
fn a_working_survives_a_kill() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.supergroup("Club").member("Bob"));
    let hands = [&ann, &bob].map(|player| (player, player.deal()));
    for (player, hand) in &hands {
        player.tap_keys(hand, &hand.hand().taps()[..4]);
    }
    bot.restart();
    for (player, hand) in &hands {
        let again = player.next_hand();
        assert_eq!(again.says("60 s").hand(), hand.hand());
        assert_eq!(again.labels()[0].contains(&"·"), player.id() > 0);
        player.tap_keys(hand, &hand.hand().taps()[4..]);
        player.next().says("+10");
    }
}
