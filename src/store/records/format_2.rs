//! Bringing data of format 2 to format 3.
//!
//! The steps run once, when the database is opened, be it from an old folder or from an old export.
//! Data of format 1 has become format 2 by then. They share one transaction with the new format
//! number, so a migration that is killed starts again.

use std::collections::{BTreeMap, BTreeSet};

use super::record::{Cursor, Listed, Record};
use super::{Class, DuelKind, PlayerRecord, Pupil, Stage};
use crate::ids::{Player, PlayerId};
use crate::store::database::{Database, Txn};
use crate::store::error::Result;

/// In the order in which they run.
const STEPS: &[fn(&mut Txn) -> Result<()>] =
    &[index_held_hands, index_class_rooms, part_classmates, index_rosters];

pub fn migrate(database: &Database) -> Result<()> {
    if database.totals().format > 2 {
        return Ok(());
    }
    let mut txn = database.begin();
    STEPS.iter().try_for_each(|step| step(&mut txn))?;
    txn.commit_in_format(3)?;
    database.sync()
}

fn index_held_hands(txn: &mut Txn) -> Result<()> {
    for class in txn.all::<Class>(&Class::keys())?.iter().filter(|class| !class.is_deleted()) {
        let mut held = class.work.iter().filter(|work| work.holds_solutions);
        held.try_for_each(|work| txn.follow_hold(class.id, work))?;
    }
    Ok(())
}

fn index_rosters(txn: &mut Txn) -> Result<()> {
    let mut pupils = Cursor::<Pupil>::all();
    while let Some(pupil) = pupils.next(txn)? {
        pupil.index(txn)?;
    }
    Ok(())
}

/// A room whose host has been removed from its class is left for another teacher to take.
fn index_class_rooms(txn: &mut Txn) -> Result<()> {
    for mut room in txn.rooms()? {
        let Some(class) = room.class else { continue };
        if txn.class(class.id)?.is_none_or(|class| class.teacher(room.host).is_none()) {
            let seats = txn.members_of_room(room.code)?;
            seats
                .iter()
                .filter(|one| one.player == room.host)
                .for_each(|one| txn.delete_member(one));
            (room.maker, room.host) = (Player::NOBODY, Player::NOBODY);
        }
        txn.put(&room)?;
    }
    Ok(())
}

/// In format 2 a class's live game made friends, and a circle does not say what made it. One is
/// taken for a class's if most of its members were in one live game, unless all were in another
/// game or group. Those of them who have duelled by invitation stay friends.
fn part_classmates(txn: &mut Txn) -> Result<()> {
    let (mut live_games, mut other_games) = (live_games(txn)?, Vec::new());
    for room in txn.rooms()? {
        let members = txn.members_of_room(room.code)?.into_iter().map(|member| member.player);
        (if room.class.is_some() { &mut live_games } else { &mut other_games })
            .push(members.collect::<BTreeSet<_>>());
    }
    for game in &live_games {
        for (circle, members) in txn.circles_with(game.iter().copied())? {
            if members.intersection(game).count() * 2 <= members.len().max(2)
                || other_games.iter().any(|other| members.is_subset(other))
                || share_a_group(txn, &members)?
            {
                continue;
            }
            let duellists = duellists_among(txn, &members)?;
            if members.len() > 2 || duellists.is_empty() {
                txn.break_up(circle, &members)?;
                duellists.iter().try_for_each(|pair| txn.befriend(pair))?;
            }
        }
    }
    Ok(())
}

/// For each in a gradebook, the pupils who were there and the class's teachers.
fn live_games(txn: &Txn) -> Result<Vec<BTreeSet<PlayerId>>> {
    let mut games = Vec::new();
    for class in txn.all::<Class>(&Class::keys())? {
        let teachers: BTreeSet<_> = class.teachers.iter().map(|teacher| teacher.player).collect();
        let live = class.work.iter().filter(|work| work.live);
        let mut players: BTreeMap<_, _> = live.map(|work| (work.id, teachers.clone())).collect();
        for pupil in txn.pupils(class.id) {
            for mark in pupil?.marks() {
                players.entry(mark.work).and_modify(|players| _ = players.insert(mark.by));
            }
        }
        games.extend(players.into_values());
    }
    Ok(games)
}

fn share_a_group(txn: &Txn, players: &BTreeSet<PlayerId>) -> Result<bool> {
    let groups_of = |player: &PlayerId| {
        Ok(txn.get::<PlayerRecord>(*player)?.map(|record| record.groups).unwrap_or_default())
    };
    let each = players.iter().map(groups_of).collect::<Result<Vec<_>>>()?;
    Ok(each.iter().take(1).flatten().any(|group| each.iter().all(|own| own.contains(group))))
}

fn duellists_among(txn: &Txn, players: &BTreeSet<PlayerId>) -> Result<BTreeSet<[PlayerId; 2]>> {
    let mut pairs = BTreeSet::new();
    for duel in players.iter().flat_map(|player| txn.ended_duels_of(*player)) {
        let duel = duel?;
        let pair = duel.second.as_ref().map(|second| [duel.first.player, second.player]);
        let made_friends = (duel.terms, duel.stage) == (DuelKind::Friends, Stage::Settled);
        pairs.extend(
            pair.filter(|pair| made_friends && pair.iter().all(|one| players.contains(one))),
        );
    }
    Ok(pairs)
}
