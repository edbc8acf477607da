//! A group on shared lives: who scores, what is an attempt, and who may skip or stop.

use super::table::*;
use crate::ids::{MessageId, PlayerId};

fn standings(table: &Table) -> Vec<(PlayerId, u32)> {
    table.game.standings().iter().map(|score| (score.player.id, score.points.0)).collect()
}

#[test]
fn a_race_ends_after_ten_hands_and_the_earlier_wins_a_tie() {
    let mut table = Table::race();
    for player in [CY, BOB, BOB, BOB, BOB, CY, CY, CY, ANN] {
        assert!(!table.solve(player).ended());
    }
    assert!(table.time_out().ended());
    assert_eq!(standings(&table), [(BOB, 40), (CY, 40), (ANN, 10)]);
}

#[test]
fn the_table_shares_its_lives() {
    let mut table = Table::race();
    table.solve(BOB);
    assert_eq!([(); 3].map(|()| table.time_out().ended()), [false, false, true]);
}

#[test]
fn each_hand_carries_the_best_three_totals() {
    let mut table = Table::race();
    let told = [ANN, BOB, CY, ADMIN, CY].map(|player| table.solve(player));
    let leaders = told[4].shown().unwrap().1.leaders.iter().map(|score| score.player.id);
    assert_eq!(leaders.collect::<Vec<_>>(), [CY, ANN, BOB]);
}

#[test]
fn of_two_right_answers_at_once_one_wins_and_one_is_cheered_even_on_the_last_hand() {
    let mut table = Table::race_with(Settings { race_length: Some(2), ..Settings::default() });
    for _ in 0..2 {
        let [first, second] = [BOB, CY].map(|player| table.write(player, table.answer()));
        table.apply(first);
        assert_eq!(table.apply(second).remarks(), [Remark::Cheer]);
    }
    assert_eq!(standings(&table), [(BOB, 20)]);
}

#[test]
fn a_sum_is_an_attempt_only_as_a_reply_or_with_three_of_the_cards() {
    let mut table = Table::race().dealing(&["3 8 K A"]);
    for talk in ["see you at 8", "3+8", "5+5+5+5", "none"] {
        assert!(table.say(BOB, talk).is_silent(), "{talk}");
    }
    let reply = |text: &str| Says::Text { text: text.into(), replies_to: Some(MessageId(1)) };
    assert!(table.send(BOB, reply("too hard!")).is_silent());
    for attempt in [reply("3+8"), text("3+8+13")] {
        assert!(matches!(table.send(BOB, attempt).consequence(), Consequence::TryAgain(_)));
    }
    assert_eq!(standings(&table), []);
}

#[test]
fn until_someone_else_scores_only_the_dealer_and_admins_skip_or_stop() {
    let mut table = Table::race();
    table.solve(ANN);
    for player in [BOB, CY] {
        assert_eq!(table.skip(player).remarks(), [Remark::NotAllowed(Motion::Skip)]);
        assert_eq!(table.stop(player).remarks(), [Remark::NotAllowed(Motion::Stop)]);
    }
    assert_eq!(table.skip(ANN).fate(), Some(Fate::Skipped));
    assert_eq!(table.skip(ADMIN).fate(), Some(Fate::Skipped));
    assert!(table.stop(ANN).ended());
}

#[test]
fn after_that_it_takes_an_admin_or_two_players_of_one_mind_during_one_hand() {
    let mut table = Table::race();
    table.solve(BOB);
    for _ in 0..2 {
        assert_eq!(table.skip(ANN).remarks(), [Remark::Proposed(Motion::Skip)]);
    }
    assert_eq!(table.stop(BOB).remarks(), [Remark::Proposed(Motion::Stop)]);
    assert_eq!(table.skip(CY).fate(), Some(Fate::Skipped));
    assert_eq!(table.skip(ADMIN).fate(), Some(Fate::Skipped));

    assert!(!table.stop(ANN).ended());
    assert!(table.stop(BOB).ended());
}

#[test]
fn a_vote_by_button_is_told_to_the_table_once() {
    let mut table = Table::race();
    table.solve(BOB);
    let mut vote = |player| [(); 2].map(|()| table.tap(player, Key::Skip));
    let public = |told: &Told| told.0.iter().filter_map(remark).any(|(to, _)| to == To::Chat);
    assert!(public(&vote(ANN)[1]));
    assert!(!public(&vote(ANN)[1]));
    assert_eq!(vote(BOB)[1].fate(), Some(Fate::Skipped));
}

#[test]
fn rights_are_looked_up_only_where_they_decide() {
    let mut table = Table::race();
    let mut asks = |player, says| {
        let message = table.write(player, says);
        table.game.turns_on_rights(&message)
    };
    assert!(asks(BOB, Says::Move(Motion::Skip)));
    assert!(!asks(ANN, Says::Move(Motion::Skip)));
    assert!(!asks(BOB, text("1+2+3+4")));
}

#[test]
fn an_erased_player_leaves_no_trace_in_a_race() {
    let mut table =
        Table::race_with(Settings { scoring: Scoring::Everyone, ..Settings::default() });
    table.tap_solution(ANN);
    table.tap_solution(BOB);
    let mut ended = Table::race_with(Settings { race_length: Some(1), ..Settings::default() });
    ended.solve(ANN);
    for game in [&mut table.game, &mut ended.game] {
        assert!(game.forget(ANN) && !game.forget(ANN));
        let all = format!("{game:?}");
        assert!(!all.contains("PlayerId(1)") && !all.contains("Player 1"), "{all}");
    }
    assert_eq!(standings(&table), [(BOB, 10)]);
}
