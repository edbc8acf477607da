//! Leaderboards and a player's record.

use super::markup::{code, tenths};
use super::name::Namesakes;
use super::{Words, dotted, lines, paragraphs};
use crate::game::Points;
use crate::host::features::boards::{OwnRank, Stats, Top, TopLine};
use crate::time::Day;

impl Words {
    pub(super) fn top(self, top: &Top) -> String {
        let last_season = top.last_season.as_ref().filter(|_| !top.view.weekly);
        let title = dotted([
            self.say(if top.view.world { "top-world" } else { "top-group" }),
            match last_season {
                Some(last) => self.with("top-season", [("number", (last.number + 1).into())]),
                None => self.say(if top.view.weekly { "top-week" } else { "top-all-time" }),
            },
        ]);
        let (rows, own) = self.ranking(&top.lines, top.own.as_ref(), top.view.world);
        let winners = last_season.filter(|last| !last.leaders.is_empty());
        let winners = winners.map(|last| self.season("season-winners", last));
        paragraphs([self.board(title, rows.into_iter()), own, winners.unwrap_or_default()])
    }

    /// A board's rows, and the line about the asker's own.
    pub(super) fn ranking(
        self,
        top: &[TopLine],
        own: Option<&OwnRank>,
        dated: bool,
    ) -> (Vec<String>, String) {
        let asker = own.and_then(|own| own.player.as_ref());
        let listed = top.iter().filter_map(|line| line.player.as_ref());
        let namesakes = Namesakes::among(listed.chain(asker));
        let rows = top.iter().zip(1..).map(|(line, rank)| {
            let parts = [
                Some(format!("{rank}. {}", self.listed(line.player.as_ref(), &namesakes))),
                Some(line.score.to_string()),
                dated.then(|| self.notation(line.day)),
                line.id.map(|id| code(id.0)),
            ];
            dotted(parts.into_iter().flatten())
        });
        let own = own.map(|own| {
            let (rank, score) = (("rank", own.rank.into()), ("score", own.score.into()));
            match asker {
                Some(_) => {
                    let name = ("name", self.listed(asker, &namesakes).into());
                    self.with("top-own-named", [name, rank, score])
                }
                None => self.with("top-own", [rank, score]),
            }
        });
        (rows.collect(), own.unwrap_or_default())
    }

    /// The terminal's top list.
    pub fn best_runs(self, runs: &[(Points, Day)]) -> String {
        let rows = runs.iter().zip(1..).map(|((points, day), rank)| {
            let points = self.points(*points);
            dotted([format!("{rank}. {points}"), self.notation(day)])
        });
        self.board(self.say("top-own-runs"), rows)
    }

    pub(super) fn stats(self, stats: &Stats) -> String {
        let best = match stats.best {
            Some((points, day)) => self.with(
                "stats-best",
                [("points", points.0.into()), ("day", self.notation(day).into())],
            ),
            None => self.say("stats-no-best"),
        };
        let levels = stats.levels.iter().filter(|level| level.played > 0).map(|level| {
            let percent = (f64::from(level.solved) * 100.0 / f64::from(level.played)).round();
            let rate = self.with(
                "stats-level",
                [
                    ("level", self.level(level.level).into()),
                    ("solved", level.solved.into()),
                    ("played", level.played.into()),
                    ("percent", percent.into()),
                ],
            );
            let typical = |time| self.with("stats-typical", [("time", tenths(time).into())]);
            rate + &level.typical.map(typical).unwrap_or_default()
        });
        let fastest = |time| self.with("stats-fastest", [("time", tenths(time).into())]);
        let wins = self.with("stats-wins", [("wins", stats.race_wins.into())]);
        lines([
            self.with("stats-title", [("name", self.name(&stats.name).into())]),
            best,
            self.with("stats-solved", [("solved", stats.solved.into())]),
            lines(levels),
            stats.fastest.map(fastest).unwrap_or_default(),
            if self.in_terminal { String::new() } else { wins },
            self.with("set-streak", [("days", stats.streak.into())]),
            self.duel_stats(&stats.duels),
        ])
    }

    fn board(self, title: String, rows: impl Iterator<Item = String>) -> String {
        let rows = lines(rows);
        lines([title, if rows.is_empty() { self.say("top-empty") } else { rows }])
    }
}
