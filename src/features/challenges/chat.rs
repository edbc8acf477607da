//! What a challenge's maker reads.

use super::{ChallengeList, ChallengeResults, LISTED};
use crate::features::sets::{Results, Set, hand_list, swaps};
use crate::host::View;
use crate::ids::ChallengeId;
use crate::text::{Chat, ChatMessage, dotted, labelled, lines, paragraphs, plain};

/// What Telegram takes in one message.
const MOST_CHARS: usize = 4096;

pub(super) fn made(
    chat: Chat,
    ChallengeResults { results: Results { terms, .. } }: &ChallengeResults,
) -> ChatMessage {
    let made = chat.with("challenge-made", [("terms", terms.in_chat(chat.words).into())]);
    let html = paragraphs([
        lines([made, chat.address(terms.link(chat.links))]),
        chat.in_browser("challenge-in-browser", &format!("challenge={}", terms.set)),
        chat.say("challenge-see"),
    ]);
    // In a group, the players would see the hands too.
    let preview =
        chat.button("button-preview", format!("hands:{}", terms.set)).filter(|_| !chat.in_group());
    ChatMessage::new(html, [vec![preview]])
}

pub(super) fn results(chat: Chat, results: &Results) -> String {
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
    // The longest titles and names together leave room for the best player only.
    let html =
        Some(with_players(usize::MAX)).filter(|full| plain(full).chars().count() <= MOST_CHARS);

    let rows = numbered().map(|(one, number)| {
        let button = |verb| {
            labelled(
                chat.with(&format!("button-{verb}"), [("number", number.into())]),
                format!("{verb}:{}", one.terms.set),
            )
        };
        ["results", "hands", "csv"].map(button).into()
    });
    let to = |key, page: Option<u16>| chat.button(key, format!("challenges:{}", page?));
    let turns = vec![
        to("button-newer", list.page.checked_sub(1)),
        to("button-older", list.page.checked_add(1).filter(|_| list.has_older)),
    ];
    ChatMessage::new(html.unwrap_or_else(|| with_players(1)), rows.chain([turns]))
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
