//! What is merged, what is dropped, and what goes first.

use tokio::time::advance;

use super::super::outgoing::Priority;
use super::super::queue::{Next, Queue};
use super::*;

fn queue_of(messages: impl IntoIterator<Item = Outgoing>) -> Queue {
    let mut queue = Queue::default();
    messages.into_iter().for_each(|message| queue.push(message));
    queue
}

fn start_next(queue: &mut Queue) -> Option<Outgoing> {
    match queue.next(Instant::now(), |_| Some(Instant::now())) {
        Next::Send(message) => Some(message),
        Next::WaitUntil(_) | Next::Wait => None,
    }
}

/// The words of all that goes out, if the chat may send again after `wait` seconds.
async fn sent_after(wait: f64, mut queue: Queue) -> Vec<String> {
    advance(seconds(wait)).await;
    let send = || start_next(&mut queue).inspect(|message| queue.finish(message.priority()));
    std::iter::from_fn(send).map(|message| words(&message.content)).collect()
}

#[tokio::test(start_paused = true)]
async fn a_hand_overtakes_all_that_waits_and_drops_what_was_about_the_last_one() {
    let repeat = text(Kind::Latest(Subject::Repeat), "hand 1");
    let messages = [remark(1, "no"), reply("help"), repeat, hand(2), remark(1, "hm")];
    assert_eq!(sent_after(1.0, queue_of(messages)).await, ["hand 2", "help", "hm"]);
}

#[tokio::test(start_paused = true)]
async fn where_nothing_has_to_wait_all_goes_in_order() {
    let queue = queue_of([remark(1, "no"), hand(2)]);
    assert_eq!(sent_after(0.0, queue).await, ["no", "hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_hand_drops_nothing_in_another_topic() {
    let elsewhere = Outgoing { topic: TopicId(7), ..remark(1, "no") };
    assert_eq!(sent_after(1.0, queue_of([elsewhere, hand(2)])).await, ["hand 2", "no"]);
}

#[tokio::test(start_paused = true)]
async fn remarks_merge_up_to_eight_lines_and_one_player_cannot_push_out_the_others() {
    let remarks = [remark(1, "a"), remark(2, "b"), remark(1, "c"), remark(1, "c")];
    assert_eq!(sent_after(0.0, queue_of(remarks)).await, ["abc"]);
    let guesses = (0..10).map(|guess| remark(2, &guess.to_string()));
    let queue = queue_of([remark(1, "a")].into_iter().chain(guesses));
    assert_eq!(sent_after(0.0, queue).await, ["a3456789"]);

    let mut crowd = queue_of((0..30).map(|player| remark(player, "x")));
    let Content::Lines(lines, reply_to) = start_next(&mut crowd).unwrap().content else { panic!() };
    assert_eq!((lines.len(), lines[7].0, reply_to), (8, PlayerId(29), None));
}

#[tokio::test(start_paused = true)]
async fn a_repeated_command_is_answered_once_and_a_board_by_its_newest_copy() {
    let (help, top) = (Kind::Reply, Kind::Latest(Subject::Named("top")));
    let asked = [(help, "help"), (top, "old"), (help, "help"), (help, "stats"), (top, "new")];
    let queue = queue_of(asked.map(|(kind, html)| text(kind, html)));
    assert_eq!(sent_after(0.0, queue).await, ["help", "new", "stats"]);
}

#[tokio::test(start_paused = true)]
async fn all_goes_stale_but_hands_and_results() {
    let messages = || [hand(1), result(), reply("help"), remark(1, "no"), reaction()];
    let sent = async |wait| sent_after(wait, queue_of(messages())).await;
    assert_eq!(sent(14.0).await, ["hand 1", "result", "help", "no", "👍"]);
    assert_eq!(sent(16.0).await, ["hand 1", "result", "help"]);
    assert_eq!(sent(86_400.0).await, ["hand 1", "result"]);
}

#[tokio::test(start_paused = true)]
async fn a_hand_waiting_to_be_shown_again_gives_way_to_the_next() {
    let again = text(Kind::Hand { show_id: show_id(1), again: true }, "hand 1");
    assert_eq!(sent_after(0.0, queue_of([again, hand(2)])).await, ["hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_failed_keeps_its_place() {
    let mut queue = queue_of([hand(1), hand(2)]);
    start_next(&mut queue).unwrap();
    queue.retry(Priority::Game).unwrap();
    assert_eq!(sent_after(0.0, queue).await, ["hand 1", "hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_drops_its_oldest_message_but_never_a_hand() {
    let replies = (0..1000).map(|n| reply(&n.to_string()));
    let sent = sent_after(0.0, queue_of([hand(1)].into_iter().chain(replies))).await;
    assert_eq!((sent.len(), &*sent[0], &*sent[1], &*sent[63]), (64, "hand 1", "937", "999"));
}

#[tokio::test(start_paused = true)]
async fn even_hands_played_blind_cannot_grow_a_queue_or_push_out_a_result() {
    let queue = queue_of([result()].into_iter().chain((1..=1000).map(hand)));
    let sent = sent_after(0.0, queue).await;
    assert_eq!((sent.len(), &*sent[0], &*sent[63]), (64, "result", "hand 1000"));
}

#[tokio::test(start_paused = true)]
async fn nothing_is_merged_into_a_message_in_flight() {
    let mut queue = queue_of([remark(1, "a")]);
    start_next(&mut queue).unwrap();
    queue.push(remark(2, "b"));
    queue.finish(Priority::Remark);
    assert_eq!(sent_after(0.0, queue).await, ["b"]);
}

#[tokio::test(start_paused = true)]
async fn an_owed_message_that_is_on_its_way_goes_again_only_if_it_is_owed_anew() {
    for kind in [Kind::Owed, Kind::Unhurried] {
        let owed = |serial| kind(store::OwedId { to: GROUP.into(), message: 1, serial });
        for (serial, sent) in [(1, &[][..]), (2, &["again"])] {
            let mut queue = queue_of([text(owed(1), "first")]);
            let first = start_next(&mut queue).unwrap();
            queue.push(text(owed(serial), "again"));
            queue.finish(first.priority());
            assert_eq!(sent_after(0.0, queue).await, sent);
        }
    }
}
