//! No clock and no lives: the level follows the player, and missed hands come back.

use super::table::*;
use crate::puzzle::{Hand, Level, rate};

fn practice(settings: Settings, pupil: Pupil, seed: u64) -> Table {
    Table::new(Mode::Practice, settings.practice(), Source::Tutor(Shoe::default(), pupil), seed)
}

fn beginner() -> Table {
    practice(Settings::default(), Pupil::default(), 0)
}

fn pupil(table: &Table) -> Pupil {
    let Source::Tutor(_, pupil) = &table.game.source else { unreachable!() };
    pupil.clone()
}

/// Solves so many hands, and returns them.
fn solve(table: &mut Table, count: usize) -> Vec<Hand> {
    let solve = |_| {
        let hand = table.hand();
        table.solve(ANN);
        hand
    };
    (0..count).map(solve).collect()
}

#[test]
fn practice_waits_for_ever_and_never_runs_out_of_lives() {
    let mut table = beginner();
    table.wait(1_000_000);
    assert!(table.hear().is_silent() && table.game.is_at_rest());
    assert!((0..50).all(|_| !table.skip(ANN).ended()));
}

#[test]
fn the_level_rises_with_clean_solves_and_falls_with_misses() {
    let mut table = beginner();
    let level = |table: &Table| rate(table.hand()).unwrap().level;
    for _ in 0..25 {
        table.send(ANN, Says::Hint);
        table.solve(ANN);
    }
    assert_eq!(level(&table), Level::Easy);
    solve(&mut table, 25);
    assert_eq!(level(&table), Level::Hard);
    (0..7).for_each(|_| _ = table.skip(ANN));
    assert_eq!(level(&table), Level::Easy);
}

#[test]
fn a_missed_hand_comes_back_until_solved_but_never_straight_away() {
    for before in 0..3 {
        let mut table = beginner();
        solve(&mut table, before);
        let missed = table.hand();
        for _ in 0..3 {
            table.skip(ANN);
            let between = (0..4).position(|_| table.hand() == missed || table.solve(ANN).ended());
            assert!(matches!(between, Some(1..=3)), "{before}: {between:?}");
        }
        table.solve(ANN);
        assert!(!solve(&mut table, 30).contains(&missed));
    }
}

#[test]
fn missed_hands_come_back_in_a_later_game_oldest_first() {
    let mut table = beginner();
    let missed = [(); 2].map(|()| (table.hand(), table.skip(ANN)).0);
    table.stop(ANN);
    let hands = solve(&mut practice(Settings::default(), pupil(&table), 1), 6);
    assert_eq!([hands[2], hands[5]], missed);
}

#[test]
fn stopping_is_not_a_miss() {
    let mut table = beginner();
    table.stop(ANN);
    assert_eq!(pupil(&table), Pupil::default());
}

#[test]
fn a_missed_hand_waits_while_the_settings_rule_it_out() {
    let missed = ["K Q J 10", "1 1 1 1"].map(|hand| hand.parse::<Hand>().unwrap());
    let settings = Settings { deck: Deck::ToNine, ..Settings::default() };
    let mut table = practice(settings, Pupil { skill: 0, missed: missed.into() }, 0);
    assert!(solve(&mut table, 9).iter().all(|hand| !missed.contains(hand)));
    assert_eq!(pupil(&table).missed, missed);
}
