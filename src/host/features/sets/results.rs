//! Reading how players did at a set.

use std::cmp::Reverse;

use crate::game::{HandResults, Options, SetId};
use crate::host::features::boards::{ROWS, named};
use crate::host::features::classes;
use crate::ids::{ChatId, Player, PlayerId};
use crate::pasted::Title;
use crate::puzzle::Technique;
use crate::store::{Attempt, Board, PlayerRecord, Result, Set, Streak, Txn};
use crate::time::{Day, Moment};

#[derive(Clone, Debug)]
pub struct SetResult {
    pub hands: HandResults,
    pub rank: Option<u64>,
    /// It was too fast for a person, and is off the boards.
    pub held: bool,
    /// For the daily set.
    pub streak: Option<u32>,
    pub leaders: Results,
}

/// Attempts at a set, best first.
#[derive(Clone, Debug)]
pub struct Results {
    pub set: SetId,
    pub title: Option<Title>,
    pub options: Options,
    pub technique: Option<Technique>,
    pub made: Day,
    pub entries: Vec<Entry>,
    /// How many more there are.
    pub more: usize,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// `None` for one who goes nameless.
    pub player: Option<Player>,
    /// For the operator's eyes.
    pub id: Option<PlayerId>,
    pub hands: HandResults,
    pub finished: bool,
}

/// One player's result, under the set's leaders.
pub fn set_result(
    txn: &Txn,
    set: SetId,
    player: PlayerId,
    operator: bool,
    now: Moment,
) -> Result<SetResult> {
    let today = now.day();
    let attempt = txn.get::<Attempt>((player, set))?;
    let streak = txn.get::<PlayerRecord>(player)?.and_then(|record| record.streak);
    let daily = matches!(set, SetId::Daily(_));
    let mut leaders = no_results(txn, set, today)?;
    let shown = if daily && classes::is_pupils_browser(txn, player)? { 0 } else { ROWS };
    for row in txn.rows(Board::of_attempts(player, set)).take(shown) {
        let player = row?.player;
        let id = (operator && daily).then_some(player);
        leaders.entries.extend(entry(txn, set, player, daily)?.map(|entry| Entry { id, ..entry }));
    }
    let hands = attempt.as_ref().map(Attempt::hands).unwrap_or_default();
    Ok(SetResult {
        hands: hands.holding_back(&classes::held_hands(txn, player, now)?),
        held: attempt.is_some_and(|attempt| attempt.held),
        rank: txn.rank_on(Board::of_attempts(player, set), player)?,
        streak: (daily && streak.is_some())
            .then(|| Streak::as_of(streak, txn, today))
            .transpose()?,
        leaders,
    })
}

/// The best `most` attempts at a challenge, for its maker.
pub fn challenge_results(txn: &Txn, set: &Set, most: usize) -> Result<Results> {
    let mut results = no_results(txn, set.id, set.made.day())?;
    let board = Board::Set(set.id);
    for row in txn.rows(board).take(most) {
        results.entries.extend(entry(txn, set.id, row?.player, false)?);
    }
    results.more = (txn.size_of(board)? as usize).saturating_sub(most);
    Ok(results)
}

/// How a group's own players did at the day's set.
pub fn group_results(
    txn: &Txn,
    group: ChatId,
    shut_out: &[PlayerId],
    today: Day,
    most: usize,
) -> Result<Results> {
    let set = SetId::Daily(today);
    let mut attempts = Vec::new();
    for player in txn.members_of(group)?.into_iter().filter(|one| !shut_out.contains(one)) {
        attempts.extend(txn.get::<Attempt>((player, set))?.filter(|attempt| !attempt.held));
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
    let stored = txn.get::<Set>(set)?;
    let options = stored.as_ref().map_or(Options::default(), Set::options);
    let (title, technique) = stored.map(|set| (set.title, set.technique)).unwrap_or_default();
    Ok(Results { set, title, options, technique, made, entries: Vec::new(), more: 0 })
}

pub fn entry(txn: &Txn, set: SetId, player: PlayerId, worldwide: bool) -> Result<Option<Entry>> {
    let Some(attempt) = txn.get::<Attempt>((player, set))? else { return Ok(None) };
    let player = named(txn, player, worldwide)?;
    Ok(Some(Entry { player, id: None, hands: attempt.hands(), finished: attempt.finished }))
}
