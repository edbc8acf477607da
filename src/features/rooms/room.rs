//! A room while it is in memory: its members, and who of them is there.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use super::extra_time::Deadlines;
use super::publishing::Published;
use super::{Member, MemberSolve, RoomRecord, Task, teams};
use crate::game::Game;
use crate::host::{Part, Parts, Presence};
use crate::ids::{Player, PlayerId, RoomCode};
use crate::store::{Result, Saved, Txn};
use crate::time::Moment;

pub const MOST_MEMBERS: usize = 1000;
/// After a restart or a cut, how long players have to come back before a hand can close without them.
pub(super) const TIME_TO_RETURN: Duration = Duration::from_secs(10);

pub struct Room {
    pub record: RoomRecord,
    members: BTreeMap<PlayerId, Member>,
    pub presence: Presence,
    pub deadlines: Deadlines,
    /// Whoever lets a finalist in says theirs, before they have a seat.
    pub seeds: HashMap<PlayerId, u32>,
    /// From then on, whoever is not present is known to be away.
    pub(super) all_back_at: Moment,
    /// Its host has moved it on with no player there, as on a whiteboard.
    pub(super) runs_empty: bool,
    pub(super) published: Published,
    /// Those who were handed out for change since the last save.
    touched: Vec<PlayerId>,
    /// Those who have come in since then.
    admitted: Vec<PlayerId>,
    saved: Saved,
}

impl Room {
    pub fn new(record: RoomRecord) -> Self {
        let (members, presence, all_back_at, published, touched, admitted, saved) =
            Default::default();
        let runs_empty = false;
        Self {
            record,
            members,
            presence,
            deadlines: Deadlines::default(),
            seeds: HashMap::new(),
            all_back_at,
            runs_empty,
            published,
            touched,
            admitted,
            saved,
        }
    }

    pub fn load(txn: &Txn, code: RoomCode, now: Moment) -> Result<Option<Self>> {
        let Some(record) = txn.get::<RoomRecord>(code)? else { return Ok(None) };
        let members = Member::all_in(txn, code)?.into_iter().map(|member| (member.player, member));
        let (saved, all_back_at) = (Saved::of(&record)?, now + TIME_TO_RETURN);
        Ok(Some(Self { members: members.collect(), saved, all_back_at, ..Self::new(record) }))
    }

    pub(super) fn delete(&self, txn: &mut Txn) -> Result<()> {
        let earlier_games = self.record.earlier.iter().map(|game| game.number).collect();
        let task = Task::DeleteSeat { room: self.record.code, earlier_games };
        txn.leave(self.record.queue(), task, self.members.keys().map(|member| (*member, 0)));
        txn.delete::<RoomRecord>(self.record.code)
    }

    /// Marks all who are present as having attended, and returns those for whom that is new. It
    /// saves none of them.
    pub(super) fn attend(&mut self) -> Vec<PlayerId> {
        let there = self
            .members
            .values_mut()
            .filter(|one| !one.removed && self.presence.here.contains(&one.player));
        there.filter_map(|one| one.attend(self.record.team_of(one)).then_some(one.player)).collect()
    }

    /// Until when a hand that all who are present have stays open, for others to come back.
    pub fn awaits_return(&self, now: Moment) -> Option<Moment> {
        let is_away = |member: &Member| {
            self.plays(member.player) && !self.presence.here.contains(&member.player)
        };
        (now < self.all_back_at && self.presence.trying.is_empty() && self.members().any(is_away))
            .then_some(self.all_back_at)
    }

    /// Those who were in this rush and have hands left, but are away. They may be on their way back.
    pub(super) fn away_from_rush<'a>(
        &'a self,
        game: &'a Game,
    ) -> impl Iterator<Item = PlayerId> + 'a {
        let members = game.is_shared_rush().then(|| self.members()).into_iter().flatten();
        members.filter(|one| one.attended).map(|one| one.player).filter(|one| {
            !self.presence.here.contains(one) && self.plays(*one) && game.hand_of(*one).is_some()
        })
    }

    /// Those who have not been removed.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values().filter(|member| !member.removed)
    }

    /// Also those who were removed, and may be let back in.
    pub fn all_members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    pub(super) fn has_a_player(&self) -> bool {
        self.presence.here.iter().any(|player| self.plays(*player))
    }

    /// Also one who was removed.
    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.get(&player)
    }

    pub fn member_mut(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.touched.push(player);
        self.members.get_mut(&player)
    }

    /// A member's solves, without that of the open hand.
    pub fn closed_solves<'a>(&self, member: &'a Member) -> &'a [MemberSolve] {
        let closed = self.record.hands().len() as u32;
        &member.solves[..member.solves.partition_point(|solve| solve.hand <= closed)]
    }

    /// Whether this is a group's room, and they are not known to have only its link.
    pub(super) fn is_of_its_group(&self, player: PlayerId) -> bool {
        let is_inside = self.member(player).is_some_and(|member| !member.outsider);
        self.record.group.is_some() && is_inside && !player.is_guest()
    }

    /// Whether its players are shown who leads, and their own places.
    pub(super) fn is_ranked(&self) -> bool {
        self.record.class.is_none_or(|class| class.ranked)
    }

    pub(super) fn is_full(&self) -> bool {
        self.members.len() >= MOST_MEMBERS
    }

    pub(super) fn admit(&mut self, player: &Player) {
        let seat = self.members.values().map(|member| member.seat + 1).max().unwrap_or(0);
        let (room, name) = (self.record.code, self.free_name(&player.name, player.id));
        let member = Member {
            room,
            player: player.id,
            seat,
            name,
            removed: false,
            signed_out: false,
            outsider: false,
            attended: false,
            side: Default::default(),
            hinted: None,
            shared_with: Vec::new(),
            seed: self.seeds.remove(&player.id),
            headway: None,
            solves: Vec::new(),
            wrong: Vec::new(),
        };
        self.members.insert(player.id, member);
        teams::place_newcomer(self, player.id, seat);
        self.admitted.push(player.id);
    }

    pub fn erase(&mut self, txn: &mut Txn, player: PlayerId) -> Result<Option<Member>> {
        txn.delete_earlier_solves(&self.record, player)?;
        txn.delete::<Member>((self.record.code, player))?;
        let member = self.members.remove(&player);
        let is_vacated = |gone: &&Member| self.members.values().all(|one| one.seat != gone.seat);
        if let Some(gone) = member.as_ref().filter(is_vacated) {
            self.record.teams.remove(&gone.seat);
        }
        Ok(member)
    }

    /// `name`, with a number after it if another member has that name.
    pub(super) fn free_name(&self, name: &str, player: PlayerId) -> Arc<str> {
        let others = self.members().filter(|member| member.player != player);
        let taken: HashSet<String> = others.map(|member| look(&member.name)).collect();
        let mut names =
            [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| !taken.contains(&look(name))).unwrap_or_default().into()
    }

    pub fn plays(&self, player: PlayerId) -> bool {
        self.record.plays(player)
    }

    /// Notes whether a member is there, and so whether the open hand waits for them.
    pub(super) fn set_present(&mut self, player: PlayerId, present: bool, game: Option<&Game>) {
        let is_done = |game: &Game| {
            let seat = game.players.seat_of(player, game.round.number);
            seat.is_some_and(|seat| seat.out)
                || game.round.solved_by(player)
                || !game.may_score(player)
                || game.hand_of(player).is_none()
        };
        let waits = present && self.plays(player) && !game.is_some_and(is_done);
        for (set, belongs) in
            [(&mut self.presence.here, present), (&mut self.presence.trying, waits)]
        {
            _ = if belongs { set.insert(player) } else { set.remove(&player) };
        }
    }
}

impl Part for Room {
    fn save(&mut self, txn: &mut Txn) -> Result<()> {
        let member = |player| self.members.get(&player);
        self.admitted.drain(..).filter_map(member).try_for_each(|member| txn.put(member))?;
        self.touched.drain(..).filter_map(member).try_for_each(|member| txn.rewrite(member))?;
        let saved = std::mem::replace(&mut self.saved, Saved::of(&self.record)?);
        if saved == self.saved { Ok(()) } else { txn.put(&self.record) }
    }

    fn waits_until(&self, now: Moment) -> Option<Moment> {
        self.awaits_return(now).or(self.deadlines.next)
    }

    fn present(&self) -> Option<&Presence> {
        Some(&self.presence)
    }

    /// Who still tries is worked out when the room is next published.
    fn take_up_after(&mut self, before: &mut Parts) {
        let Some(before) = before.take::<Self>() else { return };
        self.deadlines.given = before.deadlines.given;
        for player in before.presence.here {
            self.set_present(player, self.member(player).is_some(), None);
        }
    }
}

/// A name without its case, and without the joiners that may hide between its letters.
fn look(name: &str) -> String {
    let mut look = name.to_lowercase();
    look.retain(|c| !matches!(c, '\u{200C}' | '\u{200D}'));
    look
}
