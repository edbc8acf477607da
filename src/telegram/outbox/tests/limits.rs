//! When a chat, and the bot as a whole, may send.

use super::*;

fn instant_calls(pacing: bool) -> Simulation {
    Simulation::new(pacing, |_| Answer::After(0.0))
}

#[tokio::test(start_paused = true)]
async fn a_private_chat_gets_a_burst_of_three_and_then_one_a_second() {
    let simulation = instant_calls(true);
    simulation.post(PRIVATE, (0..50).map(hand));
    let posted = simulation.posted().await;
    let times = [0, 1, 2, 3, 4, 49].map(|index| format!("{:.1}", posted[index].0));
    assert_eq!(times, ["0.0", "0.0", "0.1", "1.0", "2.0", "47.9"]);
}

#[tokio::test(start_paused = true)]
async fn a_group_gets_twenty_a_minute_and_never_more_however_long_calls_take() {
    let mut delays = [9.0, 0.0, 0.1, 0.0, 2.0].into_iter().chain(std::iter::repeat(0.0));
    let simulation = Simulation::new(true, move |_| Answer::After(delays.next().unwrap()));
    simulation.post(GROUP, (0..60).map(hand));
    assert_eq!(fullest(&simulation.posted().await, 60.0), 20);
}

#[tokio::test(start_paused = true)]
async fn a_chat_is_remembered_for_as_long_as_its_calls_count() {
    let simulation = instant_calls(true);
    simulation.post(GROUP, (1..=3).map(hand));
    simulation.run_until(2.0).await;
    simulation.post(GROUP, [hand(4)]);
    assert!(simulation.posted().await[3].0 > 3.3);
    assert_eq!(Arc::strong_count(&simulation.sender), 1, "the chat's task has ended");
}

#[tokio::test(start_paused = true)]
async fn in_a_busy_group_hands_go_first_then_replies_then_remarks_then_reactions() {
    let simulation = instant_calls(true);
    simulation.post(GROUP, (1..=3).map(hand));
    simulation.run_until(3.0).await;
    simulation.post(GROUP, [hand(4), reaction(), remark(1, "no"), reply("help")]);
    let posted = simulation.posted().await;
    let order: Vec<_> = posted[3..].iter().map(|(_, words)| words).collect();
    // The reaction has expired by its turn.
    assert_eq!(order, ["hand 4", "help", "no"]);
}

#[tokio::test(start_paused = true)]
async fn with_pacing_off_nothing_waits() {
    let simulation = instant_calls(false);
    simulation.post(GROUP, (0..50).map(hand).chain([reply("help"), reaction()]));
    let posted = simulation.posted().await;
    assert_eq!((posted.len(), posted[51].0), (52, 0.0));
}

#[tokio::test(start_paused = true)]
async fn all_chats_together_stay_within_thirty_a_second() {
    let simulation = Simulation::new(true, |_| Answer::After(0.1));
    (1..=300).for_each(|chat| simulation.post(ChatId(chat), [hand(1), reply("help"), relabel()]));
    let posted = simulation.posted().await;
    assert_eq!(posted.len(), 900);
    assert!((27..=30).contains(&fullest(&posted, 1.1)));
}

#[tokio::test(start_paused = true)]
async fn other_chats_relabels_and_replies_do_not_hold_up_a_hand() {
    let simulation = Simulation::new(true, |_| Answer::After(0.1));
    (1..=200).for_each(|chat| simulation.post(ChatId(chat), [relabel()]));
    simulation.run_until(1.0).await;
    (201..=400).for_each(|chat| simulation.post(ChatId(chat), [reply("help")]));
    simulation.run_until(2.0).await;
    simulation.post(GROUP, [hand(1)]);
    let posted = simulation.posted().await;
    assert!(posted.iter().any(|(at, words)| words == "hand 1" && *at < 2.4));
    // Nor do the relabels hold up the replies.
    assert!(!posted.iter().any(|(at, words)| words == "relabel" && (1.2..8.0).contains(at)));
}
