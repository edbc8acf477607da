//! The command line.

mod data;
mod lesson;

use std::io;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Parser, Subcommand};

use crate::config::{Config, ConfigError, Flags};
use crate::game::Deck;
use crate::ids::ChatId;
use crate::puzzle::Puzzle;
use crate::store::StoreError;
use crate::telegram::Failure;
use crate::terminal::{BadCards, GoalFlags};
use crate::{doctor, service, store, terminal};

/// The exit code for a wrong command line, setting, token or input line: what no restart mends.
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
    /// Serve the table to browsers, for guests; needs no token
    Serve,
    /// Serve the table to this network for a class, and open it in the browser
    Lesson,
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
        #[command(flatten)]
        goal: GoalFlags,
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
        #[arg(long, conflicts_with_all = ["hand", "target", "signs", "whole"])]
        batch: bool,
        #[command(flatten)]
        goal: GoalFlags,
    },
    /// Check the set-up at Telegram and on this machine; exit 1 at a fault
    Doctor {
        /// Send this chat one of each kind of message
        #[arg(long, value_name = "ID", allow_negative_numbers = true)]
        chat: Option<i64>,
    },
    /// Write all stored data to standard output, as JSON lines
    Export,
    /// Load an export or a backup
    Import {
        /// The file to load, in place of standard input
        file: Option<PathBuf>,
        /// Overwrite the data that is there
        #[arg(long)]
        replace: bool,
    },
    /// Rebuild damaged data from the records that can still be read
    AcceptLoss,
}

/// Runs the `make24` program on this process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    _ = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).try_init();
    log_panics();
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
    let misuse = error.is::<ConfigError>()
        || error.is::<BadCards>()
        || error.downcast_ref() == Some(&Failure::Unauthorized);
    if misuse { MISUSE.into() } else { ExitCode::FAILURE }
}

fn execute(Cli { command, flags }: Cli) -> anyhow::Result<ExitCode> {
    let config = || Config::load(flags);
    let success = match command {
        None => {
            let config = config()?.bot()?;
            let folder = config.server.data_dir.clone();
            data::advising(&folder, || {
                block_on(service::run(&config.server, Some(&config), |_| {}))
            })
            .map(|()| true)?
        }
        Some(Command::Serve) => {
            let config = config()?.server()?;
            data::advising(&config.data_dir, || block_on(service::run(&config, None, |_| {})))
                .map(|()| true)?
        }
        Some(Command::Lesson) => {
            let config = config()?.lesson()?;
            data::advising(&config.data_dir.clone(), || block_on(lesson::run(config)))
                .map(|()| true)?
        }
        Some(Command::Doctor { chat }) => block_on(doctor::examine(&config()?, chat.map(ChatId)))?,
        Some(Command::Play) => {
            let config = config()?;
            let (folder, standard) = (config.data_dir()?, config.standard()?);
            let play = || block_on(terminal::play(&folder, standard));
            data::advising(&folder.join("terminal"), play).map(|()| true)?
        }
        Some(Command::Solve { all: true, json, goal, .. }) => {
            terminal::solve_hands(Puzzle::all(4, Deck::Full.highest(), goal.goal()), true, json)?
        }
        Some(Command::Solve { cards, json, goal, .. }) => {
            terminal::solve_hands([goal.puzzle(&cards.join(" "))?], false, json)?
        }
        Some(Command::Check { hand: Some(hand), answer: Some(answer), goal, .. }) => {
            terminal::check_one(goal.puzzle(&hand)?, &answer)?
        }
        Some(Command::Check { .. }) => {
            return Ok(if terminal::check_batch()? { ExitCode::SUCCESS } else { MISUSE.into() });
        }
        Some(Command::Export) => data::export(&config()?.data_dir()?).map(|()| true)?,
        Some(Command::Import { file, replace }) => {
            data::import(&config()?.data_dir()?, file.as_deref(), replace).map(|()| true)?
        }
        Some(Command::AcceptLoss) => data::accept_loss(&config()?.data_dir()?).map(|()| true)?,
    };
    Ok(if success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// One thread is ample for all that Telegram lets a bot send, and is the cheapest.
fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // A backup under way must not delay the stop.
    runtime.shutdown_background();
    result
}

/// A panic's own message can quote what a player wrote, so only its place is logged.
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        if store::expects_panic() {
            return;
        }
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
