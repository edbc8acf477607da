//! What a hand's message says of a race's or a cup's players.

use super::name::Namesakes;
use super::{Words, dotted, lines, paragraphs};
use crate::game::{HandView, KnockoutView, Score, ShowReason, WINS_OF_A_FINAL};
use crate::ids::Player;

/// In one list. Two such lists must fit in a message with a hand.
const MOST_NAMED: usize = 15;

impl Words {
    /// The message by which a cup is joined.
    pub(super) fn gathering(self, reason: Option<&ShowReason>, view: &HandView) -> Option<String> {
        let KnockoutView::Gathering { left, .. } = view.knockout.as_deref()? else { return None };
        let seconds = left.as_millis().div_ceil(1000) as u64;
        Some(paragraphs([
            self.say_if(reason == Some(&ShowReason::Again), "cup-again"),
            self.with("cup-gathers", [("seconds", seconds.into())]),
            self.with("cup-rules", [("wins", WINS_OF_A_FINAL.into())]),
        ]))
    }

    /// Under how the last hand ended.
    pub(super) fn standing(self, view: &HandView, was_solved: bool) -> String {
        let Some(knockout) = view.knockout.as_deref() else {
            let totals = if was_solved { self.totals(view) } else { String::new() };
            return lines([totals, self.also_right(view.show_id.round - 2, &view.also_right)]);
        };
        match knockout {
            KnockoutView::Field { out, .. } | KnockoutView::Final { out, .. }
                if !out.is_empty() =>
            {
                self.about_players("cup-out", out)
            }
            KnockoutView::Field { .. } => self.say("cup-all-stay"),
            _ => String::new(),
        }
    }

    /// Just above the cards: whom this hand is between.
    pub(super) fn contenders(self, view: &HandView) -> String {
        match view.knockout.as_deref() {
            Some(KnockoutView::Field { left, places, .. }) => lines([
                self.about_players("cup-left", left),
                places
                    .map(|count| self.with("cup-halves", [("count", count.into())]))
                    .unwrap_or_default(),
            ]),
            Some(KnockoutView::Final { finalists, .. }) => {
                let scores = self.scores(finalists.iter().map(|(one, wins)| (one, (*wins).into())));
                self.with(
                    "cup-final",
                    [("scores", scores.into()), ("wins", WINS_OF_A_FINAL.into())],
                )
            }
            _ => self.about_players("play-off", &view.play_off),
        }
    }

    pub fn also_right(self, hand: u32, players: &[Player]) -> String {
        let line = || {
            self.with(
                "also-right",
                [
                    ("number", hand.into()),
                    ("names", self.some_names(players.iter(), MOST_NAMED).into()),
                ],
            )
        };
        if players.is_empty() { String::new() } else { line() }
    }

    /// Nothing with no players.
    pub fn about_players(self, key: &str, players: &[Player]) -> String {
        let line = || {
            self.with(
                key,
                [
                    ("count", players.len().into()),
                    ("names", self.some_names(players.iter(), MOST_NAMED).into()),
                ],
            )
        };
        if players.is_empty() { String::new() } else { line() }
    }

    /// The first few, and how many more there are.
    pub fn some_names<'a>(
        self,
        players: impl ExactSizeIterator<Item = &'a Player> + Clone,
        most: usize,
    ) -> String {
        let more = self.more(players.len().saturating_sub(most));
        let names = self.names(players.take(most).map(Some));
        self.sentences([self.list(names.iter().map(|name| name.html())), more])
    }

    fn totals(self, view: &HandView) -> String {
        let totals =
            self.scores(view.leaders.iter().map(|Score { player, points }| (player, points.0)));
        let level = (view.level_with_leaders > 0)
            .then(|| self.with("leaders-level", [("count", view.level_with_leaders.into())]));
        if totals.is_empty() {
            totals
        } else {
            dotted([format!("🏆 {totals}"), level.unwrap_or_default()])
        }
    }

    fn scores<'a>(self, scores: impl Iterator<Item = (&'a Player, u32)> + Clone) -> String {
        let namesakes = Namesakes::among(scores.clone().map(|(player, _)| player));
        dotted(scores.map(|(player, score)| {
            let name = ("name", self.listed(Some(player), &namesakes).into());
            self.with("said-to", [name, ("text", score.into())])
        }))
    }
}
