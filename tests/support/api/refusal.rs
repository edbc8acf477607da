//! The Bot API's errors, and whether each is the bot's own fault.

use serde_json::{Value, json};

/// What a method returns.
pub type Reply<T = Value> = Result<T, Refusal>;

/// An `"ok": false` reply.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: u16,
    pub description: String,
    parameters: Option<Value>,
    /// No correct bot would have made this call, whatever people and the network did.
    pub is_mistake: bool,
}

impl Refusal {
    pub fn new(code: u16, description: impl Into<String>) -> Self {
        Self { code, description: description.into(), parameters: None, is_mistake: false }
    }

    /// A 400 that a correct bot can meet.
    pub fn bad_request(why: &str) -> Self {
        Self::new(400, format!("Bad Request: {why}"))
    }

    /// A 400 that fails the test.
    pub fn mistake(why: &str) -> Self {
        Self::bad_request(why).blamed(true)
    }

    pub fn forbidden(why: &str) -> Self {
        Self::new(403, format!("Forbidden: {why}"))
    }

    pub fn conflict(why: &str) -> Self {
        Self::new(409, format!("Conflict: {why}"))
    }

    pub fn retry_after(seconds: u64) -> Self {
        Self {
            parameters: Some(json!({ "retry_after": seconds })),
            ..Self::new(429, format!("Too Many Requests: retry after {seconds}"))
        }
    }

    pub fn migrated(to: i64) -> Self {
        Self {
            parameters: Some(json!({ "migrate_to_chat_id": to })),
            ..Self::bad_request("group chat was upgraded to a supergroup chat")
        }
    }

    pub fn blamed(self, is_mistake: bool) -> Self {
        Self { is_mistake, ..self }
    }

    pub fn to_json(&self) -> Value {
        let mut body =
            json!({ "ok": false, "error_code": self.code, "description": self.description });
        if let Some(parameters) = &self.parameters {
            body["parameters"] = parameters.clone();
        }
        body
    }
}
