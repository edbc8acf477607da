//! Telegram refuses a toast above 200 characters. Each feature tests its own fullest messages.

use super::{all_words, assert_fits};
use crate::game::*;
use crate::ids::{GameId, PlayerId};
use crate::puzzle::{Breach, Finding, Op, Program, Signs, Step, Value};
use crate::text::Notice;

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
    let hint = Hint::Steps {
        aim: Aim::Part([13, 13, 13].into_iter().collect(), value, step),
        first: Some(step),
    };
    let piles = PilesView { step: Some(step), selected: None, sign: None, others: vec![value; 3] };
    let slips = [
        TapError::CardFirst,
        TapError::DivisionByZero,
        TapError::NothingToUndo,
        TapError::OnlyUndo,
        TapError::NotAllowed(Breach::BelowZero(step)),
        TapError::NotAllowed(Breach::Fraction(step)),
        TapError::NotAllowed(Breach::Sign(Op::Div, Signs::ALL)),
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
