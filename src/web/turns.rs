//! Sharing the server's time. An address is served one request at a time, and is charged what each
//! takes. When it has taken more than its share, its requests wait; none is refused.
//!
//! At one address, whoever has had the least time lately goes first (start-time fair queueing). So
//! a player who asks for little hardly notices a neighbour who asks for much.

use std::collections::{BTreeMap, HashMap};
use std::future::poll_fn;
use std::hash::{BuildHasher, Hash};
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use dashmap::DashMap;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

/// A lane may take one part in so many of a core.
const SHARE: u32 = 20;
/// How far it may be ahead of that: a second of work, enough for a whole school at the bell.
const CREDIT: Duration = Duration::from_secs(20);
/// Even so, all of an address's lanes together may take one part in so many, and be this far ahead.
const PEAK_SHARE: u32 = 5;
const PEAK_CREDIT: Duration = Duration::from_millis(100);
/// An address that is further ahead than this asks for more than people at play do.
const HEAVY: Duration = Duration::from_secs(2);
/// Others in the lane wait too, so it is never paused for longer.
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// Work that holds up a thread for this long is charged double.
const LONG: Duration = Duration::from_micros(500);
/// There can be tens of thousands of lanes, and all sockets wait while some are looked at.
const FORGOTTEN_AT_ONCE: usize = 100;
/// So that a debug build serves as many requests before a pause as an optimised one.
const SLOWNESS: u32 = if cfg!(debug_assertions) { 20 } else { 1 };

/// An address's requests wait only for others in the same lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Http,
    NewGuests,
    Greetings,
    /// Members' requests that store something, past the [allowance](super::allowance).
    Storing,
    Frames {
        of_members: bool,
    },
    /// A class's pages and files, which are made on threads of their own.
    Reads {
        of_members: bool,
    },
}

#[derive(Default)]
pub struct Turns {
    lanes: DashMap<(IpAddr, Lane), Queue>,
    addresses: DashMap<IpAddr, Arc<Mutex<Load>>>,
}

/// When all that an address was charged will have been earned, at its peak share and at a lane's.
struct Load {
    peak: Instant,
    lasting: Instant,
}

#[derive(Clone)]
struct Queue(Arc<Mutex<State>>);

struct State {
    is_taken: bool,
    /// By the time that each asker had been given, then those who have not asked lately, and then
    /// in order of arrival.
    waiting: BTreeMap<(Duration, bool, u64), (Asker, oneshot::Sender<Turn>)>,
    arrivals: u64,
    /// The time given to each asker since the lane was last idle.
    given: HashMap<Asker, Duration>,
    /// That of the asker who was served last. One who has been away counts on from here.
    floor: Duration,
    /// When all that was charged will have been earned.
    paid_at: Instant,
    load: Arc<Mutex<Load>>,
}

pub(super) type Asker = u64;

/// Dropping it lets the next one in the lane go.
pub struct Turn {
    /// `None` for one that its asker no longer waited for.
    queue: Option<Queue>,
    asker: Asker,
}

impl Turns {
    pub async fn take(&self, address: IpAddr, lane: Lane, asker: impl Hash) -> Turn {
        let (queue, asker) = (self.queue(address, lane), self.lanes.hasher().hash_one(asker));
        let (hand_over, handed) = oneshot::channel();
        queue.wait(asker, hand_over);
        let turn = handed.await.expect("a queue hands a turn to all who wait in it");
        let pause = queue.state().pause();
        if !pause.is_zero() {
            sleep(pause).await;
        }
        turn
    }

    /// For work that took no turn.
    pub fn charge(&self, address: IpAddr, lane: Lane, asker: impl Hash, time: Duration) {
        self.queue(address, lane).state().charge(self.lanes.hasher().hash_one(asker), time);
    }

    pub fn is_heavy(&self, address: IpAddr) -> bool {
        self.addresses
            .get(&address)
            .is_some_and(|load| load.lock().lasting > Instant::now() + HEAVY)
    }

    pub async fn forget_idle(&self) {
        let is_idle = |queue: &Queue| {
            let mut state = queue.state();
            let floor = state.floor;
            state.given.retain(|_, given| *given > floor);
            Arc::strong_count(&queue.0) == 1 && state.paid_at <= Instant::now()
        };
        for some in
            Vec::from_iter(self.lanes.iter().map(|lane| *lane.key())).chunks(FORGOTTEN_AT_ONCE)
        {
            for key @ (address, _) in some {
                self.lanes.remove_if(key, |_, queue| is_idle(queue));
                self.addresses.remove_if(address, |_, load| Arc::strong_count(load) == 1);
            }
            sleep(Duration::from_millis(1)).await;
        }
    }

    fn queue(&self, address: IpAddr, lane: Lane) -> Queue {
        let idle = || Mutex::new(Load { peak: Instant::now(), lasting: Instant::now() }).into();
        let new = || Queue::new(Arc::clone(&self.addresses.entry(address).or_insert_with(idle)));
        self.lanes.entry((address, lane)).or_insert_with(new).clone()
    }
}

impl Queue {
    fn new(load: Arc<Mutex<Load>>) -> Self {
        let (is_taken, waiting, arrivals, given, floor) = Default::default();
        let paid_at = Instant::now();
        Self(Arc::new(Mutex::new(State {
            is_taken,
            waiting,
            arrivals,
            given,
            floor,
            paid_at,
            load,
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }

    fn wait(&self, asker: Asker, hand_over: oneshot::Sender<Turn>) {
        let mut state = self.state();
        state.arrivals += 1;
        let place = (state.given_to(asker), state.given.contains_key(&asker), state.arrivals);
        state.waiting.insert(place, (asker, hand_over));
        if !std::mem::replace(&mut state.is_taken, true) {
            drop(state);
            self.serve_next();
        }
    }

    fn serve_next(&self) {
        loop {
            let Some((asker, hand_over)) = self.state().next() else { return };
            match hand_over.send(Turn { queue: Some(self.clone()), asker }) {
                Ok(()) => return,
                Err(mut unwanted) => unwanted.queue = None,
            }
        }
    }
}

impl State {
    fn next(&mut self) -> Option<(Asker, oneshot::Sender<Turn>)> {
        let Some(((given, ..), next)) = self.waiting.pop_first() else {
            (self.is_taken, self.given) = Default::default();
            return None;
        };
        self.floor = given;
        Some(next)
    }

    fn given_to(&self, asker: Asker) -> Duration {
        self.given.get(&asker).map_or(self.floor, |given| self.floor.max(*given))
    }

    fn give(&mut self, asker: Asker, time: Duration) {
        if self.is_taken {
            self.given.insert(asker, self.given_to(asker) + time);
        }
    }

    fn charge(&mut self, asker: Asker, time: Duration) {
        self.give(asker, time);
        let (now, mut load) = (Instant::now(), self.load.lock());
        let add = |paid_at: &mut Instant, share, credit| {
            *paid_at = (now.max(*paid_at) + time * share).min(now + credit + LONGEST_PAUSE);
        };
        add(&mut self.paid_at, SHARE, CREDIT);
        add(&mut load.lasting, SHARE, CREDIT);
        add(&mut load.peak, PEAK_SHARE, PEAK_CREDIT);
    }

    fn pause(&self) -> Duration {
        let now = Instant::now();
        let at_peak = self.load.lock().peak.saturating_duration_since(now + PEAK_CREDIT);
        self.paid_at.saturating_duration_since(now + CREDIT).max(at_peak)
    }
}

impl Turn {
    pub fn charge(&self, time: Duration) {
        self.queue.iter().for_each(|queue| queue.state().charge(self.asker, time));
    }

    /// Keeps its lane waiting, and no other, for this long.
    pub async fn hold(self, time: Duration) {
        self.queue.iter().for_each(|queue| queue.state().give(self.asker, time));
        sleep(time).await;
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.queue.iter().for_each(Queue::serve_next);
    }
}

/// With the CPU time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ThreadTime::now();
    (work(), started.elapsed())
}

/// The same for work that waits in between.
pub async fn timed_polls<T>(work: impl Future<Output = T>) -> (T, Duration) {
    let (mut work, mut time) = (pin!(work), Duration::ZERO);
    let result = poll_fn(|cx| {
        let (poll, taken) = timed(|| work.as_mut().poll(cx));
        time += taken;
        poll
    });
    (result.await, time)
}

/// The price of time that was measured on a thread of its own.
pub fn beside_others(time: Duration) -> Duration {
    time / SLOWNESS
}

/// The price of time that was measured on a thread that all share. It grows with the square, as
/// does the waiting that it causes: twice as many arrive during it, and each waits twice as long.
pub fn ahead_of_others(time: Duration) -> Duration {
    let time = beside_others(time).min(LONGEST_PAUSE);
    time + time.mul_f64(time.div_duration_f64(LONG))
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use futures::poll;

    use super::*;

    const SCHOOL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
    const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 2));
    const STRANGERS: Lane = Lane::Frames { of_members: false };
    const WORK: Duration = Duration::from_millis(10);

    #[tokio::test(start_paused = true)]
    async fn an_address_is_slowed_to_its_share_and_no_other_lane_waits() {
        let (turns, began) = (Turns::default(), Instant::now());
        for fresh_guest in 0..1201 {
            turns.take(SCHOOL, STRANGERS, fresh_guest).await.charge(WORK);
        }
        // A second of work at once, and eleven more at a twentieth of the time.
        assert_eq!(began.elapsed().as_secs(), 220);

        let (_held, began) = (turns.take(SCHOOL, STRANGERS, 0).await, Instant::now());
        drop(turns.take(HOME, STRANGERS, 0).await);
        assert!(turns.is_heavy(SCHOOL) && !turns.is_heavy(HOME));
        drop(turns.take(SCHOOL, Lane::Frames { of_members: true }, 0).await);
        assert_eq!(began.elapsed(), Duration::ZERO);
    }

    #[tokio::test(start_paused = true)]
    async fn one_who_asks_for_little_goes_before_neighbours_who_ask_without_pause() {
        let turns = Turns::default();
        let flood = |asker| {
            let turns = &turns;
            async move {
                loop {
                    turns.take(SCHOOL, STRANGERS, asker).await.charge(WORK);
                    tokio::task::yield_now().await;
                }
            }
        };
        let modest = async {
            tokio::time::sleep(Duration::from_secs(30)).await;
            let began = Instant::now();
            turns.take(SCHOOL, STRANGERS, 0).await;
            began.elapsed()
        };
        let mut floods = Box::pin(join_all((1..100).map(flood)));
        _ = poll!(&mut floods);
        let waited = tokio::select! { waited = modest => waited, _ = floods => unreachable!() };
        assert!(waited <= WORK * SHARE * 2, "{waited:?}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_held_turn_keeps_only_its_lane_waiting() {
        let (turns, began) = (Turns::default(), Instant::now());
        tokio::spawn(turns.take(SCHOOL, Lane::Storing, 0).await.hold(CREDIT));
        tokio::task::yield_now().await;
        drop(turns.take(SCHOOL, STRANGERS, 1).await);
        assert_eq!(began.elapsed(), Duration::ZERO);
        drop(turns.take(SCHOOL, Lane::Storing, 1).await);
        assert_eq!(began.elapsed(), CREDIT);
    }

    #[tokio::test(start_paused = true)]
    async fn those_who_stop_waiting_hold_up_nobody() {
        let turns = Turns::default();
        let held = turns.take(SCHOOL, STRANGERS, 0).await;
        for asker in 1..100_000 {
            assert!(poll!(Box::pin(turns.take(SCHOOL, STRANGERS, asker))).is_pending());
        }
        drop(held);
        assert!(poll!(Box::pin(turns.take(SCHOOL, STRANGERS, 0))).is_ready());
        turns.forget_idle().await;
        assert!(turns.lanes.is_empty() && turns.addresses.is_empty());
    }
}
