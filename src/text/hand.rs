//! A hand's message: how the last one ended, the cards, and what to do with them.

use super::markup::{code, hearts, minutes, tenths};
use super::{Words, dotted, join, lines, paragraphs};
use crate::game::{
    Clock, Deal, Destination, Format, HINT_TIME, HandEnd, HandView, HintCost, Outcome, RUSH_SKIP,
    Rules, Scoring, ShowReason, Solve, Ways, WhenLeft,
};
use crate::puzzle::{Card, Goal, Preset, Puzzle, Signs, Target, solve};

/// Solvers named under one hand. With the standings, they must fit in one message.
const MOST_SOLVERS: usize = 15;

impl Words {
    /// With no reason, it is the current hand shown once more. `aside` is what features say above
    /// it, and `keypad` says if buttons follow.
    pub fn hand(
        self,
        reason: Option<&ShowReason>,
        view: &HandView,
        aside: String,
        keypad: bool,
    ) -> String {
        if let Some(gathering) = self.gathering(reason, view) {
            return gathering;
        }
        let lead = match reason {
            Some(ShowReason::After(outcome)) => {
                let was_solved = !outcome.end.solves().is_empty();
                let standing = (!view.rules.is_solo()).then(|| self.standing(view, was_solved));
                lines([self.outcome(outcome, view.rules), standing.unwrap_or_default()])
            }
            Some(ShowReason::Again) if view.deal.is_some() => self.say("hand-again"),
            Some(ShowReason::Start) if view.is_unasked && view.knockout.is_none() => {
                self.say("hand-scheduled")
            }
            _ => String::new(),
        };
        let lead = lines([lead, aside]);
        let Some(deal) = view.deal else {
            let limit = |time| self.with("hand-covered-limit", [("time", minutes(time).into())]);
            let limit = view.rules.longest_absence().map(limit).unwrap_or_default();
            return paragraphs([lead, self.sentences([self.say("hand-covered"), limit])]);
        };
        let notes = match reason {
            Some(ShowReason::Start) => self.introduction(view, deal, keypad),
            _ if !view.rules.is_solo() => self.how_to_answer(view),
            // /deal shows an untimed hand too, perhaps days later, to one who wanted a run.
            None if view.rules.when_left == WhenLeft::Pauses => self.say("hand-untimed"),
            None if view.clock.is_none() => self.of_mode(view.mode, "intro"),
            Some(ShowReason::After(_)) if starts_to_shrink(view) => self.say("hand-shrinking"),
            _ => String::new(),
        };
        let heading = lines([self.heading(view), self.contenders(view)]);
        let cards = self.cards(deal, view.options.recipe.preset);
        paragraphs([lead, heading, lines([cards, self.ways(view)]), notes])
    }

    /// With what is to be made of them, unless that is 24 by all four signs.
    pub fn cards(self, deal: Deal, preset: Preset) -> String {
        let Goal { target, signs, .. } = deal.goal();
        let face = |card: &Card| match deal.is_plain(preset) {
            true => format!("[{}]", card.rank.value()),
            false => card.to_string(),
        };
        let cards = self.notation(join(deal.cards().iter().map(face), "  "));
        let make = || {
            format!("🎯 <b>{}</b>", self.with("make-target", [("target", target.number().into())]))
        };
        match signs {
            Signs::ALL if deal.hand().of_24().is_some() => cards,
            Signs::ALL => lines([cards, make()]),
            _ => lines([cards, dotted([make(), self.notation(signs.printed())])]),
        }
    }

    fn ways(self, view: &HandView) -> String {
        let Some(Ways { found, all }) = &view.ways else { return String::new() };
        let count =
            self.with("ways-found", [("found", found.len().into()), ("all", (*all).into())]);
        lines([count].into_iter().chain(found.iter().map(code)))
    }

    pub fn outcome(self, outcome: &Outcome, rules: Rules) -> String {
        let ways =
            if rules.every_way && !outcome.is_held { solve(outcome.hand) } else { Vec::new() };
        let all_ways = lines(
            [self.say_if(!ways.is_empty(), "ways-all")]
                .into_iter()
                .chain(ways.iter().map(|way| code(way.program()))),
        );
        let key = match &outcome.end {
            // Who else solved it shows in who is left.
            HandEnd::Solved(solves) if rules.format == Format::Knockout => {
                return self.solves(
                    &solves[..solves.len().min(1)],
                    outcome.hand.goal.target,
                    false,
                );
            }
            HandEnd::Skipped if rules.format == Format::Rush => "rush-skipped",
            HandEnd::Solved(solves) => {
                return lines([
                    self.solves(solves, outcome.hand.goal.target, rules.has_points()),
                    all_ways,
                ]);
            }
            HandEnd::LookedUp => return self.say("looked-up"),
            HandEnd::TimedOut => "timed-out",
            HandEnd::Skipped => "skipped",
            HandEnd::StruckOut => "struck-out",
            HandEnd::Stopped => "stopped",
        };
        let way = if outcome.is_held { String::new() } else { self.one_way(outcome.hand) };
        let cost = ("seconds", RUSH_SKIP.as_secs().into());
        lines([self.with(key, [("way", way.into()), cost]).trim_end().into(), all_ways])
    }

    fn heading(self, view: &HandView) -> String {
        let number = ("number", view.show_id.round.into());
        let number = match view.options.hands {
            Some(_) if !view.play_off.is_empty() => self.say("hand-play-off"),
            Some(hands) => self.with("hand-number-of", [number, ("hands", hands.into())]),
            None => self.with("hand-number", [number]),
        };
        let (points, is_rush) = (|| self.points(view.points), view.rules.format == Format::Rush);
        let parts = [
            Some(self.of_mode(view.mode, "title")),
            Some(number),
            view.lives.map(hearts),
            (view.rules.is_solo() && view.rules.has_points()).then(points),
            is_rush.then(|| self.with("board-solved", [("solved", view.solved.into())])),
            view.clock.map(|clock| match is_rush {
                true => minutes(clock.duration()),
                false => self.seconds(clock.seconds()),
            }),
            view.level.map(|level| self.level(level)),
        ];
        dotted(parts.into_iter().flatten())
    }

    /// What is explained once, under the first hand.
    fn introduction(self, view: &HandView, deal: Deal, keypad: bool) -> String {
        let HandView { rules, options, .. } = view;
        let mut ranks = deal.hand().ranks().to_vec();
        ranks.dedup();
        let worth =
            ranks.iter().filter_map(|rank| Some(format!("{}={}", rank.letter()?, rank.value())));
        // Without a keypad, nothing will show the letters of later hands their values.
        let letters = if deal.is_plain(options.recipe.preset) {
            String::new()
        } else if keypad {
            self.list(worth.map(|one| self.notation(one)))
        } else {
            self.say("all-letters")
        };
        let letters =
            (!letters.is_empty()).then(|| self.with("hand-letters", [("letters", letters.into())]));
        let result = match rules.results {
            Destination::WorldBoard if !options.ranked => Some(self.say("hand-unranked")),
            Destination::Set(_) => Some(self.sentences([
                match options.holds_solutions {
                    true => self.say("hand-held"),
                    false if rules.hints == HintCost::Free => String::new(),
                    false => self.with("hand-set", [("seconds", HINT_TIME.as_secs().into())]),
                },
                options.clock.map_or_else(|| self.say("hand-untimed"), |_| String::new()),
            ])),
            _ => None,
        };
        let Goal { target, signs, whole } = deal.goal();
        let goal =
            [("target", target.number().into()), ("signs", self.notation(signs.printed()).into())];
        let notes = [
            Some(self.sentences([
                self.with("hand-rules", goal),
                self.say_if(whole, "hand-whole"),
                letters.unwrap_or_default(),
            ])),
            rules.every_way.then(|| self.say("hand-every-way")),
            keypad.then(|| self.how_to_answer(view)),
            options.traps.then(|| self.say("hand-traps")),
            options.strict.then(|| {
                self.say(if rules.is_solo() { "hand-strict" } else { "hand-strict-race" })
            }),
            Some(self.of_mode(view.mode, "intro")),
            result,
        ];
        lines(notes.into_iter().flatten())
    }

    fn how_to_answer(self, view: &HandView) -> String {
        self.say(match view.rules.scoring {
            _ if view.rules.is_solo() => "hand-how",
            Scoring::Everyone | Scoring::UntilClosed => "hand-how-keypad",
            Scoring::First => "hand-how-group",
        })
    }

    pub(super) fn solves(self, solves: &[Solve], target: Target, has_points: bool) -> String {
        let line = |(index, solve): (usize, &Solve)| {
            let answer = match &solve.sum {
                Some(sum) => code(format_args!("{sum} = {target}")),
                None => self.say("solved-no-solution"),
            };
            let arguments = [
                ("name", self.name(&solve.player.name).into()),
                ("answer", answer.into()),
                ("time", tenths(solve.time).into()),
            ];
            let line = self.with(if index == 0 { "solved" } else { "solved-too" }, arguments);
            if solve.points.is_some() && !has_points {
                return line;
            }
            self.with(
                "with-prize",
                [("text", line.into()), ("prize", self.prize(solve.points).into())],
            )
        };
        let more = self.more(solves.len().saturating_sub(MOST_SOLVERS));
        lines(solves.iter().take(MOST_SOLVERS).enumerate().map(line).chain([more]))
    }

    fn one_way(self, hand: Puzzle) -> String {
        match solve(hand).first() {
            Some(solution) => lines([
                self.with("one-way", [("sum", code(solution.program()).into())]),
                self.thought(solution),
            ]),
            None => self.say("no-way"),
        }
    }
}

fn starts_to_shrink(view: &HandView) -> bool {
    view.rules.shrinking_clock && view.clock.is_some() && view.show_id.round == Clock::WHOLE_FOR + 1
}
