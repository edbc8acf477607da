//! The coach's words and buttons.

use super::drills::DrillPart;
use super::{CoachReport, PathStage};
use crate::mastery::{Count, Stage};
use crate::puzzle::Technique;
use crate::text::{
    Button, Chat, ChatMessage, Worded, Words, dotted, in_rows, labelled, lines, paragraphs,
};

const BAR_CELLS: u32 = 5;

pub(super) fn report(chat: Chat, report: &CoachReport) -> ChatMessage {
    let about = |key, technique: Option<Technique>| {
        technique.map(|one| chat.about(key, one)).unwrap_or_default()
    };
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
    let stage = |PathStage { stage, stars, drill, .. }: &PathStage| {
        let name = format!("{}. {}", stage.number(), chat.about("stage", *stage));
        let name = if report.next == Some(*stage) { format!("👉 <b>{name}</b>") } else { name };
        dotted([format!("{stars} {name}"), drill.as_ref().map(Worded::html).unwrap_or_default()])
    };
    let offer = report.offer.filter(|offer| Some(*offer) != report.next);
    let html = paragraphs([
        chat.say("coach-title"),
        lines(report.path.iter().map(stage)),
        chat.say(if report.next.is_some() { "path-how" } else { "path-newcomer" }),
        verdict,
        counts(chat.words, report),
        report.offer.map(|stage| chat.about("coach-offer", stage)).unwrap_or_default(),
    ]);
    ChatMessage::new(
        html,
        [
            vec![
                report
                    .next
                    .map_or(chat.button("button-place", "placing"), |next| climb(chat, next)),
            ],
            vec![offer.and_then(|stage| start(chat.about("button-drill", stage), stage))],
            vec![
                chat.button("button-practice", "practice"),
                chat.button("button-drills", "drills"),
            ],
        ],
    )
}

pub fn drills(chat: Chat) -> ChatMessage {
    let stages = Stage::ALL
        .map(|stage| start(format!("{}. {}", stage.number(), chat.about("stage", stage)), stage));
    let place = vec![chat.button("button-place", "placing")];
    ChatMessage::new(
        paragraphs([chat.say("drills-title"), chat.say("path-how")]),
        in_rows(stages, 2).into_iter().chain([place]),
    )
}

pub fn after_game(chat: Chat, part: &DrillPart) -> ChatMessage {
    let Some(drill) = &part.drill else {
        return part
            .drill_due
            .map(|stage| chat.about("drill-due", stage))
            .unwrap_or_default()
            .into();
    };
    let over = chat
        .with("drill-over", [("count", drill.without_hints.into()), ("hands", drill.of.into())]);
    let again = vec![
        start(chat.say("button-drill-again"), drill.stage),
        chat.button("button-coach", "coach"),
    ];
    let html = lines([format!("{over} {}", drill.stars), drill.text.html()]);
    ChatMessage::new(html, [again, vec![part.next_stage.and_then(|next| climb(chat, next))]])
}

pub fn after_placing(chat: Chat, part: &DrillPart) -> ChatMessage {
    let html = part
        .next_stage
        .map_or_else(|| chat.say("path-newcomer"), |next| chat.about("path-placed", next));
    let first =
        part.next_stage.map_or(chat.button("button-place", "placing"), |next| climb(chat, next));
    ChatMessage::new(html, [vec![first, chat.button("button-coach", "coach")]])
}

fn climb(chat: Chat, stage: Stage) -> Option<Button> {
    start(format!("▶️ {}", chat.about("stage", stage)), stage)
}

fn start(label: String, stage: Stage) -> Option<Button> {
    labelled(label, format!("drill:{}", stage.name()))
}

/// The most often solved first. Nothing before a hand is counted.
fn counts(words: Words, report: &CoachReport) -> String {
    let (mut known, unknown): (Vec<_>, Vec<_>) = report
        .path
        .iter()
        .filter_map(|one| Some((one.stage, one.count?)))
        .partition(|(_, count)| count.played > 0);
    if known.is_empty() {
        return String::new();
    }
    known.sort_by(|a, b| b.1.share().unwrap_or(0.0).total_cmp(&a.1.share().unwrap_or(0.0)));
    let line = |(stage, Count { solved, played }): (Stage, _)| {
        // Only none is empty, and only all is full.
        let full = (solved * (BAR_CELLS - 1)).div_ceil(played) + u32::from(solved == played);
        let bar: String = (0..BAR_CELLS).map(|at| if at < full { '▰' } else { '▱' }).collect();
        let count =
            words.with("coach-count", [("solved", solved.into()), ("played", played.into())]);
        dotted([format!("{bar} {count}"), words.about("stage", stage)])
    };
    let unknown = dotted(unknown.into_iter().map(|(stage, _)| words.about("stage", stage)));
    let unknown =
        (!unknown.is_empty()).then(|| words.with("coach-unknown", [("list", unknown.into())]));
    let heading = words.with("coach-counts", [("most", report.hands_counted.into())]);
    lines([heading].into_iter().chain(known.into_iter().map(line)).chain(unknown))
}
