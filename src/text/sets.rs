//! The daily set and challenges: results that give no hand away.

use super::markup::{code, escape, minutes};
use super::name::Namesakes;
use super::{ChallengeLink, Words, dotted, lines, paragraphs};
use crate::game::{Clock, Mark, Rules, SetId, Sheet};
use crate::host::{Entry, Results, SetResult};
use crate::ids::ChallengeId;

/// Above this many hands, a list of players shows a count for each and not the squares.
const MOST_SQUARES: u32 = 5;

impl Words {
    /// Two lines to paste anywhere.
    pub fn share(self, result: &SetResult) -> String {
        let Results { set, rules, .. } = result.leaders;
        lines([
            self.set_title(set),
            format!("{} {}", squares(&result.sheet, rules, true), minutes(result.sheet.time())),
        ])
    }

    pub(super) fn set_result(self, result: &SetResult) -> String {
        let rank = result.rank.filter(|_| result.sheet.solved() > 0);
        let rank = rank.map(|rank| self.with("set-rank", [("rank", rank.into())]));
        let streak = result.streak.filter(|days| *days > 0);
        let streak = streak.map(|days| self.with("set-streak", [("days", days.into())]));
        let score =
            dotted([self.score(&result.sheet, result.leaders.rules), rank.unwrap_or_default()]);
        let daily = matches!(result.leaders.set, SetId::Daily(_));
        paragraphs([
            lines([self.share(result), score, streak.unwrap_or_default()]),
            self.entries(&result.leaders),
            if daily { self.say("set-tomorrow") } else { String::new() },
        ])
    }

    pub(super) fn group_daily(self, results: &Results) -> String {
        lines([self.set_title(results.set), self.entries(results)])
    }

    pub(super) fn new_challenge(
        self,
        id: ChallengeId,
        rules: Rules,
        link: ChallengeLink,
    ) -> String {
        let made = self.with("challenge-made", [("terms", self.terms(rules).into())]);
        paragraphs([lines([made, escape(&link(id))]), self.say("challenge-see")])
    }

    pub(super) fn challenges(self, all: &[Results], link: ChallengeLink) -> String {
        if all.is_empty() {
            return self.say("challenges-none");
        }
        let each = all.iter().zip(1..).map(|(results, number): (_, u32)| {
            let number = self.with("challenges-number", [("number", number.into())]);
            dotted([format!("<b>{number}</b>"), self.challenge(results, link)])
        });
        paragraphs([self.say("challenges-title")].into_iter().chain(each))
    }

    pub(super) fn challenge(self, results: &Results, link: ChallengeLink) -> String {
        let link = match results.set {
            SetId::Challenge(id) => escape(&link(id)),
            SetId::Daily(_) => String::new(),
        };
        let heading = dotted([results.made.to_string(), self.terms(results.rules)]);
        lines([heading, link, self.entries(results)])
    }

    fn set_title(self, set: SetId) -> String {
        match set {
            SetId::Daily(day) => self.with("set-daily", [("day", day.to_string().into())]),
            SetId::Challenge(_) => self.say("set-challenge"),
        }
    }

    fn terms(self, rules: Rules) -> String {
        let timed =
            |clock: Clock| self.with("challenge-clock", [("seconds", clock.seconds().into())]);
        dotted([
            self.with("hands", [("hands", rules.hands.unwrap_or(0).into())]),
            rules.level.map(|level| self.level(level)).unwrap_or_default(),
            rules.clock.map_or_else(|| self.say("challenge-untimed"), timed),
        ])
    }

    fn score(self, sheet: &Sheet, rules: Rules) -> String {
        let hands = rules.hands.unwrap_or(0);
        self.with("set-score", [("solved", sheet.solved().into()), ("hands", hands.into())])
    }

    fn entries(self, results: &Results) -> String {
        if results.entries.is_empty() {
            return self.say("set-nobody");
        }
        let namesakes = Namesakes::among(results.entries.iter().flat_map(|entry| &entry.player));
        let line = |(entry, rank): (&Entry, u32)| {
            let marks = match results.rules.hands {
                Some(hands) if hands > MOST_SQUARES => format!("{}/{hands}", entry.sheet.solved()),
                _ => squares(&entry.sheet, results.rules, entry.finished),
            };
            let unfinished =
                if entry.finished { String::new() } else { self.say("set-unfinished") };
            // Giving up sooner than the next player earns no place.
            let place = if entry.sheet.solved() > 0 { format!("{rank}.") } else { "–".into() };
            dotted([
                format!("{place} {}", self.listed(entry.player.as_ref(), &namesakes)),
                format!("{marks} {} {unfinished}", minutes(entry.sheet.time())).trim_end().into(),
                entry.id.map(|id| code(id.0)).unwrap_or_default(),
            ])
        };
        lines(results.entries.iter().zip(1..).map(line).chain([self.more(results.more)]))
    }
}

/// Green for solved, yellow for solved with a hint, red for not, and white for still to come.
fn squares(sheet: &Sheet, rules: Rules, finished: bool) -> String {
    let square = |index| match sheet.0.get(index as usize) {
        Some(Mark { answer: Some(_), hints: 0, .. }) => '🟩',
        Some(Mark { answer: Some(_), .. }) => '🟨',
        None if !finished => '⬜',
        _ => '🟥',
    };
    (0..rules.hands.unwrap_or(0)).map(square).collect()
}
