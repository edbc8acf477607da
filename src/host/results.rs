//! Reading how players did at a set.

use std::cmp::Reverse;

use super::boards::{ROWS, named};
use super::news::{Entry, Results, SetResult};
use crate::game::{Rules, SetId};
use crate::ids::{ChatId, PlayerId};
use crate::store::{Attempt, Board, PlayerRecord, Result, Set, Txn};
use crate::time::Day;

/// One player's result, under the set's leaders.
pub fn set_result(
    txn: &Txn,
    set: SetId,
    player: PlayerId,
    operator: bool,
    today: Day,
) -> Result<SetResult> {
    let sheet = txn.get::<Attempt>((player, set))?.map(|attempt| attempt.sheet());
    let streak = txn.get::<PlayerRecord>(player)?.and_then(|record| record.streak);
    let daily = matches!(set, SetId::Daily(_));
    let mut leaders = no_results(txn, set, today)?;
    for row in txn.rows(Board::Set(set)).take(ROWS) {
        let player = row?.player;
        let id = (operator && daily).then_some(player);
        leaders.entries.extend(entry(txn, set, player, daily)?.map(|entry| Entry { id, ..entry }));
    }
    Ok(SetResult {
        sheet: sheet.unwrap_or_default(),
        rank: txn.rank_on(Board::Set(set), player)?,
        streak: streak.filter(|_| daily).map(|streak| streak.as_of(today)),
        leaders,
    })
}

/// The best `most` attempts at a challenge, for its maker.
pub fn challenge_results(txn: &Txn, set: &Set, most: usize) -> Result<Results> {
    let mut results = no_results(txn, set.id, set.made.day())?;
    let mut rows = txn.rows(Board::Set(set.id));
    for row in rows.by_ref().take(most) {
        results.entries.extend(entry(txn, set.id, row?.player, false)?);
    }
    results.more = rows.count();
    Ok(results)
}

/// How a group's own players did at the day's set.
pub fn group_results(txn: &Txn, group: ChatId, today: Day, most: usize) -> Result<Results> {
    let set = SetId::Daily(today);
    let mut attempts = Vec::new();
    for player in txn.members_of(group)? {
        attempts.extend(txn.get::<Attempt>((player, set))?);
    }
    attempts.sort_by_cached_key(|attempt| (Reverse(attempt.score()), attempt.at));
    let mut results = no_results(txn, set, today)?;
    for attempt in attempts.iter().take(most) {
        results.entries.extend(entry(txn, set, attempt.player, false)?);
    }
    results.more = attempts.len().saturating_sub(most);
    Ok(results)
}

fn no_results(txn: &Txn, set: SetId, made: Day) -> Result<Results> {
    let rules = txn.get::<Set>(set)?.map_or(Rules::default(), |set| set.rules());
    Ok(Results { set, rules, made, entries: Vec::new(), more: 0 })
}

pub fn entry(txn: &Txn, set: SetId, player: PlayerId, worldwide: bool) -> Result<Option<Entry>> {
    let Some(attempt) = txn.get::<Attempt>((player, set))? else { return Ok(None) };
    let player = named(txn, player, worldwide)?;
    Ok(Some(Entry { player, id: None, sheet: attempt.sheet(), finished: attempt.finished }))
}
