//! Playing a set: the daily five, or a challenge.

use super::news::{News, Notice, Page};
use super::request::{Action, Request};
use super::results::{group_results, set_result};
use super::visit::Visit;
use crate::game::{Event, Mode, Rules, SetId, Sheet, Source, Standard};
use crate::ids::{ChatId, Player, PlayerId};
use crate::store::{Attempt, ErasedDaily, Result, Set, Txn};
use crate::time::Moment;

const DAILY_HANDS: u32 = 5;
/// Players listed in a group's daily results.
const GROUP_ROWS: usize = 20;

/// A set, and whether the player has begun it before.
pub struct Entrance {
    set: Set,
    begun: bool,
    erased: bool,
}

/// The set that a request asks to play, if any.
pub fn wanted(request: &Request, now: Moment) -> Option<SetId> {
    match request.action {
        _ if request.place.chat.is_group() => None,
        Action::Daily { .. } => Some(SetId::Daily(now.day())),
        Action::Join(id) => Some(SetId::Challenge(id)),
        _ => None,
    }
}

/// Finds a set. The day's is dealt at random when first asked for, so no code can foretell it.
pub fn find(
    txn: &mut Txn,
    id: SetId,
    player: PlayerId,
    standard: Standard,
    now: Moment,
) -> Result<Option<Entrance>> {
    let set = match (txn.get(id)?, id) {
        (Some(set), _) => set,
        (None, SetId::Challenge(_)) => return Ok(None),
        (None, SetId::Daily(_)) => {
            let (clock, hands) = (Some(standard.clock), Some(DAILY_HANDS));
            let rules = Rules { clock, hands, ..Rules::default() };
            let set = Set::new(id, None, now, rules, Source::lay_out(&rules, &mut rand::rng()));
            txn.put(&set)?;
            set
        }
    };
    let begun = txn.get::<Attempt>((player, id))?.is_some();
    let erased = match id {
        SetId::Daily(day) => txn.get::<ErasedDaily>(ErasedDaily::of(player, day))?.is_some(),
        SetId::Challenge(_) => false,
    };
    Ok(Some(Entrance { set, begun, erased: erased && !begun }))
}

impl Visit<'_> {
    /// `group` is the one whose button the player came by.
    pub fn enter(&mut self, player: Player, entrance: Option<Entrance>, group: Option<ChatId>) {
        let Some(Entrance { set, begun, erased }) = entrance else {
            return self.notify(Notice::NoSuchChallenge);
        };
        if erased {
            return self.notify(Notice::Played);
        }
        if let Some(group) = group {
            self.count_as_member(player.clone(), group);
        }
        let (id, mode, now) = (set.id, Mode::Set(set.id), self.now);
        if self.is_playing(mode) {
            return self.carry_on();
        }
        if let Some(index) = self.chat.parked.iter().position(|game| game.mode == mode) {
            let game = self.chat.parked.remove(index);
            if self.clear_table() {
                return self.play(game, Event::Resume);
            }
            return self.chat.parked.insert(index, game);
        }
        if begun {
            let operator = self.is_operator(player.id);
            return self.report(move |txn| {
                let result = set_result(txn, id, player.id, operator, now.day())?;
                Ok(News::Page(None, Box::new(Page::Played(result))))
            });
        }
        if self.clear_table() {
            self.start(set.setup(), player.clone());
            self.record(move |txn| {
                txn.update_player(&player, |_| {})?;
                txn.put(&Attempt::new(player.id, id, &Sheet::default(), false, now))
            });
        }
    }

    pub fn group_daily(&mut self, asker: Player) {
        let (group, today) = (self.place.chat, self.now.day());
        self.count_as_member(asker, group);
        self.turn_to(move |txn| {
            Ok(Page::GroupDaily(group_results(txn, group, today, GROUP_ROWS)?))
        });
    }

    fn count_as_member(&mut self, player: Player, group: ChatId) {
        self.record(move |txn| txn.update_player(&player, |record| record.join(group)));
    }
}
