//! How players did at a set. None of it gives a hand away.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::records::ErasedDaily;
use super::{Attempt, DAILY_HANDS, NO_SUCH_CHALLENGE, Set, chat, daily_options};
use crate::features::scores::held_notice;
use crate::features::scores::{MOST_PAGES, ROWS, friends_and_report, named, rows_without};
use crate::game::{Clock, HandResults, Recipe, SetId, places};
use crate::host::{Look, Review, Served, Square, View, may_meet_strangers, refusal_of};
use crate::ids::{ChallengeId, ChatId, PlayerId};
use crate::pasted::Title;
use crate::puzzle::{Level, Technique};
use crate::store::{Board, PlayerRecord, Result, Streak, Txn};
use crate::text::{Chat, ChatMessage, Worded, lines, paragraphs};
use crate::time::{Day, Millis};

/// Players listed in a group's daily results.
const GROUP_ROWS: usize = 20;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetTerms {
    #[serde(skip)]
    pub set: SetId,
    /// A challenge's; `null` for the daily five.
    pub id: Option<ChallengeId>,
    pub title: Option<Title>,
    pub made: Day,
    pub hands: u32,
    #[serde(flatten)]
    pub recipe: Recipe,
    pub level: Option<Level>,
    pub highest_card: u8,
    pub technique: Option<Technique>,
    pub no_fractions: bool,
    pub seconds: Option<Clock>,
}

/// Attempts at a set, best first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    #[serde(flatten)]
    pub terms: SetTerms,
    pub attempts: Vec<Entry>,
    /// How many more there are.
    pub more: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// Equal results share one.
    pub place: usize,
    /// They made the set, and had seen its hands.
    pub has_seen: bool,
    pub name: Worded,
    /// For the operator's eyes.
    #[serde(skip)]
    pub id: Option<PlayerId>,
    pub solved: u32,
    /// With the time that hints cost.
    pub ms: Millis,
    pub finished: bool,
    /// For each hand played.
    pub hands: Vec<Square>,
}

/// The reader's result, under the set's leaders.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetResult {
    #[serde(flatten)]
    pub terms: SetTerms,
    pub solved: u32,
    pub ms: Millis,
    /// From 1. With nothing solved, a player has a row and no rank.
    pub own_row: Option<u64>,
    pub rank: Option<u64>,
    /// Says why it is held off the boards.
    pub held: Option<Worded>,
    /// For the daily five.
    pub streak: Option<u32>,
    /// Two lines to paste anywhere.
    pub share: Worded,
    pub leaders: Vec<Entry>,
}

/// A set's field of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetPart {
    pub set: SetResult,
}

/// A set before, during and after the reader's go.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct SetPage {
    terms: SetTerms,
    go: SetGo,
    /// These two once it is `played`.
    set: Option<SetResult>,
    review: Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum SetGo {
    New,
    /// Under way, or paused.
    Begun,
    Played,
    /// It was had and erased.
    Spent,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct DailyBoard {
    day: Day,
    guests: bool,
    attempts: Vec<Entry>,
    /// From 0.
    page: u16,
    has_more: bool,
    own_row: Option<u64>,
    own_rank: Option<u64>,
}

impl SetTerms {
    fn of(look: &Look, id: SetId) -> Result<Self> {
        let set = look.txn.get::<Set>(id)?;
        let options = set.as_ref().map_or(daily_options(look.shared.config.standard), Set::options);
        Ok(Self {
            set: id,
            id: if let SetId::Challenge(id) = id { Some(id) } else { None },
            made: set.as_ref().map_or(look.now, |set| set.made).day(),
            hands: options.hands.unwrap_or(0),
            recipe: options.recipe,
            level: options.level,
            highest_card: options.deck.highest(),
            technique: set.as_ref().and_then(|set| set.technique),
            no_fractions: options.no_fractions,
            seconds: options.clock,
            title: set.and_then(|set| set.title),
        })
    }
}

impl Results {
    /// The best `most` attempts at a challenge, without those of the `hidden`.
    pub fn of(look: &Look, set: SetId, hidden: &[PlayerId], most: usize) -> Result<Self> {
        let attempts =
            entries(look, set, best(look.txn, Board::Set(set), set, hidden, most)?, 0, false)?;
        let all = look.txn.size_of(Board::Set(set))? as usize;
        let more = if attempts.len() < most { 0 } else { all.saturating_sub(most) };
        Ok(Self { terms: SetTerms::of(look, set)?, attempts, more })
    }
}

impl SetResult {
    pub fn of(look: &Look, set: SetId) -> Result<Self> {
        let (txn, player, is_daily) = (look.txn, look.reader(), matches!(set, SetId::Daily(_)));
        let (terms, attempt) = (SetTerms::of(look, set)?, txn.get::<Attempt>((player, set))?);
        let (hands, board) = (
            attempt.as_ref().map(Attempt::hands).unwrap_or_default(),
            Board::of_attempts(player, set),
        );
        let is_sheltered =
            is_daily && refusal_of(may_meet_strangers(txn, player, look.now))?.is_err();
        let streak =
            txn.get::<PlayerRecord>(player)?.and_then(|record| record.streak).filter(|_| is_daily);
        let own_row = txn.rank_on(board, player)?;
        Ok(Self {
            solved: hands.solved(),
            ms: Millis(hands.time()),
            own_row,
            rank: own_place(look, board, &hands)?,
            held: attempt.filter(|attempt| attempt.held).map(|_| held_notice(look, "held-daily")),
            streak: streak.map(|_| Streak::as_of(streak, txn, look.today())).transpose()?,
            share: look.words().worded(chat::share(look.words(), &terms, &hands)),
            leaders: entries(
                look,
                set,
                best(txn, board, set, &[], if is_sheltered { 0 } else { ROWS })?,
                0,
                is_daily,
            )?,
            terms,
        })
    }
}

impl SetPage {
    fn in_chat(chat: Chat, Self { terms, go, set, .. }: &Self) -> ChatMessage {
        let about = lines([terms.kind(chat.words), terms.in_chat(chat.words)]);
        let (label, data) = match terms.id {
            Some(id) => ("button-play-challenge", format!("join:{id}")),
            None => ("button-play-daily", "daily".into()),
        };
        match go {
            SetGo::New => chat::offer(chat, about, label, data),
            SetGo::Begun => chat::offer_to_resume(chat, about, data),
            SetGo::Played | SetGo::Spent => {
                let result = set.as_ref().map(|set| set.in_chat(chat.words)).unwrap_or_default();
                ChatMessage::new(
                    paragraphs([chat.say("set-played"), result]),
                    [set.iter().map(|set| set.share_button(chat)).collect()],
                )
            }
        }
    }
}

impl DailyBoard {
    pub fn of(look: &Look, page: u16) -> Result<Self> {
        let (set, page) = (SetId::Daily(look.today()), page.min(MOST_PAGES - 1));
        let (txn, player, first) = (look.txn, look.reader(), usize::from(page) * ROWS);
        let board = Board::of_attempts(player, set);
        let own = txn.get::<Attempt>((player, set))?.map(|own| own.hands()).unwrap_or_default();
        let (own_row, own_rank) = (txn.rank_on(board, player)?, own_place(look, board, &own)?);
        let mut attempts = best(txn, board, set, &[], first + ROWS + 1)?;
        let has_more =
            attempts.drain(attempts.len().min(first + ROWS)..).len() > 0 && page + 1 < MOST_PAGES;
        let (attempts, guests) =
            (entries(look, set, attempts, first, true)?, look.reader().is_guest());
        Ok(Self { day: look.today(), guests, attempts, page, has_more, own_row, own_rank })
    }

    pub fn in_chat(chat: Chat, board: &Self) -> ChatMessage {
        let title = chat.with("set-daily", [("day", chat.notation(board.day).into())]);
        let own = board.own_rank.map(|rank| chat.with("run-rank", [("rank", rank.into())]));
        let rows = chat::entries(chat.words, DAILY_HANDS, &board.attempts, 0);
        let buttons = [
            chat.turns("top:daily", board.page, board.has_more),
            vec![chat.button("button-play-daily", "daily")],
            friends_and_report(chat, "daily"),
        ];
        ChatMessage::new(paragraphs([lines([title, rows]), own.unwrap_or_default()]), buttons)
    }
}

pub fn page(look: &Look, id: SetId) -> Served<View> {
    if matches!(id, SetId::Challenge(_)) && look.txn.get::<Set>(id)?.is_none() {
        return Err(NO_SUCH_CHALLENGE.into());
    }
    let attempt = look.txn.get::<Attempt>((look.reader(), id))?;
    let go = match &attempt {
        Some(attempt) if attempt.finished => SetGo::Played,
        Some(_) => SetGo::Begun,
        None if ErasedDaily::has_spent(look.txn, look.reader(), id)? => SetGo::Spent,
        None => SetGo::New,
    };
    let hands = attempt.filter(|_| go == SetGo::Played).map(|attempt| attempt.hands());
    let set = hands.as_ref().map(|_| SetResult::of(look, id)).transpose()?;
    let review = Review(hands.unwrap_or_default().holding_back(&look.held_hands()?));
    let page = SetPage { terms: SetTerms::of(look, id)?, go, set, review };
    Ok(View::new(page, SetPage::in_chat))
}

/// How a group's own players did at a day's set.
pub fn of_group(look: &Look, group: ChatId, day: Day, page: u16) -> Served<View> {
    let (set, shut_out, mut attempts) = (SetId::Daily(day), look.settings()?.shut_out, Vec::new());
    for player in look.txn.members_of(group)?.into_iter().filter(|one| !shut_out.contains(one)) {
        attempts.extend(look.txn.get::<Attempt>((player, set))?.filter(|attempt| !attempt.held));
    }
    attempts.sort_by_cached_key(|attempt| (Reverse(attempt.score()), attempt.at));
    let first = usize::from(page) * GROUP_ROWS;
    let more = attempts.drain(attempts.len().min(first + GROUP_ROWS)..).len();
    let results = Results {
        terms: SetTerms::of(look, set)?,
        attempts: entries(look, set, attempts, first, false)?,
        more,
    };
    Ok(View::in_chat(move |chat| {
        let mut message = chat::group_daily(chat, &results);
        message.buttons.push(chat.turns(&format!("top:{day}"), page, more > 0));
        message
    }))
}

/// One who has solved nothing has none.
fn own_place(look: &Look, board: Board, hands: &HandResults) -> Result<Option<u64>> {
    Ok(look.txn.place_on(board, look.reader())?.filter(|_| hands.solved() > 0))
}

fn best(
    txn: &Txn,
    board: Board,
    set: SetId,
    hidden: &[PlayerId],
    most: usize,
) -> Result<Vec<Attempt>> {
    let rows = rows_without(txn, board, hidden, most)?.into_iter();
    rows.filter_map(|row| txn.get((row.player, set)).transpose()).collect()
}

/// Of attempts from the top, without the first `skipped`.
fn entries(
    look: &Look,
    set: SetId,
    mut attempts: Vec<Attempt>,
    skipped: usize,
    worldwide: bool,
) -> Result<Vec<Entry>> {
    let places = Vec::from_iter(places(attempts.iter().map(Attempt::score)).skip(skipped));
    attempts.drain(..skipped.min(attempts.len()));
    let has_seen =
        look.txn.get::<Set>(set)?.and_then(|set| set.maker.filter(|_| set.listed || set.seen));
    let players = attempts
        .iter()
        .map(|one| named(look.txn, one.player, worldwide))
        .collect::<Result<Vec<_>>>()?;
    let entry = |((attempt, place), name): ((&Attempt, usize), _)| {
        let (hands, id) =
            (attempt.hands(), (worldwide && look.is_operator()).then_some(attempt.player));
        let (solved, ms, finished) = (hands.solved(), Millis(hands.time()), attempt.finished);
        let (has_seen, hands) =
            (has_seen == Some(attempt.player), hands.0.iter().map(Square::of).collect());
        Entry { place, has_seen, name, id, solved, ms, finished, hands }
    };
    Ok(attempts
        .iter()
        .zip(places)
        .zip(look.words().names(players.iter().map(Option::as_ref)))
        .map(entry)
        .collect())
}
