//! Settings, from flags, the environment and `.env`, in that order.

mod env_file;
mod error;
#[cfg(test)]
mod tests;
mod token;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use reqwest::Url;

use env_file::{EnvFile, is_ours};
pub use error::ConfigError;
pub use token::Token;

use crate::game::{Clock, Lives, Standard};
use crate::ids::PlayerId;

const USUAL_HOLD_UNDER_MS: u64 = 1000;

/// Each flag stands for the setting of the same name. The token has none: `ps` would show it.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Settings (also from the environment or .env)")]
pub struct Flags {
    /// The data folder [MAKE24_DATA_DIR, default ./make24-data]
    #[arg(long, global = true, value_name = "PATH")]
    data_dir: Option<String>,
    /// The standard clock, 1 to 3600 [MAKE24_ROUND_SECONDS, default 60]
    #[arg(long, global = true, value_name = "SECONDS")]
    round_seconds: Option<String>,
    /// The standard lives, 1 to 10 [MAKE24_LIVES, default 3]
    #[arg(long, global = true, value_name = "COUNT")]
    lives: Option<String>,
    /// Hold play this quick off the boards; 0 holds none [MAKE24_HOLD_UNDER_MS, default 1000]
    #[arg(long, global = true, value_name = "MS")]
    hold_under_ms: Option<String>,
    /// User ids that may see /reports and /ban [MAKE24_ADMINS]
    #[arg(long, value_name = "IDS")]
    admins: Option<String>,
    /// Keep within Telegram's flood limits [MAKE24_PACING, default on]
    #[arg(long, value_name = "on|off")]
    pacing: Option<String>,
    /// Turn inline mode on at Telegram, if it is off [MAKE24_ENABLE_INLINE, default on]
    #[arg(long, value_name = "on|off")]
    enable_inline: Option<String>,
    /// Keep the bot's descriptions at Telegram up to date [MAKE24_SET_DESCRIPTION, default on]
    #[arg(long, value_name = "on|off")]
    set_description: Option<String>,
    /// Take updates by webhook at this public address [MAKE24_WEBHOOK_URL]
    #[arg(long, global = true, value_name = "URL")]
    webhook_url: Option<String>,
    /// The table's public address; with it, the bot serves the table too [MAKE24_WEB_URL]
    #[arg(long, global = true, value_name = "URL")]
    web_url: Option<String>,
    /// Where the table and the webhook listen [MAKE24_LISTEN, default 127.0.0.1:8080]
    #[arg(long, global = true, value_name = "ADDRESS")]
    listen: Option<String>,
    /// Serve /healthz and /metrics here [MAKE24_METRICS_LISTEN]
    #[arg(long, global = true, value_name = "ADDRESS")]
    metrics_listen: Option<String>,
    /// Another Bot API server [TELOXIDE_API_URL]
    #[arg(long, global = true, value_name = "URL")]
    api_url: Option<String>,
    /// An HTTP or SOCKS5 proxy [TELOXIDE_PROXY]
    #[arg(long, global = true, value_name = "URL")]
    proxy: Option<String>,
}

impl Flags {
    /// Every setting's name, with its flag's value.
    fn settings(&self) -> [(&'static str, Option<&str>); 15] {
        [
            ("TELOXIDE_TOKEN", None),
            ("TELOXIDE_API_URL", self.api_url.as_deref()),
            ("TELOXIDE_PROXY", self.proxy.as_deref()),
            ("MAKE24_DATA_DIR", self.data_dir.as_deref()),
            ("MAKE24_ROUND_SECONDS", self.round_seconds.as_deref()),
            ("MAKE24_LIVES", self.lives.as_deref()),
            ("MAKE24_HOLD_UNDER_MS", self.hold_under_ms.as_deref()),
            ("MAKE24_ADMINS", self.admins.as_deref()),
            ("MAKE24_PACING", self.pacing.as_deref()),
            ("MAKE24_ENABLE_INLINE", self.enable_inline.as_deref()),
            ("MAKE24_SET_DESCRIPTION", self.set_description.as_deref()),
            ("MAKE24_WEBHOOK_URL", self.webhook_url.as_deref()),
            ("MAKE24_WEB_URL", self.web_url.as_deref()),
            ("MAKE24_LISTEN", self.listen.as_deref()),
            ("MAKE24_METRICS_LISTEN", self.metrics_listen.as_deref()),
        ]
    }
}

/// Each command reads only the settings that it needs.
pub struct Config {
    flags: Flags,
    environment: fn(&str) -> Option<String>,
    file: EnvFile,
}

pub struct BotConfig {
    pub token: Token,
    pub api_url: Option<Url>,
    pub proxy: Option<Url>,
    pub operators: Vec<PlayerId>,
    pub pacing: bool,
    pub enable_inline: bool,
    pub set_description: bool,
    pub webhook_url: Option<Url>,
    pub server: ServerConfig,
}

/// What holds with a bot and without.
pub struct ServerConfig {
    pub data_dir: PathBuf,
    pub standard: Standard,
    /// A solve in less is quicker than a person's.
    pub hold_under: Duration,
    pub listen: SocketAddr,
    /// With a slash at its end.
    pub web_url: Option<Url>,
    pub metrics_listen: Option<SocketAddr>,
}

type Result<T> = std::result::Result<T, ConfigError>;

impl Config {
    pub fn load(flags: Flags) -> Result<Self> {
        let environment = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        let file = EnvFile::read(Path::new(".env"))?;
        for (name, line) in file.names() {
            if is_ours(name) && flags.settings().iter().all(|(known, _)| *known != name) {
                tracing::warn!(
                    ".env line {line}: {name} is not a setting; .env.example lists them"
                );
            }
        }
        Ok(Self { flags, environment, file })
    }

    pub fn data_dir(&self) -> Result<PathBuf> {
        Ok(self.chosen_data_dir()?.unwrap_or_else(|| "make24-data".into()))
    }

    fn chosen_data_dir(&self) -> Result<Option<PathBuf>> {
        self.get("MAKE24_DATA_DIR", "a path, in UTF-8", folder)
    }

    pub fn standard(&self) -> Result<Standard> {
        let clock = self.get("MAKE24_ROUND_SECONDS", "a whole number from 1 to 3600", |text| {
            Clock::new(text.parse().ok()?)
        })?;
        let lives = self.get("MAKE24_LIVES", "a whole number from 1 to 10", |text| {
            Lives::new(text.parse().ok()?)
        })?;
        Ok(Standard { clock: clock.unwrap_or(Clock::USUAL), lives: lives.unwrap_or(Lives::USUAL) })
    }

    pub fn server(&self) -> Result<ServerConfig> {
        self.server_or(([127, 0, 0, 1], 8080).into(), self.data_dir()?)
    }

    /// Its data is the user's own, so that a newer download finds it from any folder. Its port is
    /// one that is seldom taken, as browsers keep their sign-ins by port.
    pub fn lesson(&self) -> Result<ServerConfig> {
        let own = dirs::data_local_dir().map(|folder| folder.join("make24"));
        let folder = self.chosen_data_dir()?.or(own).map_or_else(|| self.data_dir(), Ok)?;
        self.server_or(([0, 0, 0, 0], 8024).into(), folder)
    }

    fn server_or(&self, usual: SocketAddr, data_dir: PathBuf) -> Result<ServerConfig> {
        const SOCKET: &str = "an address and a port, such as 127.0.0.1:8080";
        const PAGE: &str = "an address that starts with https:// or http://, with no ? or # in it";
        let socket = |text: &str| text.to_socket_addrs().ok()?.next();
        let page = |text: &str| {
            url(&format!("{}/", text.trim_end_matches('/')), &["http", "https"])
                .filter(|_| !text.contains(['?', '#']))
        };
        let listen = self.get("MAKE24_LISTEN", SOCKET, socket)?;
        let hold_under =
            self.get("MAKE24_HOLD_UNDER_MS", "a whole number from 0 to 60000", |text| {
                text.parse().ok().filter(|ms| *ms <= 60_000)
            })?;
        Ok(ServerConfig {
            listen: listen.unwrap_or(usual),
            data_dir,
            standard: self.standard()?,
            hold_under: Duration::from_millis(hold_under.unwrap_or(USUAL_HOLD_UNDER_MS)),
            web_url: self.get("MAKE24_WEB_URL", PAGE, page)?,
            metrics_listen: self.get("MAKE24_METRICS_LISTEN", SOCKET, socket)?,
        })
    }

    pub fn bot(&self) -> Result<BotConfig> {
        const WEB: &str = "an address that starts with https:// or http://";
        const TOKEN: &str = "the token from @BotFather: digits, a colon, then letters and digits";
        const PROXY: &str =
            "an address that starts with http://, https://, socks5:// or socks5h://";
        let web = |text: &str| url(text, &["http", "https"]);
        let proxy = |text: &str| url(text, &["http", "https", "socks5", "socks5h"]);
        Ok(BotConfig {
            api_url: self.get("TELOXIDE_API_URL", WEB, web)?,
            proxy: self.get("TELOXIDE_PROXY", PROXY, proxy)?,
            server: self.server()?,
            operators: self
                .get(
                    "MAKE24_ADMINS",
                    "numeric user ids, as /privacy shows them, with commas between",
                    ids,
                )?
                .unwrap_or_default(),
            pacing: self.get("MAKE24_PACING", "on or off", switch)?.unwrap_or(true),
            enable_inline: self.get("MAKE24_ENABLE_INLINE", "on or off", switch)?.unwrap_or(true),
            set_description: self
                .get("MAKE24_SET_DESCRIPTION", "on or off", switch)?
                .unwrap_or(true),
            webhook_url: self.get("MAKE24_WEBHOOK_URL", WEB, web)?,
            token: self
                .get("TELOXIDE_TOKEN", TOKEN, |t| t.parse().ok())?
                .ok_or(ConfigError::NoToken)?,
        })
    }

    /// A setting from the first place that has it. An empty value counts as none.
    fn get<T>(
        &self,
        name: &str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let flag =
            self.flags.settings().into_iter().find_map(|(n, value)| value.filter(|_| n == name));
        let flag_name =
            name.split_once('_').map_or(name, |(_, rest)| rest).to_lowercase().replace('_', "-");
        let places = [
            flag.map(|value| (value.to_owned(), format!("--{flag_name} ({name})"))),
            (self.environment)(name).map(|value| (value, name.to_owned())),
            self.file
                .get(name)
                .map(|(value, line)| (value.into(), format!("{name} (.env line {line})"))),
        ];
        let found = places.into_iter().flatten().find(|(value, _)| !value.trim().is_empty());
        let parsed = |(value, origin): (String, String)| {
            parse(value.trim()).ok_or(ConfigError::BadValue { origin, expected })
        };
        found.map(parsed).transpose()
    }
}

/// No shell has seen `.env`, so `~` is still there.
fn folder(text: &str) -> Option<PathBuf> {
    match Path::new(text).strip_prefix("~") {
        _ if text.contains(char::REPLACEMENT_CHARACTER) => None,
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(text.into()),
    }
}

fn url(text: &str, schemes: &[&str]) -> Option<Url> {
    Url::parse(text).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host())
}

fn ids(text: &str) -> Option<Vec<PlayerId>> {
    let ids = text.split([',', ';', ' ', '，']).filter(|id| !id.is_empty());
    ids.map(|id| id.parse().ok().map(PlayerId)).collect()
}

fn switch(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "0" => Some(false),
        _ => None,
    }
}
