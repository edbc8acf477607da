//! The words and buttons of reporting, and of the operator's list.

use super::cases::{CaseList, CaseView, Evidence, Subject};
use super::reports::Reportable;
use crate::features::boards::{BoardRow, PublicBoard};
use crate::text::{
    Chat, ChatMessage, Words, code, dotted, in_rows, join, labelled, lines, paragraphs, tenths,
};

const RANKS_IN_A_ROW: usize = 5;

pub fn reportable(chat: Chat, Reportable { board, rows }: &Reportable) -> ChatMessage {
    let title = dotted([chat.say("report-title"), board.title(chat.words)]);
    let list = BoardRow::in_chat(chat.words, rows.iter().map(|one| &one.row), true);
    let flags = rows
        .iter()
        .filter(|one| !one.row.is_own)
        .map(|one| labelled(format!("🚩 {}", one.row.rank), format!("report:{}", one.id)));
    let buttons = in_rows(flags, RANKS_IN_A_ROW).into_iter().chain(board.to_others(chat, "rows"));
    ChatMessage::new(
        paragraphs([lines([title, list]), chat.say_if(!rows.is_empty(), "report-how")]),
        buttons,
    )
}

pub fn reported(chat: Chat, board: PublicBoard, row: &[BoardRow]) -> ChatMessage {
    let html = lines([
        chat.say("report-made"),
        dotted([board.title(chat.words), BoardRow::in_chat(chat.words, row, true)]),
    ]);
    ChatMessage::new(html, [vec![chat.button("button-world", "top:1:0")]])
}

pub fn cases(chat: Chat, list: &CaseList) -> ChatMessage {
    let title = chat.say(if list.cases.is_empty() { "cases-none" } else { "cases-title" });
    let numbered = || list.cases.iter().zip(1..);
    let texts = numbered().map(|(one, number)| case(chat.words, one, number));
    let buttons = numbered().map(|(case, number): (_, u32)| {
        let button = |verb: &str| {
            labelled(
                chat.with(&format!("button-{verb}"), [("number", number.into())]),
                format!("case:{verb}:{}", case.player.id.0),
            )
        };
        vec![button("ban"), button("release").filter(|_| case.held), button("dismiss")]
    });
    ChatMessage::new(
        paragraphs([title].into_iter().chain(texts).chain([chat.more(list.more)])),
        buttons,
    )
}

fn case(words: Words, case: &CaseView, number: u32) -> String {
    let heading = dotted([
        format!("<b>{number}.</b> {}", words.name(&case.player.name)),
        code(case.player.id.0),
        if case.reporters > 0 {
            words.with("case-reported", [("count", case.reporters.into())])
        } else {
            String::new()
        },
        words.say_if(case.held, "case-held"),
    ]);
    lines([heading].into_iter().chain(case.evidence.iter().map(|one| evidence(words, one))))
}

fn evidence(words: Words, evidence: &Evidence) -> String {
    let subject = match evidence.subject {
        Subject::Run { points, is_rush, day, solves, quick } => {
            let run = [("points", points.into()), ("day", words.notation(day).into())];
            let speed = [("solves", solves.into()), ("quick", quick.into())];
            let key = if is_rush { "case-rush" } else { "case-run" };
            words.sentences([words.with(key, run), words.with("case-speed", speed)])
        }
        Subject::Daily(day) => words.with("set-daily", [("day", words.notation(day).into())]),
        Subject::Duels => words.say("case-duels"),
    };
    let levels = evidence.times.chunk_by(|(one, _), (other, _)| one == other).map(|hands| {
        let times = join(hands.iter().map(|(_, time)| tenths(*time)), " ");
        words.with(
            "case-times",
            [("level", words.level(hands[0].0).into()), ("times", code(times).into())],
        )
    });
    lines([subject].into_iter().chain(levels))
}
