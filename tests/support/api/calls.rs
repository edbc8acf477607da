//! The record of what the bot asked for, and of the requests that were its own mistakes.

use std::collections::HashMap;
use std::time::Instant;

use serde_json::Value;

use super::Api;
use super::params::Params;
use super::refusal::Reply;

/// One request from the bot.
#[derive(Clone, Debug)]
pub struct Call {
    /// In lower case, as the server sees it.
    pub method: String,
    pub chat_id: Option<i64>,
    pub params: Value,
    /// When it arrived.
    pub at: Instant,
    pub outcome: Outcome,
}

/// What became of a [`Call`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Still waiting, hung, or cut off before it was carried out.
    Unanswered,
    /// Carried out, whether or not the reply reached the bot.
    Accepted,
    /// With the error's code and description.
    Refused(u16, String),
}

#[derive(Default)]
pub struct Calls {
    pub log: Vec<Call>,
    pub mistakes: Vec<String>,
    counts: HashMap<String, usize>,
    too_many_requests: usize,
    in_flight: usize,
    peak_in_flight: usize,
}

/// A call in flight, from its arrival until its reply is out or its client has left.
pub struct Ticket<'a> {
    api: &'a Api,
    method: &'a str,
    place_in_log: Option<usize>,
}

impl<'a> Ticket<'a> {
    pub fn issue(api: &'a Api, method: &'a str, params: &Params) -> Self {
        let mut world = api.world();
        let keep = world.keeps_history;
        let calls = &mut world.calls;
        *calls.counts.entry(method.to_owned()).or_default() += 1;
        calls.in_flight += 1;
        calls.peak_in_flight = calls.peak_in_flight.max(calls.in_flight);
        let place_in_log = keep.then(|| {
            calls.log.push(Call {
                method: method.to_owned(),
                chat_id: params.int("chat_id"),
                params: params.fields.clone().into(),
                at: Instant::now(),
                outcome: Outcome::Unanswered,
            });
            calls.log.len() - 1
        });
        Self { api, method, place_in_log }
    }

    pub fn close(&self, params: &Params, reply: &Reply) {
        let calls = &mut self.api.world().calls;
        if let Some(place) = self.place_in_log {
            calls.log[place].outcome = match reply {
                Ok(_) => Outcome::Accepted,
                Err(refusal) => Outcome::Refused(refusal.code, refusal.description.clone()),
            };
        }
        if let Err(refusal) = reply {
            calls.too_many_requests += usize::from(refusal.code == 429);
            if refusal.is_mistake {
                let params = Value::from(params.fields.clone());
                calls
                    .mistakes
                    .push(format!("{}: {} in {params}", self.method, refusal.description));
            }
        }
        self.api.0.changed.notify_all();
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.api.world().calls.in_flight -= 1;
    }
}

impl Api {
    /// The calls of `method` so far, oldest first; `"*"` stands for every method.
    pub fn calls(&self, method: &str) -> Vec<Call> {
        let wanted = |call: &&Call| method == "*" || call.method.eq_ignore_ascii_case(method);
        self.world().calls.log.iter().filter(wanted).cloned().collect()
    }

    /// How many calls of `method` have arrived. Counted even when history is forgotten.
    pub fn call_count(&self, method: &str) -> usize {
        self.world().calls.counts.get(&method.to_ascii_lowercase()).copied().unwrap_or(0)
    }

    /// Waits for a call of `method`, past or to come, that satisfies `wanted`.
    #[track_caller]
    pub fn wait_for_call(&self, method: &str, wanted: impl Fn(&Call) -> bool) -> Call {
        self.wait_for(&format!("a call of {method}"), |world| {
            let mut calls = world.calls.log.iter();
            calls.find(|call| call.method.eq_ignore_ascii_case(method) && wanted(call)).cloned()
        })
    }

    /// How many calls were answered 429, by the flood limits or by an injected fault.
    pub fn too_many_requests(&self) -> usize {
        self.world().calls.too_many_requests
    }

    /// The most calls that were ever open at once, long polls included. Calls pile up only
    /// under a fault that keeps them waiting, such as `Fault::Hold`.
    pub fn peak_calls_in_flight(&self) -> usize {
        self.world().calls.peak_in_flight
    }

    /// The requests that no correct bot makes: bad HTML, too long a text, an unknown method…
    /// Any that a test does not take fail it.
    pub fn take_mistakes(&self) -> Vec<String> {
        std::mem::take(&mut self.world().calls.mistakes)
    }
}
