//! The part of `make24 doctor` that asks Telegram. It takes no update, so a running bot goes on.

mod samples;

use reqwest::Url;
use teloxide::payloads::{GetMe, GetWebhookInfo};
use teloxide::types::Me;

use super::api::Api;
use super::failure::Failure;
use super::listener::WebhookInfo;
use crate::config::BotConfig;
use crate::findings::Findings;
use crate::ids::ChatId;

/// Seconds by which this machine's clock may differ from Telegram's.
const CLOCK_SLACK: i64 = 30;
/// For so many seconds, a failed delivery counts even though nothing waits.
const RECENT: i64 = 10 * 60;

pub async fn examine(
    config: &BotConfig,
    chat: Option<ChatId>,
    findings: &mut Findings,
) -> anyhow::Result<()> {
    let api = Api::of(config)?;
    let me = api.call::<Me, _>(&GetMe::new()).await;
    let subject = if config.proxy.is_some() { "proxy" } else { "connection" };
    if let Err(Failure::Outage(reason)) = &me {
        let mend = match config.proxy {
            _ if reason.contains("certificate") => {
                "Check this machine's clock and root certificates."
            }
            Some(_) => {
                "Check the address, user and password in TELOXIDE_PROXY, and that the proxy runs."
            }
            None => {
                "Check the network and TELOXIDE_API_URL. Where Telegram is blocked, set TELOXIDE_PROXY."
            }
        };
        findings.fault(subject, format!("cannot reach Telegram ({reason}). {mend}"));
        return Ok(());
    }
    findings.fine(subject, "Telegram answers");
    let me = match me {
        Ok(me) => me,
        Err(failure) => {
            findings.fault("token", format!("{failure}."));
            return Ok(());
        }
    };
    findings.fine(
        "token",
        format!("it is that of @{}", me.user.username.as_deref().unwrap_or_default()),
    );
    let now = clock(&api, findings).await;
    match api.call(&GetWebhookInfo::new()).await {
        Ok(info) => webhook(config.webhook_url.as_ref(), &info, now, findings),
        Err(failure) => {
            findings.fault("webhook", format!("Telegram does not say ({failure}). Try again."))
        }
    }
    modes(config, &me, findings);
    match chat {
        Some(chat) => {
            samples::send(
                &api,
                chat,
                config.server.web_url.as_ref(),
                me.supports_inline_queries,
                findings,
            )
            .await?
        }
        None => findings.note(
            "messages",
            "none were sent. To try each kind, add --chat with your id, which /privacy shows.",
        ),
    }
    Ok(())
}

/// Returns Telegram's time in seconds, or else this machine's.
async fn clock(api: &Api, findings: &mut Findings) -> i64 {
    let (theirs, own) = (api.server_time().await, jiff::Timestamp::now().as_second());
    match theirs.map(|theirs| own - theirs) {
        None => findings.note("clock", "the server does not tell its time."),
        Some(ahead) if ahead.abs() <= CLOCK_SLACK => findings.fine("clock", "it agrees with Telegram's"),
        Some(ahead) => findings.fault(
            "clock",
            format!(
                "it is {} s {} Telegram's, and dailies, due dates and sign-ins go by it. Turn on the system's time synchronisation.",
                ahead.abs(),
                if ahead > 0 { "ahead of" } else { "behind" }
            ),
        ),
    }
    theirs.unwrap_or(own)
}

/// No address is printed, since its path may be a secret.
fn webhook(wanted: Option<&Url>, info: &WebhookInfo, now: i64, findings: &mut Findings) {
    let waiting = info.pending_update_count;
    let error = info.last_error_date.zip(info.last_error_message.as_deref());
    match (wanted, Url::parse(&info.url).ok(), error) {
        (None, None, _) => findings.fine("webhook", format!("there is none, as the bot polls; updates waiting: {waiting}")),
        (Some(_), None, _) => findings.fault("webhook", "Telegram has none. Start the bot, which sets it, and stop any other copy that polls."),
        (_, set, _) if set.as_ref() != wanted => findings.fault(
            "webhook",
            "Telegram delivers to an address that is not MAKE24_WEBHOOK_URL. Stop any other copy of the bot, and restart this one.",
        ),
        (.., Some((at, reason))) if waiting > 0 || now - at < RECENT => findings.fault(
            "webhook",
            format!("a delivery failed {} s ago: {reason:?}. Check MAKE24_WEBHOOK_URL, its certificate, and that its proxy passes to MAKE24_LISTEN.", (now - at).max(0)),
        ),
        (.., Some((at, reason))) => findings.fine("webhook", format!("nothing waits; its last error was {} minutes ago: {reason:?}", (now - at) / 60)),
        (.., None) => findings.fine("webhook", format!("it is set, with no error; updates waiting: {waiting}")),
    }
}

fn modes(config: &BotConfig, me: &Me, findings: &mut Findings) {
    if !me.can_join_groups {
        findings.fault(
            "groups",
            "the bot cannot be added to any. Send @BotFather /setjoingroups, and choose Enable.",
        );
    }
    match me.can_read_all_group_messages {
        true => findings.fine("privacy mode", "off, so a group's typed answers are heard"),
        false => findings.note(
            "privacy mode",
            "on, so a typed answer in a group must reply to the hand, unless the bot is an admin there. To hear all answers, send @BotFather /setprivacy, choose Disable, and add the bot to the group again.",
        ),
    }
    match me.supports_inline_queries {
        true => findings.fine("inline mode", "on"),
        false => findings.note(
            "inline mode",
            "off, so results are shared as links. To turn it on, send @BotFather /setinline.",
        ),
    }
    if config.server.web_url.as_ref().is_some_and(|url| url.scheme() == "https") {
        match me.has_main_web_app {
            true => findings.fine("Mini App", "the bot has a main one"),
            false => findings.note(
                "Mini App",
                "the bot has no main one, so links to the table lead through its private chat. In @BotFather, set MAKE24_WEB_URL as the Main Mini App.",
            ),
        }
    }
}
