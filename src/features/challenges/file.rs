//! A challenge's results as a file: a row for each player, and four columns for each hand.

use crate::features::scores::named;
use crate::features::sets::{Attempt, Set};
use crate::game::HandResult;
use crate::host::{Look, Served, View};
use crate::ids::{Player, PlayerId};
use crate::store::{Board, Result};
use crate::text::{Field, FileKind, Namesakes, Spreadsheet, Words, visible};

const MOST_PLAYERS: usize = 10_000;

pub fn of(look: &Look, set: &Set, kind: FileKind) -> Served<View> {
    let players = look
        .txn
        .rows(Board::Set(set.id))
        .take(MOST_PLAYERS)
        .map(|row| named(look.txn, row?.player, false));
    let players = players.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
    let file = write(look.words(), kind, set.hands().count(), &players, |player| {
        look.txn.get((player, set.id))
    })?;
    View::file(format!("make24-{}", set.made.day()), file)
}

/// The attempts are too many to hold, so each is read as its row is written.
pub fn write(
    words: Words,
    kind: FileKind,
    hands: usize,
    players: &[Player],
    attempt_of: impl Fn(PlayerId) -> Result<Option<Attempt>>,
) -> Served<Spreadsheet> {
    let player = ["csv-rank", "csv-name", "csv-solved", "csv-seconds", "csv-finished"];
    let mut file = words.file_with_heading(
        kind,
        &player,
        &["csv-cards", "csv-answer", "csv-tries", "csv-hints"],
        hands,
    )?;
    let namesakes = Namesakes::among(players);
    let mut ahead = (None, 0);
    for (player, row) in players.iter().zip(1u32..) {
        let Some(attempt) = attempt_of(player.id)? else { continue };
        if ahead.0 != Some(attempt.score()) {
            ahead = (Some(attempt.score()), row);
        }
        let rank = ahead.1;
        let name = Some(visible(&player.name)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| words.say("no-name")) + namesakes.suffix(player.id);
        let (played, finished) =
            (attempt.hands(), words.say(if attempt.finished { "csv-yes" } else { "csv-no" }));
        let own = [
            rank.into(),
            name.into(),
            played.solved().into(),
            Field::Seconds(played.time()),
            finished.into(),
        ];
        file.row(
            own.into_iter()
                .chain((0..hands).flat_map(|at| played.0.get(at).map(cells).unwrap_or_default())),
        )?;
    }
    Ok(file)
}

fn cells(hand: &HandResult) -> [Field; 4] {
    let answer = hand.answer.clone().unwrap_or_default();
    [hand.hand.to_string().into(), answer.into(), hand.tries.into(), u32::from(hand.hints).into()]
}
