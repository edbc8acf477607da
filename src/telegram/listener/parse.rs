//! Reading an update that may be newer than teloxide.

use serde::Deserialize;
use serde_json::Value;
use teloxide::types::{MessageKind, Update, UpdateKind};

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
    let update = serde_json::from_str(json).ok().filter(is_whole).or_else(|| {
        // One entity of an unknown type makes teloxide drop a message's text. We use none.
        let mut value = serde_json::from_str(json).ok()?;
        remove_entities(&mut value);
        serde_json::from_str(&value.to_string()).ok().filter(is_whole)
    });
    let id = match &update {
        Some(update) => update.id.0,
        None => serde_json::from_str::<Envelope>(json).ok()?.update_id,
    };
    Some(ParsedUpdate { id, update })
}

fn is_whole(update: &Update) -> bool {
    match &update.kind {
        UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => {
            !matches!(message.kind, MessageKind::Empty {})
        }
        UpdateKind::Error(_) => false,
        _ => true,
    }
}

fn remove_entities(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.retain(|name, _| !name.ends_with("entities"));
        fields.values_mut().for_each(remove_entities);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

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
