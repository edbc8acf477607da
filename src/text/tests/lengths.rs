//! Telegram refuses a toast above 200 characters, and a message above 4096.

use std::time::Duration;

use super::{challenge, entry, link, mark};
use crate::game::*;
use crate::host::features::challenges::{ChallengeList, ChallengePage};
use crate::host::features::moderation::{CaseList, CaseView, Evidence, Subject};
use crate::host::features::sets::{Preview, Results, SetPage, SetResult};
use crate::host::{GameResult, Notice, Page, Summary};
use crate::ids::{GameId, Player, PlayerId};
use crate::language::Language;
use crate::puzzle::{Finding, Hand, Level, Op, Program, Step, Value};
use crate::text::{Words, plain};

fn all_words() -> impl Iterator<Item = Words> {
    Language::all().flat_map(|language| [false, true].map(|g| Words::new(language, g)))
}

/// Right-to-left, tappable, and piled with marks up to the clipping limit.
fn worst_name() -> String {
    "ש\u{5B8}@\u{301}".repeat(32)
}

#[track_caller]
fn assert_fits(html: &str, limit: usize) {
    let persian = Words::new(Language::nearest("fa"), false);
    let is_persian = html.contains(['ا', 'ی']);
    let length = plain(&if is_persian { persian.laid_out(html.into()) } else { html.into() });
    let length = length.chars().count();
    assert!((1..=limit).contains(&length), "{length}: {html}");
}

#[test]
fn every_toast_fits() {
    let value = Value::new(-2196, 169);
    let step = Step { left: value, op: Op::Div, right: value, result: value };
    let pair = || Program::number(13).join(Op::Sub, Program::number(12));
    let finding = Finding::WrongValue { read: pair().join(Op::Div, pair()), value };
    let hearts = LivesLeft { left: 9, lost: 1 };
    let thens = [Consequence::TryAgain(None), Consequence::LifeLost(hearts), Consequence::TurnLost];
    let wrongs = [Miss::Sum(finding), Miss::FalseClaim]
        .into_iter()
        .flat_map(|miss| thens.map(|then| Remark::Wrong { miss: miss.clone(), then }));
    let id = HintId { game: GameId(1), round: 1, player: PlayerId(1), count: 2 };
    let hint = Hint::Steps { last: step, first: Some(step) };
    let piles = PilesView { step: Some(step), selected: None, sign: None, others: vec![value; 3] };
    let slips = [
        TapError::CardFirst,
        TapError::DivisionByZero,
        TapError::NothingToUndo,
        TapError::OnlyUndo,
    ];
    let remarks: Vec<Remark> = [
        Remark::Hint { id, hint, price: Price::Prize(Points(2)) },
        Remark::Hint { id, hint, price: Price::Time(HINT_TIME * 2) },
        Remark::Piles(piles),
        Remark::Scored(None),
        Remark::LookedUp,
        Remark::NoHintsLeft,
        Remark::HintsHeld,
        Remark::WindowOpen,
        Remark::AlreadySolved,
        Remark::TurnLost,
        Remark::ConfirmSkip,
        Remark::Proposed(Vote::Skip),
        Remark::NotAllowed(Vote::Skip),
        Remark::Stale,
    ]
    .into_iter()
    .chain(wrongs)
    .chain(slips.map(Remark::TapError))
    .collect();
    let notices = [
        "busy",
        "under-way",
        "backlog",
        "private-only",
        "groups-only",
        "admins-only",
        "admins-deal",
        "rights-unknown",
        "wrong-topic",
        "no-such-challenge",
        "set-played",
        "swap-too-late",
        "no-other-hand",
        "saved",
        "expired",
        "report-no-row",
        "report-moved",
        "case-closed",
        "operators-only",
        "busy-offered-later",
        "shut-out",
        "shut-out-done",
        "guide-undo",
        "duel-awaits-operator",
        "duel-banned",
        "challenge-held",
        "drill-hands-held",
        "class-is-archived",
        "work-begun-elsewhere",
    ];
    for words in all_words() {
        remarks.iter().for_each(|remark| assert_fits(&words.toast(remark), 200));
        notices.iter().for_each(|notice| assert_fits(&words.notice(&Notice::new(notice)), 200));
    }
}

#[test]
fn the_end_of_a_huge_race_fits() {
    let player = Player { id: PlayerId(1), name: worst_name().into() };
    let solve = Solve {
        player: player.clone(),
        sum: Some("(13 − 12) × (13 + 11)".into()),
        time: Duration::from_secs(3615),
        well_timed: true,
        points: None,
    };
    let outcome = Outcome {
        hand: "3 3 8 8".parse().unwrap(),
        end: HandEnd::Solved(vec![solve; 5000]),
        is_held: false,
    };
    let result = GameResult::Standings(vec![Score { player, points: Points(300) }; 5000]);
    let (mode, rules) = (Mode::Race, Mode::Race.rules(&Options::default()));
    let summary = Summary {
        game: GameId(1),
        mode,
        rules,
        outcome: Some(outcome),
        level: None,
        review: HandResults::default(),
        drill_due: None,
        offers_reminder: false,
        result,
    };
    all_words().for_each(|words| assert_fits(&words.summary(&summary), 4096));
}

#[test]
fn the_fullest_pages_fit() {
    let title = crate::pasted::title(&"ש".repeat(crate::pasted::LONGEST_TITLE)).ok();
    for hands in [5, 50] {
        let marks = vec![mark(true, 2, 1800); hands as usize];
        let results = |players| {
            let mut entries = vec![entry(&worst_name(), marks.clone(), false); players];
            let namesakes = entries.iter_mut().flat_map(|entry| &mut entry.player);
            namesakes.zip(0..).for_each(|(player, number)| player.id = PlayerId(number * 89));
            let Results { options, .. } = challenge(hands, Vec::new());
            let (level, deck, clock) = (Some(Level::Medium), Deck::ToTen, Clock::new(3600));
            Results {
                more: 1_000_000,
                title: title.clone(),
                technique: Some(crate::puzzle::Technique::ProductThenAdjust),
                options: Options { level, deck, clock, no_fractions: true, ..options },
                ..challenge(hands, entries)
            }
        };
        let played = HandResults(marks.clone());
        let own = SetResult {
            hands: played,
            rank: Some(1_000_000),
            held: true,
            streak: Some(999),
            leaders: results(10),
        };
        let pages = [
            Page::Challenges(ChallengePage::Results(results(40))),
            Page::Challenges(ChallengePage::List(ChallengeList {
                challenges: vec![results(3); 10],
                page: u16::MAX,
                has_older: true,
                deck: Deck::Full,
            })),
            Page::Challenges(ChallengePage::Preview(
                crate::ids::ChallengeId(1),
                Preview {
                    title: title.clone(),
                    hands: vec!["10 10 10 K".parse().unwrap(); 50],
                    may_swap: true,
                },
            )),
            Page::Sets(SetPage::GroupDaily(results(20))),
            Page::Sets(SetPage::Played(own)),
            Page::Help(true),
        ];
        for words in all_words() {
            pages.iter().for_each(|page| assert_fits(&words.page(page, &link), 4096));
        }
    }
}

#[test]
fn the_fullest_pages_of_a_class_fit() {
    use crate::host::features::classes::*;
    use crate::ids::{ClassId, PupilId, WorkId};
    use crate::puzzle::{Hand, Technique, solve};
    use crate::time::Moment;

    let name =
        || worst_name().chars().take(crate::pasted::LONGEST_TITLE).collect::<String>().into();
    let zone = "America/Argentina/Buenos_Aires".parse().unwrap();
    let class = Heading { id: ClassId(1), name: name(), zone, archived: true };
    let work = WorkView {
        id: WorkId(1),
        title: name(),
        made: Moment(0),
        due: Some(Moment(0)),
        is_overdue: true,
        hands: 50,
        clock: Clock::new(3600),
        holds_solutions: true,
        live: false,
    };
    let sum = |hand: Hand| solve(hand).first().map(|way| way.program().to_string());
    let hand: Hand = "10 10 Q K".parse().unwrap();
    let hand = Hand::all().filter(|one| one.values()[0] >= 10).fold(hand, |longest, one| {
        std::cmp::max_by_key(longest, one, |hand| sum(*hand).map(|sum| sum.len()))
    });
    let (cell, pupil) = (
        Cell { status: Status::Started, solved: 50, reopened: true },
        Named { id: PupilId(1), name: name() },
    );
    let tally = Tally { played: 500, solved: 499, time: Duration::from_secs(499 * 3600) };
    for answer in [None, sum(hand)] {
        let hands = HandResults(vec![HandResult { hand, answer, ..mark(true, 2, 3600) }; 50]);
        let row = BoardRow { place: 500, name: name(), solved: 50, is_own: false };
        let mut board = vec![row; 500];
        board[499].is_own = true;
        let review = Review {
            class: class.clone(),
            work: work.clone(),
            cell,
            hands: hands.clone(),
            shows_solutions: true,
            board: Some(board),
        };
        let answers =
            Answers { class: class.clone(), work: work.clone(), pupil: pupil.clone(), cell, hands };
        let report = WorkReport {
            class: class.clone(),
            work: work.clone(),
            counts: Counts::default(),
            pupils: vec![(pupil.clone(), cell, Duration::ZERO); 500],
            hands: vec![(hand, tally); 50],
            techniques: Technique::ALL.map(|technique| (technique, tally)).into(),
            reminded: true,
        };
        let details = ClassPage::Part(Part::Details, ClassPage::Work(report.clone()).into());
        for page in [
            ClassPage::Review(review),
            ClassPage::Answers(answers),
            ClassPage::Work(report),
            details,
        ] {
            let page = Page::Classes(page.into());
            all_words().for_each(|words| assert_fits(&words.page(&page, &link), 4096));
        }
    }
}

#[test]
fn the_operator_s_fullest_list_fits() {
    let day = crate::time::Moment(0).day();
    let evidence = Evidence {
        subject: Subject::Run { points: 999_999, day, solves: 99_999, quick: 99_999 },
        times: (0..25).map(|hand| (Level::ALL[hand / 9], Duration::from_secs(86_400))).collect(),
    };
    let player = Player { id: PlayerId(i64::MAX), name: worst_name().into() };
    let case = CaseView { player, reporters: 99_999, held: true, evidence: vec![evidence; 2] };
    let page = Page::Cases(CaseList { cases: vec![case; 5], more: 99_999 });
    all_words().for_each(|words| assert_fits(&words.page(&page, &link), 4096));
}

#[test]
fn every_hand_s_solutions_fit() {
    Hand::all().for_each(|hand| assert_fits(&super::english().solutions(hand), 4096));
}
