//! Words the host's announcements, and hands them to the outbox with their urgency.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use teloxide::payloads::AnswerInlineQuery;
use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardButtonKind, InlineKeyboardMarkup, InlineQueryId,
    InlineQueryResult, InlineQueryResultArticle, InlineQueryResultsButton,
    InlineQueryResultsButtonKind, InputMessageContent, InputMessageContentText, ParseMode,
    SwitchInlineQueryChosenChat, WebAppInfo,
};

use super::chores::{Chore, Chores};
use super::outbox::{Content, Kind, Outbox, Outgoing, Subject, Text};
use super::rights::RightsChecker;
use crate::game::{Consequence, Remark, ShowReason};
use crate::host::{Announcement, Article, Deliveries, Delivery, Toast, View};
use crate::ids::{MessageId, Place, Player, QueryId};
use crate::store::Posted;
use crate::text::{
    Button, ButtonTarget, Chat, ChatMessage, Keys, Links, Notice, Sending, Words, plain,
};

/// Buttons outlive releases, so their data starts with this.
pub const BUTTON_VERSION: &str = "1:";
/// The fields of the link that explains inline mode.
const INLINE_HELP: &str = "inline";

pub struct Announcer {
    pub outbox: Arc<Outbox>,
    pub links: Arc<Links>,
    pub rights: Arc<RightsChecker>,
    pub chores: Chores,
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

    fn post(&self, Delivery { place, language, quiet, announcement }: Delivery) -> Option<()> {
        let (Place::Chat(place), Self { outbox, links, rights, chores }) = (place, self) else {
            return None;
        };
        let chat =
            Chat { words: Words::new(language, place.chat.is_group()), links, id: place.chat };
        let new = |message| Content::Message(text(chat, message), None);
        let hand = |reason, view, above| {
            new(ChatMessage::new(chat.hand(reason, view, above, true), chat.keypad(view)))
        };
        let mut tag = None;
        let (kind, content) = match &announcement {
            Announcement::Hand(reason, view, above) => (
                Kind::Hand { show_id: view.show_id, again: *reason == ShowReason::Again },
                hand(Some(reason), view, above.clone()),
            ),
            Announcement::Result(game, view) => (Kind::Result(*game), new(view.message(chat)?)),
            Announcement::Repeat(view) => {
                (Kind::Latest(Subject::Repeat), hand(None, view, String::new()))
            }
            Announcement::Relabel(message, view) => (
                Kind::Latest(Subject::Keypad),
                Content::Keyboard(*message, keyboard(chat, chat.keypad(view))),
            ),
            Announcement::Outdated(message) => (Kind::Tidying, Content::Keyboard(*message, None)),
            Announcement::Remark(player, about, remark) => {
                word_remark(chat.words, player, *about, remark)
            }
            Announcement::Notice(about, notice) => {
                let private = chat
                    .link("button-open-private", &links.bot())
                    .filter(|_| *notice == Notice::PRIVATE_ONLY);
                let text = text(chat, ChatMessage::new(chat.notice(notice), [vec![private]]));
                (Kind::Reply, Content::Message(text, about.filter(|_| chat.in_group())))
            }
            Announcement::View(_, view @ View { file: Some(file), .. }) => match &file.name {
                Some(name) => (Kind::Reply, Content::File(name.clone(), Arc::clone(&file.bytes))),
                None => (
                    Kind::Reply,
                    Content::Photo(Arc::clone(&file.bytes), text(chat, view.message(chat)?).html),
                ),
            },
            Announcement::View(Some(old), view) => (
                Kind::Latest(Subject::Edit(*old)),
                Content::Edit(*old, text(chat, view.message(chat)?)),
            ),
            Announcement::View(None, view) => {
                let mut message = view.message(chat)?;
                let kind = match std::mem::take(&mut message.sending) {
                    Sending::Reply | Sending::Unhurried => Kind::Reply,
                    Sending::Latest(name) => Kind::Latest(Subject::Named(name)),
                    Sending::Tracked(own) => {
                        tag = Some((own, language));
                        Kind::Tracked
                    }
                };
                (kind, new(message))
            }
            Announcement::Owed(id, edits, view) => {
                let message = view.message(chat)?;
                let kind = match message.sending {
                    Sending::Unhurried => Kind::Unhurried(*id),
                    _ => Kind::Owed(*id),
                };
                let text = text(chat, message);
                match edits {
                    None => (kind, Content::Message(text, None)),
                    Some(Posted::Message(_, post)) => (kind, Content::Edit(*post, text)),
                    Some(Posted::Inline(post)) => {
                        outbox.edit_inline(kind, post.clone(), text);
                        return None;
                    }
                }
            }
            Announcement::Articles(query, articles) => {
                outbox.answer(answer(chat, query, articles));
                return None;
            }
            Announcement::Toast(tap, toast) => {
                let (html, hint) = match toast {
                    Some(Toast::Open(fields)) => {
                        outbox.open(tap.clone(), &links.start(fields));
                        return None;
                    }
                    Some(Toast::Remark(hint @ Remark::Hint { id, .. })) => {
                        (Some(chat.toast(hint)), Some((place, *id)))
                    }
                    Some(Toast::Remark(remark)) => (Some(chat.toast(remark)), None),
                    Some(Toast::Notice(notice)) => (Some(chat.notice(notice)), None),
                    None => (None, None),
                };
                outbox.toast(tap.clone(), html.map(|html| plain(&chat.laid_out(html))), hint);
                return None;
            }
            Announcement::CheckRights(player) => {
                rights.check(place.chat, *player);
                return None;
            }
            Announcement::CheckMember(room, player) => {
                rights.check_member(place.chat, *room, *player);
                return None;
            }
            Announcement::CheckRightToDelete => {
                chores.add(place, Chore::CheckRightToDelete);
                return None;
            }
            Announcement::Delete(messages) => {
                chores.add(place, Chore::Delete(messages.clone()));
                return None;
            }
            Announcement::Menu(language) => {
                chores.add(place, Chore::Menu(*language));
                return None;
            }
            Announcement::Answer(..)
            | Announcement::LetIn
            | Announcement::TurnAway(_)
            | Announcement::Often(_) => return None,
        };
        outbox
            .post(place.chat, Outgoing { quiet, tag, ..Outgoing::new(place.topic, kind, content) });
        Some(())
    }
}

fn text(chat: Chat, message: ChatMessage) -> Text {
    Text {
        html: chat.laid_out(message.html),
        keyboard: keyboard(chat, message.buttons).map(Arc::new),
    }
}

fn keyboard(chat: Chat, rows: Vec<Keys>) -> Option<InlineKeyboardMarkup> {
    let button = |Button { label, target }| {
        InlineKeyboardButton::new(chat.laid_out_label(label), button_kind(target))
    };
    let rows = rows.into_iter().map(|row| Vec::from_iter(row.into_iter().flatten().map(button)));
    let inline_keyboard: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    (!inline_keyboard.is_empty()).then_some(InlineKeyboardMarkup { inline_keyboard })
}

pub fn button_kind(target: ButtonTarget) -> InlineKeyboardButtonKind {
    match target {
        ButtonTarget::Data(data) => {
            InlineKeyboardButtonKind::CallbackData(format!("{BUTTON_VERSION}{data}"))
        }
        ButtonTarget::Link(url) => InlineKeyboardButtonKind::Url(url),
        ButtonTarget::MiniApp(url) => InlineKeyboardButtonKind::WebApp(WebAppInfo { url }),
        ButtonTarget::Query(query) => {
            InlineKeyboardButtonKind::SwitchInlineQueryChosenChat(SwitchInlineQueryChosenChat {
                query: Some(query),
                allow_user_chats: true,
                allow_bot_chats: false,
                allow_group_chats: true,
                allow_channel_chats: true,
            })
        }
    }
}

/// A refusal is a line in place of the list, and leads to an explanation.
fn answer(
    chat: Chat,
    query: &QueryId,
    articles: &Result<Vec<Article>, Notice>,
) -> AnswerInlineQuery {
    let result = |(index, Article { title, description, view }): (usize, &Article)| {
        let Text { html, keyboard } = text(chat, view.message(chat)?);
        let message = InputMessageContent::Text(
            InputMessageContentText::new(html).parse_mode(ParseMode::Html),
        );
        let mut article =
            InlineQueryResultArticle::new(index.to_string(), chat.laid_out(title.plain()), message);
        article.description = Some(chat.laid_out(description.plain()));
        article.reply_markup = keyboard.map(Arc::unwrap_or_clone);
        Some(InlineQueryResult::Article(article))
    };
    let results = articles.iter().flatten().enumerate().filter_map(result);
    let mut answer = AnswerInlineQuery::new(InlineQueryId(query.0.clone()), results);
    answer.button = articles.as_ref().err().map(|refusal| InlineQueryResultsButton {
        text: plain(&chat.laid_out(chat.notice(refusal))),
        kind: InlineQueryResultsButtonKind::StartParameter(INLINE_HELP.into()),
    });
    // What is cached would be sent without the bot's hearing of it.
    (answer.is_personal, answer.cache_time) = (Some(true), Some(0));
    answer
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
        | (Remark::OpenedWindow(_) | Remark::Proposed(_) | Remark::Extended(_), _) => {
            Kind::HandNotice
        }
        _ => Kind::Remark,
    };
    let line = (player.id, words.laid_out(words.remark(player, remark)));
    (kind, Content::Lines(vec![line], about.filter(|_| words.in_group())))
}
