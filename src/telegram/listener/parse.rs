//! Reading an update that may be newer than teloxide.

use serde::Deserialize;
use serde_json::Value;
use teloxide::types::{MessageKind, Update, UpdateKind};

/// An update's id, and the update if it can be read.
pub struct Arrival {
    pub id: u32,
    pub update: Option<Update>,
}

#[derive(Deserialize)]
struct Envelope {
    update_id: u32,
}

/// `None` if `json` is no update at all.
pub fn parse(json: &str) -> Option<Arrival> {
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
    Some(Arrival { id, update })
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
