//! An outage neither adds to a set's time nor takes from it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Bot, Fault, Message, Mode, Player};

in_both_modes! {
    taps_are_not_charged_for_an_outage,
    taps_are_not_charged_for_a_restart,
    a_hand_that_is_shown_again_keeps_the_time_that_it_has_had,
}

const OUTAGE: Duration = Duration::from_secs(8);

fn time_charged(player: &Player) -> Duration {
    let solved = player.next_with("✅");
    let line = solved.text.lines().next().unwrap();
    let seconds = line.rsplit_once(" in ").unwrap().1.trim_end_matches(" s");
    Duration::from_secs_f64(seconds.parse().unwrap())
}

/// Taps the solution between `cut` and `mend`.
fn tap_through(mode: Mode, cut: fn(&mut Bot), mend: fn(&mut Bot)) {
    let mut bot = Bot::setup().mode(mode).start();
    let (ann, began) = (bot.private("Ann"), Instant::now());
    let hand: Message = ann.ask("/daily");
    ann.settle_in(&hand);
    cut(&mut bot);
    let before = began.elapsed();
    hand.hand().taps().into_iter().for_each(|key| _ = ann.press(&hand, hand.data_of_key(key)));
    sleep(OUTAGE);
    mend(&mut bot);
    let charged = time_charged(&ann);
    assert!(charged < before + OUTAGE / 2, "{charged:?}");
}

fn taps_are_not_charged_for_an_outage(mode: Mode) {
    tap_through(mode, |bot| bot.cut_link(Fault::ServerError), |bot| bot.heal());
}

fn taps_are_not_charged_for_a_restart(mode: Mode) {
    tap_through(mode, Bot::kill, Bot::restart);
}

fn a_hand_that_is_shown_again_keeps_the_time_that_it_has_had(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let (ann, began) = (bot.private("Ann"), Instant::now());
    let hand = ann.ask("/daily");
    sleep(Duration::from_secs(6));
    ann.settle_in(&hand);
    bot.kill();
    sleep(OUTAGE);
    bot.restart();
    ann.solve(&ann.next_hand());
    let charged = time_charged(&ann);
    assert!(
        charged >= Duration::from_secs(3) && charged <= began.elapsed() - OUTAGE,
        "{charged:?}"
    );
}
