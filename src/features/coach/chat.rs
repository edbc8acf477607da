//! The coach's words and buttons.

use super::drills::DrillPart;
use super::{CoachReport, CoachedTechnique};
use crate::mastery::Count;
use crate::puzzle::Technique;
use crate::text::{
    Button, Chat, ChatMessage, Worded, Words, dotted, in_rows, labelled, lines, paragraphs,
};

const BAR_CELLS: u32 = 5;

pub(super) fn report(chat: Chat, report: &CoachReport) -> ChatMessage {
    let about =
        |key, technique: Option<_>| technique.map(|one| chat.about(key, one)).unwrap_or_default();
    let verdict = report.undecided.as_ref().map_or_else(
        || {
            lines([
                about("coach-strongest", report.strongest),
                about("coach-weakest", report.weakest),
                chat.say("coach-weighs"),
            ])
        },
        Worded::html,
    );
    let drill = |one: &CoachedTechnique| {
        Some(dotted([chat.about("coach-drill", one.technique), one.drill.as_ref()?.html()]))
    };
    let drills = lines(report.techniques.iter().filter_map(drill));
    let html = paragraphs([
        chat.say("coach-title"),
        verdict,
        counts(chat.words, report),
        drills,
        about("coach-offer", report.offer),
    ]);
    let offer = report.offer.and_then(|one| start(chat.about("button-drill", one), one));
    ChatMessage::new(
        html,
        [
            vec![offer],
            vec![
                chat.button("button-practice", "practice"),
                chat.button("button-drills", "drills"),
            ],
        ],
    )
}

pub fn drills(chat: Chat) -> ChatMessage {
    let list = lines(
        Technique::ALL
            .into_iter()
            .zip(1..)
            .map(|(one, number)| format!("{number}. {}", chat.technique(one))),
    );
    let buttons = in_rows(Technique::ALL.map(|one| start(chat.technique(one), one)), 2);
    ChatMessage::new(paragraphs([chat.say("drills-title"), list, chat.say("drills-how")]), buttons)
}

pub fn after_game(chat: Chat, part: &DrillPart) -> ChatMessage {
    let Some(drill) = &part.drill else {
        return part
            .drill_due
            .map(|technique| chat.about("drill-due", technique))
            .unwrap_or_default()
            .into();
    };
    let over = chat
        .with("drill-over", [("count", drill.without_hints.into()), ("hands", drill.of.into())]);
    let buttons = vec![
        start(chat.say("button-drill-again"), drill.technique),
        chat.button("button-coach", "coach"),
    ];
    ChatMessage::new(lines([over, drill.text.html()]), [buttons])
}

fn start(label: String, technique: Technique) -> Option<Button> {
    labelled(label, format!("drill:{}", technique.name()))
}

/// The most often solved first. Nothing before a hand is counted.
fn counts(words: Words, report: &CoachReport) -> String {
    let (mut known, unknown): (Vec<_>, Vec<_>) =
        report.techniques.iter().partition(|one| one.count.played > 0);
    if known.is_empty() {
        return String::new();
    }
    known.sort_by(|a, b| b.count.share().unwrap_or(0.0).total_cmp(&a.count.share().unwrap_or(0.0)));
    let line = |&CoachedTechnique { technique, count: Count { solved, played }, .. }| {
        // Only none is empty, and only all is full.
        let full = (solved * (BAR_CELLS - 1)).div_ceil(played) + u32::from(solved == played);
        let bar: String = (0..BAR_CELLS).map(|at| if at < full { '▰' } else { '▱' }).collect();
        let count =
            words.with("coach-count", [("solved", solved.into()), ("played", played.into())]);
        dotted([format!("{bar} {count}"), words.technique(technique)])
    };
    let unknown = dotted(unknown.into_iter().map(|one| words.technique(one.technique)));
    let unknown =
        (!unknown.is_empty()).then(|| words.with("coach-unknown", [("list", unknown.into())]));
    let heading = words.with("coach-counts", [("most", report.hands_counted.into())]);
    lines([heading].into_iter().chain(known.into_iter().map(line)).chain(unknown))
}
