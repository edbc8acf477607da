//! `make24 play`: the same host and rules, with a prompt in place of Telegram.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::prompt::Prompt;
use super::user::language;
use crate::command::Command;
use crate::game::{ChatKind, Input, Standard, Vote};
use crate::host::{
    Action, Announcement, Deliveries, GameResult, Host, HostConfig, Origin, Outputs, Page, Request,
    Rights, RunResult, Summary,
};
use crate::ids::{MessageId, Place, Player, PlayerId, Stamp};
use crate::store::Store;
use crate::text::{Words, plain};
use crate::time::Moment;

const PLAYER: PlayerId = PlayerId(1);
const PLACE: Place = Place::Screen(PLAYER);
const TICK: Duration = Duration::from_millis(250);

struct Session {
    host: Arc<Host>,
    player: Player,
    words: Words,
    prompt: Prompt,
    /// Lines typed are numbered like a chat's messages.
    messages: i32,
    playing: bool,
    leaving: bool,
    deadline: Option<Moment>,
}

/// Keeps its own data under `data_dir`, so that it works beside a running bot.
pub async fn play(data_dir: &Path, standard: Standard) -> anyhow::Result<()> {
    let store = Arc::new(Store::open(&data_dir.join("terminal"))?);
    let (writer, failure) = store.writer()?;
    let config = HostConfig {
        standard,
        hold_under: Duration::ZERO,
        operators: Vec::new(),
        has_table: false,
    };
    let (host, Outputs { screens: deliveries, .. }) = Host::new(store, writer, config);
    let host = Arc::new(host);
    let name = ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
    let mut session = Session {
        host: Arc::clone(&host),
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
        Err(error) = host.keep_screen_clocks() => Err(error.into()),
        result = session.run(deliveries) => result,
    }
}

impl Session {
    async fn run(&mut self, mut deliveries: Deliveries) -> anyhow::Result<()> {
        self.print(&self.words.say("help-terminal"))?;
        self.host.renumber(PLAYER).await?;
        self.host.recover().await?;
        self.ask(Action::Play(None, None)).await?;
        let mut tick = tokio::time::interval(TICK);
        loop {
            self.catch_up(&mut deliveries).await?;
            tokio::select! {
                biased;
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
            self.ask(Action::Say(Input::Vote(Vote::Stop))).await?;
            self.catch_up(&mut deliveries).await?;
        }
        Ok(self.host.saved().await?)
    }

    async fn read(&mut self, line: &str) -> anyhow::Result<()> {
        let text = || Action::Say(Input::Text { text: line.into(), replies_to: None });
        match Command::find(line).map_or_else(text, |command| command.action()) {
            Action::Top(_) => self.print_top().await,
            action @ (Action::Say(_)
            | Action::Play(..)
            | Action::Solve(_)
            | Action::Coach(_)
            | Action::Stats
            | Action::Help
            | Action::Misuse(_)) => self.ask(action).await,
            _ => self.print(&self.words.say("help-terminal")),
        }
    }

    async fn ask(&mut self, action: Action) -> anyhow::Result<()> {
        let request = Request {
            place: PLACE,
            thread: None,
            chat_kind: ChatKind::Private,
            player: self.player.clone(),
            language: Some(language()),
            rights: Rights::Unchecked,
            origin: Origin::Message(self.stamp()),
            action,
        };
        Ok(self.host.handle(request).await?)
    }

    /// Prints all that has happened, before the next line is read.
    async fn catch_up(&mut self, deliveries: &mut Deliveries) -> anyhow::Result<()> {
        self.host.saved().await?;
        while let Ok(batch) = deliveries.try_recv() {
            for delivery in batch {
                self.tell(delivery.announcement).await?;
            }
        }
        Ok(())
    }

    async fn tell(&mut self, announcement: Announcement) -> anyhow::Result<()> {
        let words = self.words;
        match announcement {
            Announcement::Hand(reason, view) => {
                self.print(&words.hand(Some(&reason), &view, false))?;
                self.playing = true;
                self.deadline = view.clock.map(|clock| Moment::now() + clock.duration());
                Ok(())
            }
            Announcement::Result(summary) => {
                (self.playing, self.deadline) = (false, None);
                let result = match summary.result {
                    // There is no world here to rank in.
                    GameResult::Run(run) => GameResult::Run(RunResult { rank: None, ..run }),
                    other => other,
                };
                self.print(&words.summary(&Summary { result, ..*summary }))?;
                self.print_top().await?;
                if self.leaving { Ok(()) } else { self.print(&words.say("terminal-again")) }
            }
            // The opening request may come just after a recovered hand was shown again.
            Announcement::Repeat(_) if self.playing && self.messages == 1 => Ok(()),
            Announcement::Repeat(view) => {
                self.playing = true;
                self.print(&words.hand(None, &view, false))
            }
            Announcement::Remark(player, _, remark) => self.print(&words.remark(&player, &remark)),
            Announcement::Notice(_, notice) => self.print(&words.notice(&notice)),
            Announcement::Page(_, page) if matches!(*page, Page::Help(_)) => {
                self.print(&format!("{}\n{}", words.say("help-rules"), words.say("help-terminal")))
            }
            Announcement::Page(_, page) => self.print(&words.page(&page, &|_| None)),
            _ => Ok(()),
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
