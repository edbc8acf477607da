//! `make24 play`: the same host and rules, with a prompt in place of Telegram.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::line::Line;
use super::prompt::Prompt;
use super::settings;
use super::user::language;
use crate::game::{ChatKind, HandView, Input, Move, ShowId, ShowReason, Standard, Vote};
use crate::host::{
    Action, Announcement, Deliveries, GameResult, Host, HostConfig, Origin, Outputs, Page, Request,
    Rights,
};
use crate::ids::{MessageId, Place, Player, PlayerId, Stamp};
use crate::store::Store;
use crate::text::{Words, plain};
use crate::time::Moment;

const PLAYER: PlayerId = PlayerId(1);
const PLACE: Place = Place::Screen(PLAYER);
const TICK: Duration = Duration::from_millis(250);
const STOP: Action = Action::Say(Input::Vote(Vote::Stop));

struct Session {
    host: Arc<Host>,
    deliveries: Deliveries,
    folder: PathBuf,
    player: Player,
    words: Words,
    prompt: Prompt,
    /// Lines typed are numbered like a chat's messages.
    messages: i32,
    /// The latest of the game under way.
    hand: Option<HandView>,
    /// The game is the run that the sitting opened with, and nothing has been played in it.
    is_unasked: bool,
    leaving: bool,
    deadline: Option<Moment>,
}

/// Keeps its own data under `data_dir`, so that it works beside a running bot.
pub async fn play(data_dir: &Path, standard: Standard) -> anyhow::Result<()> {
    let folder = data_dir.join("terminal");
    let store = Arc::new(Store::open(&folder)?);
    if let Err(error) = store.rewrite_if_due(Moment::now().day()) {
        tracing::warn!("cannot rewrite the database: {error}");
    }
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
        deliveries,
        folder: std::path::absolute(folder)?,
        player: Player { id: PLAYER, name: name.unwrap_or_default().into() },
        words: Words::for_terminal(language()),
        prompt: Prompt::open()?,
        messages: 0,
        hand: None,
        is_unasked: false,
        leaving: false,
        deadline: None,
    };
    tokio::select! {
        biased;
        Ok(error) = failure => Err(error.into()),
        Err(error) = host.keep_screen_clocks() => Err(error.into()),
        result = session.run() => result,
    }
}

impl Session {
    async fn run(&mut self) -> anyhow::Result<()> {
        self.host.renumber(PLAYER).await?;
        self.host.recover().await?;
        self.ask(Action::Play(None, None)).await?;
        let opening = self.news().await?;
        self.print(&self.words.say("help-terminal"))?;
        self.tell_all(opening).await?;
        let mut tick = tokio::time::interval(TICK);
        loop {
            tokio::select! {
                biased;
                line = self.prompt.line() => match line.as_deref().map_or(Line::Quit, Line::read) {
                    Line::Quit => break,
                    Line::Empty => self.turn_over().await?,
                    Line::Help => self.print_help()?,
                    Line::Top => self.print_top().await?,
                    Line::Privacy => self.print(&self.words.terminal_privacy(&self.folder))?,
                    Line::Ask(action) => {
                        self.make_way_for(&action).await?;
                        self.ask(action).await?;
                    }
                },
                _ = tick.tick() => {}
            }
            self.catch_up().await?;
            self.count_down()?;
        }
        self.leaving = true;
        if self.hand.is_some() {
            self.ask(STOP).await?;
            self.catch_up().await?;
        }
        Ok(self.host.saved().await?)
    }

    /// The run that was dealt unasked gives way to any other game, until it is played.
    async fn make_way_for(&mut self, action: &Action) -> anyhow::Result<()> {
        match action {
            Action::Say(_) => self.is_unasked = false,
            Action::Play(Some(_), _) | Action::Play(_, Some(_)) | Action::Sets(_)
                if self.is_unasked =>
            {
                self.ask(STOP).await?;
                self.news().await?;
                (self.hand, self.deadline, self.is_unasked) = (None, None, false);
            }
            _ => {}
        }
        Ok(())
    }

    /// Enter does for a hand that lies face down what Next does in a chat.
    async fn turn_over(&mut self) -> anyhow::Result<()> {
        match self.hand.as_ref().filter(|hand| hand.deal.is_none()).map(|hand| hand.show_id) {
            Some(ShowId { game, round, .. }) => {
                self.ask(Action::Move { game, round, action: Move::Next }).await
            }
            None => Ok(()),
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

    /// All that has happened since the last call. It comes in the language that is now chosen.
    async fn news(&mut self) -> anyhow::Result<Vec<Announcement>> {
        self.host.saved().await?;
        let mut news = Vec::new();
        while let Ok(batch) = self.deliveries.try_recv() {
            for delivery in batch {
                self.words = Words::for_terminal(delivery.language);
                news.push(delivery.announcement);
            }
        }
        Ok(news)
    }

    /// Prints all that has happened, before the next line is read.
    async fn catch_up(&mut self) -> anyhow::Result<()> {
        let news = self.news().await?;
        self.tell_all(news).await
    }

    async fn tell_all(&mut self, news: Vec<Announcement>) -> anyhow::Result<()> {
        for announcement in news {
            self.tell(announcement).await?;
        }
        Ok(())
    }

    async fn tell(&mut self, announcement: Announcement) -> anyhow::Result<()> {
        let words = self.words;
        match announcement {
            Announcement::Hand(reason, view) => {
                self.is_unasked = self.messages == 1 && matches!(reason, ShowReason::Start);
                self.show(Some(&reason), view)
            }
            Announcement::Result(summary) => {
                (self.hand, self.deadline, self.is_unasked) = (None, None, false);
                self.prompt.forget_typing()?;
                self.print(&words.summary(&summary))?;
                if matches!(summary.result, GameResult::Run(_)) {
                    self.print_top().await?;
                }
                if self.leaving { Ok(()) } else { self.print(&words.say("terminal-again")) }
            }
            // The opening request may come just after a recovered hand was shown again.
            Announcement::Repeat(_) if self.hand.is_some() && self.messages == 1 => Ok(()),
            Announcement::Repeat(view) => self.show(None, view),
            Announcement::Remark(player, _, remark) => self.print(&words.remark(&player, &remark)),
            Announcement::Notice(_, notice) => self.print(&words.notice(&notice)),
            Announcement::Page(_, page) => match &*page {
                Page::Help(_) => self.print_help(),
                Page::Settings(page) => self.print(&settings::show(words, page)),
                page => self.print(&words.page(page, &|_| None)),
            },
            _ => Ok(()),
        }
    }

    fn show(&mut self, reason: Option<&ShowReason>, view: HandView) -> anyhow::Result<()> {
        let which = |view: &HandView| (view.show_id.game, view.show_id.round);
        if self.hand.as_ref().map(which) != Some(which(&view)) {
            self.prompt.forget_typing()?;
        }
        self.print(&self.words.hand(reason, &view, false))?;
        self.deadline = view.deal.and(view.time).map(|(left, _)| Moment::steady() + left);
        self.hand = Some(view);
        Ok(())
    }

    fn print_help(&mut self) -> anyhow::Result<()> {
        let words = self.words;
        self.print(&format!("{}\n{}", words.say("help-rules"), words.say("help-terminal")))
    }

    async fn print_top(&mut self) -> anyhow::Result<()> {
        let runs = self.host.best_runs(PLAYER).await?;
        self.print(&self.words.best_runs(&runs))
    }

    fn count_down(&mut self) -> anyhow::Result<()> {
        let left =
            self.deadline.map(|deadline| deadline.since(Moment::steady()).as_secs_f64().ceil());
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
