//! The words and buttons of duels and ratings.

use super::ratings::{OwnRating, RatingBoard};
use super::records::{Progress, Stage};
use super::views::{DuelStatus, DuelView, Duellist, Pace};
use super::{DuelRecord, HANDS, ShownRating};
use crate::features::scores::friends_and_report;
use crate::features::sets::{offer, offer_to_resume};
use crate::host::Square;
use crate::text::{
    Button, Chat, ChatMessage, Keys, Worded, Words, dotted, join, lines, minutes, paragraphs,
    tenths,
};

/// A duel as it stands.
pub fn duel(chat: Chat, view: &DuelView) -> ChatMessage {
    let held = view.held.as_ref().map(Worded::html).unwrap_or_default();
    let html = if view.stage == Stage::Settled {
        paragraphs([result(chat.words, view), held])
    } else {
        let own_go = (view.is_own && view.first.hands.is_some())
            .then(|| chat.with("duel-your-go", [("score", score(&view.first).into())]));
        paragraphs([own_go.unwrap_or_default(), state(chat, view), held])
    };
    ChatMessage::new(html, buttons(chat, view))
}

/// One who has a seat and is not playing reads how it stands, with their own buttons.
pub fn offer_duel(chat: Chat, view: &DuelView) -> ChatMessage {
    let play = format!("duel:play:{}", view.id);
    match view.status {
        _ if !view.is_own => {
            offer(chat, terms(chat, view.first.name.html()), "button-accept", play)
        }
        DuelStatus::Playing => offer_to_resume(chat, String::new(), play),
        _ => duel(chat, view),
    }
}

pub fn offer_rematch(chat: Chat, view: &DuelView) -> ChatMessage {
    offer(
        chat,
        terms(chat, other_name(view)),
        "button-rematch",
        format!("duel:rematch:{}", view.id),
    )
}

pub fn offer_rated(chat: Chat) -> ChatMessage {
    offer(chat, chat.say("duel-offer-rated"), "button-find-opponent", "duel:find".into())
}

fn terms(chat: Chat, opponent: String) -> String {
    chat.with("duel-offer", [("other", opponent.into())])
}

fn has_yet_to_begin(view: &DuelView) -> bool {
    view.is_own && view.may_play && view.status != DuelStatus::Playing
}

pub fn buttons(chat: Chat, view: &DuelView) -> Vec<Keys> {
    let id = view.id;
    let ask = |key, verb: &str| chat.button(key, format!("duel:{verb}:{id}"));
    let (decline, withdraw) =
        (ask("button-decline", "decline"), ask("button-withdraw", "withdraw"));
    let play = ask("button-play-duel", "play").filter(|_| has_yet_to_begin(view));
    let has_both =
        !view.first.is_erased && view.second.as_ref().is_some_and(|side| !side.is_erased);
    // Where others read too, whatever deals a hand is a link to the private chat.
    match (view.stage, view.is_own) {
        (Stage::Open, false) => vec![
            vec![ask("button-accept", "accept")],
            vec![decline.filter(|_| view.second.is_some() || view.username.is_some()), withdraw],
        ],
        (Stage::Accepted, false) => vec![vec![chat.link("button-play-duel", &link(chat, view))]],
        (Stage::Settled, false) if has_both => {
            vec![vec![chat.link("button-rematch", &chat.links.start(format!("m_{id}")))]]
        }
        (_, false) => Vec::new(),
        _ if view.may_withdraw && view.second.is_none() => {
            let share = chat.share_button(
                Some(format!("duel {id}")),
                &chat.say("duel-share"),
                &link(chat, view),
            );
            vec![vec![share, play], vec![withdraw], vec![find_opponent(chat)]]
        }
        _ if view.may_withdraw => vec![vec![play, withdraw]],
        _ if view.may_decline => vec![vec![ask("button-accept", "play"), decline]],
        _ => {
            let find = find_opponent(chat).filter(|_| view.rated || view.stage == Stage::Expired);
            vec![vec![play, ask("button-rematch", "rematch").filter(|_| view.may_rematch), find]]
        }
    }
}

fn link(chat: Chat, view: &DuelView) -> String {
    chat.links.start(format!("d_{}", view.id))
}

fn find_opponent(chat: Chat) -> Option<Button> {
    match chat.in_group() {
        true => chat.link("button-find-opponent", &chat.links.start("rated")),
        false => chat.button("button-find-opponent", "duel:find"),
    }
}

fn state(chat: Chat, view: &DuelView) -> String {
    let (own, other) = (view.first.name.html(), other_name(view));
    let (first, second) = if view.is_invitee { (&other, &own) } else { (&own, &other) };
    let (time, link) = (time_left(chat.words, view), chat.address(link(chat, view)));
    let arguments =
        [("first", first), ("second", second), ("other", &other), ("time", &time), ("link", &link)];
    let say = |key| chat.with(key, arguments.map(|(name, text)| (name, text.as_str().into())));
    let (they, may_play) = (view.second.as_ref().map(|side| side.progress), has_yet_to_begin(view));
    say(match (view.stage, view.is_own) {
        (Stage::Open, _) if view.rated => "duel-waits-rated",
        (Stage::Open, true) if view.is_invitee => "duel-challenges-you",
        (Stage::Open, true) if they.is_some() => "duel-waits-for",
        (Stage::Open, true) => {
            let lead = say(if may_play { "duel-link" } else { "duel-waits-link" });
            let in_browser = chat.in_browser("challenge-in-browser", &format!("duel={}", view.id));
            return paragraphs([lead, in_browser]);
        }
        (Stage::Open, false) if they.is_some() || view.username.is_some() => "duel-challenges",
        (Stage::Open, false) => "duel-challenges-anyone",
        (Stage::Accepted, false) => "duel-is-on",
        (Stage::Accepted, _) if may_play && they == Some(Progress::Finished) => "duel-your-turn",
        (Stage::Accepted, _) if may_play => "duel-is-on-for-you",
        (Stage::Accepted, _) if they == Some(Progress::NotStarted) => "duel-waits-for",
        (Stage::Accepted | Stage::Settled, _) => "duel-under-way",
        (Stage::Declined, _) => "duel-declined",
        (Stage::Withdrawn, _) if view.rated => "duel-not-counted",
        (Stage::Withdrawn, _) => "duel-withdrawn",
        (Stage::Expired, _) => "duel-expired",
    })
}

fn other_name(view: &DuelView) -> String {
    let mention = view.username.as_ref().map(|name| format!("@{name}"));
    view.second.as_ref().map(|side| side.name.html()).or(mention).unwrap_or_default()
}

fn result(words: Words, view: &DuelView) -> String {
    let verdict = match view.status {
        DuelStatus::Won if view.is_own => words.say("duel-you-win"),
        DuelStatus::Won => words.with("duel-wins", [("name", view.first.name.html().into())]),
        DuelStatus::Lost => words.with("duel-wins", [("name", other_name(view).into())]),
        _ => words.say("duel-draw"),
    };
    let sides = || [&view.first].into_iter().chain(&view.second);
    let pace = |pace: &Pace| {
        let time = words.with("seconds", [("seconds", tenths(pace.ms.0).into())]);
        format!("{} {}", pace.end.emoji(), if pace.end == Square::Missed { "–" } else { &time })
    };
    let hand = |at: usize| {
        format!(
            "{}. {}",
            at + 1,
            join(sides().filter_map(|side| side.hands.as_ref()?.get(at)).map(pace), " | ")
        )
    };
    let stakes = match (
        view.first.rating.zip(view.first.change),
        view.first.wins.zip(view.second.as_ref().and_then(|side| side.wins)),
    ) {
        (Some((ShownRating { points, .. }, change)), _) => {
            let (before, after) =
                (points.to_string(), points.saturating_add_signed(change).to_string());
            words.with(
                "duel-rating",
                [
                    ("before", before.into()),
                    ("after", after.into()),
                    ("change", words.notation(signed(change)).into()),
                ],
            )
        }
        (_, Some((one, two))) => words.with(
            "duel-running-score",
            [
                ("first", view.first.name.html().into()),
                ("score", format!("{one}–{two}").into()),
                ("second", other_name(view).into()),
            ],
        ),
        _ => words.say_if(view.rated, "duel-not-rated"),
    };
    let totals = sides().map(|side| dotted([score(side), side.name.html()]));
    paragraphs([
        lines([verdict].into_iter().chain(totals)),
        lines((0..HANDS as usize).map(hand)),
        stakes,
    ])
}

impl DuelRecord {
    /// Nothing for one who has had no duel.
    pub fn in_chat(&self, words: Words) -> String {
        let rating = self.rating.as_ref().map(|&OwnRating { now, peak, duels, rank }| {
            let figures = [
                ("rating", words.notation(now).into()),
                ("peak", words.notation(peak).into()),
                ("duels", duels.into()),
            ];
            let rank = rank.map(|rank| words.with("set-rank", [("rank", rank.into())]));
            lines([
                dotted([words.with("stats-rating", figures), rank.unwrap_or_default()]),
                words.say_if(now.provisional, "rating-provisional"),
            ])
        });
        let recent = lines(self.recent.iter().map(|view| {
            let key = match view.status {
                DuelStatus::Won => "stats-duel-won",
                DuelStatus::Lost => "stats-duel-lost",
                _ => "stats-duel-drawn",
            };
            dotted([
                words.with(key, [("name", other_name(view).into())]),
                words.notation(view.first.change.map(signed).unwrap_or_default()),
            ])
        }));
        lines([rating.unwrap_or_default(), words.say_if(!recent.is_empty(), "stats-duels"), recent])
    }
}

pub fn choice(chat: Chat) -> ChatMessage {
    let buttons = vec![chat.button("button-invite-friend", "duel:invite"), find_opponent(chat)];
    ChatMessage::new(chat.say("duel-choice"), [buttons])
}

pub fn open_invitations(chat: Chat, record: &DuelRecord) -> ChatMessage {
    let links =
        record.open.iter().filter(|view| !view.rated).map(|view| chat.address(link(chat, view)));
    let html = paragraphs([
        lines([chat.say("duels-open")].into_iter().chain(links)),
        record.in_chat(chat.words),
    ]);
    ChatMessage::new(html, [vec![find_opponent(chat)]])
}

pub fn rating_board(chat: Chat, RatingBoard { ranking, rating }: &RatingBoard) -> ChatMessage {
    let (rows, own) = ranking.in_chat(chat.words, false, "top-rating-empty");
    let off = rating
        .filter(|_| ranking.own.is_none())
        .map(|own| chat.with("top-rating-off", [("rating", chat.notation(own).into())]));
    let buttons = [
        ranking.turns(chat, "duel:board"),
        vec![chat.button("button-runs", "top:1:0"), find_opponent(chat)],
        friends_and_report(chat, "rating"),
    ];
    ChatMessage::new(
        paragraphs([lines([chat.say("top-rating"), rows]), off.unwrap_or(own)]),
        buttons,
    )
}

pub fn time_left(words: Words, view: &DuelView) -> String {
    match view.hours_left.unwrap_or(0) {
        hours @ ..=48 => words.with("hours", [("hours", hours.into())]),
        hours => words.with("days", [("days", hours.div_ceil(24).into())]),
    }
}

/// `🟩🟩🟥🟩🟨 1:42`.
fn score(side: &Duellist) -> String {
    format!(
        "{} {}",
        String::from_iter(side.hands.iter().flatten().map(|pace| pace.end.emoji())),
        minutes(side.ms.0)
    )
}

fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}
