//! The clock runs only while the players can see the hand and the bot can hear them.

use std::thread::sleep;
use std::time::Duration;

use crate::support::{Bot, Fault, Message, Mode, Player};

in_both_modes! {
    the_clock_starts_when_telegram_has_accepted_the_hand,
    an_outage_with_errors_costs_nothing,
    a_link_that_hangs_silently_costs_nothing,
    a_frozen_bot_costs_nothing,
    a_skip_that_crosses_a_timeout_costs_one_life,
}

const CLOCK: u32 = 3;

fn the_clock_starts_when_telegram_has_accepted_the_hand(mode: Mode) {
    let bot = Bot::setup().mode(mode).round_seconds(1).start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").times(1).with(Fault::Delay(Duration::from_millis(1500)));
    let first = ann.deal();
    let second = ann.next_with("Time's up");
    assert!(second.at - first.at >= Duration::from_secs(1));
    assert_eq!(second.lives(), 2);
}

/// Five games, whose clocks all run out while the bot cannot hear.
struct Games {
    typist: (Player, Message),
    racer: (Player, Message),
    skipper: (Player, Message),
    tapper: (Player, Message),
    thinker: (Player, Message),
}

impl Games {
    fn deal(bot: &Bot) -> Self {
        let [ann, cat, dan, eve] = ["Ann", "Cat", "Dan", "Eve"].map(|name| bot.private(name));
        let players = [ann, bot.group("Club").member("Bob"), cat, dan, eve];
        players.iter().for_each(|player| _ = player.say("/deal"));
        let [typist, racer, skipper, tapper, thinker] =
            players.map(|player| (player.clone(), player.next_hand()));
        Self { typist, racer, skipper, tapper, thinker }
    }

    fn play_unheard(&self, bot: &Bot) {
        // Dated, so that they are in time however slowly this test runs.
        for (player, hand) in [&self.typist, &self.racer] {
            player.write(hand.hand().answer()).replying_to(hand).dated(hand.date + 1).send();
        }
        let (skipper, hand) = &self.skipper;
        skipper.write("/skip").dated(hand.date + 1).send();
        let (tapper, hand) = &self.tapper;
        hand.hand().taps().into_iter().for_each(|k| _ = tapper.press(hand, hand.data_of_key(k)));
        bot.expire_taps();
    }

    fn assert_nothing_was_lost(&self) {
        for (player, _) in [&self.typist, &self.racer] {
            assert_eq!(player.next().says("+10").says("Hand 2").lives(), 3);
        }
        assert_eq!(self.skipper.0.next().says("Skipped").lives(), 2);
        for (player, hand) in [&self.tapper, &self.thinker] {
            let again = player.next();
            again.says("Nothing is lost").says(&format!("{CLOCK} s"));
            assert_eq!((again.hand(), again.lives()), (hand.hand(), 3));
        }
    }
}

fn outage(mode: Mode, fault: Fault, length: Duration) -> (Bot, Games) {
    let bot = Bot::setup().mode(mode).round_seconds(CLOCK).start();
    let games = Games::deal(&bot);
    bot.cut_link(fault);
    games.play_unheard(&bot);
    sleep(length);
    bot.heal();
    (bot, games)
}

fn an_outage_with_errors_costs_nothing(mode: Mode) {
    let (bot, games) = outage(mode, Fault::ServerError, Duration::from_secs(6));
    games.assert_nothing_was_lost();
    bot.wait_for_log("cannot hear Telegram");
    bot.wait_for_log("hearing Telegram again");
}

fn a_link_that_hangs_silently_costs_nothing(mode: Mode) {
    let (_bot, games) = outage(mode, Fault::BlackHole, Duration::from_secs(6));
    games.assert_nothing_was_lost();
}

fn a_frozen_bot_costs_nothing(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).round_seconds(CLOCK).start();
    let games = Games::deal(&bot);
    // The clocks are running once the bot has gone on to each chat's next message.
    for (player, _) in [&games.typist, &games.racer, &games.skipper, &games.tapper, &games.thinker]
    {
        player.assert_silence();
    }
    bot.freeze();
    games.play_unheard(&bot);
    sleep(Duration::from_millis(7500));
    bot.thaw();
    games.assert_nothing_was_lost();
}

fn a_skip_that_crosses_a_timeout_costs_one_life(mode: Mode) {
    let bot = Bot::setup().mode(mode).round_seconds(1).start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    assert_eq!(ann.next_with("Time's up").lives(), 2);
    ann.write("/skip").dated(first.date).send();
    let third = ann.next_with("Hand 3");
    assert_eq!(third.says("Time's up").lives(), 1);
}
