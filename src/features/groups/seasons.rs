//! A group's seasons. A new one empties the board, and keeps the last one's best three.

use serde::{Deserialize, Serialize};

use crate::features::scores::{leaders, named};
use crate::game::Points;
use crate::host::{Asker, Games, Look, Served, View, refuse};
use crate::ids::{ChatId, ChatTopic, PlayerId, VenueId};
use crate::store::{Board, Item, Result, Row, SettingsRecord, Txn};
use crate::text::{Chat, ChatMessage, Worded, Words, dotted, lines, medal_or_number, paragraphs};

const WINNERS: usize = 3;

#[derive(Clone, Debug)]
pub struct Season {
    pub number: u32,
    /// Each with their place.
    leaders: Vec<(Worded, (Points, usize))>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Task {
    /// Those of a season that has ended.
    TakePoints { group: ChatId },
}

impl Task {
    pub fn perform(self, txn: &mut Txn, (player, points): Item) -> Result<()> {
        let Self::TakePoints { group } = self;
        match txn.row_of(Board::Group(group, None), player)? {
            Some(row) if row.score > points => txn.place(Row { score: row.score - points, ..row }),
            _ => txn.unplace(Board::Group(group, None), player),
        }
    }
}

impl Season {
    pub fn of(look: &Look, number: u32, board: Board, shut_out: &[PlayerId]) -> Result<Self> {
        let rows = leaders(look.txn, board, shut_out, WINNERS)?;
        let players = rows
            .iter()
            .map(|(row, _)| named(look.txn, row.player, false))
            .collect::<Result<Vec<_>>>()?;
        let points = rows
            .iter()
            .map(|(row, place)| (Points(row.score.try_into().unwrap_or(u32::MAX)), *place));
        let names = look.words().names(players.iter().map(Option::as_ref));
        Ok(Self { number, leaders: names.into_iter().zip(points).collect() })
    }

    /// Nothing if it had none.
    pub fn winners(&self, words: Words) -> String {
        if self.leaders.is_empty() { String::new() } else { self.podium(words, "season-winners") }
    }

    pub(super) fn with_question(&self, chat: Chat) -> ChatMessage {
        let question =
            chat.say(if self.leaders.is_empty() { "top-empty" } else { "season-question" });
        let end = chat.button("button-end-season", format!("group:season:{}", self.number));
        let buttons = [vec![end.filter(|_| !self.leaders.is_empty())], chat.back_to_settings()];
        ChatMessage::new(paragraphs([self.podium(chat.words, "season-title"), question]), buttons)
    }

    fn podium(&self, words: Words, title: &str) -> String {
        let line = |(name, (points, place)): &(Worded, (Points, usize))| {
            dotted([format!("{} {name}", medal_or_number(*place)), words.points(*points)])
        };
        let title = words.with(title, [("number", self.number.into())]);
        lines([title].into_iter().chain(self.leaders.iter().map(line)))
    }
}

pub(super) fn present(look: &Look, settings: &SettingsRecord, group: ChatId) -> Result<Season> {
    Season::of(
        look,
        settings.seasons_ended.saturating_add(1),
        Board::Group(group, None),
        &settings.shut_out,
    )
}

pub(super) fn end(games: &mut Games, asker: &Asker, group: ChatId, number: u32) -> Served {
    let ended = present(&games.look(asker), &games.venue.settings, group)?;
    let Games { venue, txn, out, .. } = games;
    if ended.number != number || ended.leaders.is_empty() {
        return refuse("expired");
    }
    let (points, winners) = (Board::Group(group, None), Board::Winners(group));
    let best = leaders(txn, points, &venue.settings.shut_out, WINNERS)?;
    let scores = txn.rows(points).map(|row| row.map(|row| (row.player, row.score)));
    let scores = scores.collect::<Result<Vec<_>>>()?;
    txn.leave(None, Task::TakePoints { group }, scores);
    for row in txn.rows(winners).collect::<Result<Vec<_>>>()? {
        txn.unplace(row.board, row.player)?;
    }
    best.into_iter().try_for_each(|(row, _)| txn.place(Row { board: winners, ..row }))?;
    venue.settings.seasons_ended = number;
    out.show(View::in_chat(|chat| {
        ChatMessage::new(chat.say("season-ended"), [chat.back_to_settings()])
    }));
    let place = ChatTopic { chat: group, topic: out.place.topic() };
    out.then(move |job| job.owe_group(place, format!("group:winners:{number}")));
    Ok(())
}

pub(super) fn news(look: &Look, number: u32) -> Served<View> {
    let (settings, VenueId::Group(group)) = (look.settings()?, look.venue()) else {
        return refuse("groups-only");
    };
    if settings.seasons_ended != number {
        return refuse("expired");
    }
    let ended = Season::of(look, number, Board::Winners(group), &settings.shut_out)?;
    Ok(View::in_chat(move |chat| {
        paragraphs([ended.winners(chat.words), chat.say("season-begun")]).into()
    }))
}
