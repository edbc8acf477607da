//! A player's own game: its hands, what is said of their answers, and its result.

use super::{coach, duels, ms, notice, number};
use crate::game::{
    self, Consequence, Deal, HandResults, HandView, LivesLeft, Miss, Mode, Remark, SetId,
    ShowReason, WhenLeft,
};
use crate::host::features::sets::{self, Entry, Results};
use crate::host::{self, Notice, Summary};
use crate::puzzle::{self, solve};
use crate::text::{Words, equation};
use crate::web::protocol::{
    Attempt, Card, GameResult, Hand, HandEnd, Lives, Outcome, ReviewedHand, RunResult, SetResult,
    Solution, Square, Suit, ToPage,
};

pub fn hand(words: Words, reason: Option<&ShowReason>, view: &HandView) -> ToPage {
    let has_points = view.rules.has_points();
    ToPage::Hand(Box::new(Hand {
        game: view.show_id.game.0.to_string(),
        mode: view.mode.name().into(),
        technique: match view.rules.results {
            game::Destination::Drill(technique) => Some(coach::name(technique)),
            _ => None,
        },
        hand: view.show_id.round,
        of: view.options.hands,
        cards: view.deal.map(cards),
        level: view.level.map(Into::into),
        lives: view.lives.map(lives),
        points: has_points.then_some(view.points.0),
        ms_left: view.time.map(|(left, _)| ms(left)),
        ms_in_all: view.time.map(|(_, all)| ms(all)),
        traps: view.options.traps,
        strict: view.options.strict,
        pauses: view.rules.when_left == WhenLeft::Pauses,
        holds_solutions: view.options.holds_solutions,
        hint: view.hint.as_ref().map(|hint| words.plain_text(&words.toast(hint))),
        after: match reason {
            Some(ShowReason::After(last)) => Some(outcome(last, view.rules)),
            _ => None,
        },
        again: reason == Some(&ShowReason::Again),
        opponent: view.opponent.as_deref().map(|opponent| duels::opponent(words, opponent)),
        awaits_opponent: view.awaits_opponent,
        in_chat: view.is_in_chat,
    }))
}

pub fn remark(words: Words, remark: &Remark) -> Option<ToPage> {
    let text = || words.plain_text(&words.toast(remark));
    let key = match remark {
        Remark::Wrong { then: Consequence::LifeLost(left), .. } => {
            return Some(ToPage::Wrong { text: text(), lives: Some(lives(*left)) });
        }
        // The chat's toast goes on to speak of Undo, but here the sum may have been typed.
        Remark::Wrong { miss: Miss::Sum(finding), then: Consequence::TryAgain(_) } => {
            return Some(ToPage::Wrong {
                text: words.plain_text(&words.finding(finding)),
                lives: None,
            });
        }
        Remark::Wrong { .. } => return Some(ToPage::Wrong { text: text(), lives: None }),
        Remark::Hint { .. } => return Some(ToPage::Hint { text: text() }),
        Remark::Stale => "stale",
        Remark::NoHintsLeft => "no-hints-left",
        Remark::HintsHeld => "hints-held",
        Remark::AlwaysSolvable => "always-solvable",
        Remark::AlreadySolved => "already-solved",
        Remark::LookedUp => "looked-up-race",
        Remark::TurnLost => "turn-lost",
        // The rest are about messages and the chat's keypad.
        _ => return None,
    };
    Some(notice(words, &Notice::new(key)))
}

pub fn result(words: Words, summary: &Summary) -> ToPage {
    let has_points = summary.rules.has_points();
    let (solved, points, run, set) = match &summary.result {
        host::GameResult::Run(run) => {
            let (best, rank) = (run.best.map(|best| best.0), run.rank.map(number));
            (
                run.solved,
                run.points.0,
                Some(RunResult {
                    ranked: run.ranked,
                    best,
                    is_new_best: run.is_new_best,
                    rank,
                    offers_practice: run.offers_practice,
                }),
                None,
            )
        }
        host::GameResult::Set(set) => (set.hands.solved(), 0, None, Some(set)),
        host::GameResult::Drill(drill) => (drill.solved, 0, None, None),
        host::GameResult::Work(work) => (work.hands.solved(), 0, None, None),
        host::GameResult::Unranked { points, solved, .. } => (*solved, points.0, None, None),
        host::GameResult::Standings(_) | host::GameResult::Duel(_) => (0, 0, None, None),
    };
    let (duel, held) = match &summary.result {
        host::GameResult::Duel(duel) => (Some(duel.id.to_string()), None),
        host::GameResult::Run(run) => (None, held(words, run.held, "held-run")),
        _ => (None, set.and_then(|set| held(words, set.held, "held-daily"))),
    };
    ToPage::Result(Box::new(GameResult {
        mode: summary.mode.name().into(),
        after: summary.outcome.as_ref().map(|last| outcome(last, summary.rules)),
        solved,
        points: has_points.then_some(points),
        level: summary.level.map(Into::into),
        run,
        set: set.map(|set| set_result(words, set)),
        drill: match &summary.result {
            host::GameResult::Drill(drill) => Some(coach::drill_result(words, drill)),
            _ => None,
        },
        drill_due: summary.drill_due.map(coach::name),
        duel,
        work: match &summary.result {
            host::GameResult::Work(own) => Some((own.class.id.to_string(), own.work.id.0)),
            _ => None,
        },
        held,
        review: match &summary.result {
            host::GameResult::Work(work) => review_of(&work.hands, work.shows_solutions),
            host::GameResult::Set(set) => review(&set.hands),
            _ => review(&summary.review),
        },
    }))
}

/// A set that the player had their go at some time ago.
pub fn played(words: Words, set: &sets::SetResult) -> ToPage {
    ToPage::Result(Box::new(GameResult {
        mode: Mode::Set(set.leaders.set).name().into(),
        after: None,
        solved: set.hands.solved(),
        points: None,
        level: None,
        run: None,
        set: Some(set_result(words, set)),
        drill: None,
        drill_due: None,
        duel: None,
        work: None,
        held: held(words, set.held, "held-daily"),
        review: review(&set.hands),
    }))
}

pub fn held(words: Words, is_held: bool, key: &'static str) -> Option<String> {
    is_held.then(|| words.notice_at_table(&Notice::new(key)))
}

pub fn attempts(words: Words, results: &Results) -> Vec<Attempt> {
    let names = words.names(results.entries.iter().map(|entry| entry.player.as_ref()));
    let attempt = |(entry, name): (&Entry, String)| {
        let hands = entry.hands.0.iter().map(|hand| square(hand.into())).collect();
        let solved = entry.hands.solved();
        Attempt { name, solved, ms: ms(entry.hands.time()), finished: entry.finished, hands }
    };
    results.entries.iter().zip(names).map(attempt).collect()
}

pub fn square(hand: game::Pace) -> Square {
    match (hand.solved, hand.hints) {
        (false, _) => Square::Missed,
        (true, 0) => Square::Solved,
        (true, _) => Square::Hinted,
    }
}

pub fn cards(deal: Deal) -> [Card; 4] {
    deal.0.map(|card| Card {
        value: card.rank.value(),
        suit: match card.suit {
            puzzle::Suit::Spades => Suit::Spades,
            puzzle::Suit::Hearts => Suit::Hearts,
            puzzle::Suit::Diamonds => Suit::Diamonds,
            puzzle::Suit::Clubs => Suit::Clubs,
        },
    })
}

pub fn solution(solution: &puzzle::Solution) -> Solution {
    let program = solution.program();
    Solution {
        sum: program.to_string(),
        steps: program.steps().into_iter().map(equation).collect(),
        technique: coach::name(puzzle::Technique::of(solution)),
        thought: coach::thought(solution),
    }
}

fn lives(LivesLeft { left, lost }: LivesLeft) -> Lives {
    Lives { left, lost }
}

fn outcome(outcome: &game::Outcome, rules: game::Rules) -> Outcome {
    let solved = outcome.end.solves().first();
    let points = solved.and_then(|solve| solve.points);
    Outcome {
        end: match outcome.end {
            game::HandEnd::Solved(_) if points.is_some() => HandEnd::Solved,
            game::HandEnd::Solved(_) | game::HandEnd::LookedUp => HandEnd::LookedUp,
            game::HandEnd::TimedOut => HandEnd::TimedOut,
            game::HandEnd::Skipped => HandEnd::Skipped,
            game::HandEnd::StruckOut => HandEnd::StruckOut,
            game::HandEnd::Stopped => HandEnd::Stopped,
        },
        values: outcome.hand.values(),
        points: points.filter(|_| rules.has_points()).map(|points| points.0),
        ms: solved.map(|solve| ms(solve.time)),
        solution: solve(outcome.hand).first().filter(|_| !outcome.is_held).map(solution),
        held: outcome.is_held,
    }
}

fn set_result(words: Words, set: &sets::SetResult) -> SetResult {
    SetResult {
        challenge: match set.leaders.set {
            SetId::Challenge(id) => Some(id.to_string()),
            _ => None,
        },
        title: set.leaders.title.as_ref().map(ToString::to_string),
        of: set.leaders.options.hands.unwrap_or(0),
        ms: ms(set.hands.time()),
        rank: set.rank.filter(|_| set.hands.solved() > 0).map(number),
        own_row: set.rank.map(number),
        streak: set.streak,
        share: words.plain_text(&words.share(set)),
        leaders: attempts(words, &set.leaders),
    }
}

pub fn review(hands: &HandResults) -> Vec<ReviewedHand> {
    review_of(hands, true)
}

pub fn review_of(hands: &HandResults, with_solutions: bool) -> Vec<ReviewedHand> {
    let reviewed = |hand: &game::HandResult| ReviewedHand {
        values: hand.hand.values(),
        solved: hand.answer.is_some(),
        answer: hand.answer.clone().filter(|sum| !sum.is_empty()),
        hints: hand.hints,
        ms: ms(hand.time),
        solutions: (with_solutions && !hand.is_held)
            .then(|| solve(hand.hand).iter().map(solution).collect()),
    };
    hands.0.iter().map(reviewed).collect()
}
