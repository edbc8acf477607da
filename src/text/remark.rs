//! Words to one player: verdicts, hints and the keypad's running total.

use super::Words;
use super::markup::{code, equation, hearts, operation, value};
use crate::game::{Aim, Consequence, Hint, Miss, PilesView, Price, Remark, TapError, Vote};
use crate::ids::Player;
use crate::puzzle::{Breach, Extra, Finding, Flaw, FlawKind, MAX_CHARS, MAX_DEPTH, Program};

impl Words {
    /// A remark as a message. In a group it names its player, as several may be merged.
    pub fn remark(self, player: &Player, remark: &Remark) -> String {
        let name = ("name", self.name(&player.name).into());
        match remark {
            Remark::OpenedWindow(window) => {
                self.with("opened-window", [name, ("seconds", window.as_secs().into())])
            }
            Remark::InTime { solve, target, lives: left, paid } => {
                let back = |left| self.with("in-time-life", [("hearts", hearts(left).into())]);
                let solve = self.solves(std::slice::from_ref(solve), *target, *paid);
                format!("{solve}\n{}", left.map_or_else(|| self.say("in-time"), back))
            }
            Remark::Extended(_) => self.aside(remark),
            Remark::Proposed(Vote::Skip) => self.with("proposed-skip", [name]),
            Remark::Proposed(Vote::Stop) => self.with("proposed-stop", [name]),
            _ if self.in_group => self.with("said-to", [name, ("text", self.aside(remark).into())]),
            _ => self.aside(remark),
        }
    }

    /// A remark as the answer to a tap.
    pub fn toast(self, remark: &Remark) -> String {
        match remark {
            Remark::Wrong { miss: Miss::Sum(finding), then: Consequence::TryAgain(_) } => {
                self.sentences([self.finding(finding), self.say("try-again-undo")])
            }
            _ => self.aside(remark),
        }
    }

    pub fn finding(self, finding: &Finding) -> String {
        let sum = |sum: &Program| ("sum", code(sum).into());
        match finding {
            Finding::Right(read) => self.with(
                "right",
                [sum(read), ("value", self.value(read.value().unwrap_or_default()).into())],
            ),
            Finding::NotAllowed(breach) => self.breach(*breach),
            Finding::WrongValue { read, value: made } => {
                self.with("wrong-value", [sum(read), ("value", self.value(*made).into())])
            }
            Finding::FalseStep { step, value: made, claimed } => {
                let (made, claimed) =
                    (self.value(*made).into(), self.notation(claimed.replace('-', "−")).into());
                self.with("false-step", [sum(step), ("value", made), ("claimed", claimed)])
            }
            Finding::Unfinished { left } => {
                let left =
                    self.series(left.iter().map(|one| self.value(*one)).collect(), "list-and");
                self.with("go-on", [("numbers", left.into())])
            }
            Finding::WrongCards { missing, extra, read } => {
                let cards = missing.iter().map(|card| self.notation(card)).collect();
                let cards = ("cards", self.series(cards, "list-and").into());
                let parts = [
                    Some(self.extra(extra)),
                    (!missing.is_empty()).then(|| self.with("cards-missing", [cards])),
                    read.as_ref().map(|read| self.with("read-as", [sum(read)])),
                ];
                self.sentences(parts.into_iter().flatten())
            }
            Finding::DivisionByZero { read } => self.with("division-by-zero", [sum(read)]),
            Finding::Malformed(flaw) => self.flaw(flaw),
            Finding::NotAnAnswer => self.say("not-an-answer"),
        }
    }

    /// A remark without its player's name.
    fn aside(self, remark: &Remark) -> String {
        self.say(match remark {
            Remark::Wrong { miss, then } => return self.wrong(miss, *then),
            Remark::Hint { hint, price, .. } => return self.hint(*hint, *price),
            Remark::TapError(TapError::NotAllowed(breach)) => return self.breach(*breach),
            Remark::Way { sum, earlier, left } => {
                let key = if earlier.is_some() { "way-repeated" } else { "way-new" };
                let way = self.with(key, [("sum", code(earlier.as_ref().unwrap_or(sum)).into())]);
                return self.sentences([way, self.with("ways-left", [("count", (*left).into())])]);
            }
            Remark::Piles(piles) => return self.piles(piles),
            Remark::Scored(points) => {
                return self.with("scored", [("prize", self.prize(*points).into())]);
            }
            Remark::Extended(left) => {
                return self.with("cup-extended", [("seconds", left.as_secs().into())]);
            }
            Remark::AdminsStop => "admins-stop",
            Remark::NoSkipping => "cup-no-skipping",
            Remark::NoHints => "no-hints",
            Remark::ForFun => "for-fun",
            Remark::Entered => "cup-entered",
            Remark::FieldFull => "cup-full",
            Remark::StarterOnly => "cup-starter-only",
            Remark::TooFew => "cup-too-few",
            Remark::NoLonger => "cup-no-longer",
            Remark::HasBegun => "cup-has-begun",
            Remark::TooLate => "too-late",
            Remark::LookedUp => "looked-up-race",
            Remark::Cheer | Remark::OpenedWindow(_) | Remark::InTime { .. } => "cheer",
            Remark::Nudge => "nudge",
            Remark::AlwaysSolvable => "always-solvable",
            Remark::NoHintsLeft => "no-hints-left",
            Remark::HintsHeld => "hints-held",
            Remark::HintByButton => "hint-by-button",
            Remark::TapError(TapError::CardFirst) => "slip-card-first",
            Remark::TapError(TapError::DivisionByZero) => "slip-division-by-zero",
            Remark::TapError(TapError::NothingToUndo) => "slip-nothing-to-undo",
            Remark::TapError(TapError::OnlyUndo) => "slip-only-undo",
            Remark::WindowOpen => "window-open",
            Remark::AnswerByKeypad => "answer-by-keypad",
            Remark::AlreadySolved => "already-solved",
            Remark::TurnLost => "turn-lost",
            Remark::ConfirmSkip => "confirm-skip",
            Remark::Proposed(_) => "proposed",
            Remark::NotAllowed(Vote::Skip) => "not-allowed-skip",
            Remark::NotAllowed(Vote::Stop) => "not-allowed-stop",
            Remark::Stale => "stale",
        })
    }

    fn breach(self, breach: Breach) -> String {
        let step = |step| [("step", code(operation(step)).into())];
        match breach {
            Breach::Sign(op, signs) => self.with(
                "breach-sign",
                [
                    ("sign", op.sign().to_string().into()),
                    ("signs", self.notation(signs.printed()).into()),
                ],
            ),
            Breach::BelowZero(made) => self.with("breach-below-zero", step(made)),
            Breach::Fraction(made) => self.with("breach-fraction", step(made)),
        }
    }

    fn wrong(self, miss: &Miss, then: Consequence) -> String {
        let verdict = match miss {
            Miss::Sum(finding) => self.finding(finding),
            Miss::FalseClaim => self.say("false-claim"),
        };
        // Only a whole sum that missed needs a push; the others say what to mend.
        let missed = matches!(miss, Miss::FalseClaim | Miss::Sum(Finding::WrongValue { .. }));
        let then = match then {
            Consequence::TryAgain(_) if !missed || self.in_group => String::new(),
            Consequence::TryAgain(None) => self.say("try-again-untimed"),
            Consequence::TryAgain(Some(left)) => {
                self.with("try-again", [("seconds", left.seconds().into())])
            }
            Consequence::LifeLost(left) => {
                self.with("life-lost", [("hearts", hearts(left).into())])
            }
            Consequence::TurnLost => self.say("turn-lost"),
        };
        self.sentences([verdict, then])
    }

    /// Cards share a sentence if the hand has as many of each.
    fn extra(self, extra: &[Extra]) -> String {
        let (results, extra): (Vec<_>, Vec<_>) = extra.iter().partition(|one| one.is_used_result);
        let result = results
            .first()
            .map(|one| self.with("result-used", [("number", code(&one.number).into())]));
        self.sentences(result.into_iter().chain((0..=4).filter_map(|held: usize| {
            let mut numbers: Vec<String> = Vec::new();
            for number in extra.iter().filter(|extra| extra.held == held) {
                let number = code(&number.number);
                numbers.extend((!numbers.contains(&number)).then_some(number));
            }
            let numbers = Some(self.series(numbers, "list-or")).filter(|list| !list.is_empty())?;
            Some(self.with("cards-extra", [("numbers", numbers.into()), ("held", held.into())]))
        })))
    }

    fn flaw(self, flaw: &Flaw) -> String {
        let key = match flaw.kind {
            FlawKind::TooLong => return self.with("flaw-too-long", [("limit", MAX_CHARS.into())]),
            FlawKind::TooDeep => return self.with("flaw-too-deep", [("limit", MAX_DEPTH.into())]),
            FlawKind::SeveralSums => return self.say("flaw-several-sums"),
            FlawKind::UnclosedBracket => "flaw-unclosed-bracket",
            FlawKind::StrayBracket => "flaw-stray-bracket",
            FlawKind::MissingNumber => "flaw-missing-number",
            FlawKind::MissingSign => "flaw-missing-sign",
            FlawKind::Power => "flaw-power",
            FlawKind::Factorial => "flaw-factorial",
            FlawKind::Decimal => "flaw-decimal",
            FlawKind::UnknownSign => "flaw-unknown-sign",
            FlawKind::Unclear => "flaw-unclear",
        };
        self.with(key, [("near", self.excerpt(&flaw.near).into())])
    }

    pub fn hint(self, hint: Hint, price: Price) -> String {
        let hint = match hint {
            Hint::NoSolution => self.say("hint-no-solution"),
            Hint::Steps { aim: Aim::Part(cards, made, last), first } => {
                let cards = self.series(cards.iter().map(i64::to_string).collect(), "list-and");
                let part = [
                    ("cards", cards.into()),
                    ("value", self.value(made).into()),
                    ("last", code(operation(last)).into()),
                ];
                let first = first.map(|first| {
                    self.with("hint-start", [("first", code(operation(first)).into())])
                });
                self.sentences([self.with("hint-part", part), first.unwrap_or_default()])
            }
            Hint::Steps { aim: Aim::LastStep(last), first } => {
                let last = ("last", code(operation(last)).into());
                match first {
                    Some(first) => {
                        self.with("hint-first", [("first", code(operation(first)).into()), last])
                    }
                    None => self.with("hint-last", [last]),
                }
            }
        };
        let price = match price {
            Price::Prize(points) => self.with("hint-prize", [("points", points.0.into())]),
            Price::Time(time) => self.with("hint-time", [("seconds", time.as_secs().into())]),
            Price::Free => String::new(),
        };
        self.sentences([hint, price])
    }

    fn piles(self, piles: &PilesView) -> String {
        let others = ("others", self.list(piles.others.iter().map(|one| self.value(*one))).into());
        let now = match (piles.step, piles.selected, piles.sign) {
            (Some(step), ..) => equation(step),
            (None, Some(selected), Some(op)) => format!("{} {} …", value(selected), op.sign()),
            (None, Some(selected), None) => value(selected),
            (None, None, _) => return self.with("working-cleared", [others]),
        };
        self.with("working", [("now", self.notation(now).into()), others])
    }
}
