//! The rules: a game, an event, the time and some randomness give what happened, as values.
//!
//! A hand is dealt, then shown, which starts its clock. A right answer closes it and pays; a
//! timeout or a skip closes it and costs a life; the next hand follows until the lives or the
//! hands run out. A round of a solo run, as events and what they give:
//!
//! | Event | Effects |
//! |---|---|
//! | [`Game::start`] | `Show` hand 1 |
//! | `Shown` | none: the clock runs |
//! | `Message` `8*3+k-1` | `Remark`: that makes 36 |
//! | `Message` `k+8+3*1` | `Closed` as solved, `Show` hand 2 |
//! | `Shown`, then `Heard` past the deadline | `Closed` as timed out, `Show` hand 3 |
//!
//! Nothing here waits, stores, sends or words anything.

mod clock;
mod coaching;
mod direct;
mod drawing;
mod effect;
mod event;
mod filter;
mod flow;
mod guide;
mod hints;
mod keypad;
mod knockout;
mod late;
mod messages;
mod mode;

mod options;
mod participants;
mod past;
mod results;
mod round;
mod rules;
mod rush;
mod scoring;
mod selection;
mod settings;
mod source;
mod speed;
mod standings;
mod state;
mod taps;
#[cfg(test)]
mod tests;
mod timing;
mod units;
mod view;
mod votes;
mod ways;

pub use drawing::{Deal, DealtHands};
pub use effect::{
    Aim, Closing, Consequence, Effect, HandEnd, Hint, Miss, Outcome, Price, Remark, Score,
    ShowReason, Solve, To,
};
pub use event::{
    Actor, Control, Event, HeardUpTo, HintId, Input, Message, Move, ShowId, ShowReport, Vote,
};
pub use filter::{Filter, Recipe};
pub use flow::Setup;
pub use guide::{Guide, Prompt};
pub use hints::hint_for;
pub use keypad::{CardKey, Edit, Key, Piles, PilesView, Slot, TapError};
pub use knockout::{Entrant, Knockout, KnockoutView, MOST_ENTRANTS, WINS_OF_A_FINAL};
pub use late::TimedOut;
pub use mode::{Mode, SetId};
pub use options::{Deck, Options, Standard};
pub use participants::{Headway, Participant, Participants, Seat};
pub use past::PastHand;
pub use results::{HINT_TIME, HandResult, HandResults, Help};
pub use round::{Phase, Round, Start};
pub use rules::{Destination, Format, HintCost, Rules, Scoring, WhenLeft};
pub use rush::{Pace, RUSH_CLOCK, RUSH_SKIP};
pub use scoring::{SCORING_WINDOW, WRONG_ANSWERS_KEPT};
pub use selection::{MOST_HANDS, Selection, TooFewHands};
pub use settings::{ChatKind, Choice, RULES, Settings};
pub use source::{HandSource, PracticeLevel};
pub use speed::{Speed, TimedSolve};
pub use standings::Placing;
pub use state::{Context, Ending, Game};
pub use units::{Clock, ExtraTime, Lives, LivesLeft, Points, places};
pub use view::HandView;
pub use ways::Ways;

impl Game {
    /// Plays one event, and adds what happened to `cx`. A stale event does nothing.
    pub fn apply(&mut self, event: Event, cx: &mut Context) {
        let closes = match &event {
            Event::Message(message) => message.input == Input::Vote(Vote::Stop),
            Event::Tap { round, .. } => *round == self.round.number,
            _ => false,
        };
        if closes {
            self.catch_up(cx);
        }
        match event {
            Event::Message(message) => self.read(message, cx),
            Event::Tap { from, round, key, fingerprint } => {
                self.tap(&from, round, key, fingerprint, cx)
            }
            Event::Direct { from, round, action } => self.make_move(&from, round, action, cx),
            Event::Control(control) => self.control(control, cx),
            Event::Repeat => self.repeat(cx),
            Event::Shown(report) => self.shown(report, cx),
            Event::Heard(hearing) => self.heard(hearing, cx),
            Event::HintShown(hint) => self.hint_shown(hint),
            Event::Pause => self.pause(cx),
            Event::Resume => self.resume(cx),
            Event::Abandon => self.abandon(cx),
        }
    }
}
