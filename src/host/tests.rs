//! What cannot be reached or waited for through the binary: idle venues, old lookups, a panic half
//! way through a job, and a job that reaches into another venue.

use std::time::Duration;

use tempfile::TempDir;

use super::replies::Audience;
use super::*;
use crate::game::{
    ChatKind, Clock, Edit, HandView, Input, Key, Lives, Points, Remark, Slot, Standard,
};
use crate::ids::{ChatId, MessageId, Place, Player, Stamp, TapId, VenueId};
use crate::puzzle::{Op, solve};
use crate::store::{DueRange, Lookup, PlayerRecord};

const ANN: PlayerId = PlayerId(7);
const HOME: VenueId = VenueId::Player(ANN);
const MINUTE: Duration = Duration::from_secs(60);

/// Ann, alone with a host.
struct Harness {
    host: Host,
    deliveries: Deliveries,
    to_chats: Deliveries,
    messages: i32,
    _folder: TempDir,
}

impl Harness {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store = Arc::new(Store::open(folder.path()).unwrap());
        let (writer, _) = store.writer().unwrap();
        let standard = Standard { clock: Clock::USUAL, lives: Lives::USUAL };
        let (host, Outputs { screens: deliveries, chats: to_chats }) = Host::new(
            store,
            writer,
            HostConfig {
                standard,
                hold_under: Duration::ZERO,
                operators: Vec::new(),
                has_chats: true,
                screens: Screens::Terminal,
            },
        );
        Self { host, deliveries, to_chats, messages: 0, _folder: folder }
    }

    fn stamp(&mut self) -> Stamp {
        self.messages += 1;
        Stamp { second: Moment::now().second(), edited: false, message: MessageId(self.messages) }
    }

    fn request(&mut self, action: Action) -> Request {
        let stamp = self.stamp();
        let origin = match action {
            Action::Press { .. } => {
                Origin::Tap { id: TapId(self.messages.to_string()), message: stamp.message }
            }
            _ => Origin::Message(stamp),
        };
        Request {
            labels: Default::default(),
            place: Place::Screen(ANN),
            thread: None,
            chat_kind: ChatKind::Private,
            player: Player { id: ANN, name: "Ann".into() },
            language: None,
            rights: Rights::Unchecked,
            origin,
            action,
        }
    }

    async fn last_delivery(&mut self) -> Option<Delivery> {
        self.host.saved().await.unwrap();
        self.deliveries.try_recv().ok()?.pop()
    }

    /// Returns the last thing that is announced in answer.
    async fn ask(&mut self, action: Action) -> Announcement {
        let request = self.request(action);
        self.host.handle(request).await.unwrap();
        self.last_delivery().await.unwrap().announcement
    }

    async fn hand(&mut self, action: Action) -> HandView {
        match self.ask(action).await {
            Announcement::Hand(_, view, _) | Announcement::Repeat(view) => view,
            _ => panic!("expected a hand"),
        }
    }

    async fn venues_in_memory_after(&self, idle: Duration) -> usize {
        self.host.shared.venues.retain(|_, venue| !venue.is_idle(Moment::steady() + idle));
        self.host.shared.venues.len()
    }
}

fn typed(command: &str) -> Action {
    crate::command::Command::find(command).unwrap().action(Addressee::Anyone, true)
}

fn answer(view: &HandView) -> Action {
    let text = solve(view.deal.unwrap().hand())[0].to_string();
    Action::Say(Input::Text { text, replies_to: None })
}

#[tokio::test]
async fn a_game_with_no_clock_leaves_memory_after_thirty_idle_minutes_and_loses_nothing() {
    let mut ann = Harness::new();
    let first = ann.hand(typed("/practice")).await;
    let second = ann.hand(answer(&first)).await;
    let (game, round) = (second.show_id.game, second.show_id.round);
    let press = |edit| Action::Press { game, round, key: Key::Edit(edit) };
    ann.ask(press(Edit::Card(Slot::ALL[0]))).await;
    ann.ask(press(Edit::Sign(Op::Add))).await;

    assert_eq!(ann.venues_in_memory_after(29 * MINUTE).await, 1);
    assert_eq!(ann.venues_in_memory_after(30 * MINUTE).await, 0);

    let toast = ann.ask(press(Edit::Card(Slot::ALL[1]))).await;
    let Announcement::Toast(_, Some(Toast::Remark(Remark::Piles(piles)))) = toast else {
        panic!("expected the piles")
    };
    let [a, b, ..] =
        second.deal.unwrap().cards().into_inner().map(|card| i64::from(card.rank.value()));
    assert_eq!(piles.step.unwrap().result, (a + b).into());
    assert_eq!(ann.hand(answer(&second)).await.show_id.round, 3);
}

#[tokio::test]
async fn a_game_with_a_running_clock_stays_in_memory() {
    let mut ann = Harness::new();
    ann.hand(typed("/deal")).await;
    assert_eq!(ann.venues_in_memory_after(60 * MINUTE).await, 1);
}

#[tokio::test]
async fn a_lookup_counts_for_ten_minutes_and_then_falls_due() {
    let mut ann = Harness::new();
    let hand = "3 3 8 8".parse().unwrap();
    ann.ask(typed("/solve 3 3 8 8")).await;
    let ahead = Lookup::new(ANN, hand, Moment::now() + 60 * MINUTE);
    assert!(!ahead.counts(Moment::now()), "it was dated by a wrong clock");
    let stored =
        ann.host.writer.ask(move |txn| txn.get::<Lookup>((ANN, hand))).await.unwrap().unwrap();
    assert_eq!(
        [9, 10].map(|minutes| stored.counts(Moment::now() + minutes * MINUTE)),
        [true, false]
    );
    for (minutes, count) in [(9, 0), (10, 1)] {
        let then = Moment::now() + minutes * MINUTE;
        let due = move |txn: &mut Txn| DueRange::new(Moment(0), then).next(txn, then);
        assert_eq!(ann.host.writer.ask(due).await.unwrap().unwrap_or_default().len(), count);
    }
}

#[tokio::test]
async fn a_job_that_panics_after_its_move_is_saved_leaves_the_game_as_it_was() {
    let mut ann = Harness::new();
    let first = ann.hand(typed("/deal")).await;
    let right = ann.request(answer(&first));
    let half_done = |job: &mut Job| {
        rights::submit(job, right)?;
        panic!("a bug")
    };
    ann.host.queue(half_done).await.unwrap();
    assert!(ann.last_delivery().await.is_none());

    let second = ann.hand(answer(&first)).await;
    assert_eq!((second.show_id.round, second.points), (2, Points(10)));
    let record = ann.host.writer.ask(|txn| txn.get::<PlayerRecord>(ANN)).await.unwrap();
    assert_eq!(record.unwrap().solved, 1);
}

#[tokio::test]
async fn a_move_in_one_venue_reaches_another_player_where_they_are_and_in_their_language() {
    let mut ann = Harness::new();
    ann.hand(typed("/deal")).await;
    ann.ask(Action::of_button("set:language:zh").unwrap()).await;
    let tell_ann = |games: &mut games::Games| {
        games.out.tell(Audience::Player(ANN), Announcement::Notice(None, Notice::new("saved")));
        Ok(())
    };
    let elsewhere = VenueId::Group(ChatId(-1));
    ann.host.queue(move |job| job.enter(elsewhere, tell_ann)).await.unwrap();
    let Delivery { place, language, .. } = ann.last_delivery().await.unwrap();
    assert_eq!((place, place.venue(), language.code()), (Place::Screen(ANN), HOME, "zh"));
}

#[tokio::test]
async fn a_joining_that_is_read_after_the_group_s_upgrade_brings_no_second_welcome() {
    let Harness { host, mut to_chats, _folder, .. } = Harness::new();
    let (group, supergroup) = (ChatId(-1), ChatId(-1002));
    host.report(Report::Joined(group, None)).await.unwrap();
    host.report(Report::Migrated { from: group, to: supergroup }).await.unwrap();
    host.report(Report::Joined(group, None)).await.unwrap();
    host.report(Report::Joined(supergroup, None)).await.unwrap();
    host.saved().await.unwrap();
    assert_eq!(std::iter::from_fn(|| to_chats.try_recv().ok()).flatten().count(), 1);
}

#[tokio::test]
async fn time_on_a_screen_counts_from_the_start_and_in_a_chat_once_telegram_is_heard() {
    let Harness { host, _folder, .. } = Harness::new();
    host.recover().await.unwrap();
    let (dealt, taken) = (Moment::steady(), Duration::from_millis(300));
    let unheard = |clock: &FrontClock| clock.outages.total(dealt, dealt + taken);
    assert_eq!(unheard(&host.shared.screen_clock), Duration::ZERO);
    assert_eq!(unheard(&host.shared.chat_clock), taken);
}
