//! Keeping a player out of a group's games and off its boards. Their rows are only hidden, so they
//! come back with them.

use std::collections::HashSet;

use crate::host::{Replies, Served, Venue, View, at_most};
use crate::ids::{ChatId, Player, PlayerId};
use crate::store::{Board, PlayerRecord, Result, Txn};
use crate::text::{ChatMessage, Notice, in_rows, labelled, paragraphs};

const MOST_SHUT_OUT: usize = 200;
const ON_A_PAGE: usize = 10;

pub(super) fn shut_out(venue: &mut Venue, out: &mut Replies, player: PlayerId) -> Served {
    let shut_out = &mut venue.settings.shut_out;
    if !shut_out.contains(&player) {
        at_most(MOST_SHUT_OUT, shut_out.len() + 1, "too-many-shut-out")?;
        shut_out.push(player);
    }
    venue.playing_mut().for_each(|game| game.forget(player));
    out.notify(Notice::new("shut-out-done"));
    Ok(())
}

/// Those who are shut out, then those who race now, the board from its top, and the group's others.
pub(super) fn list(txn: &mut Txn, venue: &Venue, group: ChatId, page: u16) -> Result<View> {
    let racers = venue.playing().flat_map(|stored| {
        stored.game.players.iter().map(|one| &one.player).chain([&stored.game.dealer])
    });
    let racers: Vec<Player> = racers.filter(|one| one.id != Player::NOBODY).cloned().collect();
    let skipped = usize::from(page) * ON_A_PAGE;
    let mut ids = venue.settings.shut_out.clone();
    ids.extend(racers.iter().map(|racer| racer.id));
    for row in txn.rows(Board::Group(group, None)).take(skipped + ON_A_PAGE + 1) {
        ids.push(row?.player);
    }
    ids.extend(txn.members_of(group)?);
    let mut seen = HashSet::new();
    ids.retain(|id| seen.insert(*id));

    let mut players = Vec::new();
    for &id in ids.iter().skip(skipped).take(ON_A_PAGE) {
        // The name must outlast the race, for the list to show whom to let back.
        racers.iter().filter(|racer| racer.id == id).try_for_each(|racer| txn.enrol(racer))?;
        let name = txn.get::<PlayerRecord>(id)?.map(|record| record.name).unwrap_or_default();
        players.push((Player { id, name }, venue.settings.shut_out.contains(&id)));
    }
    let has_more = ids.len() > skipped + ON_A_PAGE;
    Ok(View::in_chat(move |chat| {
        let names = chat.names(players.iter().map(|(player, _)| Some(player)));
        let buttons = players.iter().zip(names).map(|((player, is_shut_out), name)| {
            let (sign, verb) = if *is_shut_out { ("🚫", "back") } else { ("👤", "out") };
            labelled(
                format!("{sign} {}", name.plain()),
                format!("group:{verb}:{}:{page}", player.id.0),
            )
        });
        let turns = chat.turns("group:players", page, has_more);
        let html =
            paragraphs([chat.say("players-title"), chat.say_if(players.is_empty(), "set-nobody")]);
        ChatMessage::new(
            html,
            in_rows(buttons, 2).into_iter().chain([turns, chat.back_to_settings()]),
        )
    }))
}
