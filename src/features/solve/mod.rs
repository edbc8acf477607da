//! `/solve`.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, InTerminal, Offered, Serve, Served,
    ShownSolution, Venue, View, held_hands, in_venue, parse, refuse,
};
use crate::ids::{PlayerId, VenueId};
use crate::puzzle::{Goal, Puzzle, Solution, Target, Technique, solve};
use crate::store::{Lookup, Txn};
use crate::text::{Notice, Words, code, equation, lines, paragraphs};
use crate::time::Moment;

pub struct Solve;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum SolveRequest {
    /// Four cards, as typed. It is a command, since the hand then earns nothing for a while.
    /// Answered by `Solutions`.
    Solve { cards: String },
    #[serde(skip)]
    ExplainLast,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct Solutions {
    values: Puzzle,
    target: Target,
    solutions: Vec<ShownSolution>,
}

impl Feature for Solve {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("solve", Offered::UnderMore, |typed| match typed.arguments() {
            "" => SolveRequest::ExplainLast.into(),
            cards if read_hand(cards).is_none() => Action::Misuse(Notice::new("usage-solve")),
            cards => SolveRequest::Solve { cards: cards.into() }.into(),
        })]
    }

    fn in_terminal(&self, _: &str, _: &str) -> InTerminal {
        InTerminal::Works
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<SolveRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<SolveRequest>().view::<Solutions>();
    }
}

impl Serve for SolveRequest {
    fn handler(self) -> Handler {
        in_venue(move |Games { venue, txn, out, now, .. }, Asker { player, .. }| {
            let view = match self {
                Self::Solve { cards } => {
                    let hand = read_hand(&cards).ok_or(Notice::new("usage-solve"))?;
                    look_up(txn, venue, player.id, hand, *now)?;
                    let view = Solutions {
                        values: hand,
                        target: hand.goal.target,
                        solutions: solve(hand).iter().map(Into::into).collect(),
                    };
                    View::new(view, |chat, view| solutions(chat.words, view.values).into())
                }
                Self::ExplainLast => {
                    let last = venue.state.last_hand(venue.id.topic_of_games(out.place.topic()));
                    let hand = last.ok_or(Notice::new("nothing-to-explain"))?.hand;
                    may_see(txn, venue, player.id, hand, *now)?;
                    View::in_chat(move |chat| explanation(chat.words, hand).into())
                }
            };
            out.show(view);
            Ok(())
        })
        .storing()
    }
}

/// If the player may see the hand's solutions, it earns them nothing for a while.
pub fn look_up(
    txn: &mut Txn,
    venue: &Venue,
    player: PlayerId,
    hand: Puzzle,
    now: Moment,
) -> Served {
    may_see(txn, venue, player, hand, now)?;
    Ok(txn.put(&Lookup::new(player, hand, now))?)
}

/// Refuses a hand that is face up in any topic, or in a set that is paused.
pub fn not_in_play(venue: &Venue, hand: Puzzle) -> Served {
    let is_in_play =
        venue.playing().chain(venue.paused()).any(|stored| stored.game.has_shown(hand));
    if is_in_play { refuse("live-hand") } else { Ok(()) }
}

fn may_see(txn: &Txn, venue: &Venue, player: PlayerId, hand: Puzzle, now: Moment) -> Served {
    if hand.is_among(&held_hands(txn, VenueId::Player(player), now)?) {
        return refuse("solution-held");
    }
    not_in_play(venue, hand)
}

/// Four cards, or three or four with a target: `2 3 5 = 10`.
fn read_hand(text: &str) -> Option<Puzzle> {
    text.trim().parse().ok().or_else(|| {
        let (cards, target) = text.rsplit_once(['=', '→'])?;
        let goal = Goal { target: target.parse().ok()?, ..Goal::STANDARD };
        [3, 4].into_iter().find_map(|count| Puzzle::read(cards, count, goal))
    })
}

fn solutions(words: Words, hand: Puzzle) -> String {
    let all = solve(hand);
    let title = words.with("solutions", [("hand", code(hand).into()), ("count", all.len().into())]);
    let steps = all.first().map(|simplest| {
        let steps = lines(
            simplest.program().steps().into_iter().map(|step| words.notation(equation(step))),
        );
        let title = words.with("solutions-steps", [("count", all.len().into())]);
        paragraphs([how_to_find(words, simplest), format!("{title}\n<pre>{steps}</pre>")])
    });
    let sums = lines(all.iter().map(|solution| code(solution.program())));
    paragraphs([lines([title, sums]), steps.unwrap_or_default()])
}

fn explanation(words: Words, hand: Puzzle) -> String {
    let all = solve(hand);
    // Only a standard hand can be asked about for its other solutions.
    let Some(simplest) = all.first().filter(|_| hand.of_24().map(Puzzle::from) == Some(hand))
    else {
        return solutions(words, hand);
    };
    let others = [("count", all.len().into()), ("cards", hand.to_string().into())];
    lines([
        words.with("explanation", [("hand", code(hand).into())]),
        lines(simplest.program().steps().into_iter().map(|step| code(equation(step)))),
        words.with("explanation-all", [("sum", code(simplest.program()).into())]),
        how_to_find(words, simplest),
        if all.len() > 1 { words.with("explanation-others", others) } else { String::new() },
    ])
}

fn how_to_find(words: Words, solution: &Solution) -> String {
    let technique =
        solution.is_of_24().then(|| words.about("solutions-technique", Technique::of(solution)));
    lines([words.thought(solution), technique.unwrap_or_default()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::text::tests::{assert_fits, drawn, english};

    #[test]
    fn every_hand_s_solutions_fit() {
        Puzzle::standard().for_each(|hand| assert_fits(&solutions(english(), hand), 4096));
    }

    #[test]
    fn a_step_keeps_its_order_among_persian_words() {
        let html =
            solutions(Words::new(Language::nearest("fa"), false), "3 3 8 8".parse().unwrap());
        assert!(
            html.lines()
                .filter(|line| !line.is_empty())
                .any(|line| drawn(line).contains("8 ÷ (1/3) = 24"))
        );
    }
}
