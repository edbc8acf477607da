use super::*;
use crate::puzzle::Hand;
use crate::puzzle::Technique::*;
use crate::time::Day;

fn missed(hand: impl Into<Puzzle>) -> PlayedHand {
    let (hand, is_review, corrects_a_miss) = (hand.into(), false, false);
    PlayedHand { hand, solved_in: None, technique: None, hints: 0, is_review, corrects_a_miss }
}

fn solved(hand: Hand, by: Technique, seconds: u64) -> PlayedHand {
    PlayedHand {
        solved_in: Some(Duration::from_secs(seconds)),
        technique: Some(by),
        ..missed(hand)
    }
}

fn easiest(technique: Technique) -> Hand {
    technique.hands().next().unwrap()
}

/// Four hands each of 3 × 8, 4 × 6 and adding up, solved in 12 s.
fn steady() -> Mastery {
    let mut mastery = Mastery::default();
    for technique in [ThreeTimesEight, FourTimesSix, AddingUp] {
        technique.hands().take(4).for_each(|hand| mastery.add(&solved(hand, technique, 12)));
    }
    mastery
}

fn after(played: PlayedHand) -> Mastery {
    let mut mastery = steady();
    mastery.add(&played);
    mastery
}

fn count(mastery: &Mastery, technique: Technique) -> (u32, u32) {
    let Count { solved, played } = mastery.count(technique);
    (solved, played)
}

#[test]
fn a_technique_that_was_always_missed_is_the_weakest_however_hard_it_is() {
    let mut mastery = steady();
    mastery.add(&missed(easiest(AddingUp)));
    Fraction.hands().take(9).for_each(|hand| mastery.add(&missed(hand)));
    assert_eq!([Fraction, AddingUp].map(|one| count(&mastery, one)), [(0, 9), (4, 5)]);
    assert!(matches!(mastery.assess(), Assessment::Named { weakest: Fraction, .. }));
}

#[test]
fn the_strongest_is_never_solved_less_often_than_the_weakest() {
    let (mut mastery, hand) = (Mastery::default(), easiest(FourTimesSix));
    AddingUp.hands().take(10).for_each(|hand| mastery.add(&solved(hand, AddingUp, 500)));
    (0..8).for_each(|_| mastery.add(&solved(hand, FourTimesSix, 3)));
    mastery.add(&missed(hand));
    assert_eq!(mastery.assess(), Assessment::Even);
}

#[test]
fn of_hands_stored_without_counts_only_what_is_certain_is_counted() {
    let stored = "[[4,2666,2000],[7,5184,4000],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[9,900,0]]";
    let mut mastery: Mastery = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&mastery).unwrap(), stored);
    assert_eq!([AddingUp, Fraction].map(|one| count(&mastery, one)), [(0, 0), (0, 9)]);
    [AddingUp, Fraction].into_iter().for_each(|one| mastery.add(&solved(easiest(one), one, 9)));
    assert_eq!([AddingUp, Fraction].map(|one| count(&mastery, one)), [(1, 1), (1, 10)]);
    assert_eq!(serde_json::from_value(serde_json::json!(mastery)).ok(), Some(mastery));
}

#[test]
fn with_too_few_hands_nothing_is_named() {
    let mut mastery = Mastery::default();
    assert_eq!(mastery.assess(), Assessment::TooFew(10));
    AddingUp.hands().take(4).for_each(|hand| mastery.add(&solved(hand, AddingUp, 5)));
    assert_eq!((mastery.assess(), count(&mastery, AddingUp)), (Assessment::TooFew(6), (4, 4)));
    FourTimesSix.hands().take(6).for_each(|hand| mastery.add(&missed(hand)));
    assert_eq!(mastery.assess(), Assessment::Named { strongest: AddingUp, weakest: FourTimesSix });
    assert_eq!(count(&mastery, Fraction), (0, 0));
}

#[test]
fn with_one_technique_or_no_difference_nothing_stands_out() {
    let mut mastery = Mastery::default();
    for technique in [AddingUp, FourTimesSix] {
        technique.hands().take(10).for_each(|hand| mastery.add(&solved(hand, technique, 3)));
        assert_eq!(mastery.assess(), Assessment::Even);
    }
}

#[test]
fn quick_beats_slow_beats_a_hint_beats_a_miss() {
    let hand = easiest(FourTimesSix);
    let hinted = |hints| PlayedHand { hints, ..solved(hand, FourTimesSix, 3) };
    let goes = [hinted(0), solved(hand, FourTimesSix, 20), hinted(1), hinted(2), missed(hand)];
    let scores = goes.map(|played| after(played).score(FourTimesSix));
    assert!(scores.is_sorted_by(|a, b| a > b), "{scores:?}");
}

#[test]
fn the_same_time_or_miss_counts_for_less_against_a_harder_hand() {
    let (easy, hard) = (easiest(FourTimesSix), FourTimesSix.hands().last().unwrap());
    let score = |played| after(played).score(FourTimesSix);
    assert!(score(solved(hard, FourTimesSix, 30)) > score(solved(easy, FourTimesSix, 30)));
    assert!(score(missed(hard)) > score(missed(easy)));
}

#[test]
fn a_hand_solved_another_way_is_no_evidence_but_a_miss_is_against_every_way() {
    let both = Hand::all().find(|hand| techniques(*hand) == [AddingUp, FourTimesSix]).unwrap();
    let adding = |mastery: Mastery| mastery.0[AddingUp as usize];
    for hints in 0..=2 {
        let other_way = PlayedHand { hints, ..solved(both, FourTimesSix, 200) };
        assert_eq!(adding(after(other_way)), adding(steady()));
    }
    assert_eq!([AddingUp, FourTimesSix].map(|way| after(missed(both)).hands(way)), [5, 5]);
}

#[test]
fn a_review_and_a_hand_with_no_solution_say_nothing() {
    assert_eq!(after(PlayedHand { is_review: true, ..missed(easiest(AddingUp)) }), steady());
    assert_eq!(after(missed("1 1 1 1".parse::<Hand>().unwrap())), steady());
}

#[test]
fn a_late_answer_takes_its_miss_back() {
    let in_time = solved(easiest(AddingUp), AddingUp, 40);
    let mut mastery = after(missed(in_time.hand));
    mastery.add(&PlayedHand { corrects_a_miss: true, ..in_time });
    assert_eq!(mastery, after(in_time));
}

#[test]
fn an_old_weakness_fades() {
    let (mut mastery, hand) = (steady(), easiest(AddingUp));
    (0..500).for_each(|_| mastery.add(&missed(hand)));
    assert!(mastery.score(AddingUp) < 0.05);
    assert_eq!(count(&mastery, AddingUp), (0, 20));
    (0..40).for_each(|_| mastery.add(&solved(hand, AddingUp, 4)));
    assert!(mastery.score(AddingUp) > 0.8);
    assert_eq!(count(&mastery, AddingUp), (20, 20));
}

#[test]
fn practice_leans_to_what_is_weak_then_to_what_is_due_or_unknown() {
    let mut mastery = steady();
    (0..6).for_each(|_| mastery.add(&missed(easiest(TwoTimesTwelve))));
    let order = mastery.leaning(None);
    assert_eq!(order[0], Lean { technique: TwoTimesTwelve, is_weak: true });
    assert!(
        order[1..5].iter().all(|lean| mastery.hands(lean.technique) == 0 && !lean.is_weak),
        "{order:?}"
    );
    let place = |due| mastery.leaning(due).iter().position(|one| one.technique == ThreeTimesEight);
    assert!(place(Some(ThreeTimesEight)) < place(None));
}

fn day(of_january: u8) -> Day {
    format!("2027-01-{of_january:02}").parse().unwrap()
}

#[test]
fn a_drill_comes_back_after_one_day_then_three_and_then_holds() {
    let mut drills = Drills::default();
    let mut due_on = Vec::new();
    drills.finish(Stage::Fraction, PASS_MARK, day(1));
    for today in 1..=31 {
        due_on.extend(drills.due(day(today)).map(|_| today));
        drills.finish(Stage::Fraction, DRILL_HANDS, day(today));
    }
    assert_eq!(due_on, [2, 5]);
    assert_eq!(drills.get(Stage::Fraction).unwrap().days_until_due(day(31)), None);
}

#[test]
fn a_failure_starts_over_and_the_longest_wait_comes_first() {
    let mut drills = Drills::default();
    [1, 2].into_iter().for_each(|today| drills.finish(Stage::AddingUp, DRILL_HANDS, day(today)));
    drills.finish(Stage::Fraction, 0, day(3));
    drills.finish(Stage::AddingUp, PASS_MARK - 1, day(4));
    assert_eq!(drills.get(Stage::AddingUp).unwrap().passes, 0);
    assert_eq!(
        [3, 4, 9].map(|today| drills.due(day(today))),
        [None, Some(Stage::Fraction), Some(Stage::Fraction)]
    );
    drills.finish(Stage::Fraction, PASS_MARK, day(9));
    assert_eq!(drills.due(day(9)), Some(Stage::AddingUp));
}

#[test]
fn stars_are_for_hands_without_hints_and_a_worse_go_takes_none_away() {
    assert_eq!(
        [0, 2, 3, 4, 5].map(|clean| Stars::earned_by(clean).to_string()),
        ["☆☆☆", "☆☆☆", "★☆☆", "★★☆", "★★★"]
    );
    let mut drills = Drills::default();
    [5, 0].into_iter().for_each(|clean| drills.finish(Stage::Times, clean, day(1)));
    assert_eq!(drills.stars(Stage::Times), Stars::earned_by(5));
}

#[test]
fn the_next_stage_is_the_first_from_the_start_that_has_not_two_stars() {
    let mut drills = Drills::default();
    assert_eq!(drills.next(None), None);
    drills.finish(Stage::Times, 3, day(1));
    assert_eq!(drills.next(Some(Stage::Times)), Some(Stage::Times));
    [Stage::Times, Stage::FourCards].into_iter().for_each(|one| drills.finish(one, 4, day(1)));
    assert_eq!(
        [None, Some(Stage::Adding)].map(|start| drills.next(start)),
        [Some(Stage::TimesAndMore), Some(Stage::Adding)]
    );
    assert!((0..=PLACING.len()).map(Stage::placed_by).is_sorted_by(|a, b| a < b));
}
