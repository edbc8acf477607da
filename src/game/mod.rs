//! The rules: a game, an event, the time and some randomness give what happened, as values.
//!
//! A hand is dealt, then shown, which starts its clock. A right answer closes it and pays; a
//! timeout or a skip closes it and costs a life; the next hand follows until the lives or the
//! hands run out. A round of a solo run, as events and what they give:
//!
//! | Event | Happenings |
//! |---|---|
//! | [`Game::start`] | `Show` hand 1 |
//! | `Shown` | none: the clock runs |
//! | `Message` `8*3+k-1` | `Remark`: that makes 36 |
//! | `Message` `k+8+3*1` | `Closed` as solved, `Show` hand 2 |
//! | `Shown`, then `Heard` past the deadline | `Closed` as timed out, `Show` hand 3 |
//!
//! Nothing here waits, stores, sends or words anything.

mod clock;
mod event;
mod flow;
mod happening;
mod hints;
mod keypad;
mod late;
mod messages;
mod motions;
mod past;
mod round;
mod rules;
mod scoring;
mod settings;
mod sheet;
mod shoe;
mod source;
mod state;
mod taps;
#[cfg(test)]
mod tests;
mod timing;
mod units;

pub use event::{Actor, Event, Hearing, Message, Motion, Receipt, Says, Showing};
pub use flow::Setup;
pub use happening::{
    Consequence, Fate, HandView, Happening, Hint, Miss, Occasion, Outcome, Price, Remark, Score,
    Solve, To,
};
pub use keypad::{Edit, Face, Key, Slip, Slot, Working, WorkingView};
pub use late::TimedOut;
pub use past::PastHand;
pub use round::{Phase, Round, Seat, Start};
pub use rules::{Deck, Mode, Rules, Scoring, SetId, Standard};
pub use scoring::SCORING_WINDOW;
pub use settings::{Choice, Settings, Venue};
pub use sheet::{HINT_TIME, Mark, Sheet};
pub use shoe::{Deal, Shoe};
pub use source::{Pupil, Source};
pub use state::{Context, Ending, Game};
pub use units::{Clock, Hearts, Lives, Points};

impl Game {
    /// Plays one event, and adds what happened to `cx`. A stale event does nothing.
    pub fn apply(&mut self, event: Event, cx: &mut Context) {
        let closes = match &event {
            Event::Message(message) => message.says == Says::Move(Motion::Stop),
            Event::Tap { round, .. } => *round == self.round.number,
            _ => false,
        };
        if closes {
            self.catch_up(cx);
        }
        match event {
            Event::Message(message) => self.read(message, cx),
            Event::Tap { from, round, key } => self.tap(&from, round, key, cx),
            Event::Repeat => self.repeat(cx),
            Event::Shown(receipt) => self.shown(receipt, cx),
            Event::Heard(hearing) => self.heard(hearing, cx),
            Event::Resume => self.resume(cx),
            Event::Abandon => self.abandon(cx),
        }
    }
}
