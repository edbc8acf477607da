//! What is merged, what is dropped, and what goes first.

use tokio::time::advance;

use super::*;

fn queue_of(in_group: bool, letters: impl IntoIterator<Item = Letter>) -> Queue {
    let mut queue = Queue::default();
    letters.into_iter().for_each(|letter| queue.push(letter, in_group));
    queue
}

fn next(queue: &mut Queue) -> Option<Letter> {
    let now = Instant::now();
    match queue.next(now, &Pace::new(false, true, now), now) {
        Next::Send(letter) => Some(letter),
        Next::WaitUntil(_) | Next::Empty => None,
    }
}

/// The words of all that goes out, if the chat may send again after `wait` seconds.
async fn sent_after(wait: f64, mut queue: Queue) -> Vec<String> {
    advance(seconds(wait)).await;
    let words = |letter: Letter| match letter.content {
        Content::Message(text, _) => text.html,
        Content::Lines(lines, _) => lines.into_iter().map(|(_, line)| line).collect(),
        _ => "👍".into(),
    };
    std::iter::from_fn(|| next(&mut queue)).map(words).collect()
}

#[tokio::test(start_paused = true)]
async fn a_hand_overtakes_all_that_waits_and_drops_what_was_about_the_last_one() {
    let repeat = letter(Kind::Latest(Subject::Repeat), "hand 1");
    let letters = [remark(1, "no"), letter(Kind::Reply, "help"), repeat, hand(2), remark(1, "hm")];
    assert_eq!(sent_after(1.0, queue_of(true, letters)).await, ["hand 2", "help", "hm"]);
}

#[tokio::test(start_paused = true)]
async fn where_nothing_has_to_wait_all_goes_in_order() {
    let queue = queue_of(false, [remark(1, "no"), hand(2)]);
    assert_eq!(sent_after(0.0, queue).await, ["no", "hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_hand_drops_nothing_in_another_topic() {
    let elsewhere = Letter { topic: TopicId(7), ..remark(1, "no") };
    assert_eq!(sent_after(1.0, queue_of(true, [elsewhere, hand(2)])).await, ["hand 2", "no"]);
}

#[tokio::test(start_paused = true)]
async fn remarks_merge_and_in_a_group_each_player_keeps_only_their_latest() {
    let remarks = || [remark(1, "a"), remark(2, "b"), remark(1, "c")];
    assert_eq!(sent_after(0.0, queue_of(true, remarks())).await, ["bc"]);
    assert_eq!(sent_after(0.0, queue_of(false, remarks())).await, ["abc"]);

    let mut crowd = queue_of(true, (0..30).map(|player| remark(player, "x")));
    let Content::Lines(lines, reply_to) = next(&mut crowd).unwrap().content else { panic!() };
    assert_eq!((lines.len(), lines[7].0, reply_to), (8, PlayerId(29), None));
}

#[tokio::test(start_paused = true)]
async fn a_repeated_command_is_answered_once_and_a_board_by_its_newest_copy() {
    let (help, top) = (Kind::Reply, Kind::Latest(Subject::Top));
    let asked = [(help, "help"), (top, "old"), (help, "help"), (help, "stats"), (top, "new")];
    let queue = queue_of(true, asked.map(|(kind, html)| letter(kind, html)));
    assert_eq!(sent_after(0.0, queue).await, ["help", "new", "stats"]);
}

#[tokio::test(start_paused = true)]
async fn all_goes_stale_but_hands_and_results() {
    let result = || letter(Kind::Result(GameId(1)), "result");
    let letters = || [hand(1), result(), letter(Kind::Reply, "help"), remark(1, "no"), reaction(1)];
    let sent = async |wait| sent_after(wait, queue_of(true, letters())).await;
    assert_eq!(sent(14.0).await, ["hand 1", "result", "help", "no", "👍"]);
    assert_eq!(sent(16.0).await, ["hand 1", "result", "help"]);
    assert_eq!(sent(86_400.0).await, ["hand 1", "result"]);
}

#[tokio::test(start_paused = true)]
async fn a_hand_waiting_to_be_shown_again_gives_way_to_the_next() {
    let again = letter(Kind::Hand { showing: showing(1), again: true }, "hand 1");
    assert_eq!(sent_after(0.0, queue_of(true, [again, hand(2)])).await, ["hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_letter_that_failed_keeps_its_place() {
    let mut queue = queue_of(true, [hand(1), hand(2)]);
    let failed = next(&mut queue).unwrap();
    queue.put_back(failed);
    assert_eq!(sent_after(0.0, queue).await, ["hand 1", "hand 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_drops_its_oldest_letter_but_never_a_hand() {
    let replies = (0..1000).map(|n| letter(Kind::Reply, &n.to_string()));
    let sent = sent_after(0.0, queue_of(true, [hand(1)].into_iter().chain(replies))).await;
    assert_eq!((sent.len(), &*sent[0], &*sent[1], &*sent[63]), (64, "hand 1", "937", "999"));
}

#[tokio::test(start_paused = true)]
async fn even_hands_played_blind_cannot_grow_a_queue_or_push_out_a_result() {
    let result = letter(Kind::Result(GameId(1)), "result");
    let queue = queue_of(true, [result].into_iter().chain((1..=1000).map(hand)));
    let sent = sent_after(0.0, queue).await;
    assert_eq!((sent.len(), &*sent[0], &*sent[63]), (64, "result", "hand 1000"));
}

#[tokio::test(start_paused = true)]
async fn when_the_bot_is_short_of_room_only_hands_go() {
    let (now, mut queue) = (Instant::now(), queue_of(true, [letter(Kind::Reply, "help"), hand(1)]));
    let (pace, spare) = (Pace::new(true, true, now), now + seconds(1.0));
    assert!(matches!(queue.next(now, &pace, spare), Next::Send(letter) if letter.is_essential()));
    assert!(matches!(queue.next(now, &pace, spare), Next::WaitUntil(due) if due == spare));
}
