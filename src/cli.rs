//! The command line.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::{Parser, Subcommand};

use crate::config::{Config, ConfigError, Flags};
use crate::puzzle::{Hand, ParseHandError};
use crate::store::{self, Store, StoreError};
use crate::{bot, terminal};

/// The exit code for a wrong command line, setting or input line.
const MISUSE: u8 = 2;

/// A Telegram bot for the 24 card game. With no command, runs the bot on the token in
/// TELOXIDE_TOKEN.
#[derive(Parser)]
#[command(name = "make24", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal; needs no token
    Play,
    /// List a hand's different solutions, simplest first; exit 1 if it has none
    Solve {
        /// Four cards, such as 3 3 8 8 or A 5 J K
        #[arg(required_unless_present = "all", conflicts_with = "all")]
        cards: Vec<String>,
        /// Solve all 1,820 hands
        #[arg(long)]
        all: bool,
        /// Print a line of JSON for each hand, with its difficulty
        #[arg(long)]
        json: bool,
    },
    /// Judge an answer; exit 0 only if it is right
    Check {
        /// Four cards, such as "3 3 8 8"
        #[arg(required_unless_present = "batch")]
        hand: Option<String>,
        /// The answer, such as "8/(3-8/3)"
        #[arg(required_unless_present = "batch", allow_hyphen_values = true)]
        answer: Option<String>,
        /// Judge JSON lines from standard input: {"hand":"3 3 8 8","answer":"…"}
        #[arg(long, conflicts_with = "hand")]
        batch: bool,
    },
    /// Write all stored data to standard output, as JSON lines
    Export,
    /// Load an export or a backup from standard input
    Import {
        /// Overwrite the data that is there
        #[arg(long)]
        replace: bool,
    },
}

/// Runs the `make24` program on this process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    _ = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).try_init();
    // Any other command's exit code is a verdict, or vouches for the whole output.
    let may_be_cut_short = matches!(cli.command, Some(Command::Solve { all: true, .. }));
    match execute(cli) {
        Ok(code) => code,
        Err(error) if !is_closed_pipe(&error) => fail(&error),
        Err(_) if may_be_cut_short => ExitCode::SUCCESS,
        Err(_) => fail(&anyhow!("the output was closed before all of it was written")),
    }
}

fn fail(error: &anyhow::Error) -> ExitCode {
    _ = writeln!(io::stderr(), "make24: {error:#}");
    let misuse = error.is::<ConfigError>() || error.is::<ParseHandError>();
    if misuse { MISUSE.into() } else { ExitCode::FAILURE }
}

fn execute(Cli { command, flags }: Cli) -> anyhow::Result<ExitCode> {
    let config = || Config::load(flags);
    let success = match command {
        None => {
            let config = config()?.bot()?;
            log_panics();
            block_on(bot::run(config)).map(|()| true)?
        }
        Some(Command::Play) => {
            let config = config()?;
            block_on(terminal::play(&config.data_dir()?, config.standard()?)).map(|()| true)?
        }
        Some(Command::Solve { all: true, json, .. }) => terminal::solve_hands(None, json)?,
        Some(Command::Solve { cards, json, .. }) => {
            terminal::solve_hands(Some(cards.join(" ").parse()?), json)?
        }
        Some(Command::Check { hand: Some(hand), answer: Some(answer), .. }) => {
            terminal::check_one(hand.parse::<Hand>()?, &answer)?
        }
        Some(Command::Check { .. }) => {
            return Ok(if terminal::check_batch()? { ExitCode::SUCCESS } else { MISUSE.into() });
        }
        Some(Command::Export) => export(&config()?.data_dir()?).map(|()| true)?,
        Some(Command::Import { replace }) => {
            import(&config()?.data_dir()?, replace).map(|()| true)?
        }
    };
    Ok(if success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn export(data_dir: &Path) -> anyhow::Result<()> {
    let data_dir = std::path::absolute(data_dir)?;
    if store::format_of(&data_dir)?.is_none() {
        bail!(
            "there is no data in {}; set MAKE24_DATA_DIR to the bot's folder",
            data_dir.display()
        );
    }
    match Store::open(&data_dir) {
        Err(StoreError::Locked(_)) => Err(match store::newest_backup(&data_dir) {
            Some(path) => anyhow!(
                "the bot is running; stop it to export, or use its newest backup, {}",
                path.display()
            ),
            None => anyhow!(
                "the bot is running and has no backup yet in {}; stop it to export",
                data_dir.join("backups").display()
            ),
        }),
        store => Ok(store?.export(io::stdout().lock())?),
    }
}

fn import(data_dir: &Path, replace: bool) -> anyhow::Result<()> {
    let mut text = String::new();
    terminal::input()
        .read_to_string(&mut text)
        .context("cannot read the input; nothing was imported")?;
    let count = store::import(data_dir, &text, replace)?;
    eprintln!("imported {count} records");
    Ok(())
}

/// One thread is ample for all that Telegram lets a bot send, and is the cheapest.
fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // A backup under way must not delay the stop.
    runtime.shutdown_background();
    result
}

/// A panic's own message can quote what a player wrote, so only its place is logged.
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a bug in make24: panicked at {place}");
    }));
}

/// As after `make24 solve --all | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let stored = error.downcast_ref().and_then(|error| match error {
        StoreError::Disk(error) => Some(error),
        _ => None,
    });
    stored
        .or(error.downcast_ref())
        .is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe)
}
