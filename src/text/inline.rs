//! What a player can send to any chat through the bot.

use super::markup::{code, escape};
use super::{Words, lines};
use crate::host::features::inline::Offer;
use crate::puzzle::{Hand, solve};

/// An offer as its player sees it in a list, in plain text, and the message that it sends.
pub struct Article {
    pub title: String,
    pub description: String,
    pub html: String,
}

impl Words {
    pub fn article(self, offer: &Offer) -> Article {
        let (title, description, html) = match offer {
            Offer::NewDuel(_, view) | Offer::Duel(view) => {
                // It is its sender's message, for people who may not know the game.
                let name = self.duellists(view).into_iter().next().unwrap_or_default();
                let time = self.time_left(view.time_left.unwrap_or_default());
                let html =
                    self.with("inline-duel-sent", [("name", name.into()), ("time", time.into())]);
                (self.say("inline-duel"), self.say("inline-duel-about"), html)
            }
            Offer::Result(result) => {
                (self.say("inline-result"), self.share(result), self.share(result))
            }
            Offer::Challenge(_, challenge) => {
                let terms = self.title_and_terms(challenge);
                let html = self.with("inline-challenge-sent", [("terms", terms.as_str().into())]);
                (self.say("inline-challenge"), terms, html)
            }
            Offer::Puzzle(hand) => (
                self.with("inline-puzzle", [("hand", self.notation(hand).into())]),
                self.say("inline-puzzle-about"),
                self.puzzle(*hand),
            ),
            Offer::RacedPuzzle(hand) => (
                self.with("inline-puzzle", [("hand", self.notation(hand).into())]),
                self.say("inline-puzzle-raced"),
                self.with("inline-puzzle-sent", [("hand", code(hand).into())]),
            ),
        };
        Article { title: self.plain_text(&title), description: self.plain_text(&description), html }
    }

    /// Whether there is a solution is under the spoiler too. Telegram hides no `<code>`.
    fn puzzle(self, hand: Hand) -> String {
        let answer = match solve(hand).first() {
            Some(simplest) => self.notation(escape(&format!("{} = 24", simplest.program()))),
            None => self.say("inline-puzzle-impossible"),
        };
        lines([
            self.with("inline-puzzle-sent", [("hand", code(hand).into())]),
            self.with("inline-puzzle-answer", [("answer", answer.into())]),
        ])
    }
}
