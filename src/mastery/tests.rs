use super::*;
use crate::puzzle::Technique::*;
use crate::time::Day;

fn missed(hand: Hand) -> PlayedHand {
    let (is_review, corrects_a_miss) = (false, false);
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

#[test]
fn with_too_few_hands_nothing_is_named() {
    let mut mastery = Mastery::default();
    assert_eq!(mastery.assess(), Assessment::TooFew(10));
    AddingUp.hands().take(4).for_each(|hand| mastery.add(&solved(hand, AddingUp, 5)));
    assert_eq!((mastery.assess(), mastery.percent(AddingUp)), (Assessment::TooFew(6), None));
    FourTimesSix.hands().take(6).for_each(|hand| mastery.add(&missed(hand)));
    assert_eq!(mastery.assess(), Assessment::Named { strongest: AddingUp, weakest: FourTimesSix });
    assert_eq!(mastery.percent(Fraction), None);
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
    let percents = goes.map(|played| after(played).percent(FourTimesSix).unwrap());
    assert!(percents.is_sorted_by(|a, b| a > b), "{percents:?}");
}

#[test]
fn the_same_time_or_miss_counts_for_less_against_a_harder_hand() {
    let (easy, hard) = (easiest(FourTimesSix), FourTimesSix.hands().last().unwrap());
    let percent = |played| after(played).percent(FourTimesSix);
    assert!(percent(solved(hard, FourTimesSix, 30)) > percent(solved(easy, FourTimesSix, 30)));
    assert!(percent(missed(hard)) > percent(missed(easy)));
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
    assert_eq!(after(missed("1 1 1 1".parse().unwrap())), steady());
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
    assert!(mastery.percent(AddingUp).unwrap() < 5);
    (0..40).for_each(|_| mastery.add(&solved(hand, AddingUp, 4)));
    assert!(mastery.percent(AddingUp).unwrap() > 80);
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
    drills.finish(Fraction, PASS_MARK, day(1));
    for today in 1..=31 {
        due_on.extend(drills.due(day(today)).map(|_| today));
        drills.finish(Fraction, DRILL_HANDS, day(today));
    }
    assert_eq!(due_on, [2, 5]);
    assert_eq!(drills.get(Fraction).unwrap().days_until_due(day(31)), None);
}

#[test]
fn a_failure_starts_over_and_the_longest_wait_comes_first() {
    let mut drills = Drills::default();
    [1, 2].into_iter().for_each(|today| drills.finish(AddingUp, DRILL_HANDS, day(today)));
    drills.finish(Fraction, 0, day(3));
    drills.finish(AddingUp, PASS_MARK - 1, day(4));
    assert_eq!(drills.get(AddingUp).unwrap().passes, 0);
    assert_eq!(
        [3, 4, 9].map(|today| drills.due(day(today))),
        [None, Some(Fraction), Some(Fraction)]
    );
    drills.finish(Fraction, PASS_MARK, day(9));
    assert_eq!(drills.due(day(9)), Some(AddingUp));
}
