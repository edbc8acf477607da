//! Checking the table's public address, as a player's browser meets it.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode, Url, header};

use crate::findings::Findings;

pub async fn examine(url: Option<&Url>, findings: &mut Findings) -> anyhow::Result<()> {
    let Some(url) = url else {
        findings.note("table", "MAKE24_WEB_URL is not set, so the bot plays in chats only.");
        return Ok(());
    };
    let client = Client::builder().no_proxy().http1_only().redirect(Policy::none());
    let client = client.timeout(Duration::from_secs(8)).build()?;
    // The address itself may hold a password.
    let origin = url.origin().ascii_serialization();
    match client.get(url.clone()).send().await {
        Ok(page) if !page.status().is_success() => {
            let mend = "Start make24, and have the proxy pass this address to MAKE24_LISTEN.";
            findings.fault("table", format!("{origin} answers {}. {mend}", page.status()));
            return Ok(());
        }
        Ok(_) if url.scheme() == "https" => findings.fine("table", format!("{origin} answers, with a certificate that this machine trusts")),
        Ok(_) => findings.note(
            "table",
            format!("{origin} answers, but Telegram opens a Mini App only over HTTPS. Put Caddy before it, and set MAKE24_WEB_URL to that address."),
        ),
        Err(error) => {
            let error = format!("{:#}", anyhow::Error::new(error.without_url()));
            let mend = match error.contains("certificate") {
                true => "Get a certificate for this name from a public authority, as Caddy does by itself.",
                false => "Check that the name points to this server, and that its proxy runs and its port is open.",
            };
            findings.fault("table", format!("cannot open {origin} ({error}). {mend}"));
            return Ok(());
        }
    }

    let socket = client
        .get(url.join("api/socket")?)
        .header(header::ORIGIN, &origin)
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, "bWFrZTI0LWRvY3Rvci0yNA==");
    match socket.send().await.map(|answer| answer.status()) {
        Ok(StatusCode::SWITCHING_PROTOCOLS) => findings.fine("WebSocket", "it opens"),
        answer => {
            let answer = answer.map_or("no answer".into(), |status| status.to_string());
            let mend = "Have the proxy pass on the Upgrade and Connection headers, and restart make24 if MAKE24_WEB_URL has changed.";
            findings.fault("WebSocket", format!("it does not open ({answer}). {mend}"));
        }
    }
    Ok(())
}
