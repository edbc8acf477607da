//! The daily set and challenges: results that give no hand away.

use super::markup::{code, minutes, plain};
use super::name::Namesakes;
use super::{LinkTo, Linker, Words, dotted, lines, paragraphs};
use crate::game::{Clock, Deck, HandResult, HandResults, Options, SetId};
use crate::host::features::challenges::{ChallengeList, LISTED};
use crate::host::features::sets::{Entry, Preview, Results, SetResult};
use crate::puzzle::{Hand, Technique, rate};

/// Above this many hands, a list of players shows a count for each and not the squares.
const MOST_SQUARES: u32 = 5;
/// What Telegram takes in one message.
const MOST_CHARS: usize = 4096;

impl Words {
    /// Two lines to paste anywhere.
    pub fn share(self, result: &SetResult) -> String {
        let Results { set, options, ref title, .. } = result.leaders;
        lines([
            dotted(
                [self.set_title(set)]
                    .into_iter()
                    .chain(title.iter().map(|title| self.title(title))),
            ),
            format!("{} {}", squares(&result.hands, options, true), minutes(result.hands.time())),
        ])
    }

    pub(super) fn set_result(self, result: &SetResult) -> String {
        let rank = result.rank.filter(|_| result.hands.solved() > 0 && !self.in_terminal);
        let rank = rank.map(|rank| self.with("set-rank", [("rank", rank.into())]));
        let streak = result.streak.filter(|days| *days > 0);
        let streak = streak.map(|days| self.with("set-streak", [("days", days.into())]));
        let score =
            dotted([self.score(&result.hands, result.leaders.options), rank.unwrap_or_default()]);
        let has_no_board = self.in_terminal || result.held && result.leaders.entries.is_empty();
        let daily = matches!(result.leaders.set, SetId::Daily(_));
        paragraphs([
            lines([self.share(result), score, streak.unwrap_or_default()]),
            if result.held { self.say("held-daily") } else { String::new() },
            if has_no_board { String::new() } else { self.entries(&result.leaders) },
            if daily { self.say("set-tomorrow") } else { String::new() },
        ])
    }

    pub(super) fn group_daily(self, results: &Results) -> String {
        lines([self.set_title(results.set), self.entries(results)])
    }

    pub(super) fn new_challenge(self, results: &Results, link: Linker) -> String {
        let SetId::Challenge(id) = results.set else { return String::new() };
        let made = self.with("challenge-made", [("terms", self.title_and_terms(results).into())]);
        let in_browser = link(LinkTo::ChallengeAtTable(id)).map(|link| {
            self.with("challenge-in-browser", [("link", self.link(Some(link)).into())])
        });
        let in_chat = self.link(link(LinkTo::Challenge(id)));
        paragraphs([
            lines([made, in_chat]),
            in_browser.unwrap_or_default(),
            self.say("challenge-see"),
        ])
    }

    pub(super) fn challenges(self, list: &ChallengeList, link: Linker) -> String {
        if list.challenges.is_empty() {
            return self.say("challenges-none");
        }
        let page = self.with("challenges-page", [("page", (u32::from(list.page) + 1).into())]);
        let is_paged = list.page > 0 || list.has_older;
        let title =
            dotted([self.say("challenges-title")].into_iter().chain(is_paged.then_some(page)));
        let with_players = |most: usize| {
            let numbered = list.challenges.iter().zip(usize::from(list.page) * LISTED + 1..);
            let each = numbered.map(|(results, number)| {
                let mut results = results.clone();
                results.more += results.entries.drain(most.min(results.entries.len())..).count();
                let number = self.with("challenges-number", [("number", number.into())]);
                dotted([format!("<b>{number}</b>"), self.challenge(&results, link)])
            });
            paragraphs([title.clone()].into_iter().chain(each))
        };
        // The longest titles and names together leave room for the best player only.
        let full = with_players(usize::MAX);
        if plain(&full).chars().count() <= MOST_CHARS { full } else { with_players(1) }
    }

    pub fn preview(self, Preview { title, hands, may_swap }: &Preview) -> String {
        let line = |(hand, number): (&Hand, u32)| {
            let cards = hand.ranks().map(|rank| rank.to_string()).join(" ");
            let level = rate(*hand).map(|rating| self.level(rating.level));
            dotted([format!("{number}. {}", code(cards)), level.unwrap_or_default()])
        };
        let title = title.iter().map(|title| self.title(title));
        paragraphs([
            dotted([self.say("preview-title")].into_iter().chain(title)),
            lines(hands.iter().zip(1..).map(line)),
            self.say(if *may_swap { "preview-swap" } else { "swap-too-late" }),
        ])
    }

    pub(super) fn challenge(self, results: &Results, link: Linker) -> String {
        let link = match results.set {
            SetId::Challenge(id) => self.link(link(LinkTo::Challenge(id))),
            _ => String::new(),
        };
        let heading = dotted([self.notation(results.made), self.title_and_terms(results)]);
        lines([heading, link, self.entries(results)])
    }

    fn set_title(self, set: SetId) -> String {
        match set {
            SetId::Daily(day) => self.with("set-daily", [("day", self.notation(day).into())]),
            _ => self.say("set-challenge"),
        }
    }

    pub(super) fn title_and_terms(self, results: &Results) -> String {
        let title = results.title.iter().map(|title| self.title(title));
        dotted(title.chain([self.terms(results.options, results.technique)]))
    }

    pub(super) fn terms(self, options: Options, technique: Option<Technique>) -> String {
        let timed =
            |clock: Clock| self.with("challenge-clock", [("seconds", clock.seconds().into())]);
        dotted([
            self.with("hands", [("hands", options.hands.unwrap_or(0).into())]),
            options.level.map(|level| self.level(level)).unwrap_or_default(),
            options.clock.map_or_else(|| self.say("challenge-untimed"), timed),
            if options.deck == Deck::Full {
                String::new()
            } else {
                format!("1–{}", options.deck.highest())
            },
            technique.map(|technique| self.technique(technique)).unwrap_or_default(),
            if options.no_fractions { self.say("challenge-whole") } else { String::new() },
        ])
    }

    fn score(self, hands: &HandResults, options: Options) -> String {
        let count = options.hands.unwrap_or(0);
        self.with("set-score", [("solved", hands.solved().into()), ("hands", count.into())])
    }

    fn entries(self, results: &Results) -> String {
        if results.entries.is_empty() {
            return self.say("set-nobody");
        }
        let namesakes = Namesakes::among(results.entries.iter().flat_map(|entry| &entry.player));
        let line = |(entry, rank): (&Entry, u32)| {
            let marks = match results.options.hands {
                Some(hands) if hands > MOST_SQUARES => format!("{}/{hands}", entry.hands.solved()),
                _ => squares(&entry.hands, results.options, entry.finished),
            };
            let unfinished =
                if entry.finished { String::new() } else { self.say("set-unfinished") };
            // Giving up sooner than the next player earns no place.
            let place = if entry.hands.solved() > 0 { format!("{rank}.") } else { "–".into() };
            dotted([
                format!("{place} {}", self.listed(entry.player.as_ref(), &namesakes)),
                format!("{marks} {} {unfinished}", minutes(entry.hands.time())).trim_end().into(),
                entry.id.map(|id| code(id.0)).unwrap_or_default(),
            ])
        };
        lines(results.entries.iter().zip(1..).map(line).chain([self.more(results.more)]))
    }
}

/// Green for solved, yellow for solved with a hint, red for not, and white for still to come.
fn squares(hands: &HandResults, options: Options, finished: bool) -> String {
    let square = |index| match hands.0.get(index as usize) {
        Some(HandResult { answer: Some(_), hints: 0, .. }) => '🟩',
        Some(HandResult { answer: Some(_), .. }) => '🟨',
        None if !finished => '⬜',
        _ => '🟥',
    };
    (0..options.hands.unwrap_or(0)).map(square).collect()
}
