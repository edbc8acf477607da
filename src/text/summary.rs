//! The message that ends a game.

use super::name::Namesakes;
use super::{Linker, Words, dotted, lines, paragraphs};
use crate::game::{Destination, Points, Score};
use crate::host::{GameResult, RunResult, Summary};

pub(super) const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
const MOST_STANDINGS: usize = 30;

impl Words {
    pub fn summary(self, summary: &Summary) -> String {
        self.summary_with(summary, &|_| None)
    }

    /// The end of a duel that nobody has accepted yet gives its link again.
    pub fn summary_with(self, summary: &Summary, link: Linker) -> String {
        let outcome = summary.outcome.as_ref().map(|outcome| self.outcome(outcome, summary.rules));
        let result = match &summary.result {
            GameResult::Run(run) => self.run_result(run),
            GameResult::Standings(standings) => self.standings(standings, summary.rules.results),
            GameResult::Unranked { points, solved, to_review } => {
                let review = || self.with("practice-review", [("count", to_review.into())]);
                let over = self.with(
                    &format!("mode-{}-over", summary.mode.name()),
                    [("points", points.0.into()), ("solved", solved.into())],
                );
                self.sentences([over].into_iter().chain((*to_review > 0).then(review)))
            }
            GameResult::Set(result) => self.set_result(result),
            GameResult::Drill(result) => self.drill_result(result),
            GameResult::Work(review) => self.review(review),
            GameResult::Duel(view) => self.duel(view, link),
        };
        let drill = summary.drill_due.map(|technique| self.about("drill-due", technique));
        paragraphs([outcome.unwrap_or_default(), result, drill.unwrap_or_default()])
    }

    fn run_result(self, run: &RunResult) -> String {
        let score = [("points", run.points.0.into()), ("solved", run.solved.into())];
        let best = if run.is_new_best { "run-new-best" } else { "run-best" };
        let parts = [
            Some(self.with("run-over", score)),
            (!run.ranked).then(|| self.say("run-unranked")),
            Some(self.with(best, [("best", run.best.unwrap_or_default().0.into())])),
            run.rank
                .filter(|_| run.ranked && !self.in_terminal)
                .map(|rank| self.with("run-rank", [("rank", rank.into())])),
            run.held.then(|| self.say("held-run")),
        ];
        let practice = run.offers_practice.then(|| self.say("run-try-practice"));
        paragraphs([lines(parts.into_iter().flatten()), practice.unwrap_or_default()])
    }

    fn standings(self, standings: &[Score], results: Destination) -> String {
        if standings.is_empty() {
            return self.sentences([self.say("race-over"), self.say("race-nobody")]);
        }
        let namesakes = Namesakes::among(standings.iter().map(|score| &score.player));
        // In a race, the earlier wins a tie.
        let places: Vec<usize> = match results {
            Destination::Room => Points::places(standings.iter().map(|one| one.points)).collect(),
            _ => (1..=standings.len()).collect(),
        };
        let line = |(score, place): (&Score, usize)| {
            let place =
                MEDALS.get(place - 1).map_or_else(|| format!("{place}."), |m| m.to_string());
            let points = self.points(score.points);
            dotted([format!("{place} {}", self.listed(Some(&score.player), &namesakes)), points])
        };
        let rows = standings.iter().take(MOST_STANDINGS).zip(places).map(line);
        let more = self.more(standings.len().saturating_sub(MOST_STANDINGS));
        let table = lines([self.say("race-over")].into_iter().chain(rows).chain([more]));
        paragraphs([table, self.say("race-top")])
    }
}
