//! Judges a message's chains: as one sum of all the cards, or as working shown in steps.

use super::ambiguities::Ambiguities;
use super::passage::Chain;
use super::piles::Piles;
use super::sum::Sum;
use crate::puzzle::Puzzle;
use crate::puzzle::program::{Op, Step};
use crate::puzzle::verdict::{Finding, Flaw, FlawKind};

pub(super) fn judge(
    hand: Puzzle,
    chains: &[Chain],
    is_in_doubt: bool,
    ambiguities: &mut Ambiguities,
) -> Finding {
    if let [chain] = chains
        && chain[0].is_whole(hand)
    {
        return Finding::by_value(chain[0].program(), hand.goal);
    }
    match as_steps(hand, chains.iter().collect(), is_in_doubt, ambiguities) {
        right @ Finding::Right(_) => right,
        other => {
            as_whole_sums(hand, chains, ambiguities).unwrap_or_else(|| match (other, chains) {
                // The cards of a sum and of its correction are not to be counted together.
                (Finding::WrongCards { .. }, [first, .., last])
                    if first[0].numbers().len() + 1 >= hand.card_count()
                        && last[0].is_whole(hand) =>
                {
                    Finding::Malformed(Flaw { kind: FlawKind::SeveralSums, near: String::new() })
                }
                (other, _) => other,
            })
        }
    }
}

fn as_steps(
    hand: Puzzle,
    mut chains: Vec<&Chain>,
    is_in_doubt: bool,
    ambiguities: &mut Ambiguities,
) -> Finding {
    let [first, rest @ ..] = &chains[..] else { return Finding::NotAnAnswer };
    let mut is_in_doubt = is_in_doubt || !rest.is_empty();
    // Some start from the goal: "6*4, where 6=9-3 and 4=6-2".
    if !rest.is_empty() && first[0].value() == Some(hand.target()) && ambiguities.otherwise() {
        chains.reverse();
    }
    let mut piles = Piles::new(hand);
    for (index, chain) in chains.iter().enumerate() {
        let (claims, rest) = chain.split_at(first_step(chain, ambiguities));
        let [step, later @ ..] = rest else { continue };
        // In "9-3=6, 6-2=4, 6*4" the first 6 is kept for the last step.
        piles.prefers_cards = index + 1 < chains.len();
        piles.work(step, ambiguities);
        piles.prefers_cards = false;
        claims.iter().for_each(|claim| piles.claim(claim));
        if later.iter().all(Sum::is_bare) || !ambiguities.otherwise() {
            later.iter().for_each(|claim| piles.claim(claim));
        } else {
            is_in_doubt = true;
            later.iter().for_each(|sum| run_on(&mut piles, sum, ambiguities));
        }
    }
    piles.finish(is_in_doubt)
}

/// Where a chain's work starts. Its result may come first: `6 = 9-3`, `1/3 = 3-8/3`.
fn first_step(chain: &Chain, ambiguities: &mut Ambiguities) -> usize {
    let start = chain.iter().position(|sum| !sum.is_bare()).unwrap_or_default();
    let may_be_result = start + 1 < chain.len() && chain[start].as_result().is_some();
    start
        + usize::from(
            may_be_result && chain[start + 1].as_result().is_none() && ambiguities.otherwise(),
        )
}

/// One link of a running total: in `4*5=20+6`, the 20 is both a claim and the next step's start.
fn run_on<'a>(piles: &mut Piles<'a>, sum: &'a Sum, ambiguities: &mut Ambiguities) {
    let total = piles.total();
    if sum.is_bare() || total.is_some() && sum.as_result() == total {
        return piles.claim(sum);
    }
    let opening =
        sum.openings().find(|opening| opening.as_result() == total).or(sum.openings().last());
    if let Some(claimed) = opening {
        piles.claim(claimed);
    }
    piles.work(sum, ambiguities);
}

/// Judges by the sums of all the cards, if there are any and the rest only explains them.
fn as_whole_sums(hand: Puzzle, chains: &[Chain], ambiguities: &mut Ambiguities) -> Option<Finding> {
    let (mut findings, mut steps, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for chain in chains {
        match chain.iter().position(|sum| sum.is_whole(hand)) {
            Some(index) => {
                findings.push(whole_sum(hand, &chain[index], &chain[..index]));
                steps.extend(chain[index].program().steps());
            }
            None => others.push(chain),
        }
    }
    // A list of guesses is only as good as its worst.
    let worst = findings.iter().position(|finding| !matches!(finding, Finding::Right(_)));
    let finding = findings.into_iter().nth(worst.unwrap_or_default())?;
    let is_explained = others.iter().all(|chain| explains(chain, &steps))
        || matches!(as_steps(hand, others, false, ambiguities), Finding::Right(_));
    is_explained.then_some(finding)
}

/// Only what is claimed after such a sum goes unchecked.
fn whole_sum(hand: Puzzle, sum: &Sum, claims_before: &[Sum]) -> Finding {
    let finding = Finding::by_value(sum.program(), hand.goal);
    match (finding, claims_before.iter().find(|claim| claim.value() != Some(hand.target()))) {
        (Finding::Right(step), Some(claim)) => {
            Finding::FalseStep { step, value: hand.target(), claimed: claim.written() }
        }
        (finding, _) => finding,
    }
}

/// Whether a chain is true, and is one of these steps.
fn explains(chain: &Chain, steps: &[Step]) -> bool {
    let is_listed = |step: Step| {
        let swapped = Step { left: step.right, right: step.left, ..step };
        steps.contains(&step) || matches!(step.op, Op::Add | Op::Mul) && steps.contains(&swapped)
    };
    let value = chain[0].value();
    value.is_some()
        && chain.iter().all(|sum| sum.value() == value)
        && chain.iter().any(|sum| sum.program().steps().pop().is_some_and(is_listed))
}
