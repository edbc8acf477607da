//! Calls that are slow, refused or end in a panic.

use super::*;
use crate::host::Unreachable;

/// The first `times` calls with these words get `answer`; all others are posted at once.
fn failing(words: &str, mut times: usize, answer: fn() -> Answer) -> Simulation {
    let words = words.to_owned();
    Simulation::new(true, move |sent| {
        if sent != words || times == 0 {
            return Answer::After(0.0);
        }
        times -= 1;
        answer()
    })
}

fn flood() -> Answer {
    Answer::Fails(Failure::Flood(seconds(40.0)))
}

fn optional_messages() -> [fn() -> Outgoing; 4] {
    [reaction, relabel, || remark(1, "no"), || reply("help")]
}

#[tokio::test(start_paused = true)]
async fn a_429_or_a_slow_call_on_anything_optional_holds_up_no_hand() {
    for optional in optional_messages() {
        for answer in [flood, || Answer::After(60.0)] {
            let simulation = failing(&words(&optional().content), 1, answer);
            simulation.post(GROUP, [optional()]);
            simulation.run_until(1.0).await;
            simulation.post(GROUP, [hand(1)]);
            assert_eq!(simulation.timeline().await[0], "1.0 hand 1");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn nor_does_one_on_a_reaction_hold_up_a_remark() {
    for answer in [flood, || Answer::After(60.0)] {
        let simulation = failing("👍", 1, answer);
        simulation.post(GROUP, [reaction()]);
        simulation.run_until(1.0).await;
        simulation.post(GROUP, [remark(1, "no")]);
        assert_eq!(simulation.timeline().await[0], "1.0 no");
    }
}

#[tokio::test(start_paused = true)]
async fn a_hand_waits_half_a_second_at_most_for_the_message_before_it() {
    for (delay, timeline) in [(0.3, ["0.3 no", "0.3 hand 1"]), (9.0, ["0.5 hand 1", "9.0 no"])] {
        let simulation = Simulation::new(true, move |words| {
            Answer::After(if words == "no" { delay } else { 0.0 })
        });
        simulation.post(GROUP, [remark(1, "no"), hand(1)]);
        assert_eq!(simulation.timeline().await, timeline);
    }
}

#[tokio::test(start_paused = true)]
async fn slow_calls_in_many_chats_leave_connections_for_hands() {
    let simulation = failing("help", usize::MAX, || Answer::After(16.0));
    (1..=200).for_each(|chat| simulation.post(ChatId(chat), [reply("help")]));
    simulation.run_until(5.0).await;
    simulation.post(GROUP, [hand(1)]);
    assert_eq!(simulation.timeline().await[0], "5.0 hand 1");
}

#[tokio::test(start_paused = true)]
async fn a_429_on_a_hand_pauses_the_whole_chat_and_no_other() {
    let simulation = failing("hand 1", 1, flood);
    simulation.post(GROUP, [hand(1), reply("help")]);
    simulation.run_until(1.0).await;
    simulation.post(PRIVATE, [hand(2)]);
    assert_eq!(simulation.timeline().await, ["1.0 hand 2", "40.0 hand 1", "40.0 help"]);
}

#[tokio::test(start_paused = true)]
async fn a_remark_that_failed_does_not_come_after_the_next_hand() {
    let simulation = failing("no", 1, || Answer::Fails(Failure::Flood(seconds(2.0))));
    simulation.post(GROUP, [remark(1, "no"), hand(2)]);
    assert_eq!(simulation.timeline().await, ["0.0 hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_stall_of_75_seconds_ends_in_two_copies_and_one_receipt() {
    for (stall, copies) in [(16.9, 1), (17.1, 2), (75.0, 2), (150.0, 3)] {
        let end = Instant::now() + seconds(stall);
        let simulation =
            Simulation::new(true, move |_| Answer::After((end - Instant::now()).as_secs_f64()));
        simulation.post(GROUP, [hand(1)]);
        assert_eq!(simulation.posted().await.len(), copies, "after {stall} s");
        let reports = &simulation.log.lock().unwrap().reports;
        assert!(
            matches!(reports[..], [Report::Shown(_, receipt)] if receipt.retried == (copies > 1))
        );
    }
}

#[tokio::test(start_paused = true)]
async fn after_a_panic_the_hands_and_results_that_waited_go_out_and_the_chat_lives_on() {
    for culprit in ["help", "hand 1", "result"] {
        let simulation = failing(culprit, 1, || Answer::Panics);
        simulation.post(PRIVATE, [reply("help"), hand(1), result()]);
        simulation.run_until(10.0).await;
        simulation.post(PRIVATE, [reply("stats")]);
        let posted = simulation.posted().await;
        let words: Vec<_> = posted.iter().map(|(_, words)| words.as_str()).collect();
        assert!(words.ends_with(&["hand 1", "result", "stats"]), "{culprit}: {words:?}");
        let reports = &simulation.log.lock().unwrap().reports;
        assert!(matches!(reports[..], [Report::Shown(..), Report::Delivered(..)]));
    }
}

#[tokio::test(start_paused = true)]
async fn a_hand_that_always_panics_ends_its_game_and_blocks_nothing() {
    let simulation = failing("hand 1", usize::MAX, || Answer::Panics);
    simulation.post(PRIVATE, [hand(1), result()]);
    assert_eq!(simulation.timeline().await, ["1.0 result"]);
    let reports = &simulation.log.lock().unwrap().reports;
    assert!(matches!(
        reports[..],
        [Report::Unreachable(_, Unreachable::Topic), Report::Delivered(..)]
    ));
}
