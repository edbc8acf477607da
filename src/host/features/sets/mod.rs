//! Playing a set: the daily five, or a challenge.

mod making;
mod order;
mod results;

pub use making::{NO_OTHER_HAND, Preview, lay_out, swap};
pub use order::{Order, read_order};
pub use results::{Entry, Results, SetResult, challenge_results, entry, set_result};

use super::play::{carry_on, make_way};
use super::{Page, challenges, classes};
use crate::game::{Event, HandResults, HandSource, Mode, Options, SetId, Standard};
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{ChallengeId, ChatId, GameId, Player, PlayerId, VenueId};
use crate::store::{Attempt, ErasedDaily, Result, Set, Txn};
use crate::time::Moment;

const DAILY_HANDS: u32 = 5;
/// Players listed in a group's daily results.
const GROUP_ROWS: usize = 20;
pub const NO_SUCH_CHALLENGE: Notice = Notice::new("no-such-challenge");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetRequest {
    /// `from` is the group whose button the player came by.
    Daily {
        from: Option<ChatId>,
    },
    Join(ChallengeId),
    DailyBoard,
}

#[derive(Clone, Debug)]
pub enum SetPage {
    Paused(SetId),
    /// A set that the player has had their go at.
    Played(SetResult),
    GroupDaily(Results),
    DailyBoard(SetResult),
}

pub(super) fn serve(games: &mut Games, player: Player, request: SetRequest) -> Result<()> {
    let (txn, today) = (&mut *games.txn, games.now.day());
    match (request, games.venue.id) {
        (SetRequest::Daily { .. }, VenueId::Group(group)) => {
            txn.update_player(&player, |record| record.join(group))?;
            let shut_out = games.venue.settings.shut_out.clone();
            games.show_aside(move |txn| {
                let results = results::group_results(txn, group, &shut_out, today, GROUP_ROWS)?;
                Ok(Page::Sets(SetPage::GroupDaily(results)))
            })?;
        }
        (SetRequest::DailyBoard, _) => {
            let board = set_result(txn, SetId::Daily(today), player.id, false, games.now)?;
            games.out.show(Page::Sets(SetPage::DailyBoard(board)));
        }
        (SetRequest::Join(_), VenueId::Group(_)) => games.out.notify(Notice::PRIVATE_ONLY),
        (SetRequest::Daily { from }, _) => {
            let set = daily(txn, games.shared.standard, games.now)?.dealt_to(player.id);
            let is_spent = txn.get::<ErasedDaily>(ErasedDaily::of(player.id, today))?.is_some();
            if let Some(group) = from.filter(|_| !is_spent) {
                txn.update_player(&player, |record| record.join(group))?;
            }
            return open(games, player, &set, is_spent);
        }
        (SetRequest::Join(id), _) => match txn.get(SetId::Challenge(id))? {
            Some(mut set) => {
                challenges::note_use(txn, &mut set, games.now)?;
                return open(games, player, &set, false);
            }
            None => games.out.notify(NO_SUCH_CHALLENGE),
        },
    }
    Ok(())
}

/// The day's set is dealt at random when first asked for, so no code can foretell it.
fn daily(txn: &mut Txn, standard: Standard, now: Moment) -> Result<Set> {
    let id = SetId::Daily(now.day());
    let options =
        Options { clock: Some(standard.clock), hands: Some(DAILY_HANDS), ..Options::default() };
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

/// Starts a set, goes on with it, or shows how it went. A go that `is_spent` was had and erased.
fn open(games: &mut Games, player: Player, set: &Set, is_spent: bool) -> Result<()> {
    let mode = Mode::Set(set.id);
    let paused = games.venue.paused().find(|stored| stored.game.mode == mode);
    if let Some(game) = games.here().filter(|game| game.mode == mode) {
        carry_on(games, game.id)?;
    } else if let Some(game) = paused.map(|stored| stored.game.id) {
        resume(games, game)?;
    } else if games.txn.get::<Attempt>((player.id, set.id))?.is_some() {
        let operator = games.shared.is_operator(games.venue.id);
        let result = set_result(games.txn, set.id, player.id, operator, games.now)?;
        games.out.post(Page::Sets(SetPage::Played(result)));
    } else if is_spent {
        games.out.notify(Notice::new("set-played"));
    } else if has_held_hand(games, player.id, set)? {
        games.out.notify(Notice::new("challenge-held"));
    } else if make_way(games)? {
        let mut begun = set.clone();
        if begun.begin() {
            games.txn.put(&begun)?;
        }
        games.txn.enrol(&player)?;
        games.txn.put(&Attempt::new(
            player.id,
            set.id,
            &HandResults::default(),
            false,
            games.now,
        ))?;
        games.start(set.setup(), player)?;
    }
    Ok(())
}

/// Anyone can make a challenge of a hand, to be shown its solution.
fn has_held_hand(games: &Games, player: PlayerId, set: &Set) -> Result<bool> {
    let SetId::Challenge(_) = set.id else { return Ok(false) };
    let held = classes::held_hands(games.txn, player, games.now)?;
    Ok(set.hands().any(|hand| held.contains(&hand)))
}

pub(super) fn resume(games: &mut Games, game: GameId) -> Result<()> {
    // Set apart meanwhile, it is not the oldest paused game that making way could end.
    let Some(mut stored) = games.venue.position(game).map(|index| games.venue.games.remove(index))
    else {
        return Ok(());
    };
    let has_way = make_way(games)?;
    stored.paused = stored.paused.filter(|_| !has_way);
    games.venue.add(stored);
    games.venue.guide.take_if(|_| has_way);
    if has_way { games.play(game, Event::Resume) } else { Ok(()) }
}
