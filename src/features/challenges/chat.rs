//! What a challenge's maker reads.

use super::{ChallengeList, ChallengeResults, LISTED};
use crate::features::sets::{Results, Set, hand_list, swaps};
use crate::host::View;
use crate::ids::ChallengeId;
use crate::text::{
    Chat, ChatMessage, Sending, dotted, in_rows, labelled, lines, paragraphs, plain,
};

/// What Telegram takes in one message.
const MOST_CHARS: usize = 4096;

pub(super) fn made(chat: Chat, ChallengeResults { results }: &ChallengeResults) -> ChatMessage {
    let terms = &results.terms;
    if chat.in_group() {
        return in_group(chat, results).sent(Sending::Tracked(format!("challenge:{}", terms.set)));
    }
    let made = chat.with("challenge-made", [("terms", terms.in_chat(chat.words).into())]);
    let html = paragraphs([
        lines([made, chat.address(terms.link(chat.links))]),
        chat.in_browser("challenge-in-browser", &format!("challenge={}", terms.set)),
        chat.say("challenge-see"),
    ]);
    ChatMessage::new(html, [vec![chat.button("button-preview", format!("hands:{}", terms.set))]])
}

/// It is edited as people finish.
pub(super) fn in_group(chat: Chat, results: &Results) -> ChatMessage {
    let (terms, link) = (&results.terms, results.terms.link(chat.links));
    let html = paragraphs([
        lines([
            chat.with("challenge-in-group", [("terms", terms.in_chat(chat.words).into())]),
            chat.address(&link),
        ]),
        chat.in_browser("challenge-in-browser", &format!("challenge={}", terms.set)),
        results.in_chat(chat.words),
    ]);
    ChatMessage::new(html, [vec![chat.link("button-play-challenge", &link)]])
}

pub(super) fn own_results(chat: Chat, own: &Results) -> ChatMessage {
    let button = |key, verb| chat.button(key, format!("{verb}:{}", own.terms.set));
    ChatMessage::new(
        results(chat, own),
        [
            vec![button("button-hands", "hands")],
            vec![button("button-workbook", "xlsx"), button("button-csv", "csv")],
        ],
    )
}

fn results(chat: Chat, results: &Results) -> String {
    let heading = dotted([chat.notation(results.terms.made), results.terms.in_chat(chat.words)]);
    lines([heading, chat.address(results.terms.link(chat.links)), results.in_chat(chat.words)])
}

pub(super) fn list(chat: Chat, list: &ChallengeList) -> ChatMessage {
    if list.challenges.is_empty() {
        return chat.say("challenges-none").into();
    }
    let page = chat.with("challenges-page", [("page", (u32::from(list.page) + 1).into())]);
    let title = dotted(
        [chat.say("challenges-title")]
            .into_iter()
            .chain((list.page > 0 || list.has_older).then_some(page)),
    );
    let numbered = || list.challenges.iter().zip(usize::from(list.page) * LISTED + 1..);
    let with_players = |most: usize| {
        let each = numbered().map(|(one, number)| {
            let mut one = one.clone();
            one.more += one.attempts.drain(most.min(one.attempts.len())..).count();
            let number = chat.with("challenges-number", [("number", number.into())]);
            dotted([format!("<b>{number}</b>"), results(chat, &one)])
        });
        paragraphs([title.clone()].into_iter().chain(each))
    };
    // The longest titles and names together leave room for the best player only, or for none.
    let mut tries = [usize::MAX, 1].into_iter().map(with_players);
    let html = tries.find(|full| plain(full).chars().count() <= MOST_CHARS);

    let rows = numbered().map(|(one, number)| {
        let label = chat.with("button-results", [("number", number.into())]);
        labelled(label, format!("results:{}", one.terms.set))
    });
    let rows = in_rows(rows, 2).into_iter();
    let to = |key, page: Option<u16>| chat.button(key, format!("challenges:{}", page?));
    let turns = vec![
        to("button-newer", list.page.checked_sub(1)),
        to("button-older", list.page.checked_add(1).filter(|_| list.has_older)),
    ];
    ChatMessage::new(html.unwrap_or_else(|| with_players(0)), rows.chain([turns]))
}

pub(super) fn hands(id: ChallengeId, set: Set) -> View {
    View::in_chat(move |chat| {
        let hands = Vec::from_iter(set.hands());
        let html = paragraphs([
            dotted(
                [chat.say("preview-title")]
                    .into_iter()
                    .chain(set.title.iter().map(|title| chat.title(title))),
            ),
            hand_list(chat.words, &hands),
            chat.say(if set.swappable { "preview-swap" } else { "swap-too-late" }),
        ]);
        ChatMessage::new(
            html,
            swaps(if set.swappable { hands.len() } else { 0 }, &format!("swap:{id}")),
        )
    })
}
