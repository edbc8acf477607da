//! A league's table, its champions, the news of a week's end, and the group's file.

use std::collections::BTreeMap;

use super::points::{COUNTED, SMALLEST_FIELD};
use super::records::{League, end_of};
use crate::features::scores::{ROWS, Ranking, leaders, named, rows_without};
use crate::game::{Points, places};
use crate::host::{Look, Served, View, refuse};
use crate::ids::{ChatId, Player, PlayerId};
use crate::store::{Board, Result, SettingsRecord};
use crate::text::{
    ChatMessage, Field, FileKind, Namesakes, Sending, code, dotted, lines, medal_or_number,
    paragraphs, visible,
};
use crate::time::Day;

const PODIUM: usize = 3;
/// Of each board, in the file.
const MOST_IN_A_FILE: usize = 10_000;

/// With no week, the present one's.
pub fn table(look: &Look, group: ChatId, week: Option<Day>, page: u16) -> Served<View> {
    let (league, SettingsRecord { shut_out, zone, .. }) =
        (League::of(look.txn, group)?, look.settings()?);
    let present = league.week(&zone, look.now);
    let week = week.unwrap_or(present);
    let ranking = Ranking::of(look, Board::League(group, week), &shut_out, page)?;
    // Its end may have come a moment ago.
    let mut weeks = league.open.map(|open| open.monday).into_iter().chain(league.past);
    let last = weeks.find(|monday| *monday != present);
    Ok(View::in_chat(move |chat| {
        let title = chat.with("league-title", [("day", chat.notation(week).into())]);
        let (rows, own) = ranking.in_chat(chat.words, false, "league-empty");
        let terms = [
            ("field", SMALLEST_FIELD.into()),
            ("count", COUNTED.into()),
            ("time", chat.due(zone.local(end_of(week, &zone))).into()),
            ("zone", code(&zone).into()),
        ];
        let terms = if week == present { chat.with("league-terms", terms) } else { String::new() };
        let other_week = match week == present {
            true => {
                last.and_then(|last| chat.button("button-last-week", format!("league:{last}:0")))
            }
            false => chat.button("button-week", "league:now:0"),
        };
        let buttons = [
            ranking.turns(chat, &format!("league:{week}")),
            vec![other_week, last.and(chat.button("button-champions", "league:champions:0"))],
            vec![
                chat.button("button-workbook", "league:xlsx"),
                chat.button("button-csv", "league:file"),
            ],
        ];
        ChatMessage::new(paragraphs([lines([title, rows]), own, terms]), buttons)
            .sent(Sending::Latest("league"))
    }))
}

pub fn champions(look: &Look, group: ChatId, page: u16) -> Served<View> {
    let (past, first) = (League::of(look.txn, group)?.past, usize::from(page) * ROWS);
    let weeks =
        past.iter().skip(first).take(ROWS).map(|week| Ok((*week, podium(look, group, *week, 1)?)));
    let (weeks, has_more) = (weeks.collect::<Result<Vec<_>>>()?, past.len() > first + ROWS);
    Ok(View::in_chat(move |chat| {
        let line = |(week, winners): &(Day, Vec<(Player, usize, Points)>)| {
            let names = chat.some_names(winners.iter().map(|winner| &winner.0), PODIUM);
            Some(dotted([chat.notation(week), names, winners.first()?.2.0.to_string()]))
        };
        let html =
            lines([chat.say("league-champions")].into_iter().chain(weeks.iter().filter_map(line)));
        let back = vec![chat.button("button-week", "league:now:0")];
        ChatMessage::new(html, [chat.turns("league:champions", page, has_more), back])
    }))
}

pub fn week_is_over(look: &Look, group: ChatId, week: Day) -> Served<View> {
    let podium = podium(look, group, week, PODIUM)?;
    if podium.is_empty() {
        return refuse("expired");
    }
    Ok(View::in_chat(move |chat| {
        let line = |(player, place, points): &(Player, usize, Points)| {
            dotted([
                format!("{} {}", medal_or_number(*place), chat.mention(player)),
                chat.points(*points),
            ])
        };
        let title = chat.with("league-over", [("day", chat.notation(week).into())]);
        let html = paragraphs([
            lines([title].into_iter().chain(podium.iter().map(line))),
            chat.say("league-new-week"),
        ]);
        html.into()
    }))
}

fn podium(
    look: &Look,
    group: ChatId,
    week: Day,
    lowest: usize,
) -> Result<Vec<(Player, usize, Points)>> {
    let mut podium = Vec::new();
    for (row, place) in
        leaders(look.txn, Board::League(group, week), &look.settings()?.shut_out, lowest)?
    {
        podium.extend(
            named(look.txn, row.player, false)?.map(|one| (one, place, Points(row.score as u32))),
        );
    }
    Ok(podium)
}

/// A row for each player, in the league's order and then the season's.
pub fn file(look: &Look, group: ChatId, kind: FileKind) -> Served<View> {
    let SettingsRecord { shut_out, zone, .. } = look.settings()?;
    let week = League::of(look.txn, group)?.week(&zone, look.now);
    let boards =
        [Board::League(group, week), Board::Group(group, None), Board::Group(group, Some(week))];
    let (mut players, mut cells) = (Vec::new(), BTreeMap::<PlayerId, [Field; 6]>::new());
    for (board, column) in boards.into_iter().zip([0, 2, 4]) {
        let rows = rows_without(look.txn, board, &shut_out, MOST_IN_A_FILE)?;
        for (row, place) in rows.iter().zip(places(rows.iter().map(|row| row.score))) {
            if !cells.contains_key(&row.player) {
                players.extend(named(look.txn, row.player, false)?);
            }
            let own = cells.entry(row.player).or_default();
            (own[column], own[column + 1]) =
                (Field::Number(place as u64), Field::Number(row.score));
        }
    }
    let heading = [
        "csv-name",
        "csv-league-place",
        "csv-league-points",
        "csv-season-place",
        "csv-season-points",
        "csv-week-place",
        "csv-week-points",
    ];
    let (mut file, namesakes) =
        (look.words().file_with_heading(kind, &heading, &[], 0)?, Namesakes::among(&players));
    for player in &players {
        let name = Field::Text(visible(&player.name) + namesakes.suffix(player.id));
        file.row([name].into_iter().chain(cells.remove(&player.id).unwrap_or_default()))?;
    }
    View::file(format!("make24-{week}"), file)
}
