//! Keeping a player out of a group's games and off its boards. Their rows are only hidden, so they
//! come back with them.

use std::collections::HashSet;

use super::GroupPage;
use crate::game::Input;
use crate::host::announcement::{Argument, Notice};
use crate::host::features::duels::DuelRequest;
use crate::host::features::{Action, Page};
use crate::host::games::Games;
use crate::ids::{ChatId, Player, PlayerId};
use crate::store::{Board, PlayerRecord, Result, SettingsRecord, Txn};

const MOST_SHUT_OUT: usize = 200;
const ON_A_PAGE: usize = 10;

#[derive(Clone, Debug)]
pub struct PlayerList {
    /// Each with whether they are shut out.
    pub players: Vec<(Player, bool)>,
    pub page: u16,
    pub has_more: bool,
}

/// Whether the request is a move of one who is shut out. A typed one may be mere talk, and gets
/// no reply.
pub fn turns_away(games: &mut Games, player: PlayerId, action: &Action) -> bool {
    let takes_part = match action {
        Action::Duels(request) => {
            matches!(request, DuelRequest::Invite(_) | DuelRequest::Accept(_))
        }
        Action::Say(_) | Action::Press { .. } | Action::Play(..) | Action::Invite => true,
        _ => false,
    };
    let is_turned_away = takes_part && games.venue.settings.shut_out.contains(&player);
    if is_turned_away && !matches!(action, Action::Say(Input::Text { .. })) {
        games.out.notify(Notice::new("shut-out"));
    }
    is_turned_away
}

/// For what happens outside the group's own venue.
pub fn is_shut_out(txn: &Txn, group: ChatId, player: PlayerId) -> Result<bool> {
    let settings = txn.get::<SettingsRecord>(group.into())?;
    Ok(settings.is_some_and(|settings| settings.shut_out.contains(&player)))
}

pub(super) fn shut_out(Games { venue, out, .. }: &mut Games, player: PlayerId) -> Result<()> {
    let shut_out = &mut venue.settings.shut_out;
    if !shut_out.contains(&player) {
        if shut_out.len() >= MOST_SHUT_OUT {
            let most = Argument::Number(MOST_SHUT_OUT as u64);
            out.notify(Notice::new("too-many-shut-out").with("most", most));
            return Ok(());
        }
        shut_out.push(player);
    }
    venue.playing_mut().for_each(|game| game.forget(player));
    out.notify(Notice::new("shut-out-done"));
    Ok(())
}

/// Those who are shut out, then those who race now, the board from its top, and the group's others.
pub(super) fn list(games: &mut Games, group: ChatId, page: u16) -> Result<()> {
    let Games { venue, txn, out, .. } = games;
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
    out.show(Page::Group(GroupPage::Players(PlayerList { players, page, has_more })));
    Ok(())
}
