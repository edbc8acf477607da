//! The end of a run, of a race or a room, and of practice.

use serde::Serialize;

use crate::features::scores::Run;
use crate::game::{Destination, Game, HandSource, Mode, Points, Score};
use crate::host::{Look, View};
use crate::puzzle::Level;
use crate::store::{Board, Result};
use crate::text::{
    Chat, ChatMessage, MEDALS, Namesakes, Notice, Worded, Words, dotted, lines, paragraphs,
};

const LITTLE: u32 = 20;
const MOST_STANDINGS: usize = 30;

/// A run's fields of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunPart {
    run: RunResult,
    /// Says why it is held off the boards.
    held: Option<Worded>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunResult {
    #[serde(skip)]
    score: (Points, u32),
    /// It was on the standard rules, and counts for the board.
    ranked: bool,
    best: Option<u32>,
    is_new_best: bool,
    /// Of the personal best.
    rank: Option<u64>,
    /// It was lost with next to no score, by one who has never done better.
    offers_practice: bool,
}

pub fn of(look: &Look, game: &Game) -> Result<Option<View>> {
    let (points, solved) = game.solo_score();
    let level = game.options.level.filter(|_| game.options.level_asked);
    let again = match game.mode {
        mode if mode == Mode::usual(look.asker.in_group()) => {
            format!("deal:{}", level.map_or("", Level::name))
        }
        mode => mode.name().into(),
    };
    let is_room = game.rules.results == Destination::Room;
    let message = move |chat: Chat, html, offers_practice: bool| {
        let practice = chat.button("button-practice", "practice").filter(|_| offers_practice);
        // A room's Play again leads to the table already.
        let table = chat.offer_table().filter(|_| !is_room);
        ChatMessage::new(html, [vec![chat.button("button-again", &again), practice], vec![table]])
    };
    Ok(Some(match game.rules.results {
        Destination::WorldBoard => {
            let part = RunPart::of(look, game)?;
            let own = part.clone();
            View::in_chat(move |chat| {
                message(chat, own.in_chat(chat.words), own.run.offers_practice)
            })
            .and_on_page(part)
        }
        Destination::GroupBoard | Destination::Room => {
            let all = game.players.standings();
            View::in_chat(move |chat| message(chat, standings(chat.words, &all, is_room), false))
        }
        Destination::Nowhere => {
            let over = format!("mode-{}-over", game.mode.name());
            let missed = if let HandSource::Adaptive(_, level) = &game.source {
                level.missed.len()
            } else {
                0
            };
            View::in_chat(move |chat| {
                let over =
                    chat.with(&over, [("points", points.0.into()), ("solved", solved.into())]);
                let review =
                    (missed > 0).then(|| chat.with("practice-review", [("count", missed.into())]));
                message(chat, chat.sentences([over].into_iter().chain(review)), false)
            })
        }
        Destination::Set(_) | Destination::Drill(_) => return Ok(None),
    }))
}

impl RunPart {
    fn of(look: &Look, game: &Game) -> Result<Self> {
        let (player, score @ (Points(points), _)) = (game.dealer.id, game.solo_score());
        let (best, ended) =
            (look.txn.player(&game.dealer)?.best, game.ended.as_ref().map(|ending| ending.at));
        let held = look.txn.get::<Run>((player, game.id))?.is_some_and(|run| run.held);
        let run = RunResult {
            score,
            ranked: game.options.ranked,
            best: best.map(|best| best.points),
            is_new_best: best.is_some_and(|best| Some(best.at) == ended && best.points == points),
            rank: look.txn.rank_on(Board::of_runs(player, None), player)?.filter(|_| !held),
            offers_practice: game.lives_left().is_some_and(|lives| lives.left == 0)
                && points.max(best.map_or(0, |best| best.points)) <= LITTLE,
        };
        Ok(Self { run, held: held.then(|| look.notice(&Notice::new("held-run"))) })
    }

    fn in_chat(&self, words: Words) -> String {
        let RunResult { score: (points, solved), ranked, best, is_new_best, rank, offers_practice } =
            self.run;
        let rank = rank.filter(|_| ranked && !words.in_terminal());
        let result = lines([
            words.with("run-over", [("points", points.0.into()), ("solved", solved.into())]),
            words.say_if(!ranked, "run-unranked"),
            words.with(
                if is_new_best { "run-new-best" } else { "run-best" },
                [("best", best.unwrap_or(0).into())],
            ),
            rank.map(|rank| words.with("run-rank", [("rank", rank.into())])).unwrap_or_default(),
            self.held.as_ref().map(Worded::html).unwrap_or_default(),
        ]);
        paragraphs([result, words.say_if(offers_practice, "run-try-practice")])
    }
}

fn standings(words: Words, all: &[Score], shares_places: bool) -> String {
    if all.is_empty() {
        return words.sentences([words.say("race-over"), words.say("race-nobody")]);
    }
    // In a race, the earlier wins a tie.
    let places: Vec<usize> = match shares_places {
        true => Points::places(all.iter().map(|one| one.points)).collect(),
        false => (1..=all.len()).collect(),
    };
    let namesakes = Namesakes::among(all.iter().map(|score| &score.player));
    let line = |(score, place): (&Score, usize)| {
        let name = words.listed(Some(&score.player), &namesakes);
        let place =
            MEDALS.get(place - 1).map_or_else(|| format!("{place}."), |medal| medal.to_string());
        dotted([format!("{place} {name}"), words.points(score.points)])
    };
    let rows = all.iter().zip(places).take(MOST_STANDINGS).map(line);
    let more = words.more(all.len().saturating_sub(MOST_STANDINGS));
    paragraphs([
        lines([words.say("race-over")].into_iter().chain(rows).chain([more])),
        words.say("race-top"),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{HandEnd, Options, Outcome, Solve};
    use crate::ids::{Player, PlayerId};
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
        let (all, rules) = (
            vec![Score { player, points: Points(300) }; 5000],
            Mode::Race.rules(&Options::default()),
        );
        assert_message_fits(|chat| {
            paragraphs([chat.outcome(&last, rules), standings(chat.words, &all, false)]).into()
        });
    }
}
