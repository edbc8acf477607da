//! The operator's `/ban` and `/unban`.

use super::duels;
use crate::game::SetId;
use crate::host::announcement::{Argument, Notice};
use crate::host::settle::{enter_attempt, enter_run};
use crate::ids::PlayerId;
use crate::store::{Attempt, Ban, Result, Txn};
use crate::time::Moment;

pub fn ban(txn: &mut Txn, player: Option<PlayerId>, banned: bool, now: Moment) -> Result<Notice> {
    let Some(player) = player else { return Ok(Notice::new("usage-ban")) };
    if banned {
        txn.put(&Ban { player })?;
        duels::leave_queue(txn, player, now)?;
        let mut boards = txn.boards_of(player)?.into_iter().filter(|board| board.is_worldwide());
        boards.try_for_each(|board| txn.unplace(board, player))?;
    } else {
        txn.delete::<Ban>(player);
        duels::ratings::review_standing(txn, player, now)?;
        txn.runs_of(player)?.iter().try_for_each(|run| enter_run(txn, run))?;
        let daily = txn.get::<Attempt>((player, SetId::Daily(now.day())))?;
        daily.map_or(Ok(()), |daily| enter_attempt(txn, &daily))?;
    }
    let notice = Notice::new(if banned { "banned" } else { "unbanned" });
    Ok(notice.with("id", Argument::Text(player.0.to_string())))
}
