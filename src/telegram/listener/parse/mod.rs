//! Reading an update that may be newer than teloxide.
//!
//! teloxide reads every field that it knows, and loses the message if one has a shape that it
//! does not. So only the listed [`fields`] are read, and teloxide's types are filled from those.

mod convert;
mod fields;

use std::panic::catch_unwind;

use serde::Deserialize;
use teloxide::types::Update;

use crate::telegram::contain::tripwire;

/// An update's id, and the update if it can be read.
pub struct ParsedUpdate {
    pub id: u32,
    pub update: Option<Update>,
}

#[derive(Deserialize)]
struct Envelope {
    update_id: u32,
}

/// `None` if `json` is no update at all.
pub fn parse(json: &str) -> Option<ParsedUpdate> {
    // Let through, a panic would meet the same update again at each try, and block all behind it.
    let read = catch_unwind(|| {
        tripwire(json);
        let update: fields::Update = serde_json::from_str(json).ok()?;
        Some(ParsedUpdate { id: update.update_id, update: convert::update(update) })
    });
    read.ok().flatten().or_else(|| {
        let id = serde_json::from_str::<Envelope>(json).ok()?.update_id;
        tracing::warn!("skipping update {id}, which cannot be read");
        Some(ParsedUpdate { id, update: None })
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use teloxide::types::UpdateKind;

    use super::*;

    fn message(text: &str, entity: &str) -> Value {
        json!({
            "message_id": 5, "date": 1_800_000_000, "text": text,
            "chat": { "id": 1, "type": "private", "first_name": "Ann" },
            "entities": [{ "type": entity, "offset": 0, "length": 1 }],
        })
    }

    fn text(kind: &str, message: Value) -> Option<String> {
        let parsed = parse(&json!({ "update_id": 7, kind: message }).to_string()).unwrap();
        let (UpdateKind::Message(message) | UpdateKind::EditedMessage(message)) =
            parsed.update.unwrap().kind
        else {
            panic!("not a message");
        };
        message.text().map(Into::into)
    }

    #[test]
    fn an_entity_of_an_unknown_type_does_not_cost_a_message_its_text() {
        for kind in ["message", "edited_message"] {
            for entity in ["bold", "date_time"] {
                assert_eq!(text(kind, message("8:3", entity)).as_deref(), Some("8:3"));
            }
        }
    }

    #[test]
    fn nor_does_one_in_the_message_that_it_replies_to() {
        let mut reply = message("8*3", "bold");
        reply["reply_to_message"] = message("Hand 1", "date_time");
        assert_eq!(text("message", reply).as_deref(), Some("8*3"));
    }

    #[test]
    fn an_update_that_cannot_be_read_still_has_an_id_to_confirm() {
        for json in [r#"{"update_id":7,"telepathy":{}}"#, r#"{"update_id":7,"message":3}"#] {
            let parsed = parse(json).unwrap();
            assert_eq!((parsed.id, parsed.update), (7, None));
        }
    }

    #[test]
    fn anything_without_an_id_is_no_update() {
        for json in ["", "[]", "{}", "null", r#"{"update_id":"7"}"#, &"[".repeat(100_000)] {
            assert!(parse(json).is_none());
        }
    }
}
