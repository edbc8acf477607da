//! A challenge's results as a CSV file: a row for each player, and four columns for each hand.

use crate::features::scores::named;
use crate::features::sets::{Attempt, Set};
use crate::game::HandResult;
use crate::host::{Look, Served, View};
use crate::ids::{Player, PlayerId};
use crate::store::{Board, Result};
use crate::text::{Namesakes, Words, as_text, tenths, visible};

const MOST_PLAYERS: usize = 10_000;

pub fn of(look: &Look, set: &Set) -> Served<View> {
    let players = look
        .txn
        .rows(Board::Set(set.id))
        .take(MOST_PLAYERS)
        .map(|row| named(look.txn, row?.player, false));
    let players = players.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
    let file = write(look.words(), set.hands().count(), &players, |player| {
        look.txn.get((player, set.id))
    })?;
    View::csv(format!("make24-{}.csv", set.made.day()), file)
}

/// The attempts are too many to hold, so each is read as its row is written.
pub fn write(
    words: Words,
    hands: usize,
    players: &[Player],
    attempt_of: impl Fn(PlayerId) -> Result<Option<Attempt>>,
) -> Served<csv::Writer<Vec<u8>>> {
    let player = ["csv-rank", "csv-name", "csv-solved", "csv-seconds", "csv-finished"];
    let mut file = words.file_with_heading(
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
            rank.to_string(),
            as_text(&name),
            played.solved().to_string(),
            tenths(played.time()),
            finished,
        ];
        file.write_record(
            own.into_iter()
                .chain((0..hands).flat_map(|at| played.0.get(at).map(cells).unwrap_or_default())),
        )?;
    }
    Ok(file)
}

fn cells(hand: &HandResult) -> [String; 4] {
    let answer = hand.answer.as_deref().map(as_text).unwrap_or_default();
    [hand.hand.to_string(), answer, hand.tries.to_string(), hand.hints.to_string()]
}
