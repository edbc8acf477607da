//! Longer answers to commands: help, solutions, settings and privacy.

use fluent_bundle::FluentValue;

use super::markup::{code, equation};
use super::{LinkTo, Linker, Words, lines, paragraphs};
use crate::command;
use crate::game::{Choice, SCORING_WINDOW};
use crate::host::Page;
use crate::host::features::challenges::ChallengePage;
use crate::host::features::privacy::PrivacyPage;
use crate::host::features::rooms::RoomPage;
use crate::host::features::sets::SetPage;
use crate::host::features::settings::SettingsPage;
use crate::language::Language;
use crate::puzzle::{Hand, Solution, Technique, solve};

impl Words {
    pub fn page(self, page: &Page, link: Linker) -> String {
        let by_chat = |group, private| self.say(if self.in_group { group } else { private });
        match page {
            Page::Welcome => {
                paragraphs([self.say("welcome"), by_chat("welcome-group", "welcome-private")])
            }
            Page::Help(has_table) => {
                let line = |name| {
                    format!("{} · {}", self.notation(format!("/{name}")), self.command(name))
                };
                let how = lines([self.say("help-rules"), by_chat("help-group", "help-private")]);
                paragraphs([how, lines(command::menu(self.in_group, *has_table).map(line))])
            }
            Page::Solutions(hand) => self.solutions(*hand),
            Page::Explanation(hand) => self.explanation(*hand),
            Page::Coach(page) => self.coach(page),
            Page::Duels(page) => self.duel_page(page, link),
            Page::Classes(page) => self.class_page(page, None, link),
            Page::Top(top) => self.top(top),
            Page::Friends(friends) => self.friends(friends),
            Page::Report(page) => self.report(page),
            Page::Cases(list) => self.cases(list),
            Page::Offer(offer) => self.offer(offer),
            Page::Guide(page) => self.guide(page),
            Page::Deferred(_) => self.say("deferred"),
            Page::Alarm(page) => self.alarm_page(page),
            Page::Group(page) => self.group_page(page),
            Page::Stats(stats) => self.stats(stats),
            Page::Settings(SettingsPage { section: Some(section), .. }) => {
                self.say(&format!("settings-{}", section.name()))
            }
            Page::Settings(_) if self.in_group => {
                self.with("settings-title-group", [("seconds", SCORING_WINDOW.as_secs().into())])
            }
            Page::Settings(_) => self.say("settings-title"),
            Page::Privacy(PrivacyPage::Overview { player, nameless }) => paragraphs([
                self.with("privacy", [("id", player.0.to_string().into())]),
                self.say(if *nameless { "privacy-nameless" } else { "privacy-named" }),
            ]),
            Page::Privacy(PrivacyPage::ConfirmErase { .. }) => self.say("confirm-erase"),
            Page::Privacy(PrivacyPage::Erased) => self.say("erased"),
            Page::Sets(SetPage::Paused(_)) => self.say("set-left"),
            Page::Sets(SetPage::Played(result)) => {
                paragraphs([self.say("set-played"), self.set_result(result)])
            }
            Page::Sets(SetPage::GroupDaily(results)) => self.group_daily(results),
            Page::Sets(SetPage::DailyBoard(board)) => self.group_daily(&board.leaders),
            Page::SignedOut => self.say("refused-signed-out"),
            Page::Rooms(page @ (RoomPage::Invitation(room) | RoomPage::Entrance(room))) => {
                let key = match page {
                    RoomPage::Invitation(_) if self.in_group => "room-invitation-group",
                    RoomPage::Invitation(_) => "room-invitation",
                    RoomPage::Entrance(_) => "room-entrance",
                };
                let link = self.link(link(LinkTo::Room(*room)));
                self.with(key, [("code", code(room).into()), ("link", link.into())])
            }
            Page::Challenges(ChallengePage::Made(results)) => self.new_challenge(results, link),
            Page::Challenges(ChallengePage::Preview(_, preview)) => self.preview(preview),
            Page::Challenges(ChallengePage::List(all)) => self.challenges(all, link),
            Page::Challenges(ChallengePage::Results(results)) => self.challenge(results, link),
        }
    }

    /// What the menu says of a command.
    pub fn command(self, name: &str) -> String {
        self.say(&format!("command-{name}"))
    }

    /// A setting's value, as a button's label.
    pub fn choice(self, Choice { setting, value }: &Choice) -> String {
        let value =
            Language::from_code(value).map_or(value.as_str(), |language| language.own_name());
        let value = FluentValue::try_number(if value.is_empty() { "none" } else { value });
        self.with(&format!("choice-{setting}"), [("value", value)])
    }

    pub fn solutions(self, hand: Hand) -> String {
        let solutions = solve(hand);
        let title = self
            .with("solutions", [("hand", code(hand).into()), ("count", solutions.len().into())]);
        let steps = solutions.first().map(|simplest| {
            let steps = lines(
                simplest.program().steps().into_iter().map(|step| self.notation(equation(step))),
            );
            let title = self.with("solutions-steps", [("count", solutions.len().into())]);
            paragraphs([self.how_to_find(simplest), format!("{title}\n<pre>{steps}</pre>")])
        });
        let sums = lines(solutions.iter().map(|solution| code(solution.program())));
        paragraphs([lines([title, sums]), steps.unwrap_or_default()])
    }

    fn how_to_find(self, solution: &Solution) -> String {
        lines([self.thought(solution), self.about("solutions-technique", Technique::of(solution))])
    }

    fn explanation(self, hand: Hand) -> String {
        let solutions = solve(hand);
        let Some(solution) = solutions.first() else { return self.solutions(hand) };
        let simplest = solution.program();
        let others = [("count", solutions.len().into()), ("cards", hand.to_string().into())];
        lines([
            self.with("explanation", [("hand", code(hand).into())]),
            lines(simplest.steps().into_iter().map(|step| code(equation(step)))),
            self.with("explanation-all", [("sum", code(simplest).into())]),
            self.how_to_find(solution),
            if solutions.len() > 1 {
                self.with("explanation-others", others)
            } else {
                String::new()
            },
        ])
    }
}
