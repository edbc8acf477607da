//! What takes too long to wait for through the binary: idle chats and old lookups.

use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::game::{Clock, Edit, HandView, Key, Lives, Remark, Says, Slot, Venue};
use crate::ids::{MessageId, Player, Stamp, TapId};
use crate::puzzle::{Op, solve};

const ANN: PlayerId = PlayerId(7);
const MINUTE: Duration = Duration::from_secs(60);

/// Ann, alone with a host.
struct Table {
    host: Host,
    announcements: Announcements,
    messages: i32,
    _folder: TempDir,
}

impl Table {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store = Arc::new(Store::open(folder.path()).unwrap());
        let (writer, _) = store.writer().unwrap();
        let standard = Standard { clock: Clock::USUAL, lives: Lives::USUAL };
        let (host, announcements) = Host::new(store, writer, standard, Vec::new());
        Self { host, announcements, messages: 0, _folder: folder }
    }

    fn stamp(&mut self) -> Stamp {
        self.messages += 1;
        Stamp { second: Moment::now().second(), edited: false, message: MessageId(self.messages) }
    }

    /// Returns the last thing that is announced in answer.
    async fn ask(&mut self, action: Action) -> News {
        let stamp = self.stamp();
        let origin = match action {
            Action::Press { .. } => {
                Origin::Tap { id: TapId(self.messages.to_string()), message: stamp.message }
            }
            _ => Origin::Message(stamp),
        };
        let (place, player) =
            (Place::general(ANN.private_chat()), Player { id: ANN, name: "Ann".into() });
        let request = Request {
            place,
            venue: Venue::Private,
            player,
            language: None,
            admin: None,
            origin,
            action,
        };
        self.host.handle(request).await.unwrap();
        self.host.saved().await.unwrap();
        let news = self.announcements.try_recv().unwrap().pop().unwrap().news;
        if let News::Hand(_, view) = &news {
            let receipt = Receipt {
                showing: view.showing,
                stamp: self.stamp(),
                retried: false,
                lag: Duration::ZERO,
            };
            self.host.shown(place, receipt).await.unwrap();
            self.host.saved().await.unwrap();
        }
        news
    }

    async fn hand(&mut self, action: Action) -> HandView {
        match self.ask(action).await {
            News::Hand(_, view) | News::Repeat(view) => view,
            other => panic!("expected a hand, got {other:?}"),
        }
    }

    async fn chats_in_memory_after(&self, idle: Duration) -> usize {
        self.host.tidy(Moment::now() + idle).await.unwrap();
        self.host.rooms.len()
    }
}

fn answer(view: &HandView) -> Action {
    let text = solve(view.deal.unwrap().hand())[0].to_string();
    Action::Say(Says::Text { text, replies_to: None })
}

#[tokio::test]
async fn a_game_with_no_clock_leaves_memory_after_thirty_idle_minutes_and_loses_nothing() {
    let mut table = Table::new();
    let first = table.hand(Action::Practice).await;
    let second = table.hand(answer(&first)).await;
    let (game, round) = (second.showing.game, second.showing.round);
    let press = |edit| Action::Press { game, round, key: Key::Edit(edit) };
    table.ask(press(Edit::Card(Slot::ALL[0]))).await;
    table.ask(press(Edit::Sign(Op::Add))).await;

    assert_eq!(table.chats_in_memory_after(29 * MINUTE).await, 1);
    assert_eq!(table.chats_in_memory_after(30 * MINUTE).await, 0);

    let toast = table.ask(press(Edit::Card(Slot::ALL[1]))).await;
    let News::Toast(_, Some(Toast::Remark(Remark::Working(working)))) = toast else {
        panic!("{toast:?}")
    };
    let [a, b, ..] = second.deal.unwrap().0.map(|card| i64::from(card.rank.value()));
    assert_eq!(working.step.unwrap().result, (a + b).into());
    assert_eq!(table.hand(answer(&second)).await.showing.round, 3);
}

#[tokio::test]
async fn a_game_with_a_running_clock_stays_in_memory() {
    let mut table = Table::new();
    table.hand(Action::Deal(None)).await;
    assert_eq!(table.chats_in_memory_after(60 * MINUTE).await, 1);
}

#[tokio::test]
async fn a_lookup_counts_for_ten_minutes_and_is_then_deleted() {
    let mut table = Table::new();
    let hand = "3 3 8 8".parse().unwrap();
    table.ask(Action::Solve(Some(hand))).await;
    let host = &table.host;
    for (minutes, kept) in [(9, true), (10, false)] {
        let then = Moment::now() + minutes * MINUTE;
        assert_eq!(host.shared.lookups.holds(ANN, hand, then), kept);
        host.tidy(then).await.unwrap();
        assert_eq!(host.writer.ask(|txn| txn.lookups()).await.unwrap().len(), usize::from(kept));
    }
}
