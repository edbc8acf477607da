//! The length of a class's fullest messages.

use std::time::Duration;

use super::chat::Say;
use super::pupil_records::StageMark;
use super::requests::PagePart;
use super::views::*;
use crate::features::sets::tests::mark;
use crate::game::{Clock, HandResult, HandResults};
use crate::host::Review;
use crate::ids::{ClassId, PupilId, WorkId};
use crate::mastery::{Stage, Stars};
use crate::pasted;
use crate::puzzle::{Puzzle, Technique};
use crate::text::tests::{assert_message_fits, worst_name};
use crate::time::{Millis, Moment, Zone};

#[test]
fn the_fullest_pages_of_a_class_fit() {
    let name = || worst_name().chars().take(pasted::LONGEST_TITLE).collect::<String>();
    let zone: Zone = "America/Argentina/Buenos_Aires".parse().unwrap();
    let work = WorkView {
        raced: false,
        id: WorkId(u32::MAX),
        title: name(),
        is_titled: true,
        made: zone.local(Moment(0)),
        starts: None,
        has_started: true,
        weekly: true,
        due: Some(zone.local(Moment(0))),
        overdue: true,
        hands: 50,
        out_of: 200,
        every_way: true,
        next_stage: false,
        seconds: Clock::new(3600),
        holds_solutions: true,
        live: false,
    };
    let class = Heading { id: ClassId(1), name: name().into(), zone, archived: true };
    let sum =
        |hand: Puzzle| crate::puzzle::solve(hand).first().map(|way| way.program().to_string());
    let hand = Puzzle::standard()
        .filter(|one| one.values()[0] >= 10)
        .max_by_key(|hand| sum(*hand).map(|sum| sum.len()))
        .unwrap();
    let cell = Cell {
        status: Status::Started,
        solved: Some(50),
        hinted: 50,
        wrong: 50,
        reopened: true,
        to_do: true,
    };
    let pupil = Named { id: PupilId(u32::MAX), name: name().into(), school_id: None };
    let tally = Tally {
        played: 500,
        solved: 499,
        mean_ms: Some(Millis(Duration::from_secs(3600))),
        ..Tally::default()
    };
    let part = PagePart::Whole;
    let stage = StageMark { stage: Stage::ProductThenAdjust, stars: Some(Stars::default()) };
    for answer in [None, sum(hand)] {
        let hands = Review(HandResults(vec![
            HandResult {
                hand,
                answer,
                wrong: vec!["(13 − 12) ÷ (13 × 13) = 1/169".into(); 3],
                ..mark(true, 2, 3600)
            };
            50
        ]));
        let mut board =
            vec![ClassBoardRow { place: 500, name: name().into(), solved: 50, is_own: false }; 500];
        board[499].is_own = true;
        let own = OwnWork {
            class: class.clone(),
            work: work.clone(),
            mark: cell,
            stage: Some(stage),
            hands: hands.clone(),
            held: false,
            board: Some(board),
        };
        assert_message_fits(|chat| Say { chat, part }.review(&own));
        let answers = Answers {
            class: class.clone(),
            work: work.clone(),
            pupil: pupil.clone(),
            mark: cell,
            hands,
        };
        assert_message_fits(|chat| Say { chat, part }.answers(&answers));
    }
    let report = WorkReport {
        class,
        work,
        counts: Counts::default(),
        stages: vec![(pupil.id, stage); 500],
        pupils: vec![(pupil, cell, Millis::default()); 500],
        hands: vec![(hand, tally, hand.goal.target); 50],
        techniques: Technique::ALL.map(|technique| (technique, tally)).into(),
        reminded: true,
    };
    [part, PagePart::Details]
        .into_iter()
        .for_each(|part| assert_message_fits(|chat| Say { chat, part }.work(&report)));
}
