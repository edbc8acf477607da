//! Words the host's announcements, and hands them to the outbox with their urgency.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::chores::{Chore, Chores};
use super::keyboards::Keyboards;
use super::links::Links;
use super::outbox::{Content, Kind, Outbox, Outgoing, Subject, Text};
use super::rights::RightsChecker;
use super::{inline, picture, spreadsheet};
use crate::game::{Consequence, Remark, ShowReason};
use crate::host::features::alarms::AlarmPage;
use crate::host::features::classes::ClassPage;
use crate::host::features::duels::{DuelPage, Posted};
use crate::host::{Announcement, Deliveries, Delivery, Page, Toast};
use crate::ids::{MessageId, Place, Player};
use crate::text::{Words, plain};

pub struct Announcer {
    pub outbox: Arc<Outbox>,
    pub links: Links,
    pub rights: Arc<RightsChecker>,
    pub chores: Chores,
    pub may_report: bool,
}

impl Announcer {
    pub async fn run(self, mut deliveries: Deliveries) {
        while let Some(batch) = deliveries.recv().await {
            for delivery in batch {
                // The panic hook reports it; the other chats' announcements must still go out.
                _ = catch_unwind(AssertUnwindSafe(|| self.post(delivery)));
            }
        }
    }

    fn post(&self, delivery: Delivery) {
        let Delivery { place: Place::Chat(place), language, quiet, announcement } = delivery else {
            return;
        };
        let Self { outbox, links, rights, chores, may_report } = self;
        let words = Words::new(language, place.chat.is_group());
        let keyboards = Keyboards { words, links, chat: place.chat, may_report: *may_report };
        let text = |html, keyboard: Option<_>| Text {
            html: words.laid_out(html),
            keyboard: keyboard.map(|keyboard| Arc::new(keyboards.laid_out(keyboard))),
        };
        let message = |html, keyboard, reply_to| Content::Message(text(html, keyboard), reply_to);
        let post = {
            let outbox = Arc::clone(outbox);
            move |kind, content| {
                outbox.post(
                    place.chat,
                    Outgoing { quiet, ..Outgoing::new(place.topic, kind, content) },
                )
            }
        };

        let (kind, content) = match announcement {
            Announcement::Hand(reason, view) => (
                Kind::Hand { show_id: view.show_id, again: reason == ShowReason::Again },
                message(words.hand(Some(&reason), &view, true), keyboards.keypad(&view), None),
            ),
            Announcement::Result(summary) => (
                Kind::Result(summary.game),
                message(
                    words.summary_with(&summary, &|link| links.to(link)),
                    keyboards.summary(&summary),
                    None,
                ),
            ),
            Announcement::Repeat(view) => (
                Kind::Latest(Subject::Repeat),
                message(words.hand(None, &view, true), keyboards.keypad(&view), None),
            ),
            Announcement::Relabel(message, view) => {
                let keypad = keyboards.keypad(&view).map(|keypad| keyboards.laid_out(keypad));
                (Kind::Latest(Subject::Keypad), Content::Keyboard(message, keypad))
            }
            Announcement::Remark(player, about, remark) => {
                word_remark(words, &player, about, &remark)
            }
            Announcement::Notice(about, notice) => {
                let reply_to = about.filter(|_| words.in_group());
                (Kind::Reply, message(words.notice(&notice), keyboards.notice(&notice), reply_to))
            }
            Announcement::Page(replaces, page) => {
                if let Page::Classes(page) = &*page
                    && let ClassPage::GradebookFile(book) = &**page
                {
                    let book = Arc::clone(book);
                    let (name, write) = (book.file_name(), move || words.gradebook_file(&book));
                    tokio::spawn(spreadsheet::send(name, write, post));
                    return;
                }
                let html = words.page(&page, &|link| links.to(link));
                let text = text(html, keyboards.page(&page));
                match (replaces, *page) {
                    (Some(old), _) => (Kind::Latest(Subject::Edit(old)), Content::Edit(old, text)),
                    // Each asker's copy differs by a line only, and the newest will do for all.
                    (None, Page::Top(_)) => {
                        (Kind::Latest(Subject::Top), Content::Message(text, None))
                    }
                    (None, Page::Duels(DuelPage::Invitation(view))) => {
                        (Kind::Invitation(view.id, language), Content::Message(text, None))
                    }
                    (None, Page::Duels(DuelPage::News(view))) => {
                        (Kind::DuelNews(view.id, view.stage), Content::Message(text, None))
                    }
                    (None, Page::Alarm(AlarmPage::Reminder(_))) => {
                        (Kind::Reminder, Content::Message(text, None))
                    }
                    (None, _) => (Kind::Reply, Content::Message(text, None)),
                }
            }
            Announcement::EditPost(post, view) => {
                let html = words.duel(&view, &|link| links.to(link));
                let text = text(html, keyboards.duel(&view));
                match post {
                    Posted::Message(_, post) => {
                        (Kind::Latest(Subject::Post(post)), Content::Edit(post, text))
                    }
                    Posted::Inline(post) => return outbox.edit_inline(post, text),
                }
            }
            Announcement::Offers(query, offers) => {
                return outbox.answer(inline::answer(&keyboards, query, &offers));
            }
            Announcement::Spreadsheet(sheet) => {
                let (name, write) = (sheet.file_name(), move || words.challenge_file(&sheet));
                tokio::spawn(spreadsheet::send(name, write, post));
                return;
            }
            Announcement::Picture(progress) => {
                tokio::spawn(picture::send(*progress, words, post));
                return;
            }
            Announcement::Toast(tap, toast) => {
                let hint = match toast {
                    Some(Toast::Remark(Remark::Hint { id, .. })) => Some((place, id)),
                    _ => None,
                };
                let html = match toast {
                    Some(Toast::PlayDuel(duel)) => return outbox.open(tap, &links.duel(duel)),
                    Some(Toast::Remark(remark)) => Some(words.toast(&remark)),
                    Some(Toast::Notice(notice)) => Some(words.notice(&notice)),
                    None => None,
                };
                return outbox.toast(tap, html.map(|html| plain(&words.laid_out(html))), hint);
            }
            Announcement::CheckMember(room, player) => {
                return rights.check_member(place.chat, room, player);
            }
            Announcement::CheckRightToDelete => {
                return chores.add(place, Chore::CheckRightToDelete);
            }
            Announcement::Delete(litter) => return chores.add(place, Chore::Delete(litter)),
            Announcement::Menu(language) => return chores.add(place, Chore::Menu(language)),
            Announcement::Room(_) | Announcement::Opponent(..) => return,
            Announcement::CheckRights(player) => return rights.check(place.chat, player),
        };
        post(kind, content);
    }
}

fn word_remark(
    words: Words,
    player: &Player,
    about: Option<MessageId>,
    remark: &Remark,
) -> (Kind, Content) {
    let kind = match (remark, about) {
        (Remark::Cheer, Some(message)) => return (Kind::Reaction, Content::Reaction(message)),
        (Remark::Hint { id, .. }, _) => Kind::Hint(*id),
        (Remark::TooLate | Remark::InTime { .. }, _) => Kind::Reply,
        (Remark::Wrong { then: Consequence::LifeLost(_), .. }, _)
        | (Remark::OpenedWindow(_) | Remark::Proposed(_), _) => Kind::HandNotice,
        _ => Kind::Remark,
    };
    let reply_to = about.filter(|_| words.in_group());
    (
        kind,
        Content::Lines(vec![(player.id, words.laid_out(words.remark(player, remark)))], reply_to),
    )
}
