//! `/privacy`: going nameless, and erasing.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::host::{
    Action, Asker, ChatCommand, Feature, Handler, Job, Length, Look, Offered, Serve, Served, View,
    command, parse, read, refuse,
};
use crate::store::GUEST_DAYS;
use crate::text::{ChatMessage, paragraphs};

/// How long the button that confirms an erasure works.
const CONFIRM_SECONDS: i64 = 10 * 60;

pub struct Privacy;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum PrivacyRequest {
    /// A read: `Privacy`.
    Privacy,
    Nameless {
        on: bool,
    },
    /// The page has had it confirmed. A guest's sockets then close.
    Erase {
        /// In a chat: the Unix time of the question that this confirms.
        #[serde(skip)]
        asked: Option<i64>,
    },
    #[serde(skip)]
    AskToErase,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Privacy")]
struct Overview {
    /// A Telegram player's.
    id: Option<String>,
    nameless: bool,
    guest_days: u32,
}

impl Feature for Privacy {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("privacy", Offered::UnderMoreInPrivate, |_| PrivacyRequest::Privacy.into())]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["privacy"] => PrivacyRequest::Privacy,
            ["nameless", on @ ("0" | "1")] => PrivacyRequest::Nameless { on: on == "1" },
            ["erase"] => PrivacyRequest::AskToErase,
            ["erase", asked] => PrivacyRequest::Erase { asked: Some(asked.parse().ok()?) },
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<PrivacyRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<PrivacyRequest>().view::<Overview>();
    }
}

impl Serve for PrivacyRequest {
    fn handler(self) -> Handler {
        let handler = match self {
            Self::Privacy => read(overview),
            Self::Nameless { on } => command(move |job, asker| {
                job.txn.update_player(&asker.player, |record| record.nameless = on)?;
                job.show_read(asker, Length::Short, Arc::new(overview))
            }),
            Self::AskToErase => read(|look| {
                let yes = format!("erase:{}", look.now.second());
                Ok(View::in_chat(move |chat| {
                    let buttons = vec![
                        chat.button("button-erase-no", "privacy"),
                        chat.button("button-erase-yes", &yes),
                    ];
                    ChatMessage::new(chat.say("confirm-erase"), [buttons])
                }))
            }),
            // A receipt would be a record of the player.
            Self::Erase { asked } => command(move |job, asker| {
                let is_old = |asked| {
                    !(0..=CONFIRM_SECONDS).contains(&job.now.second().saturating_sub(asked))
                };
                if asked.is_some_and(is_old) { refuse("expired") } else { erase(job, asker) }
            })
            .with(|terms| terms.is_repeatable = true),
        };
        handler.in_private()
    }
}

fn overview(look: &Look) -> Served<View> {
    let (id, nameless) = (look.reader(), look.txn.player(&look.asker.player)?.nameless);
    let view = Overview {
        id: (!id.is_guest()).then(|| id.0.to_string()),
        nameless,
        guest_days: GUEST_DAYS,
    };
    Ok(View::new(view, |chat, Overview { id, nameless, .. }| {
        let (state, change) = if *nameless {
            ("privacy-nameless", "button-show-name")
        } else {
            ("privacy-named", "button-hide-name")
        };
        let html = paragraphs([
            chat.with("privacy", [("id", id.clone().unwrap_or_default().into())]),
            chat.say(state),
        ]);
        let change = chat.button(change, format!("nameless:{}", u8::from(!nameless)));
        ChatMessage::new(html, [vec![change, chat.button("button-erase", "erase")]])
    }))
}

fn erase(job: &mut Job, asker: &Asker) -> Served {
    if !job.erase_step(asker.player.id)? {
        return job.go_on(asker, erase);
    }
    job.out.show(View::in_chat(|chat| chat.say("erased").into()));
    Ok(())
}
