//! A settled game's result. It is drawn from the store, so it can be drawn again after a crash.

use super::news::{Final, News, RunResult, Summary};
use super::results::set_result;
use super::visit::Visit;
use crate::game::{Game, Mode, Points, Source};
use crate::ids::TopicId;
use crate::store::{Board, Result, Txn};

impl Visit<'_> {
    pub fn announce_result(&mut self, game: Game) {
        let (operator, today) = (self.is_operator(game.dealer.id), self.now.day());
        self.report(move |txn| {
            let solved = game.score_of(game.dealer.id).map_or(0, |score| score.solved);
            let result = match (game.mode, &game.source) {
                (Mode::Race, _) => Final::Race(game.standings()),
                (Mode::Set(set), _) => {
                    Final::Set(set_result(txn, set, game.dealer.id, operator, today)?)
                }
                (_, Source::Tutor(_, pupil)) => {
                    Final::Practice { solved, to_review: pupil.missed.len() }
                }
                _ => Final::Run(run_result(txn, &game, solved)?),
            };
            let outcome = game.ended.and_then(|ending| ending.outcome);
            let level = game.rules.level.filter(|_| game.rules.level_asked);
            let summary = Summary { game: game.id, outcome, level, result };
            Ok(News::Result(Box::new(summary)))
        });
    }

    /// Announces every result that the chat is still owed.
    pub fn announce_owed(&mut self, owed: &[(TopicId, Game)]) {
        for (topic, game) in owed {
            self.in_topic(*topic, |visit| visit.announce_result(game.clone()));
        }
    }
}

fn run_result(txn: &Txn, game: &Game, solved: u32) -> Result<RunResult> {
    let best = txn.player(&game.dealer)?.best;
    let ended = game.ended.as_ref().map(|ending| ending.at);
    Ok(RunResult {
        points: game.points(),
        solved,
        ranked: game.rules.ranked,
        best: best.map(|best| Points(best.points)),
        is_new_best: best
            .is_some_and(|best| Some(best.at) == ended && best.points == game.points().0),
        rank: txn.rank_on(Board::World(None), game.dealer.id)?,
    })
}
