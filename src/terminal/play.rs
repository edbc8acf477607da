//! `make24 play`: the same host and rules, with a prompt in place of Telegram.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::prompt::Prompt;
use super::user::language;
use crate::command::Command;
use crate::game::{Hearing, Motion, Receipt, Says, Standard, Venue};
use crate::host::{
    Action, Announcements, Final, Host, News, Origin, Page, Request, RunResult, Summary, Usage,
};
use crate::ids::{ChatId, MessageId, Place, Player, PlayerId, Stamp};
use crate::store::Store;
use crate::text::{Words, plain};
use crate::time::Moment;

const PLAYER: PlayerId = PlayerId(1);
const TICK: Duration = Duration::from_millis(250);

struct Sitting {
    host: Host,
    player: Player,
    words: Words,
    prompt: Prompt,
    /// Lines typed and hands shown are numbered like a chat's messages.
    messages: i32,
    playing: bool,
    leaving: bool,
    deadline: Option<Moment>,
}

/// Keeps its own data under `data_dir`, so that it works beside a running bot.
pub async fn play(data_dir: &Path, standard: Standard) -> anyhow::Result<()> {
    let store = Arc::new(Store::open(&data_dir.join("terminal"))?);
    let (writer, failure) = store.writer()?;
    let (host, announcements) = Host::new(store, writer, standard, Vec::new());
    let name = ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
    let mut sitting = Sitting {
        host,
        player: Player { id: PLAYER, name: name.unwrap_or_default().into() },
        words: Words::new(language(), false),
        prompt: Prompt::open()?,
        messages: 0,
        playing: false,
        leaving: false,
        deadline: None,
    };
    tokio::select! {
        biased;
        Ok(error) = failure => Err(error.into()),
        result = sitting.run(announcements) => result,
    }
}

impl Sitting {
    async fn run(&mut self, mut announcements: Announcements) -> anyhow::Result<()> {
        self.print(&self.words.say("help-terminal"))?;
        self.host.renumber(place()).await?;
        self.host.recover().await?;
        self.ask(Action::Deal(None)).await?;
        let mut tick = tokio::time::interval(TICK);
        loop {
            self.catch_up(&mut announcements).await?;
            tokio::select! {
                biased;
                () = self.host.overdue() => {
                    self.host.heard(Hearing { until: Moment::now(), ..Hearing::default() }).await?;
                }
                line = self.prompt.line() => match line.as_deref().map(str::trim) {
                    None | Some("/quit" | "/exit" | "quit" | "exit") => break,
                    Some("") => {}
                    Some(line) => self.read(line).await?,
                },
                _ = tick.tick() => self.count_down()?,
            }
        }
        self.leaving = true;
        if self.playing {
            self.ask(Action::Say(Says::Move(Motion::Stop))).await?;
            self.catch_up(&mut announcements).await?;
        }
        Ok(self.host.saved().await?)
    }

    async fn read(&mut self, line: &str) -> anyhow::Result<()> {
        let text = || Action::Say(Says::Text { text: line.into(), replies_to: None });
        match Command::find(line).map_or_else(text, |command| command.action()) {
            Action::Top(_) => self.print_top().await,
            action @ (Action::Say(_)
            | Action::Deal(_)
            | Action::Practice
            | Action::Solve(_)
            | Action::Stats
            | Action::Help
            | Action::Misuse(Usage::Deal | Usage::Solve)) => self.ask(action).await,
            _ => self.print(&self.words.say("help-terminal")),
        }
    }

    async fn ask(&mut self, action: Action) -> anyhow::Result<()> {
        let request = Request {
            place: place(),
            venue: Venue::Private,
            player: self.player.clone(),
            language: Some(language()),
            admin: None,
            origin: Origin::Message(self.stamp()),
            action,
        };
        self.host.handle(request).await?;
        Ok(())
    }

    /// Prints all that has happened, before the next line is read.
    async fn catch_up(&mut self, announcements: &mut Announcements) -> anyhow::Result<()> {
        self.host.saved().await?;
        while let Ok(batch) = announcements.try_recv() {
            for announcement in batch {
                self.tell(announcement.news).await?;
            }
        }
        Ok(())
    }

    async fn tell(&mut self, news: News) -> anyhow::Result<()> {
        let words = self.words;
        match news {
            News::Hand(occasion, view) => {
                self.print(&words.hand(Some(&occasion), &view, false))?;
                self.playing = true;
                self.deadline = view.clock.map(|clock| Moment::now() + clock.duration());
                let receipt = Receipt {
                    showing: view.showing,
                    stamp: self.stamp(),
                    retried: false,
                    lag: Duration::ZERO,
                };
                Ok(self.host.shown(place(), receipt).await?)
            }
            News::Result(summary) => {
                (self.playing, self.deadline) = (false, None);
                let result = match summary.result {
                    // There is no world here to rank in.
                    Final::Run(run) => Final::Run(RunResult { rank: None, ..run }),
                    other => other,
                };
                self.print(&words.summary(&Summary { result, ..*summary }))?;
                self.host.delivered(place(), summary.game).await?;
                self.print_top().await?;
                if self.leaving { Ok(()) } else { self.print(&words.say("terminal-again")) }
            }
            News::Repeat(view) => {
                self.playing = true;
                self.print(&words.hand(None, &view, false))
            }
            News::Remark(player, _, remark) => self.print(&words.remark(&player, &remark)),
            News::Notice(_, notice) => self.print(&words.notice(notice)),
            News::Page(_, page) if matches!(*page, Page::Help) => {
                self.print(&format!("{}\n{}", words.say("help-rules"), words.say("help-terminal")))
            }
            News::Page(_, page) => self.print(&words.page(&page, &|id| id.to_string())),
            News::Relabel(..) | News::Spreadsheet(_) | News::Toast(..) => Ok(()),
        }
    }

    async fn print_top(&mut self) -> anyhow::Result<()> {
        let runs = self.host.best_runs(PLAYER).await?;
        self.print(&self.words.best_runs(&runs))
    }

    fn count_down(&mut self) -> anyhow::Result<()> {
        let left = self.deadline.map(|deadline| deadline.since(Moment::now()).as_secs_f64().ceil());
        self.prompt.count_down(left.map(|left| self.words.seconds(left as u64)))
    }

    fn print(&mut self, html: &str) -> anyhow::Result<()> {
        self.prompt.print(&plain(html))
    }

    fn stamp(&mut self) -> Stamp {
        self.messages += 1;
        Stamp { second: Moment::now().second(), edited: false, message: MessageId(self.messages) }
    }
}

fn place() -> Place {
    Place::general(ChatId(PLAYER.0))
}
