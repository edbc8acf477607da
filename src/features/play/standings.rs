//! Who came where, at the end of a race, a cup or a group's room.

use crate::game::{Game, Mode, Placing, Points};
use crate::ids::Player;
use crate::text::{Namesakes, Words, dotted, lines, medal_or_number, paragraphs};

const MOST_LISTED: usize = 30;

pub struct Standings {
    mode: Mode,
    placings: Vec<Placing>,
    is_won: bool,
    /// The last hand that had a next, and who was beaten to it.
    also_right: (u32, Vec<Player>),
    has_begun: bool,
}

impl Standings {
    pub fn of(game: &Game) -> Self {
        let (mut placings, number) = (game.placings(), game.round.number);
        placings.retain(|one| one.points > Points::NONE || game.mode == Mode::Cup);
        // A room's result holds only its leaders.
        let is_won = game.is_won() || game.mode == Mode::Room;
        let (also_right, has_begun) = ((number - 1, game.also_right(number)), !game.is_gathering());
        Self { mode: game.mode, placings, is_won, also_right, has_begun }
    }

    pub fn in_chat(&self, words: Words) -> String {
        let also_right = words.also_right(self.also_right.0, &self.also_right.1);
        match self.mode {
            Mode::Cup if !self.has_begun => words.say("cup-off"),
            Mode::Cup if !self.is_won => words.say("cup-undecided"),
            Mode::Cup => lines([words.say("cup-over"), self.list(words)]),
            _ if self.placings.is_empty() => {
                words.sentences([words.say("race-over"), words.say("race-nobody")])
            }
            _ => paragraphs([
                lines([words.say("race-over"), self.list(words), also_right]),
                lines([words.say_if(!self.is_won, "race-alone"), words.say("race-top")]),
            ]),
        }
    }

    fn list(&self, words: Words) -> String {
        let listed = || self.placings.iter().take(MOST_LISTED);
        let namesakes = Namesakes::among(listed().map(|one| &one.player));
        let line = |Placing { player, place, points, .. }: &Placing| {
            let name = words.listed(Some(player), &namesakes);
            let name =
                if self.is_won { format!("{} {name}", medal_or_number(*place)) } else { name };
            // A cup's places do not go by points.
            dotted([
                name,
                if self.mode == Mode::Cup { String::new() } else { words.points(*points) },
            ])
        };
        lines(
            listed().map(line).chain([words.more(self.placings.len().saturating_sub(MOST_LISTED))]),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{HandEnd, Options, Outcome, Solve};
    use crate::ids::PlayerId;
    use crate::text::tests::{assert_message_fits, worst_name};

    #[test]
    fn the_end_of_a_huge_race_fits() {
        let player = Player { id: PlayerId(1), name: worst_name().into() };
        let (sum, time) =
            (Some("(13 − 12) × (13 + 11)".into()), std::time::Duration::from_secs(3615));
        let solve = Solve { player: player.clone(), sum, time, well_timed: true, points: None };
        let last = Outcome {
            hand: "3 3 8 8".parse().unwrap(),
            end: HandEnd::Solved(vec![solve; 5000]),
            is_held: false,
        };
        let placing = Placing { player, place: 4999, points: Points(300), was_right: true };
        let (placings, also_right) = (vec![placing; 5000], Default::default());
        let all =
            Standings { mode: Mode::Race, placings, is_won: true, also_right, has_begun: true };
        let rules = Mode::Race.rules(&Options::default());
        assert_message_fits(|chat| {
            paragraphs([chat.outcome(&last, rules), all.in_chat(chat.words)]).into()
        });
    }
}
