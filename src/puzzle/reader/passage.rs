//! Gathers the arithmetic of a message into chains: sums with `=` between them.

use super::ambiguities::Ambiguities;
use super::parser::{self, Fault};
use super::sum::Sum;
use super::token::{Form, Kind, Neighbours, Token};
use crate::puzzle::hand::Hand;
use crate::puzzle::program::{Op, TARGET, Value};
use crate::puzzle::verdict::FlawKind;

/// Sums with `=` between them. Never empty.
pub(super) type Chain = Vec<Sum>;

#[derive(Default)]
pub(super) struct Passage {
    pub chains: Vec<Chain>,
    /// The first number that stands in no sum.
    pub loose: Option<Fault>,
    /// Whether some sum is postfix or implies a times sign.
    pub is_implicit: bool,
}

impl Passage {
    pub fn gather(
        tokens: &[Token],
        hand: Hand,
        ambiguities: &mut Ambiguities,
    ) -> Result<Self, Fault> {
        let mut gatherer = Gatherer { hand, passage: Self::default(), chain: Vec::new(), at: 0 };
        let mut index = 0;
        let mut is_claim = false;
        while let Some(&token) = tokens.get(index) {
            let in_sum = |token: &&Token| !token.separates() && token.kind != Kind::Equals;
            let length = tokens[index..].iter().take_while(in_sum).count();
            if length > 0 {
                let follows_word = tokens.before(index).is_word();
                gatherer.add(
                    &tokens[index..index + length],
                    is_claim,
                    follows_word,
                    ambiguities,
                )?;
            }
            is_claim = token.kind == Kind::Equals;
            index += length.max(1);
        }
        gatherer.close_chain();
        Ok(gatherer.passage)
    }
}

struct Gatherer {
    hand: Hand,
    passage: Passage,
    chain: Chain,
    /// The byte at which the open chain starts.
    at: usize,
}

impl Gatherer {
    fn add(
        &mut self,
        tokens: &[Token],
        is_claim: bool,
        follows_word: bool,
        ambiguities: &mut Ambiguities,
    ) -> Result<(), Fault> {
        if !tokens.iter().any(has_substance) {
            return Ok(());
        }
        self.passage.is_implicit |= parser::is_implicit(tokens);
        if is_claim && !self.chain.is_empty() {
            match parser::parse(tokens) {
                Ok(claim) => self.chain.push(claim),
                // A sum of all four cards is judged by itself, whatever is claimed after it.
                Err(_) if self.chain[0].is_whole(self.hand) => {}
                Err(fault) => return Err(fault),
            }
            return Ok(());
        }

        let first = tokens[0];
        if tokens.len() > 1 && tokens.iter().all(|token| token.is_number()) {
            self.passage.loose.get_or_insert(Fault::at(first, FlawKind::LooseNumber));
            return Ok(());
        }
        let sum = match (first.kind, self.chain.last()) {
            (Kind::Sign(op), Some(last)) if op != Op::Sub || !ambiguities.otherwise() => {
                // A running step: "+6" goes on from the last result.
                let total = Token {
                    kind: Kind::Number(last.value().unwrap_or_default()),
                    form: Form::Plain,
                    ..first
                };
                let sum = parser::parse(&[&[total], tokens].concat())?;
                if self.chain.len() == 1 && last.is_bare() {
                    self.chain.clear();
                }
                sum
            }
            (Kind::Sign(Op::Add), None) if follows_word => {
                return Err(Fault::at(first, FlawKind::MissingNumber));
            }
            _ => parser::parse(tokens)?,
        };
        self.close_chain();
        self.at = first.at;
        self.chain.push(sum);
        Ok(())
    }

    fn close_chain(&mut self) {
        let chain = std::mem::take(&mut self.chain);
        if !chain.iter().all(Sum::is_bare) {
            self.passage.chains.push(chain);
        } else if !self.is_harmless(&chain) {
            self.passage.loose.get_or_insert(Fault { kind: FlawKind::LooseNumber, at: self.at });
        }
    }

    /// Bare numbers may name the goal, repeat the last result, or say that `K=13`.
    fn is_harmless(&self, chain: &[Sum]) -> bool {
        let last_result = || self.passage.chains.last()?.last()?.value();
        let is_known = |value: Option<Value>| value == Some(TARGET) || value == last_result();
        match chain {
            [name, meaning] if name == meaning => true,
            _ => chain.iter().all(|sum| is_known(sum.as_result())),
        }
    }
}

/// Whether a token counts even away from any sum. Stray signs and brackets do not.
fn has_substance(token: &Token) -> bool {
    match token.kind {
        Kind::Flaw(kind) => kind == FlawKind::Decimal || token.is_lettered(),
        _ => token.is_number(),
    }
}
