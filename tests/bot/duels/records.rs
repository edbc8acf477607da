//! Duels in an export, and after an erasure.

use super::{export, find, invite, rated_duel};
use crate::support::Bot;

#[test]
fn duels_of_every_stage_come_through_an_export() {
    let mut bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    rated_duel((&ann, "sxxxx"), (&bob, "xxxxx"));
    let (_, settled) = invite(&ann);
    ann.play(ann.play_link(&settled), "sxxxx");
    bob.play(bob.play_link(&settled), "xxxxx");
    ann.next().says("You win");
    let (invitation, open) = invite(&ann);
    ann.play(ann.play_link(&open), "sxxxx");
    ann.play(find(&ann), "sxxxx");

    let before = export(&mut bot);
    for kind in ["duel", "rating", "rivalry", "meetings", "seen_hands"] {
        assert!(before.iter().any(|record| record["kind"] == kind), "{kind}");
    }
    let lines = bot.command(&["export"]).run().stdout;
    assert_eq!(bot.command(&["import", "--replace"]).run_with_input(lines.clone()).code, Some(0));
    assert_eq!(bot.command(&["export"]).run().stdout, lines);

    bot.restart();
    bob.play_to(bob.play_link(&open), "xxxxx").says("Bob 0–2 Ann");
    ann.edited_until(&invitation, |now| now.contains("You win"));
    cat.play_to(find(&cat), "xxxxx").says("Ann wins");
    ann.say("/stats");
    ann.next_with("📊").says("2 rated duels").says("beat Cat").says("beat Bob · +162");
}

#[test]
fn the_opponent_of_an_erased_player_keeps_the_result_without_the_name() {
    let mut bot = Bot::start();
    let [zoe, bob, cat] = ["Zoe", "Bob", "Cat"].map(|name| bot.private(name));
    rated_duel((&zoe, "sxxxx"), (&bob, "xxxxx"));
    let (_, settled) = invite(&zoe);
    zoe.play(zoe.play_link(&settled), "ssxxx");
    let result = bob.play_to(bob.play_link(&settled), "xxxxx");
    let (_, open) = invite(&zoe);
    zoe.play(find(&zoe), "sxxxx");
    let group = bot.supergroup("Club");
    cat.in_chat(&group).reply(&zoe.in_chat(&group).say("hello"), "/duel");
    let challenge = group.next();
    zoe.erase();

    bob.follow(&settled).says("Anonymous wins").says("🟩🟩🟥🟥🟥").omits("Zoe");
    bob.ask("/stats").says("Rating: 1338?").says("lost to Anonymous · −162").omits("Zoe");
    assert!(bob.tap_on(&result, "Rematch").text.contains("has left"));
    assert!(cat.follow(&open).keyboard.is_empty());
    find(&cat).says("your attempt waits");
    group.edited(&challenge).omits("Zoe");

    let is_hers = |record: &&serde_json::Value| {
        let text = record.to_string();
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        text.contains("Zoe") || numbers.any(|number| number == zoe.id().to_string())
    };
    // The chat's record keeps erasing from being replayed.
    let records = export(&mut bot);
    let left: Vec<_> =
        records.iter().filter(is_hers).filter(|one| one["kind"] != "venue").collect();
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn erasing_escapes_no_loss_and_costs_the_opponent_no_win() {
    let mut bot = Bot::start();
    let [ann, bob, zoe] = ["Ann", "Bob", "Zoe"].map(|name| bot.private(name));
    ann.play(find(&ann), "ssxxx");
    zoe.play(find(&zoe), "s");
    zoe.erase();
    ann.next().says("You win").says("+162").omits("Zoe");

    zoe.play(find(&zoe), "sxxxx");
    let his = find(&bob);
    zoe.erase();
    bob.play_to(his, "ssxxx").says("You win").says("+162").omits("Zoe");

    ann.erase();
    bob.erase();
    let kinds = ["duel", "set", "attempt", "rating"];
    assert!(export(&mut bot).iter().all(|record| kinds.iter().all(|kind| record["kind"] != *kind)));
}

#[test]
fn the_other_player_hears_that_it_is_their_turn_when_one_erases_in_mid_duel() {
    let bot = Bot::start();
    let [bob, zoe] = ["Bob", "Zoe"].map(|name| bot.private(name));
    let (_, link) = invite(&bob);
    zoe.play(zoe.play_link(&link), "s");
    zoe.erase();
    bob.next().says("Anonymous has played").omits("Zoe");
}
