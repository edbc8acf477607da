//! Bringing classes of format 2 to format 3.

use std::collections::{BTreeMap, BTreeSet};

use super::holding;
use super::pupil_records::Pupil;
use super::records::Class;
use crate::features::duels;
use crate::features::friends::{befriend, break_up, circles_with};
use crate::features::rooms::{Member, RoomRecord};
use crate::ids::{Player, PlayerId};
use crate::store::{PlayerRecord, Record, Result, Txn};

pub fn from_format_2(txn: &mut Txn) -> Result<()> {
    txn.index_anew::<Class>()?;
    txn.index_anew::<Pupil>()?;
    note_held_work(txn)?;
    count_hints(txn)?;
    unseat_former_teachers(txn)?;
    part_classmates(txn)
}

fn note_held_work(txn: &mut Txn) -> Result<()> {
    for class in txn.all::<Class>(&Class::keys())?.iter().filter(|class| !class.is_deleted()) {
        let mut held = class.work.iter().filter(|work| work.holds_solutions);
        held.try_for_each(|work| holding::follow(txn, class.id, work))?;
    }
    Ok(())
}

/// In format 2 only the answers say which hands took a hint.
fn count_hints(txn: &mut Txn) -> Result<()> {
    for mut pupil in txn.all::<Pupil>(&Pupil::keys())? {
        for mut mark in pupil.marks().to_vec().into_iter().filter(|mark| mark.solved > 0) {
            mark.help =
                txn.answers(pupil.class, mark)?.map(|go| go.hands().help()).unwrap_or_default();
            pupil.set_mark(mark);
        }
        txn.put(&pupil)?;
    }
    Ok(())
}

/// A room whose host has been removed from its class is left for another teacher to take.
fn unseat_former_teachers(txn: &mut Txn) -> Result<()> {
    for mut room in txn.all::<RoomRecord>(&RoomRecord::keys())? {
        let Some(class) = room.class else { continue };
        if txn.class(class.id)?.is_none_or(|class| class.teacher(room.host).is_none()) {
            txn.delete::<Member>((room.code, room.host))?;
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
    for room in txn.all::<RoomRecord>(&RoomRecord::keys())? {
        let members = Member::all_in(txn, room.code)?.into_iter().map(|member| member.player);
        (if room.class.is_some() { &mut live_games } else { &mut other_games })
            .push(members.collect::<BTreeSet<_>>());
    }
    for game in &live_games {
        for (circle, members) in circles_with(txn, game)? {
            if members.intersection(game).count() * 2 <= members.len().max(2)
                || other_games.iter().any(|other| members.is_subset(other))
                || share_a_group(txn, &members)?
            {
                continue;
            }
            let duellists = duels::friends_among(txn, &members)?;
            if members.len() > 2 || duellists.is_empty() {
                break_up(txn, circle, &members)?;
                duellists.iter().try_for_each(|pair| befriend(txn, pair))?;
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
