//! Boards, stats, settings, privacy and challenges.

use super::play::{attempts, played, solution};
use super::{Links, duels, ms, number, refused};
use crate::game::{self, SetId};
use crate::host::Page;
use crate::host::features::boards;
use crate::host::features::challenges::ChallengePage;
use crate::host::features::coach::CoachPage;
use crate::host::features::guests::GUEST_DAYS;
use crate::host::features::privacy::PrivacyPage;
use crate::host::features::sets::{Results, SetPage};
use crate::ids::PlayerId;
use crate::puzzle::solve;
use crate::text::{LinkTo, Words};
use crate::web::protocol::{
    Challenge, Choice, LevelStats, OwnRank, Refusal, Setting, Stats, ToPage, TopRow,
};

pub fn page(words: Words, player: PlayerId, links: &Links, page: Page) -> Option<ToPage> {
    let guests = player.is_guest();
    let challenge = |results: &Results| challenge(words, links, results);
    Some(match page {
        Page::Top(top) => {
            let names = words.names(top.lines.iter().map(|line| line.player.as_ref()));
            let row = |(line, name): (&boards::TopLine, _)| TopRow {
                name,
                points: number(line.score),
                day: line.day.to_string(),
            };
            let own =
                top.own.map(|own| OwnRank { rank: number(own.rank), points: number(own.score) });
            ToPage::Top {
                weekly: top.view.weekly,
                guests,
                rows: top.lines.iter().zip(names).map(row).collect(),
                own,
            }
        }
        Page::Coach(CoachPage::Report(report)) => super::coach::report(words, &report),
        Page::Friends(friends) => super::boards::friends(words, &friends),
        Page::Report(page) => super::boards::report(words, page),
        Page::Duels(page) => duels::page(words, links, &page),
        Page::Classes(page) => super::classes::page(words, links, &page)?,
        Page::Stats(record) => ToPage::Stats(stats(words, links, &record)),
        Page::Solutions(hand) => ToPage::Solutions {
            values: hand.values(),
            solutions: solve(hand).iter().map(solution).collect(),
        },
        Page::Settings(page) => {
            let all = page.rows.iter().filter_map(|row| setting(words, row));
            // A guest has no chat to be told in.
            ToPage::Settings { settings: all.filter(|one| !guests || one.name != "news").collect() }
        }
        Page::Privacy(PrivacyPage::Overview { nameless, .. }) => ToPage::Privacy {
            id: (!guests).then(|| player.0.to_string()),
            nameless,
            guest_days: GUEST_DAYS,
        },
        Page::Privacy(PrivacyPage::Erased) => refused(words, Refusal::Erased),
        Page::SignedOut => refused(words, Refusal::SignedOut),
        Page::Sets(SetPage::Paused(set)) => ToPage::Paused {
            id: set.to_string(),
            work: match set {
                SetId::Work(class, work) => Some((class.to_string(), work.0)),
                _ => None,
            },
        },
        Page::Sets(SetPage::Played(result)) => played(words, &result),
        Page::Sets(SetPage::DailyBoard(board)) => ToPage::DailyBoard {
            day: board.leaders.set.to_string(),
            guests,
            attempts: attempts(words, &board.leaders),
            own_rank: board.rank.filter(|_| board.hands.solved() > 0).map(number),
            own_row: board.rank.map(number),
        },
        Page::Challenges(ChallengePage::Made(made)) => ToPage::ChallengeMade(challenge(&made)?),
        Page::Challenges(ChallengePage::List(list)) => ToPage::Challenges {
            challenges: list.challenges.iter().filter_map(challenge).collect(),
            page: list.page,
            has_older: list.has_older,
            highest_card: list.deck.highest(),
        },
        Page::Challenges(ChallengePage::Results(results)) => {
            ToPage::ChallengeResults(challenge(&results)?)
        }
        _ => return None,
    })
}

fn stats(words: Words, links: &Links, stats: &boards::Stats) -> Stats {
    let level = |level: &boards::LevelStats| LevelStats {
        level: level.level.into(),
        played: level.played,
        solved: level.solved,
        typical_ms: level.typical.map(ms),
    };
    Stats {
        best: stats.best.map(|(points, _)| points.0),
        solved: stats.solved,
        levels: stats.levels.iter().map(level).collect(),
        fastest_ms: stats.fastest.map(ms),
        race_wins: stats.race_wins,
        streak: stats.streak,
        duels: duels::record(words, links, &stats.duels),
        history: super::progress::history(&stats.progress),
    }
}

fn setting(words: Words, row: &[(game::Choice, bool)]) -> Option<Setting> {
    let choice = |(choice, chosen): &(game::Choice, bool)| Choice {
        value: choice.value.clone(),
        text: words.choice(choice),
        chosen: *chosen,
    };
    Some(Setting {
        name: row.first()?.0.setting.clone(),
        choices: row.iter().map(choice).collect(),
    })
}

fn challenge(words: Words, links: &Links, results: &Results) -> Option<Challenge> {
    let (SetId::Challenge(id), options) = (results.set, results.options) else { return None };
    Some(Challenge {
        id: id.to_string(),
        link: format!("{}?challenge={id}", links.table),
        telegram_link: links.in_telegram(LinkTo::Challenge(id)),
        made: results.made.to_string(),
        title: results.title.as_ref().map(ToString::to_string),
        hands: options.hands.unwrap_or(0),
        level: options.level.map(Into::into),
        highest_card: options.deck.highest(),
        technique: results.technique.map(|technique| technique.name().into()),
        no_fractions: options.no_fractions,
        seconds: options.clock.map(|clock| clock.seconds()),
        attempts: attempts(words, results),
        more: number(results.more),
    })
}
