//! Words the host's announcements, and hands them to the outbox with their urgency.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::keyboards::Keyboards;
use super::links::Links;
use super::outbox::{Content, Kind, Outbox, Outgoing, Subject, Text};
use super::spreadsheet;
use crate::game::{Consequence, Occasion, Remark};
use crate::host::{Announcement, Announcements, News, Page, Toast};
use crate::ids::{MessageId, Player};
use crate::text::{Words, plain};

pub async fn announce(mut announcements: Announcements, outbox: Arc<Outbox>, links: Links) {
    while let Some(batch) = announcements.recv().await {
        for announcement in batch {
            // The panic hook reports it; the other chats' news must still go out.
            _ = catch_unwind(AssertUnwindSafe(|| post(announcement, &outbox, &links)));
        }
    }
}

fn post(announcement: Announcement, outbox: &Arc<Outbox>, links: &Links) {
    let Announcement { place, language, news } = announcement;
    let words = Words::new(language, place.chat.is_group());
    let keyboards = Keyboards { words, links, chat: place.chat };
    let message = |html, keyboard, reply_to| Content::Message(Text { html, keyboard }, reply_to);

    let (kind, content) = match news {
        News::Hand(occasion, view) => (
            Kind::Hand { showing: view.showing, again: occasion == Occasion::Again },
            message(words.hand(Some(&occasion), &view, true), keyboards.keypad(&view), None),
        ),
        News::Result(summary) => (
            Kind::Result(summary.game),
            message(words.summary(&summary), keyboards.summary(&summary), None),
        ),
        News::Repeat(view) => (
            Kind::Latest(Subject::Repeat),
            message(words.hand(None, &view, true), keyboards.keypad(&view), None),
        ),
        News::Relabel(message, view) => {
            (Kind::Latest(Subject::Keypad), Content::Keyboard(message, keyboards.keypad(&view)))
        }
        News::Remark(player, about, remark) => word_remark(words, &player, about, &remark),
        News::Notice(about, notice) => {
            let reply_to = about.filter(|_| words.in_group());
            (Kind::Reply, message(words.notice(notice), keyboards.notice(notice), reply_to))
        }
        News::Page(replaces, page) => {
            let html = words.page(&page, &|id| links.challenge(id));
            let text = Text { html, keyboard: keyboards.page(&page) };
            match (replaces, *page) {
                (Some(old), _) => (Kind::Latest(Subject::Edit(old)), Content::Edit(old, text)),
                // Each asker's copy differs by a line only, and the newest will do for all.
                (None, Page::Top(_)) => (Kind::Latest(Subject::Top), Content::Message(text, None)),
                (None, _) => (Kind::Reply, Content::Message(text, None)),
            }
        }
        News::Spreadsheet(sheet) => {
            tokio::spawn(spreadsheet::send(*sheet, words, place, Arc::clone(outbox)));
            return;
        }
        News::Toast(tap, toast) => {
            // A hint must stay until it has been read.
            let alert = matches!(toast, Some(Toast::Remark(Remark::Hint { .. })));
            let html = toast.map(|toast| match toast {
                Toast::Remark(remark) => words.toast(&remark),
                Toast::Notice(notice) => words.notice(notice),
            });
            return outbox.toast(tap, html.as_deref().map(plain), alert);
        }
    };
    outbox.post(place.chat, Outgoing::new(place.topic, kind, content));
}

fn word_remark(
    words: Words,
    player: &Player,
    about: Option<MessageId>,
    remark: &Remark,
) -> (Kind, Content) {
    let kind = match (remark, about) {
        (Remark::Cheer, Some(message)) => return (Kind::Reaction, Content::Reaction(message)),
        (Remark::TooLate | Remark::InTime { .. }, _) => Kind::Reply,
        (Remark::Wrong { then: Consequence::LifeLost(_), .. }, _)
        | (Remark::Hint { .. } | Remark::OpenedWindow(_) | Remark::Proposed(_), _) => {
            Kind::HandNotice
        }
        _ => Kind::Remark,
    };
    let reply_to = about.filter(|_| words.in_group());
    (kind, Content::Lines(vec![(player.id, words.remark(player, remark))], reply_to))
}
