//! The end of a run, of practice, and the buttons under any mode's result.

use serde::Serialize;

use super::rush::RushPart;
use super::standings::Standings;
use crate::features::choosing::{HandChoice, words_for};
use crate::features::scores::Run;
use crate::features::scores::held_notice;
use crate::game::{Destination, Game, HandSource, Mode, Points};
use crate::host::{Look, View};
use crate::puzzle::Level;
use crate::store::{Board, Result};
use crate::text::{Chat, ChatMessage, Worded, Words, lines, paragraphs};

const LITTLE: u32 = 20;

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

/// Practice's field of a result: what another like it would be asked for by.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticePart {
    choice: Option<HandChoice>,
}

pub fn of(look: &Look, game: &Game) -> Result<Option<View>> {
    let (points, solved) = game.solo_score();
    let level = game.options.level.filter(|_| game.options.level_asked);
    let words = words_for(game.options.filter());
    let again = match game.mode {
        Mode::Practice if game.options.chosen => format!("practice:,{words}"),
        _ if game.options.chosen => format!("deal:,{words}"),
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
        Destination::RushBoard => {
            let part = RushPart::of(look, game)?;
            let own = part.clone();
            View::in_chat(move |chat| {
                let mut message = message(chat, own.in_chat(chat.words), false);
                message.buttons[0].push(chat.button("button-rush-board", "top:rush:0"));
                message
            })
            .and_on_page(part)
        }
        Destination::GroupBoard | Destination::Room => {
            let standings = Standings::of(game);
            View::in_chat(move |chat| message(chat, standings.in_chat(chat.words), false))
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
            .and_on_page(PracticePart {
                choice: game.options.chosen.then(|| HandChoice::of(&game.options)),
            })
        }
        Destination::Set(_) | Destination::Path => return Ok(None),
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
            rank: look.txn.place_on(Board::of_runs(player, None), player)?.filter(|_| !held),
            offers_practice: game.lives_left().is_some_and(|lives| lives.left == 0)
                && points.max(best.map_or(0, |best| best.points)) <= LITTLE,
        };
        Ok(Self { run, held: held.then(|| held_notice(look, "held-run")) })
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
