//! Playing events into a topic's game, and acting on what happened.

use super::news::{News, Notice, Page, Toast};
use super::settle;
use super::visit::Visit;
use crate::game::{
    Context, Event, Game, Happening, Message, Miss, Mode, Remark, Says, Setup, Source, To,
};
use crate::ids::Player;
use crate::puzzle::Verdict;

/// Untimed sets that one player can have put aside. One more ends the oldest.
const MOST_PARKED: usize = 10;

/// Whether the players are told that a game has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    Aloud,
    Quiet,
}

impl Visit<'_> {
    pub fn start(&mut self, setup: Setup, dealer: Player) {
        let id = self.shared.new_game_id();
        let (game, happenings) = self.with_context(|cx| Game::start(id, setup, dealer, cx));
        if let Some(game) = game {
            self.follow(game, happenings, Voice::Aloud);
        }
    }

    /// Passes an event to this topic's game, or answers for the game that is not there.
    pub fn pass(&mut self, event: Event) {
        if let Some(game) = self.take_game() {
            return self.play(game, event);
        }
        let Event::Message(Message { from, stamp, says }) = event else { return };
        let in_group = self.in_group();
        if let Says::Text { text, .. } = &says {
            if let Some(remark) = self.last_hand().and_then(|last| last.remark_on(text, in_group)) {
                return self.announce(News::Remark(from.player, Some(stamp.message), remark));
            }
            if in_group {
                return;
            }
        }
        self.notify(Notice::NoGame);
    }

    pub fn refuse_stale_tap(&mut self) {
        self.toast = Some(Toast::Remark(Remark::Stale));
    }

    /// Plays an event into a game that is off the table, and puts the game where it then belongs.
    pub fn play(&mut self, mut game: Game, event: Event) {
        let voice = if event == Event::Abandon { Voice::Quiet } else { Voice::Aloud };
        self.changed |= matches!(event, Event::Shown(_));
        let ((), happenings) = self.with_context(|cx| game.apply(event, cx));
        self.follow(game, happenings, voice);
    }

    pub fn take_game(&mut self) -> Option<Game> {
        self.game()?;
        self.table().game.take()
    }

    pub fn park(&mut self, game: Game) {
        self.chat.parked.push(game);
        self.changed = true;
        if self.chat.parked.len() > MOST_PARKED {
            let oldest = self.chat.parked.remove(0);
            self.play(oldest, Event::Abandon);
        }
    }

    fn with_context<T>(&mut self, act: impl FnOnce(&mut Context) -> T) -> (T, Vec<Happening>) {
        let (lookups, outages, now) = (&self.shared.lookups, &self.shared.outages, self.now);
        let mut cx = Context {
            now,
            rng: &mut rand::rng(),
            looked_up: &|player, hand| lookups.holds(player, hand, now),
            unheard_since: &|since| outages.total(since, now),
            last: self.last_hand(),
            happenings: Vec::new(),
        };
        let result = act(&mut cx);
        self.table().last = cx.last;
        (result, cx.happenings)
    }

    fn follow(&mut self, game: Game, happenings: Vec<Happening>, voice: Voice) {
        let mut left = false;
        for happening in happenings {
            self.changed |= !matches!(happening, Happening::Repeat(_));
            match happening {
                Happening::Show(occasion, view) => self.announce(News::Hand(occasion, view)),
                Happening::Repeat(view) => self.announce(News::Repeat(view)),
                Happening::Relabel(view) => {
                    if let Some(message) = self.tapped() {
                        self.announce(News::Relabel(message, view));
                    }
                }
                Happening::Remark(player, to, remark) => self.remark(player, to, remark),
                Happening::Closed(outcome) => {
                    // Unless another game's keypad is in use, every tap so far is now stale.
                    if self.chat.tables.len() == 1 && self.chat.parked.is_empty() {
                        self.chat.replays.forget_keypad();
                    }
                    count_verdicts(Verdict::Right, outcome.fate.solves().len());
                    self.record(settle::hand(&game, self.place.chat, outcome, true, self.now));
                }
                Happening::Corrected(outcome) => {
                    count_verdicts(Verdict::Right, 1);
                    self.record(settle::hand(&game, self.place.chat, outcome, false, self.now));
                }
                Happening::Ended => self.end(&game, voice),
                Happening::Left => left = true,
            }
        }
        match game.mode {
            _ if game.ended.is_some() => {}
            Mode::Set(set) if left => {
                self.post(Page::Left(set));
                self.park(game);
            }
            _ => self.table().game = Some(game),
        }
    }

    fn remark(&mut self, player: Player, to: To, remark: Remark) {
        if let (Remark::Wrong { miss, .. }, To::Tap | To::Message(_)) = (&remark, to) {
            let verdict = match miss {
                Miss::Sum(finding) => finding.verdict(),
                Miss::FalseClaim => Verdict::WrongValue,
            };
            count_verdicts(verdict, 1);
        }
        match to {
            To::Tap => self.toast = Some(Toast::Remark(remark)),
            To::Message(message) => self.announce(News::Remark(player, Some(message), remark)),
            To::Chat => self.announce(News::Remark(player, None, remark)),
        }
    }

    /// Every ending of every mode comes through here.
    fn end(&mut self, game: &Game, voice: Voice) {
        if let Source::Tutor(_, pupil) = &game.source {
            self.chat.pupil = pupil.clone();
        }
        let (chat, ended, now) = (self.place.chat, game.clone(), self.now);
        self.record(move |txn| settle::game(txn, chat, &ended, now));
        if voice == Voice::Aloud {
            self.chat.owed.push((self.place.topic, game.clone()));
            self.announce_result(game.clone());
        }
    }
}

fn count_verdicts(verdict: Verdict, count: usize) {
    metrics::counter!("make24_verdicts_total", "verdict" => verdict.name()).increment(count as u64);
}
