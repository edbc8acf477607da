//! The coach, and drills.

use crate::host::features::coach::{self, CoachReport};
use crate::mastery::{Assessment, COUNTED_HANDS, DRILL_HANDS};
use crate::puzzle::{Solution, Technique};
use crate::text::{ThoughtText, Words};
use crate::web::protocol::{Coach, CoachedTechnique, DrillResult, Thought, ToPage};

pub fn report(words: Words, report: &CoachReport) -> ToPage {
    let coached = |technique| CoachedTechnique {
        technique: name(technique),
        solved: report.mastery.count(technique).solved,
        played: report.mastery.count(technique).played,
        lesson: words.plain_text(&words.lesson(technique)).lines().map(Into::into).collect(),
        drill: report.standing(technique).map(|standing| words.drill_standing(standing)),
    };
    let (undecided, strongest, weakest) = match report.mastery.assess() {
        Assessment::TooFew(wanted) => (Some(words.too_few_hands(wanted)), None, None),
        Assessment::Even => (Some(words.say("coach-even")), None, None),
        Assessment::Named { strongest, weakest } => {
            (None, Some(name(strongest)), Some(name(weakest)))
        }
    };
    let (offer, techniques) = (report.offer().map(name), Technique::ALL.map(coached).into());
    ToPage::Coach(Coach {
        undecided,
        strongest,
        weakest,
        offer,
        techniques,
        hands_counted: COUNTED_HANDS,
    })
}

pub fn drill_result(words: Words, result: &coach::DrillResult) -> DrillResult {
    DrillResult {
        technique: name(result.technique),
        without_hints: result.without_hints,
        of: DRILL_HANDS,
        text: words.drill_verdict(result),
    }
}

pub fn thought(solution: &Solution) -> Thought {
    let ThoughtText { key, arguments } = ThoughtText::of(solution);
    let values = arguments.into_iter().map(|(name, value)| (name.into(), value)).collect();
    Thought { key: key.into(), values }
}

pub fn name(technique: Technique) -> String {
    technique.name().into()
}
