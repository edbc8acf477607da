//! Gathers the arithmetic of a message into chains: sums with `=` between them.

use super::ambiguities::Ambiguities;
use super::parser::Fault;
use super::sum::Sum;
use super::token::{Form, Kind, Neighbours, Token};
use super::{parser, sum};
use crate::puzzle::Puzzle;
use crate::puzzle::program::{Op, Value};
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
        hand: Puzzle,
        ambiguities: &mut Ambiguities,
    ) -> Result<Self, Fault> {
        let mut gatherer = Gatherer {
            hand,
            passage: Self::default(),
            chain: Vec::new(),
            at: 0,
            results: Vec::new(),
            mention: None,
        };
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
        let Gatherer { mut passage, mention, .. } = gatherer;
        // Numbers may be named on the way through steps, but not around one sum or after the last.
        if let Some((first, last, steps_before)) = mention {
            let is_last = steps_before == passage.chains.len();
            let loose =
                if passage.chains.len() < 2 { Some(first) } else { is_last.then_some(last) };
            passage.loose = passage.loose.or(loose);
        }
        Ok(passage)
    }
}

struct Gatherer {
    hand: Puzzle,
    passage: Passage,
    chain: Chain,
    /// The byte at which the open chain starts.
    at: usize,
    /// What each closed chain came to, bare numbers included.
    results: Vec<Value>,
    /// The first and the last card or result that is only named, and the chains before the last.
    mention: Option<(Fault, Fault, usize)>,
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

        // A star before a sum of all four cards marks a correction, and multiplies nothing.
        let is_whole = |rest| parser::parse(rest).is_ok_and(|sum| sum.is_whole(self.hand));
        let tokens = &tokens[usize::from(tokens[0].is('*') && is_whole(&tokens[1..]))..];
        let first = tokens[0];
        if tokens.len() > 1 && tokens.iter().all(|token| token.is_number()) {
            self.close_chain();
            self.name(tokens.iter().map(|token| token.number()), first.at);
            return Ok(());
        }
        let has_total = !self.chain.is_empty() || !self.results.is_empty();
        // A running step: "+6" goes on from the last result. "-6*4" more likely starts afresh.
        let runs_on = match first.kind {
            Kind::Sign(Op::Sub) if has_total => {
                let is_afresh = first.is_dash() && tokens.after(1).is_sign();
                is_afresh == ambiguities.otherwise()
            }
            Kind::Sign(Op::Add) if !has_total && follows_word => {
                return Err(Fault::at(first, FlawKind::MissingNumber));
            }
            kind => has_total && matches!(kind, Kind::Sign(_)),
        };
        let mut tokens =
            [runs_on.then(|| first.with(Kind::Earlier(0))).as_slice(), tokens].concat();
        // The 3 of "take 3, times 7" is no step of its own.
        let is_started =
            self.passage.chains.is_empty() && matches!(&self.chain[..], [start] if start.is_bare());
        if is_started && tokens.iter().any(|token| token.kind == Kind::Earlier(0)) {
            self.results.extend(self.chain.pop().and_then(|start| start.value()));
        }
        self.close_chain();
        for token in &mut tokens {
            if let Kind::Earlier(back) = token.kind {
                let value =
                    self.earlier(back, ambiguities).ok_or(Fault::at(*token, FlawKind::Unclear))?;
                *token = Token { kind: Kind::Number(value), form: Form::Plain, ..*token };
            }
        }
        self.at = first.at;
        self.chain.push(parser::parse(&tokens)?);
        Ok(())
    }

    /// "It" is the number named last, or else the result of the last step.
    fn earlier(&self, back: usize, ambiguities: &mut Ambiguities) -> Option<Value> {
        let named = self.results.iter().nth_back(back).copied();
        let worked =
            self.passage.chains.iter().nth_back(back).and_then(|chain| chain.last()?.value());
        if worked.is_some() && worked != named { ambiguities.either(named, worked) } else { named }
    }

    fn close_chain(&mut self) {
        let chain = std::mem::take(&mut self.chain);
        let Some(result) = chain.last().map(Sum::value) else { return };
        if !chain.iter().all(Sum::is_bare) {
            self.passage.chains.push(chain);
        } else if !matches!(&chain[..], [name, meaning] if name == meaning) {
            // `K=13` says nothing.
            self.name(chain.iter().map(Sum::as_result), self.at);
        }
        self.results.push(result.unwrap_or_default());
    }

    /// Bare numbers may name the goal or the last result, and between steps what is left.
    fn name(&mut self, numbers: impl Iterator<Item = Option<Value>>, at: usize) {
        let fault = Fault { kind: FlawKind::Unclear, at };
        let last_result = self.passage.chains.last().and_then(|chain| chain.last()?.value());
        let target = self.hand.target();
        for number in numbers.filter(|number| *number != Some(target) && *number != last_result) {
            let is_card = sum::cards_matched(self.hand, number) == 1;
            if is_card || number.is_some_and(|number| self.results.contains(&number)) {
                let first = self.mention.map_or(fault, |(first, ..)| first);
                self.mention = Some((first, fault, self.passage.chains.len()));
            } else {
                self.passage.loose.get_or_insert(fault);
            }
        }
    }
}

/// Whether a token counts even away from any sum. Stray signs and brackets do not.
fn has_substance(token: &Token) -> bool {
    match token.kind {
        Kind::Flaw(kind) => kind == FlawKind::Decimal || token.is_lettered(),
        Kind::Earlier(_) => true,
        _ => token.is_number(),
    }
}
