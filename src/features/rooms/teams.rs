//! Teams. Each scores the average of its people, of whom several may share one device.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use serde::Serialize;

use super::records::{Sharer, Team};
use super::seats::{seated_at, tell_host, tell_roster};
use super::views::tell_seat;
use super::{Member, NO_SUCH_ROOM, Room, game_of};
use crate::features::choosing::OUT_OF_RANGE;
use crate::game::places;
use crate::host::{Games, Replies, Served, admit_to_room, at_most, refuse};
use crate::ids::{Player, PlayerId, PupilId};
use crate::text::{Notice, typed_name};

const MOST_TEAMS: u8 = 40;
/// Beside the member whose device it is.
const MOST_SHARERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamScore {
    team: Team,
    place: usize,
    people: usize,
    /// Of a point, on average. The open hand does not count yet.
    tenths: usize,
}

impl Member {
    fn people(&self) -> usize {
        1 + self.shared_with.len()
    }
}

impl Room {
    /// Each team's people, and their points together.
    fn team_totals(&self, counts: impl Fn(&&Member) -> bool) -> BTreeMap<Team, (usize, usize)> {
        let mut totals = BTreeMap::<_, (usize, usize)>::new();
        for (team, member) in
            self.members().filter(counts).filter_map(|one| Some((self.record.team_of(one)?, one)))
        {
            let points: u32 = self.closed_solves(member).iter().map(|solve| solve.points).sum();
            let total = totals.entry(team).or_default();
            *total = (total.0 + member.people(), total.1 + member.people() * points as usize);
        }
        totals
    }

    /// Best first.
    pub(super) fn team_scores(&self) -> Vec<TeamScore> {
        let score = |(team, (people, points))| TeamScore {
            team,
            place: 0,
            people,
            tenths: (10 * points + people / 2) / people,
        };
        let totals = self.team_totals(|one| self.has_played(one) || self.record.hands().is_empty());
        let mut scores = Vec::from_iter(totals.into_iter().map(score));
        scores.sort_by_key(|one| Reverse(one.tenths));
        let places = Vec::from_iter(places(scores.iter().map(|one| one.tenths)));
        scores.into_iter().zip(places).map(|(one, place)| TeamScore { place, ..one }).collect()
    }

    /// Takes pupils whom a class has lost from the devices that they shared.
    pub fn keep_sharers(&mut self, out: &mut Replies, stays: impl Fn(PupilId) -> bool) {
        let has_gone = |one: &Sharer| one.pupil.is_some_and(|pupil| !stays(pupil));
        let changed = self.all_members().filter(|member| member.shared_with.iter().any(has_gone));
        for player in Vec::from_iter(changed.map(|member| member.player)) {
            self.member_mut(player)
                .into_iter()
                .for_each(|member| member.shared_with.retain(|one| !has_gone(one)));
            tell_host(out, self, player);
            self.published.outdate();
        }
    }
}

pub(super) fn place_newcomer(room: &mut Room, player: PlayerId, seat: u32) {
    if room.record.teams_drawn == 0 || !room.plays(player) {
        return;
    }
    let totals = room.team_totals(|_| true);
    let size = |team: &Team| totals.get(team).map(|(people, _)| *people);
    room.record
        .teams
        .extend((1..=room.record.teams_drawn).map(Team).min_by_key(size).map(|team| (seat, team)));
}

/// At random, and as even as shared devices allow. A `count` of 0 leaves no teams.
pub(super) fn draw(games: &mut Games, count: u8) -> Served {
    at_most(MOST_TEAMS.into(), count.into(), "room-too-many-teams")?;
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let players = room.members().filter(|one| room.plays(one.player));
    let is_away = |one: &Member| !room.presence.here.contains(&one.player);
    let mut seats = Vec::from_iter(players.map(|one| (is_away(one), one.seat, one.people())));
    seats.shuffle(&mut rand::rng());
    seats.sort_by_key(|(is_away, _, people)| (*is_away, Reverse(*people)));
    let mut sizes = Vec::from_iter((1..=count).map(|team| (0, Team(team))));
    let place = |(_, seat, people)| {
        let (size, team) = sizes.iter_mut().min()?;
        *size += people;
        Some((seat, *team))
    };
    (room.record.teams, room.record.teams_drawn) =
        (seats.into_iter().filter_map(place).collect(), count);
    room.published.outdate();
    room.record.hosts().for_each(|host| tell_roster(games.out, room, host));
    Ok(())
}

pub(super) fn put(games: &mut Games, seat: u32, team: Option<Team>) -> Served {
    if team.is_some_and(|Team(number)| !(1..=MOST_TEAMS).contains(&number)) {
        return Err(OUT_OF_RANGE.into());
    }
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let player = seated_at(room, seat).ok_or(Notice::new("stale"))?;
    room.record.teams.remove(&seat);
    room.record.teams.extend(team.map(|team| (seat, team)));
    room.published.outdate();
    tell_seat(games.out, room, game_of(&games.venue.games), player);
    tell_host(games.out, room, player);
    Ok(())
}

/// Those at one device are a team, unless the member is in one.
pub(super) fn share_device(games: &mut Games, seat: u32, with: &[Sharer]) -> Served {
    at_most(MOST_SHARERS, with.len(), "room-too-many-sharers")?;
    // A game's marks go to those who shared the device for all of it.
    if games.here().is_some() {
        return refuse("room-share-between-games");
    }
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let player = seated_at(room, seat).filter(|id| room.plays(*id)).ok_or(Notice::new("stale"))?;
    let sharers = with.iter().map(|one| Sharer { name: typed_name(&one.name).into(), ..*one });
    let sharers = Vec::from_iter(sharers.filter(|one| !one.name.is_empty()));
    let is_free = |team: &Team| room.record.teams.values().all(|taken| taken != team);
    let free = (room.record.teams_drawn + 1..=MOST_TEAMS).map(Team).find(is_free);
    let team = room.record.teams.get(&seat).copied().or(free.filter(|_| !sharers.is_empty()));
    room.member_mut(player).ok_or(NO_SUCH_ROOM)?.shared_with = sharers;
    // Its extra time is that of all who are at it.
    admit_to_room(games, &mut Player { id: player, name: "".into() })?;
    put(games, seat, team)
}
