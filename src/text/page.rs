//! Longer answers to commands: help, solutions, settings and privacy.

use super::markup::{code, equation};
use super::{ChallengeLink, Words, lines, paragraphs};
use crate::command;
use crate::game::{Choice, Deck, SCORING_WINDOW, Scoring};
use crate::host::Page;
use crate::puzzle::{Hand, solve};

impl Words {
    pub fn page(self, page: &Page, link: ChallengeLink) -> String {
        let by_chat = |group, private| self.say(if self.in_group { group } else { private });
        match page {
            Page::Welcome => {
                paragraphs([self.say("welcome"), by_chat("welcome-group", "welcome-private")])
            }
            Page::Help => {
                let line = |name| format!("/{name} · {}", self.command(name));
                let how = lines([self.say("help-rules"), by_chat("help-group", "help-private")]);
                paragraphs([how, lines(command::menu(self.in_group).map(line))])
            }
            Page::Solutions(hand) => self.solutions(*hand),
            Page::Explanation(hand) => self.explanation(*hand),
            Page::Top(top) => self.top(top),
            Page::Stats(stats) => self.stats(stats),
            Page::Settings(_) if self.in_group => {
                self.with("settings-title-group", [("seconds", SCORING_WINDOW.as_secs().into())])
            }
            Page::Settings(_) => self.say("settings-title"),
            Page::Privacy { player, nameless } => paragraphs([
                self.with("privacy", [("id", player.0.to_string().into())]),
                self.say(if *nameless { "privacy-nameless" } else { "privacy-named" }),
            ]),
            Page::ConfirmErase { .. } => self.say("confirm-erase"),
            Page::Erased => self.say("erased"),
            Page::Left(_) => self.say("set-left"),
            Page::Played(result) => paragraphs([self.say("set-played"), self.set_result(result)]),
            Page::GroupDaily(results) => self.group_daily(results),
            Page::NewChallenge(id, rules) => self.new_challenge(*id, *rules, link),
            Page::Challenges(all) => self.challenges(all, link),
            Page::Results(results) => self.challenge(results, link),
        }
    }

    /// What the menu says of a command.
    pub fn command(self, name: &str) -> String {
        self.say(&format!("command-{name}"))
    }

    /// A setting's value, as a button's label.
    pub fn choice(self, choice: Choice) -> String {
        self.say(match choice {
            Choice::Language(Some(language)) => {
                return self.say(&format!("language-{}", language.code()));
            }
            Choice::Clock(clock) => return self.seconds(clock.seconds()),
            Choice::Lives(lives) => {
                return self.with("choice-lives", [("lives", lives.count().into())]);
            }
            Choice::RaceLength(hands) => return self.with("hands", [("hands", hands.into())]),
            Choice::Level(Some(level)) => return self.level(level),
            Choice::Deck(Deck::Full) => return "A–K".into(),
            Choice::Deck(deck) => return format!("1–{}", deck.highest()),
            Choice::Language(None) => "choice-language-auto",
            Choice::Level(None) => "choice-climb",
            Choice::Strict(false) => "choice-strict-off",
            Choice::Strict(true) => "choice-strict-on",
            Choice::Traps(false) => "choice-traps-off",
            Choice::Traps(true) => "choice-traps-on",
            Choice::Scoring(Scoring::First) => "choice-first-scores",
            Choice::Scoring(Scoring::Everyone) => "choice-all-score",
            Choice::AdminsDeal(false) => "choice-anyone-deals",
            Choice::AdminsDeal(true) => "choice-admins-deal",
            Choice::Home(None) => "choice-any-topic",
            Choice::Home(Some(_)) => "choice-this-topic",
        })
    }

    pub fn solutions(self, hand: Hand) -> String {
        let solutions = solve(hand);
        let title = self
            .with("solutions", [("hand", code(hand).into()), ("count", solutions.len().into())]);
        let steps = solutions.first().map(|simplest| {
            let steps = lines(simplest.program().steps().into_iter().map(equation));
            let title = self.with("solutions-steps", [("count", solutions.len().into())]);
            format!("{title}\n<pre>{steps}</pre>")
        });
        let sums = lines(solutions.iter().map(|solution| code(solution.program())));
        paragraphs([lines([title, sums]), steps.unwrap_or_default()])
    }

    fn explanation(self, hand: Hand) -> String {
        let solutions = solve(hand);
        let Some(simplest) = solutions.first().map(|solution| solution.program()) else {
            return self.solutions(hand);
        };
        let others = [("count", solutions.len().into()), ("cards", hand.to_string().into())];
        lines([
            self.with("explanation", [("hand", code(hand).into())]),
            lines(simplest.steps().into_iter().map(|step| code(equation(step)))),
            self.with("explanation-all", [("sum", code(simplest).into())]),
            if solutions.len() > 1 {
                self.with("explanation-others", others)
            } else {
                String::new()
            },
        ])
    }
}
