//! teloxide's dispatcher, fed by our own listener, and the count of what it has handled.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures::stream;
use futures::stream::{BoxStream, StreamExt};
use teloxide::dispatching::Dispatcher;
use teloxide::dptree;
use teloxide::error_handlers::IgnoringErrorHandlerSafe;
use teloxide::stop::{StopToken, mk_stop_token};
use teloxide::types::Update;
use teloxide::update_listeners::{AsUpdateStream, UpdateListener};
use tokio::sync::{mpsc, watch};

use super::api::Api;
use super::outbox::Outbox;
use super::updates::{Incoming, Interpreter};
use crate::host::{Host, Report};
use crate::panics::contained;
use crate::store::{Result, StoreError};

/// Updates that may wait for the dispatcher.
const WAITING: usize = 32;
/// How long word of an upgrade may trail the bot's appearance in the new supergroup.
const UPGRADE_WAIT: Duration = Duration::from_secs(5);

/// Where the listener puts updates.
pub struct UpdateQueue {
    updates: mpsc::Sender<Update>,
    submitted: AtomicU64,
    handled: watch::Receiver<u64>,
    host: Arc<Host>,
}

/// Acts on updates.
pub struct Handler {
    pub interpreter: Interpreter,
    pub host: Arc<Host>,
    pub outbox: Arc<Outbox>,
}

impl UpdateQueue {
    /// Starts the dispatcher.
    pub fn start(api: Api, handler: Handler) -> Self {
        let (updates, queue) = mpsc::channel(WAITING);
        let (count, handled) = watch::channel(0);
        let host = Arc::clone(&handler.host);
        tokio::spawn(dispatch(api, Arc::new(handler), queue, count));
        Self { updates, submitted: AtomicU64::new(0), handled, host }
    }

    /// Returns once the updates are handled and what they changed is on disk. Only then may
    /// Telegram be told that they have arrived.
    pub async fn process(&self, updates: impl IntoIterator<Item = Update>) -> Result<()> {
        for update in updates {
            let room = self.updates.reserve().await.map_err(|_| StoreError::Stopped)?;
            self.submitted.fetch_add(1, Ordering::Relaxed);
            room.send(update);
        }
        let submitted = self.submitted.load(Ordering::Relaxed);
        let mut handled = self.handled.clone();
        handled.wait_for(|handled| *handled >= submitted).await.map_err(|_| StoreError::Stopped)?;
        self.host.saved().await
    }
}

impl Handler {
    async fn handle(&self, update: &Update) -> Result<()> {
        match self.interpreter.interpret(update) {
            Some(Incoming::Request(request)) => self.host.handle(*request).await,
            Some(Incoming::Report(report)) => self.host.report(report).await,
            Some(Incoming::JoinedOrUpgraded(group, language)) => {
                // By then, a supergroup that was a group has inherited that it was welcomed.
                let host = Arc::clone(&self.host);
                tokio::spawn(contained(async move {
                    tokio::time::sleep(UPGRADE_WAIT).await;
                    host.report(Report::Joined(group, language)).await
                }));
                Ok(())
            }
            Some(Incoming::Unreachable(place, unreachable)) => {
                self.outbox.bar(place, unreachable).await
            }

            Some(Incoming::StrayTap(tap)) => {
                self.outbox.toast(tap, None, None);
                Ok(())
            }
            None => Ok(()),
        }
    }
}

async fn dispatch(
    api: Api,
    handler: Arc<Handler>,
    mut queue: mpsc::Receiver<Update>,
    count: watch::Sender<u64>,
) {
    let endpoint = dptree::endpoint(move |update: Update| {
        let (handler, count) = (Arc::clone(&handler), count.clone());
        async move {
            contained(handler.handle(&update)).await;
            count.send_modify(|handled| *handled += 1);
            Ok::<(), Infallible>(())
        }
    });
    // Handlers never wait for the network, so one worker serves all chats, in order. teloxide's
    // default, a worker for each chat, would cost far more memory than the games do.
    let mut dispatcher =
        Dispatcher::builder(api.bot(), endpoint).distribution_function(|_| Some(())).build();
    // The dispatcher starts with a getMe of its own, which can fail.
    let errors = IgnoringErrorHandlerSafe::new;
    let mut is_logged = false;
    while let Err(error) = dispatcher.try_dispatch_with_listener(Feed(&mut queue), errors()).await {
        if !std::mem::replace(&mut is_logged, true) {
            let error = api.without_token(&error.to_string());
            tracing::warn!("cannot start to handle updates ({error}); trying again");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

struct Feed<'a>(&'a mut mpsc::Receiver<Update>);

impl<'a> AsUpdateStream<'a> for Feed<'_> {
    type StreamErr = Infallible;
    type Stream = BoxStream<'a, std::result::Result<Update, Infallible>>;

    fn as_stream(&'a mut self) -> Self::Stream {
        stream::poll_fn(|cx| self.0.poll_recv(cx)).map(Ok).boxed()
    }
}

impl UpdateListener for Feed<'_> {
    type Err = Infallible;

    /// The feed ends when the [`UpdateQueue`] is dropped, so the token has nothing to do.
    fn stop_token(&mut self) -> StopToken {
        mk_stop_token().0
    }
}
