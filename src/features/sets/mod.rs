//! Playing a fixed list of hands: the daily five, or a challenge.

mod chat;
mod making;

mod records;
mod results;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value as Json;

pub use chat::{hand_list, offer, offer_to_resume, play_daily, swaps};
pub use making::{lay_out, swap};
pub use records::{Attempt, Set};
pub use results::{Results, SetResult, SetTerms};

use crate::features::deferred::Deferred;
use crate::features::scores::{Played, open_case, place_unless_banned};
use crate::game::{Game, HandResults, HandSource, Mode, Options, Outcome, SetId, Standard};
use crate::host::{
    Action, Asker, ChatCommand, ClosedHand, Feature, Games, Handler, InTerminal, Job, Length, Look,
    Offered, Parts, Serve, Served, Told, View, command, held_hands, in_venue, or_none, parse, read,
    refuse,
};
use crate::ids::{ChallengeId, ChatId, PlayerId, VenueId};
use crate::puzzle::Puzzle;
use crate::store::{Board, DueRecord, Kind, Lookup, Record, Result, Row, Streak, Txn};
use crate::text::{ChatMessage, Links, Notice};
use crate::time::{Day, Moment};
use records::ErasedDaily;
use results::{DailyBoard, SetPart};

const DAILY_HANDS: u32 = 5;
pub const NO_SUCH_CHALLENGE: Notice = Notice::new("no-such-challenge");

pub struct Sets;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum SetRequest {
    /// A read: `SetPage`, of a challenge or else of today's five.
    Set { id: Option<String> },
    /// A link to the daily five from a group, among whose players it counts the reader.
    #[serde(skip)]
    DailyFrom(ChatId),
    /// These two start the set or go on with it. After the player's go, they answer with `SetPage`.
    Daily,
    Challenge {
        #[serde(deserialize_with = "or_none")]
        id: ChallengeId,
    },
    /// A read: `DailyBoard`. In a group it is of the group's own players.
    DailyBoard {
        #[serde(default)]
        page: u16,
        /// For a group; else today.
        #[serde(skip)]
        day: Option<Day>,
    },
}

impl Feature for Sets {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("daily", Offered::Everywhere, |_| SetRequest::Daily.into())]
    }

    fn in_terminal(&self, _: &str, _: &str) -> InTerminal {
        InTerminal::NamesAGame
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-play-daily", "daily")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["daily"] => SetRequest::Daily,
            ["join", id] => SetRequest::Challenge { id: id.parse().ok()? },
            ["top", "daily", page] => {
                SetRequest::DailyBoard { page: page.parse().ok()?, day: None }
            }
            ["top", day, page] => {
                SetRequest::DailyBoard { page: page.parse().ok()?, day: Some(day.parse().ok()?) }
            }
            _ => return None,
        }))
    }

    fn link(&self, fields: &[&str], links: &Links) -> Option<Action> {
        Some(Action::from(match *fields {
            ["c", id] => SetRequest::Set { id: Some(id.into()) },
            ["daily"] => SetRequest::Set { id: None },
            ["daily", group, signature] => group
                .parse()
                .ok()
                .map(ChatId)
                .filter(|group| chat::signature(links, *group) == signature)
                .map_or(SetRequest::Set { id: None }, SetRequest::DailyFrom),
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<SetRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        use results::SetPage;
        types.request::<SetRequest>().view::<SetPage>().view::<DailyBoard>().part::<SetPart>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Set>(), Kind::of::<Attempt>(), Kind::of::<ErasedDaily>()]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        txn.index_anew::<Set>()?;
        txn.index_anew::<ErasedDaily>()
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.delete::<ErasedDaily>(job.txn)?;
        due.of::<Set>(job.txn)?.map_or(Ok(()), |set| expire(job, set.id))
    }

    fn hand_solved(&self, txn: &mut Txn, hand: &ClosedHand, _: &mut Parts) -> Result<()> {
        save_attempt(txn, hand.game, hand.now)
    }

    fn hint_given(&self, txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
        game.live_hand().map_or(Ok(()), |hand| note_shown(txn, game, hand, now))
    }

    fn hand_closed(&self, told: &mut Told, outcome: &Outcome) -> Result<()> {
        let game = told.game;
        if outcome.end.solves().is_empty() {
            note_shown(told.txn, game, outcome.hand, told.now)
        } else {
            Ok(())
        }
    }

    fn game_ended(&self, Told { game, txn, out, now, .. }: &mut Told, _: bool) -> Result<()> {
        if let Mode::Set(SetId::Daily(day)) = game.mode {
            if game.hands.solved() > 0 {
                let streak = Streak::extended(txn.player(&game.dealer)?.streak, txn, day, *now)?;
                txn.update_player(&game.dealer, |record| record.streak = Some(streak))?;
            }
            if game.is_too_fast() {
                open_case(txn, out, game.dealer.id, Some(Played::Daily(day)), *now)?;
            }
        }
        save_attempt(txn, game, *now)
    }

    /// It spares today's daily, and the attempts that another player has a share in.
    fn erase_some(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        let (txn, today) = (&mut *job.txn, SetId::Daily(job.now.day()));
        txn.delete_some(&Attempt::keys().id(player.0), |one: &Attempt| {
            one.set == today || one.set.is_shared()
        })?;
        let made =
            Set::made_by(txn, player, 0).take(txn.writes_left()).collect::<Result<Vec<_>>>()?;
        made.into_iter().try_for_each(|set| set.disown(txn))
    }

    fn player_leaves(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        let today = job.now.day();
        let attempt = job.txn.get::<Attempt>((player, SetId::Daily(today)))?;
        attempt.map_or(Ok(()), |_| job.txn.put(&ErasedDaily::of(player, today)))
    }

    fn paused(&self, game: &Game) -> Option<View> {
        let Mode::Set(SetId::Challenge(id)) = game.mode else { return None };
        Some(paused_view(format!("join:{id}")))
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let Some(set) = game.mode.set().filter(|set| set.has_board()) else { return Ok(None) };
        Ok(Some(View::new(SetPart { set: SetResult::of(look, set)? }, |chat, part| {
            ChatMessage::new(
                part.set.in_chat(chat.words),
                [vec![part.set.share_button(chat)], vec![chat.offer_table()]],
            )
        })))
    }
}

impl Serve for SetRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Set { id } => read(move |look| {
                let id = id.as_ref().map(|id| SetId::Challenge(id.parse().unwrap_or_default()));
                results::page(look, id.unwrap_or(SetId::Daily(look.today())))
            })
            .in_private(),
            Self::DailyFrom(group) => command(move |job, asker| {
                let id = SetId::Daily(job.now.day());
                if !ErasedDaily::has_spent(job.txn, asker.player.id, id)? {
                    job.txn.update_player(&asker.player, |record| record.join(group))?;
                }
                job.show_read(asker, Length::Short, Arc::new(move |look| results::page(look, id)))
            })
            .in_private(),
            Self::Daily => command(move |job, asker| {
                let (player, id) = (&asker.player, SetId::Daily(job.now.day()));
                if let VenueId::Group(group) = asker.place.venue() {
                    job.txn.update_player(player, |record| record.join(group))?;
                    return job.show_read(
                        asker,
                        Length::Long,
                        Arc::new(move |look| results::of_group(look, group, look.today(), 0)),
                    );
                }
                let set = daily(job.txn, job.shared.config.standard, job.now)?.dealt_to(player.id);
                if ErasedDaily::has_spent(job.txn, player.id, id)? {
                    return refuse("set-played");
                }
                job.here(|games| open(games, asker, set))
            })
            .storing(),
            Self::Challenge { id } => in_venue(move |games, asker| {
                let mut set =
                    games.txn.get::<Set>(SetId::Challenge(id))?.ok_or(NO_SUCH_CHALLENGE)?;
                set.note_use(games.txn, games.now)?;
                open(games, asker, set)
            })
            .in_private()
            .storing(),
            Self::DailyBoard { page, day } => read(move |look| match look.venue() {
                VenueId::Group(group) => {
                    results::of_group(look, group, day.unwrap_or(look.today()), page)
                }
                _ => Ok(View::new(DailyBoard::of(look, page)?, DailyBoard::in_chat)),
            })
            .among_strangers()
            .long(),
        }
    }
}

/// `resume` is the data of the button that takes it up again.
pub fn paused_view(resume: String) -> View {
    View::in_chat(move |chat| {
        ChatMessage::new(chat.say("set-left"), [vec![chat.button("button-resume", &resume)]])
    })
}

pub fn enter_attempt(txn: &mut Txn, attempt: &Attempt) -> Result<()> {
    txn.put(attempt)?;
    let Attempt { player, set, at, .. } = *attempt;
    let board = Board::of_attempts(player, set);
    if attempt.held {
        txn.unplace(board, player)
    } else {
        place_unless_banned(txn, Row { board, player, score: attempt.score(), at })
    }
}

fn save_attempt(txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
    let Some(set) = game.mode.set() else { return Ok(()) };
    let mut attempt = Attempt::new(game.dealer.id, set, &game.hands, game.ended.is_some(), now);
    attempt.held = set.has_board() && game.is_too_fast();
    if set.has_board() { enter_attempt(txn, &attempt) } else { txn.rewrite(&attempt) }
}

/// A hint or a solution in a challenge or a practice of one's own choosing is as good as a look-up.
fn note_shown(txn: &mut Txn, game: &Game, hand: Puzzle, now: Moment) -> Result<()> {
    let is_own =
        |set: Set| set.maker == Some(game.dealer.id) && (set.listed || set.technique.is_some());
    let is_chosen = match game.mode {
        Mode::Set(id @ SetId::Challenge(_)) => txn.get(id)?.is_some_and(is_own),
        Mode::Practice | Mode::Run => matches!(game.source, HandSource::Fixed(_)),
        _ => false,
    };
    let mut lookup = Lookup::new(game.dealer.id, hand, now);
    lookup.shown_by = Some(game.id);
    if is_chosen { txn.put(&lookup) } else { Ok(()) }
}

fn daily_options(standard: Standard) -> Options {
    Options { clock: Some(standard.clock), hands: Some(DAILY_HANDS), ..Options::default() }
}

/// The day's set is dealt at random when first asked for, so no code can foretell it.
fn daily(txn: &mut Txn, standard: Standard, now: Moment) -> Result<Set> {
    let (id, options) = (SetId::Daily(now.day()), daily_options(standard));
    let draw = || HandSource::lay_out(&options, &mut rand::rng());
    let set = match txn.get::<Set>(id)? {
        Some(set) if set.has_guest_hands() => return Ok(set),
        Some(set) => set,
        None => Set::new(id, None, now, options, draw()),
    };
    loop {
        if let Some(set) = set.with_guest_hands(draw()) {
            return txn.put(&set).map(|()| set);
        }
    }
}

/// Starts a set, goes on with it, or shows how it went.
fn open(games: &mut Games, asker: &Asker, mut set: Set) -> Served {
    let (player, mode, deferred) = (&asker.player, Mode::Set(set.id), Deferred::Set(set.id));
    let paused = games.venue.paused().map(|stored| &stored.game).find(|game| game.mode == mode);
    if let Some(game) = games.here().filter(|game| game.mode == mode) {
        return games.carry_on(game.id);
    } else if let Some(game) = paused.map(|game| game.id) {
        return games.resume(game, |games| deferred.make_way(games));
    } else if games.txn.get::<Attempt>((player.id, set.id))?.is_some() {
        let played = results::page(&games.look(asker), set.id)?;
        games.out.show(played.posted());
        return Ok(());
    }
    // Anyone can make a challenge of a hand, to be shown its solution.
    let held = held_hands(games.txn, games.venue.id, games.now)?;
    if matches!(set.id, SetId::Challenge(_)) && set.hands().any(|hand| hand.is_among(&held)) {
        return refuse("challenge-held");
    }
    deferred.make_way(games)?;
    if std::mem::take(&mut set.swappable) {
        games.txn.put(&set)?;
    }
    games.txn.enrol(player)?;
    games.txn.put(&Attempt::new(player.id, set.id, &HandResults::default(), false, games.now))?;
    Ok(games.start(set.setup(), player.clone())?)
}

/// Deletes a challenge with its results, unless it has been opened meanwhile. The set goes last.
fn expire(job: &mut Job, id: SetId) -> Result<()> {
    let txn = &mut *job.txn;
    if txn
        .get::<Set>(id)?
        .is_none_or(|set| set.used.is_some_and(|used| used.day() == job.now.day()))
    {
        return Ok(());
    }
    while !txn.has_written_enough() {
        let Some(row) = txn.rows(Board::Set(id)).next().transpose()? else {
            return txn.delete::<Set>(id);
        };
        txn.unplace(row.board, row.player)?;
        txn.delete::<Attempt>((row.player, id))?;
    }
    job.later(move |job| expire(job, id))
}
