//! A group on shared lives: who scores, what is an attempt, and who may skip or stop.

use super::harness::*;
use crate::ids::{MessageId, PlayerId};

fn standings(play: &Harness) -> Vec<(PlayerId, u32)> {
    play.game.players.standings().iter().map(|score| (score.player.id, score.points.0)).collect()
}

#[test]
fn a_race_ends_after_ten_hands_and_a_play_off_between_those_who_are_level() {
    let mut play = Harness::race();
    for player in [CY, BOB, BOB, BOB, BOB, CY, CY, CY, ANN] {
        assert!(!play.solve(player).ended());
    }
    assert!(!play.time_out().ended());
    assert!(play.solve(CY).ended());
    assert_eq!(standings(&play), [(CY, 50), (BOB, 40), (ANN, 10)]);
}

#[test]
fn the_table_shares_its_lives() {
    let mut play = Harness::race();
    play.solve(BOB);
    assert_eq!([(); 3].map(|()| play.time_out().ended()), [false, false, true]);
}

#[test]
fn each_hand_carries_the_best_three_totals() {
    let mut play = Harness::race();
    let told = [ANN, BOB, CY, ADMIN, CY].map(|player| play.solve(player));
    let leaders = told[4].shown().unwrap().1.leaders.iter().map(|score| score.player.id);
    assert_eq!(leaders.collect::<Vec<_>>(), [CY, ANN, BOB]);
}

#[test]
fn of_two_right_answers_at_once_one_wins_and_one_is_cheered_even_on_the_last_hand() {
    let mut play = Harness::race_with(chosen("hands", 2));
    for _ in 0..2 {
        let [first, second] = [BOB, CY].map(|player| play.write(player, play.answer()));
        play.apply(first);
        assert_eq!(play.apply(second).remarks(), [Remark::Cheer]);
    }
    assert_eq!(standings(&play), [(BOB, 20)]);
}

#[test]
fn a_sum_is_an_attempt_only_as_a_reply_or_with_three_of_the_cards() {
    let mut play = Harness::race().dealing(&["3 8 K A"]);
    for talk in ["see you at 8", "3+8", "5+5+5+5", "none"] {
        assert!(play.say(BOB, talk).is_silent(), "{talk}");
    }
    let reply = |text: &str| Input::Text { text: text.into(), replies_to: Some(MessageId(1)) };
    assert!(play.send(BOB, reply("too hard!")).is_silent());
    for attempt in [reply("3+8"), text("3+8+13")] {
        assert!(matches!(play.send(BOB, attempt).consequence(), Consequence::TryAgain(_)));
    }
    assert_eq!(standings(&play), []);
}

#[test]
fn until_someone_else_scores_only_the_dealer_and_admins_skip_or_stop() {
    let mut play = Harness::race();
    play.solve(ANN);
    for player in [BOB, CY] {
        assert_eq!(play.skip(player).remarks(), [Remark::NotAllowed(Vote::Skip)]);
        assert_eq!(play.stop(player).remarks(), [Remark::NotAllowed(Vote::Stop)]);
    }
    assert_eq!(play.skip(ANN).end(), Some(HandEnd::Skipped));
    assert_eq!(play.skip(ADMIN).end(), Some(HandEnd::Skipped));
    assert!(play.stop(ANN).ended());
}

#[test]
fn after_that_it_takes_an_admin_or_two_players_of_one_mind_during_one_hand() {
    let mut play = Harness::race();
    play.solve(BOB);
    for _ in 0..2 {
        assert_eq!(play.skip(ANN).remarks(), [Remark::Proposed(Vote::Skip)]);
    }
    assert_eq!(play.stop(BOB).remarks(), [Remark::Proposed(Vote::Stop)]);
    assert_eq!(play.skip(CY).end(), Some(HandEnd::Skipped));
    assert_eq!(play.skip(ADMIN).end(), Some(HandEnd::Skipped));

    assert!(!play.stop(ANN).ended());
    assert!(play.stop(BOB).ended());
}

#[test]
fn a_vote_by_button_is_told_to_the_table_once() {
    let mut play = Harness::race();
    play.solve(BOB);
    let mut vote = |player| [(); 2].map(|()| play.tap(player, Key::Skip));
    let public = |told: &Told| told.0.iter().filter_map(remark).any(|(to, _)| to == To::Chat);
    assert!(public(&vote(ANN)[1]));
    assert!(!public(&vote(ANN)[1]));
    assert_eq!(vote(BOB)[1].end(), Some(HandEnd::Skipped));
}

#[test]
fn rights_are_looked_up_only_where_they_decide() {
    let mut play = Harness::race();
    let mut asks = |player, input| {
        let message = play.write(player, input);
        play.game.turns_on_rights(&message)
    };
    assert!(asks(BOB, Input::Vote(Vote::Skip)));
    assert!(!asks(ANN, Input::Vote(Vote::Skip)));
    assert!(!asks(BOB, text("1+2+3+4")));
}

#[test]
fn an_erased_player_leaves_no_trace_in_a_race() {
    let mut play = Harness::race_with(chosen("everyone", 1));
    play.tap_solution(ANN);
    play.tap_solution(BOB);
    let mut ended = Harness::race_with(chosen("hands", 1));
    ended.solve(ANN);
    for game in [&mut play.game, &mut ended.game] {
        assert!(format!("{game:?}").contains("Player 1"));
        game.forget(ANN);
        assert!(game.players.take_touched().contains(&ANN));
        let all = format!("{game:?}");
        assert!(!all.contains("PlayerId(1)") && !all.contains("Player 1"), "{all}");
    }
    assert_eq!(standings(&play), [(BOB, 10)]);
}
