//! Players' reports, and what an operator decides about them.

mod cases;
mod chat;
mod decisions;
mod records;
mod reports;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::boards::PublicBoard;
use crate::features::scores::{Ban, Case};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Handler, Job, Offered, Serve, Served, View, command,
    parse, read, refuse,
};
use crate::ids::PlayerId;
use crate::store::{Board, Item, Kind, Result};
use crate::text::Notice;
use decisions::{Decision, Held};
use records::RowReport;
use reports::{Reportable, RowId};

pub struct Moderation;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ModerationRequest {
    /// A read: `Reportable`.
    Reportable { board: PublicBoard },
    Report {
        #[cfg_attr(test, ts(type = "string"))]
        row: RowId,
    },
    #[serde(skip)]
    Cases,
    /// With no player, the id could not be read.
    #[serde(skip)]
    Decide { decision: Decision, player: Option<PlayerId> },
    /// What a player is owed whose play was released.
    #[serde(skip)]
    Released,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    TakeOffBoard,
}

impl Feature for Moderation {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("report", Offered::Nowhere, |typed| reports::read_row(typed.arguments())),
            ("reports", Offered::Nowhere, |_| ModerationRequest::Cases.into()),
            ("ban", Offered::Nowhere, |typed| decide(Decision::Ban, typed.arguments())),
            ("unban", Offered::Nowhere, |typed| decide(Decision::Unban, typed.arguments())),
            ("release", Offered::Nowhere, |typed| decide(Decision::Release, typed.arguments())),
        ]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(match *fields {
            ["rows", board] => {
                ModerationRequest::Reportable { board: PublicBoard::named(board)? }.into()
            }
            ["report", row] => ModerationRequest::Report { row: row.parse().ok()? }.into(),
            ["case", "released"] => ModerationRequest::Released.into(),
            ["case", "ban", id] => decide(Decision::Ban, id),
            ["case", "release", id] => decide(Decision::Release, id),
            ["case", "dismiss", id] => decide(Decision::Dismiss, id),
            _ => return None,
        })
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<ModerationRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<ModerationRequest>().view::<Reportable>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<RowReport>()]
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, _): Item) -> Result<()> {
        if Task::deserialize(task).is_err() || job.txn.get::<Ban>(player)?.is_none() {
            return Ok(());
        }
        job.txn
            .first_board_of(player, Board::is_worldwide)?
            .map_or(Ok(()), |board| job.txn.unplace(board, player))
    }
}

impl Serve for ModerationRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Reportable { board } => {
                read(move |look| Ok(View::new(Reportable::of(look, board)?, chat::reportable)))
                    .in_private()
                    .among_strangers()
            }
            Self::Report { row } => command(move |job, asker| reports::make(job, asker, row))
                .in_private()
                .among_strangers()
                .storing(),
            Self::Cases => for_operators(|job, _| {
                let list = cases::list(job.txn)?;
                job.out.show(View::in_chat(move |chat| chat::cases(chat, &list)));
                Ok(())
            }),
            Self::Decide { decision, player } => for_operators(move |job, asker| {
                let player = player.ok_or(Notice::new("usage-ban"))?;
                // Another operator may have decided otherwise since the list was sent.
                if job.out.is_tap() && job.txn.get::<Case>(player)?.is_none() {
                    return refuse("case-closed");
                }
                decisions::decide(job, asker, decision, Held::of(player))
            }),
            Self::Released => read(|look| {
                Ok(View::line(look.notice(&Notice::new("released-yours")), "?at=top".into()))
            }),
        }
    }
}

fn decide(decision: Decision, id: &str) -> Action {
    ModerationRequest::Decide { decision, player: id.parse().ok().map(PlayerId) }.into()
}

/// To anyone else, such a command is not known.
fn for_operators(act: impl FnOnce(&mut Job, &Asker) -> Served + Send + Sync + 'static) -> Handler {
    command(|job, asker| match job.look(asker).is_operator() {
        true => act(job, asker),
        false if job.out.is_tap() => refuse("operators-only"),
        false if asker.in_group() => Ok(()),
        false => refuse("unknown-command"),
    })
}
