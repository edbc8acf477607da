//! `make24 play`: the same host and rules, with a prompt in place of Telegram.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::line::Line;
use super::prompt::Prompt;
use super::user::language;
use crate::command::Command;
use crate::game::{HandView, Input, Move, ShowId, ShowReason, Standard, Vote};
use crate::host::{
    Action, Addressee, Announcement, Deliveries, Host, HostConfig, Origin, Outputs, Report,
    Request, Screens, View,
};
use crate::ids::{MessageId, Place, Player, PlayerId, Stamp};
use crate::store::Store;
use crate::text::{Chat, Links, Words, plain};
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
        has_chats: false,
        screens: Screens::Terminal,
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
        self.host.report(Report::Renumbered(PLAYER)).await?;
        self.host.recover().await?;
        let deal = Command { name: "deal".into(), addressee: None, arguments: "" };
        self.ask(deal.action(Addressee::Anyone, true)).await?;
        let opening = self.news().await?;
        self.print(&self.words.say("help-terminal"))?;
        self.tell_all(opening)?;
        let mut tick = tokio::time::interval(TICK);
        loop {
            tokio::select! {
                biased;
                line = self.prompt.line() => match line.as_deref().map_or(Line::Quit, Line::read) {
                    Line::Quit => break,
                    Line::Empty => self.turn_over().await?,

                    Line::Privacy => self.print(&self.words.terminal_privacy(&self.folder))?,
                    Line::Ask(action, names_a_game) => {
                        self.make_way_for(&action, names_a_game).await?;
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
    async fn make_way_for(&mut self, action: &Action, names_a_game: bool) -> anyhow::Result<()> {
        match action {
            // Words are a move only if the game has something to say to them.
            Action::Say(Input::Text { .. }) => {}
            Action::Say(_) => self.is_unasked = false,
            _ if names_a_game && self.is_unasked => {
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
        let origin = Origin::Message(self.stamp());
        let request = Request::direct(PLACE, self.player.clone(), language(), origin, action);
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
        self.tell_all(news)
    }

    fn tell_all(&mut self, news: Vec<Announcement>) -> anyhow::Result<()> {
        news.into_iter().try_for_each(|announcement| self.tell(announcement))
    }

    fn tell(&mut self, announcement: Announcement) -> anyhow::Result<()> {
        let words = self.words;
        let chat = Chat { words, links: &Links::default(), id: PLAYER.private_chat() };
        let html = |view: View| view.message(chat).unwrap_or_default().html;
        match announcement {
            Announcement::Hand(reason, view, above) => {
                self.is_unasked = self.messages == 1 && matches!(reason, ShowReason::Start);
                self.show(Some(&reason), view, above)
            }
            Announcement::Result(_, view) => {
                (self.hand, self.deadline, self.is_unasked) = (None, None, false);
                self.prompt.forget_typing()?;
                self.print(&html(view))?;
                if self.leaving { Ok(()) } else { self.print(&words.say("terminal-again")) }
            }
            // The opening request may come just after a recovered hand was shown again.
            Announcement::Repeat(_) if self.hand.is_some() && self.messages == 1 => Ok(()),
            Announcement::Repeat(view) => self.show(None, view, String::new()),
            Announcement::Remark(player, _, remark) => {
                self.is_unasked = false;
                self.print(&words.remark(&player, &remark))
            }
            Announcement::Notice(_, notice) => self.print(&words.notice(&notice)),
            Announcement::View(_, view) => self.print(&html(view)),
            _ => Ok(()),
        }
    }

    fn show(
        &mut self,
        reason: Option<&ShowReason>,
        view: HandView,
        above: String,
    ) -> anyhow::Result<()> {
        let which = |view: &HandView| (view.show_id.game, view.show_id.round);
        if self.hand.as_ref().map(which) != Some(which(&view)) {
            self.prompt.forget_typing()?;
        }
        self.print(&self.words.hand(reason, &view, above, false))?;
        self.deadline = view.deal.and(view.time).map(|(left, _)| Moment::steady() + left);
        self.hand = Some(view);
        Ok(())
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
