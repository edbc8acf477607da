//! Many solo players, each in a private chat, who answer rightly.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::support::{Bot, Message, PATIENCE, Player, Setup};

/// Players who may be waiting for the bot at one time.
const MOST_WAITING: usize = 200;

pub struct Crowd {
    players: HashMap<i64, Player>,
    sent: Receiver<Message>,
    /// Hands that wait for an answer, oldest first.
    open: VecDeque<Message>,
    /// Solving is not what is measured, so each hand is solved once.
    answers: HashMap<[i64; 4], String>,
}

impl Crowd {
    /// A bot whose clocks do not run out while a player waits their turn.
    pub fn bot() -> Setup {
        Bot::setup().round_seconds(3600)
    }

    /// Has `size` players each start a run.
    pub fn gather(bot: &Bot, size: usize) -> Self {
        bot.forget_history();
        let (players, open, answers) = Default::default();
        let mut crowd = Self { players, sent: bot.watch(), open, answers };
        for number in 0..size {
            let player = bot.private(&format!("Player {number}")).speaking("en");
            player.say("/deal");
            crowd.players.insert(player.id(), player);
            crowd.keep_pace();
        }
        crowd.settle();
        crowd
    }

    /// Plays `hands` hands as fast as the bot deals them. A run is stopped after `run_length`.
    pub fn play(&mut self, hands: usize, run_length: i64) {
        self.play_by(Self::answer, hands, run_length);
    }

    fn play_by(&mut self, solve: fn(&mut Self, &Message), hands: usize, run_length: i64) {
        for _ in 0..hands {
            self.keep_pace();
            let hand = self.open.pop_front().expect("a hand");
            if hand.number_after("Hand") > run_length {
                self.players[&hand.chat_id].say("/stop");
            } else {
                solve(self, &hand);
            }
        }
        self.settle();
    }

    /// Answers on a fixed schedule, and returns the time from when each answer was due to the
    /// next hand. A stall thus counts against every answer that it delays.
    pub fn play_steadily(&mut self, per_second: u32, seconds: u32) -> Vec<Duration> {
        let start = Instant::now();
        let mut due = HashMap::new();
        let mut waits = Vec::new();
        let mut note = |hand: &Message, due: &mut HashMap<i64, Instant>| {
            waits.extend(due.remove(&hand.chat_id).map(|due| hand.at - due));
        };
        for turn in 0..per_second * seconds {
            let at = start + Duration::from_secs(turn.into()) / per_second;
            std::thread::sleep(at.saturating_duration_since(Instant::now()));
            self.open.extend(self.sent.try_iter());
            if self.open.is_empty() {
                self.receive();
            }
            let hand = self.open.pop_front().expect("a hand");
            note(&hand, &mut due);
            due.insert(hand.chat_id, at);
            self.answer(&hand);
        }
        self.settle();
        self.open.iter().for_each(|hand| note(hand, &mut due));
        waits
    }

    /// A hand as the bot sent it, buttons and all.
    pub fn sample(&self) -> &Message {
        &self.open[0]
    }

    fn answer(&mut self, message: &Message) {
        let hand = message.hand();
        let answer = self.answers.entry(hand.sorted()).or_insert_with(|| hand.answer());
        self.players[&message.chat_id].say(answer);
    }

    /// Waits for one more hand. Whoever gets a result deals again.
    fn receive(&mut self) {
        loop {
            let message = self.sent.recv_timeout(PATIENCE).expect("the bot answers");
            if message.has_hand() {
                return self.open.push_back(message);
            }
            message.says("Run over");
            self.players[&message.chat_id].say("/deal");
        }
    }

    fn keep_pace(&mut self) {
        while self.players.len() - self.open.len() >= MOST_WAITING {
            self.receive();
        }
    }

    fn settle(&mut self) {
        while self.open.len() < self.players.len() {
            self.receive();
        }
    }
}
