//! The operator's list: a case for each player who was reported or held, with the evidence.

use std::cmp::Reverse;
use std::time::Duration;

use super::records::RowReport;
use crate::features::duels;
use crate::features::scores::{Case, Played, Run, named};
use crate::features::sets::Attempt;
use crate::game::{HandResults, SetId};
use crate::ids::{Player, PlayerId};
use crate::puzzle::{Level, Puzzle, rate};
use crate::store::{Record, Result, Txn};
use crate::time::Day;

/// As many as fit in one message.
const CASES_SHOWN: usize = 5;
const RESULTS_SHOWN: usize = 2;
const DUELS_SHOWN: usize = 5;

#[derive(Clone, Debug)]
pub struct CaseList {
    /// The most reported first, and then the oldest.
    pub cases: Vec<CaseView>,
    pub more: usize,
}

#[derive(Clone, Debug)]
pub struct CaseView {
    pub player: Player,
    pub reporters: usize,
    pub held: bool,
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub subject: Subject,
    /// The time on each hand solved, the easiest hand first.
    pub times: Vec<(Level, Duration)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// `quick` of its solves were quicker than a person's.
    Run {
        points: u32,
        is_rush: bool,
        day: Day,
        solves: u32,
        quick: u32,
    },
    Daily(Day),
    /// The latest rated duels.
    Duels,
}

pub(super) fn list(txn: &Txn) -> Result<CaseList> {
    let with_reports = |case: Case| txn.reports_in(&case).map(|reports| (case, reports));
    let mut all = txn
        .each::<Case>(&Case::keys())
        .map(|case| with_reports(case?))
        .collect::<Result<Vec<_>>>()?;
    all.sort_by_cached_key(|(case, reports)| (Reverse(reporters(reports)), case.opened));
    let more = all.len().saturating_sub(CASES_SHOWN);
    let cases = all.into_iter().take(CASES_SHOWN).map(|(case, reports)| view(txn, case, reports));
    Ok(CaseList { cases: cases.collect::<Result<_>>()?, more })
}

fn reporters(reports: &[RowReport]) -> usize {
    reports.chunk_by(|one, other| one.reporter == other.reporter).count()
}

fn view(txn: &Txn, case: Case, mut reports: Vec<RowReport>) -> Result<CaseView> {
    let (id, reporters) = (case.player, reporters(&reports));
    reports.sort_by_key(|report| Reverse(report.at));
    // What was reported last is on a board now, so it comes before what is held.
    let mut reported = reports.iter().map(|report| report.played);
    let mut shown = Vec::from_iter(reported.next());
    for played in case.held.iter().copied().chain(reported) {
        if shown.len() < RESULTS_SHOWN && !shown.contains(&played) {
            shown.push(played);
        }
    }
    let evidence = shown.into_iter().filter_map(|played| evidence(txn, id, played).transpose());
    Ok(CaseView {
        player: named(txn, id, false)?.unwrap_or(Player { id, ..Player::nobody() }),
        reporters,
        held: !case.held.is_empty(),
        evidence: evidence.collect::<Result<_>>()?,
    })
}

fn evidence(txn: &Txn, player: PlayerId, played: Played) -> Result<Option<Evidence>> {
    Ok(match played {
        Played::Run(at) => {
            Run::all_of(txn, player)?.into_iter().find(|run| run.at == at).map(|run| {
                let (speed, points) = (run.speed(), run.points);
                let subject = Subject::Run {
                    points,
                    is_rush: run.rush.is_some(),
                    day: at.day(),
                    solves: speed.solves,
                    quick: speed.quick,
                };
                let times =
                    speed.first.iter().map(|one| (one.hand, Duration::from_millis(one.ms.into())));
                Evidence::new(subject, times)
            })
        }
        Played::Daily(day) => txn
            .get::<Attempt>((player, SetId::Daily(day)))?
            .map(|attempt| Evidence::new(Subject::Daily(day), solved(attempt.hands()))),
        Played::Rating => {
            let attempts = duels::latest_rated(txn, player, DUELS_SHOWN)?;
            Some(Evidence::new(Subject::Duels, attempts.into_iter().flat_map(solved)))
        }
    })
}

fn solved(hands: HandResults) -> impl Iterator<Item = (Puzzle, Duration)> {
    hands.0.into_iter().filter(|hand| hand.answer.is_some()).map(|hand| (hand.hand, hand.time))
}

impl Evidence {
    fn new(subject: Subject, times: impl Iterator<Item = (Puzzle, Duration)>) -> Self {
        let mut times: Vec<_> =
            times.filter_map(|(hand, time)| Some((rate(hand)?, time))).collect();
        times.sort_by(|(one, _), (other, _)| one.difficulty.total_cmp(&other.difficulty));
        Self { subject, times: times.into_iter().map(|(hand, time)| (hand.level, time)).collect() }
    }
}
