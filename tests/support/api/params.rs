//! A call's parameters, however they were encoded: query string, JSON or multipart.

use std::borrow::Cow;
use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Query, Request};
use axum::http::header::CONTENT_TYPE;
use serde_json::{Map, Value};

use super::message::Document;
use super::refusal::{Refusal, Reply};

#[derive(Clone, Default)]
pub struct Params {
    pub fields: Map<String, Value>,
    files: HashMap<String, Document>,
}

impl Params {
    /// The fields of an object inside a call.
    pub fn of(object: &Value) -> Self {
        Self { fields: object.as_object().cloned().unwrap_or_default(), ..Self::default() }
    }

    /// Reads a request to its end; `None` if the client left before that.
    pub async fn read(request: Request) -> Option<Reply<Self>> {
        let mut params = Self::default();
        if let Ok(Query(pairs)) = Query::<Vec<(String, String)>>::try_from_uri(request.uri()) {
            params.fields.extend(pairs.into_iter().map(|(name, value)| (name, value.into())));
        }
        let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
        if kind.starts_with(b"multipart/form-data") {
            params.read_parts(Multipart::from_request(request, &()).await.ok()?).await?;
            return Some(Ok(params));
        }
        let is_json = kind.starts_with(b"application/json");
        let body = Bytes::from_request(request, &()).await.ok()?;
        match serde_json::from_slice::<Map<String, Value>>(&body) {
            Ok(fields) if is_json => params.fields.extend(fields),
            _ if body.is_empty() => {}
            _ => return Some(Err(Refusal::mistake("can't parse the request's body"))),
        }
        Some(Ok(params))
    }

    async fn read_parts(&mut self, mut parts: Multipart) -> Option<()> {
        while let Some(part) = parts.next_field().await.ok()? {
            let field = part.name()?.to_owned();
            if let Some(name) = part.file_name().map(str::to_owned) {
                let bytes = part.bytes().await.ok()?.to_vec();
                self.files.insert(field, Document { name, bytes });
            } else {
                self.fields.insert(field, part.text().await.ok()?.into());
            }
        }
        Some(())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.fields.get(name)?.as_str()
    }

    pub fn int(&self, name: &str) -> Option<i64> {
        self.fields.get(name)?.as_i64().or_else(|| self.text(name)?.parse().ok())
    }

    pub fn required_int(&self, name: &str) -> Reply<i64> {
        self.int(name).ok_or_else(|| Refusal::mistake(&format!("{name} is empty")))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.fields.get(name).is_some_and(|value| *value == true || value == "true")
    }

    /// An object or an array, which multipart carries as JSON text.
    pub fn json(&self, name: &str) -> Reply<Option<Cow<'_, Value>>> {
        match self.fields.get(name) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(text)) => serde_json::from_str(text)
                .map(|value| Some(Cow::Owned(value)))
                .map_err(|_| Refusal::mistake(&format!("can't parse {name} JSON object"))),
            Some(value) => Ok(Some(Cow::Borrowed(value))),
        }
    }

    /// An upload, sent under `name` itself or named there as `attach://part`.
    pub fn file(&self, name: &str) -> Option<&Document> {
        let attached = self.text(name).and_then(|text| text.strip_prefix("attach://"));
        self.files.get(attached.unwrap_or(name))
    }
}
