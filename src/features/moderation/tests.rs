//! The length of the operator's list.

use std::time::Duration;

use super::cases::*;
use super::chat;
use crate::ids::{Player, PlayerId};
use crate::puzzle::Level;
use crate::text::tests::{assert_message_fits, worst_name};

#[test]
fn the_operator_s_fullest_list_fits() {
    let day = crate::time::Moment(0).day();
    let evidence = Evidence {
        subject: Subject::Run {
            points: 999_999,
            is_rush: false,
            day,
            solves: 99_999,
            quick: 99_999,
        },
        times: (0..25).map(|hand| (Level::ALL[hand / 9], Duration::from_secs(86_400))).collect(),
    };
    let player = Player { id: PlayerId(i64::MAX), name: worst_name().into() };
    let case = CaseView { player, reporters: 99_999, held: true, evidence: vec![evidence; 2] };
    let list = CaseList { cases: vec![case; 5], more: 99_999 };
    assert_message_fits(|chat| chat::cases(chat, &list));
}
