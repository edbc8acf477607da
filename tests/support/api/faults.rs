//! Trouble on purpose: for one method, one chat, or the whole link.

use std::time::Duration;

use super::Api;
use super::params::Params;

/// What happens to a call.
#[derive(Clone, Debug)]
pub enum Fault {
    /// 502. (teloxide itself sleeps ten seconds after any 5xx.)
    ServerError,
    /// 429, with this many seconds to wait.
    RetryAfter(u64),
    /// Any error, by its code and whole description.
    Error(u16, &'static str),
    /// The connection closes; the call is not carried out.
    Disconnect,
    /// Silence until the next healing, then the connection closes; not carried out.
    Hang,
    /// Silence for good, healed or not: only the bot's own timeout ends it.
    BlackHole,
    /// Silence until the next healing, then the call is carried out.
    Hold,
    /// As [`Fault::Hold`], but carried out even if the bot has given up waiting.
    Stall,
    /// The call is carried out only after this long.
    Delay(Duration),
    /// The call is carried out at once, and the reply comes after this long.
    DelayReply(Duration),
    /// The call is carried out, and the connection closes in place of the reply.
    LoseReply,
}

#[derive(Default)]
pub struct Faults {
    rules: Vec<Rule>,
    /// Strikes every call and every waiting poll, and stops webhook delivery.
    pub outage: Option<Fault>,
    pub healings: u64,
}

struct Rule {
    target: Target,
    fault: Fault,
    struck: usize,
}

#[derive(Clone)]
struct Target {
    method: String,
    chat_id: Option<i64>,
    text: Option<String>,
    times: usize,
}

impl Faults {
    /// The fault for this call, if any: an outage, or else the oldest rule that fits.
    pub fn strike(&mut self, method: &str, params: &Params) -> Option<Fault> {
        if self.outage.is_some() {
            return self.outage.clone();
        }
        let rule = self.rules.iter_mut().find(|Rule { target, struck, .. }| {
            let says = |part: &String| params.text("text").is_some_and(|text| text.contains(part));
            *struck < target.times
                && (target.method == "*" || target.method == method)
                && target.chat_id.is_none_or(|id| params.int("chat_id") == Some(id))
                && target.text.as_ref().is_none_or(says)
        })?;
        rule.struck += 1;
        Some(rule.fault.clone())
    }
}

/// The calls that a fault is about to be aimed at; see [`Api::fail`].
#[must_use = "nothing fails until `with` names the fault"]
pub struct Aim {
    api: Api,
    target: Target,
}

impl Aim {
    /// Only calls for this chat.
    pub fn in_chat(mut self, chat_id: i64) -> Self {
        self.target.chat_id = Some(chat_id);
        self
    }

    /// Only calls whose `text`, as sent, contains this.
    pub fn containing(mut self, text: &str) -> Self {
        self.target.text = Some(text.to_owned());
        self
    }

    /// Only the next so many calls, in place of all until healed.
    pub fn times(mut self, times: usize) -> Self {
        self.target.times = times;
        self
    }

    /// Puts the fault in force.
    pub fn with(self, fault: Fault) -> Injected {
        let mut world = self.api.world();
        world.repeats_expected = true;
        world.faults.rules.push(Rule { target: self.target, fault, struck: 0 });
        Injected { api: self.api.clone(), rule: world.faults.rules.len() - 1 }
    }
}

/// A fault in force. Dropping this leaves it so.
pub struct Injected {
    api: Api,
    rule: usize,
}

impl Injected {
    /// How many calls it has struck.
    pub fn strikes(&self) -> usize {
        self.api.world().faults.rules[self.rule].struck
    }

    /// Waits until it has struck at least this many calls.
    #[track_caller]
    pub fn wait_for_strikes(&self, count: usize) {
        self.api.wait_for(&format!("a fault to strike {count} calls"), |world| {
            (world.faults.rules[self.rule].struck >= count).then_some(())
        });
    }
}

impl Api {
    /// Aims a fault at new calls of `method` (`"*"` for any), as in
    /// `api.fail("sendMessage").in_chat(ann.id()).times(2).with(Fault::Disconnect)`.
    pub fn fail(&self, method: &str) -> Aim {
        let method = method.to_ascii_lowercase();
        let target = Target { method, chat_id: None, text: None, times: usize::MAX };
        Aim { api: self.clone(), target }
    }

    /// Cuts the bot off until healed: every call meets `fault`, polls that are already waiting
    /// too, and the webhook gets nothing. People can still write; their updates wait.
    #[track_caller]
    pub fn cut_link(&self, fault: Fault) {
        let gets_through = matches!(
            fault,
            Fault::Hold | Fault::Stall | Fault::Delay(_) | Fault::DelayReply(_) | Fault::LoseReply
        );
        assert!(!gets_through, "{fault:?} lets calls through: use fail(\"*\") for it");
        self.change(|world| {
            world.repeats_expected = true;
            world.faults.outage = Some(fault);
        });
    }

    /// Answers 401 to everything until healed.
    pub fn revoke_token(&self) {
        self.cut_link(Fault::Error(401, "Unauthorized"));
    }

    /// Ends every fault and outage, and lets go of the calls that hang or are held.
    pub fn heal(&self) {
        self.change(|world| {
            world.faults.outage = None;
            world.faults.healings += 1;
            world.faults.rules.iter_mut().for_each(|rule| rule.target.times = 0);
        });
    }
}
