//! When a chat, and the bot as a whole, may send.

use super::*;

/// Sends `count` hands, each as soon as it may go, and returns when they went.
async fn rush(pace: &mut Pace, count: usize) -> Vec<Instant> {
    let mut times = Vec::new();
    for _ in 0..count {
        sleep_until(pace.essential_at(Instant::now(), Instant::now())).await;
        pace.sent(Instant::now());
        times.push(Instant::now());
    }
    times
}

#[tokio::test(start_paused = true)]
async fn a_private_chat_gets_a_burst_of_three_and_then_one_a_second() {
    let start = Instant::now();
    let times = rush(&mut Pace::new(true, false, start), 50).await;
    let after = |index: usize| (times[index] - start).as_millis();
    assert_eq!([0, 1, 2, 3, 4, 49].map(after), [0, 0, 0, 1020, 2040, 47 * 1020]);
}

#[tokio::test(start_paused = true)]
async fn a_group_gets_twenty_a_minute_and_never_more() {
    let times = rush(&mut Pace::new(true, true, Instant::now()), 200).await;
    assert_eq!(fullest(&times, seconds(60.0)), 20);
}

#[tokio::test(start_paused = true)]
async fn the_last_of_a_burst_is_kept_for_a_hand() {
    let now = Instant::now();
    let mut pace = Pace::new(true, false, now);
    rush(&mut pace, 2).await;
    assert_eq!(pace.optional_at(now), now + seconds(1.02));
    assert_eq!(pace.essential_at(now, now), now);
}

#[tokio::test(start_paused = true)]
async fn with_pacing_off_only_a_pause_holds_anything_back() {
    let now = Instant::now();
    let mut pace = Pace::new(false, true, now);
    assert_eq!(rush(&mut pace, 100).await, [now; 100]);
    let end = now + seconds(40.0);
    pace.pause_until(end);
    let times = [pace.essential_at(now, now), pace.optional_at(now), pace.forgettable_at()];
    assert_eq!(times, [end; 3]);
}

#[tokio::test(start_paused = true)]
async fn a_chat_is_remembered_for_as_long_as_its_sends_count() {
    for (in_group, span) in [(false, 1.02), (true, 60.5)] {
        let mut pace = Pace::new(true, in_group, Instant::now());
        let sent = rush(&mut pace, 1).await[0];
        assert_eq!(pace.forgettable_at(), sent + seconds(span));
    }
}

#[tokio::test(start_paused = true)]
async fn all_chats_together_get_thirty_a_second_and_the_last_six_are_for_hands() {
    let (now, mut gate) = (Instant::now(), Gate::default());
    let mut times = Vec::new();
    while gate.spare_at(now) <= now {
        times.push(gate.book(now));
    }
    assert_eq!(times.len(), 24);
    times.extend((0..1000).map(|_| gate.book(now)));
    assert_eq!(times[..30], [now; 30]);
    assert_eq!(fullest(&times, seconds(1.0)), 30);
}
