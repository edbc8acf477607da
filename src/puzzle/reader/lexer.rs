//! Cuts a text into tokens. What depends on a token's neighbours is left to `context`.

use super::glyph::{self, Glyph};
use super::lexicon::{self, COMMON, Phrase};
use super::spoken;
use super::sum::{self, MAX_DIGITS};
use super::token::{Form, Kind, Token};
use crate::puzzle::card::Rank;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

/// A decimal is read to this many places.
const MAX_PLACES: usize = 8;

pub(super) fn tokens(glyphs: &[Glyph]) -> Vec<Token> {
    let tokens = Vec::with_capacity(16);
    let mut lexer = Lexer { glyphs, index: 0, spaced: true, tokens, spoken: Vec::new() };
    while lexer.index < glyphs.len() {
        lexer.advance();
    }
    spoken::settle(&mut lexer.tokens, &lexer.spoken);
    lexer.tokens
}

struct Lexer<'a> {
    glyphs: &'a [Glyph],
    index: usize,
    spaced: bool,
    tokens: Vec<Token>,
    /// Which of the tokens start a phrase of the lexicon.
    spoken: Vec<(usize, &'static Phrase)>,
}

impl Lexer<'_> {
    fn advance(&mut self) {
        let c = self.peek(0);
        if c == ' ' {
            self.skip(1);
        } else if let Some(length) = self.address().or_else(|| self.idiom()) {
            self.emit(Kind::Word, Form::Spelled, length);
        } else if let Some(length) = self.smiley() {
            self.skip(length);
        } else if c.is_ascii_digit() || self.starts_bare_decimal() {
            self.digits();
        } else if let Some(value) = glyph::number(c) {
            let form = if value.is_integer() { Form::Char(c) } else { Form::Fraction };
            self.emit(Kind::Number(value), form, 1);
        } else if lexicon::is_chinese(c) {
            self.chinese();
        } else if is_letter(c) {
            self.letters();
        } else if "-.".contains(c)
            && is_letter(self.peek(1))
            && let Some(ending) = self.phrase()
        {
            self.emit_phrase(ending);
        } else {
            self.symbol();
        }
    }

    fn rest(&self, offset: usize) -> impl Iterator<Item = char> + Clone {
        self.glyphs.get(self.index + offset..).unwrap_or_default().iter().map(|glyph| glyph.char)
    }

    fn peek(&self, offset: usize) -> char {
        self.rest(offset).next().unwrap_or('\n')
    }

    fn previous(&self) -> char {
        self.glyphs[..self.index].last().map_or('\n', |glyph| glyph.char)
    }

    fn count(&self, offset: usize, test: impl Fn(char) -> bool) -> usize {
        self.rest(offset).take_while(|c| test(*c)).count()
    }

    fn sees(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(offset, c)| self.peek(offset) == c)
    }

    fn emit(&mut self, kind: Kind, form: Form, length: usize) {
        let (at, spaced) = (self.glyphs[self.index].at, self.spaced);
        let is_common = match form {
            Form::Char(c) => is_letter(c) && COMMON.contains(&c.to_lowercase().to_string()),
            _ => form == Form::Spelled && kind == Kind::Number(Value::ONE) && length == 1,
        };
        self.tokens.push(Token { kind, form, target: None, at, spaced, is_common });
        self.index += length;
        self.spaced = false;
    }

    /// Tokens that are spelled by the same glyphs.
    fn emit_words(&mut self, kinds: &[Kind], length: usize) {
        for kind in kinds {
            let form = match kind {
                Kind::Number(value) if !value.is_integer() => Form::Fraction,
                _ if length == 1 && is_letter(self.peek(0)) => Form::Char(self.peek(0)),
                _ => Form::Spelled,
            };
            self.emit(*kind, form, 0);
        }
        self.index += length;
        self.spaced = kinds.is_empty();
    }

    fn emit_phrase(&mut self, (phrase, length): (&'static Phrase, usize)) {
        let start = self.tokens.len();
        self.emit_words(&phrase.kinds, length);
        if let Some(token) = self.tokens.get_mut(start) {
            token.is_common = COMMON.contains(&phrase.text);
            self.spoken.push((start, phrase));
        }
        // "Twenty four".
        let spelled = |token: &Token| token.number().filter(|_| token.form == Form::Spelled);
        if let [.., first, second] = &mut self.tokens[..]
            && let Some((tens, ones)) = spelled(first).zip(spelled(second))
            && matches!((tens.numer() % 10, tens.numer(), ones.numer()), (0, 20..100, 1..10))
        {
            first.kind = Kind::Number(tens + ones);
            self.tokens.pop();
            self.spoken.retain(|(at, _)| *at < start);
        }
    }

    fn skip(&mut self, length: usize) {
        self.index += length;
        self.spaced = true;
    }

    /// The length of a link, a mention, a hashtag or a leading command, whose digits are no cards.
    fn address(&self) -> Option<usize> {
        let name = || self.count(1, |c| c.is_ascii_alphanumeric() || c == '_');
        let in_host = |c: char| c.is_ascii_alphanumeric() || c == '.';
        match self.peek(0) {
            '@' | '#' if self.peek(1).is_ascii_alphabetic() => Some(1 + name()),
            '/' if self.index == 0 && self.peek(1).is_ascii_alphabetic() => Some(1 + name()),
            c if c.is_ascii_alphabetic() && !in_host(self.previous()) => {
                let host = self.count(0, in_host);
                let ending = self.rest(0).take(host).skip_while(|c| *c != '.').skip(1);
                let has_path = self.peek(host) == '/'
                    && ending.take(2).filter(char::is_ascii_alphabetic).count() == 2;
                let is_link = has_path || self.rest(host).take(3).eq("://".chars());
                is_link.then(|| self.count(0, |c| c.is_ascii_graphic()))
            }
            _ => None,
        }
    }

    /// The length of a saying that would otherwise read as cards and signs.
    fn idiom(&self) -> Option<usize> {
        let is_here = |idiom: &&str| {
            self.sees(idiom) && matches!(self.peek(idiom.len()), ' ' | '\n' | '.' | ',' | '!')
        };
        let follows_gap = self.spaced && !self.tokens.last().is_some_and(|last| last.is_sign());
        let idioms =
            follows_gap.then_some(["Q.E.D", "q.e.d", "100%", "w/", "\\o/", "<-", "<--"])?;
        idioms.into_iter().find(is_here).map(str::len)
    }

    fn smiley(&self) -> Option<usize> {
        let length = match self.peek(0) {
            ':' | ';' | '=' => {
                let nose = usize::from(matches!(self.peek(1), '-' | '\''));
                let mouth = self.count(1 + nose, |c| matches!(c, ')' | '(' | 'D' | 'P' | 'p'));
                (mouth > 0).then_some(1 + nose + mouth)?
            }
            _ if self.spaced && self.sees("<3") => 2,
            '^' | 'T' | 'Q' | '-' | '>' => ["^_^", "^^", "^-^", "T_T", "Q_Q", "-_-", ">_<"]
                .iter()
                .find(|s| self.sees(s))?
                .len(),
            _ => return None,
        };
        // `8:(3-1)` does not frown, and `5^^2` does not smile.
        let next = self.rest(length).find(|c| *c != ' ').unwrap_or('\n');
        let may_be_sum = match self.peek(length - 1) {
            '(' => next != '\n' && self.rest(length).any(|c| c == ')'),
            _ => self.peek(length).is_alphanumeric() || self.peek(length) == '(',
        };
        (!may_be_sum).then_some(length)
    }

    fn starts_bare_decimal(&self) -> bool {
        self.peek(0) == '.'
            && self.peek(1).is_ascii_digit()
            && " \n(+-*/=".contains(self.previous())
    }

    fn digits(&mut self) {
        let is_keycap = self.glyphs[self.index].is_keycap;
        let is_digit = |glyph: &&Glyph| glyph.char.is_ascii_digit() && glyph.is_keycap == is_keycap;
        let whole = self.glyphs[self.index..].iter().take_while(is_digit).count();
        let places = match self.peek(whole) {
            '.' if !is_keycap => self.count(whole + 1, |c| c.is_ascii_digit()),
            _ => 0,
        };
        let length = if places == 0 { whole } else { whole + 1 + places };
        let digits =
            self.rest(0).take(length.min(whole + 1 + MAX_PLACES)).filter_map(|c| c.to_digit(10));
        // One digit too many is enough to mark a number as huge.
        let kept = digits.skip_while(|digit| *digit == 0).take(MAX_DIGITS + 1);
        let number = kept.fold(0, |number, digit| number * 10 + i64::from(digit));
        if places == 0 {
            let form = if is_keycap { Form::Keycap } else { Form::Plain };
            return self.emit(Kind::Number(Value::from_integer(number)), form, length);
        }
        let value = decimal(number, places.min(MAX_PLACES));
        let kind = value.map_or(Kind::Flaw(FlawKind::Decimal), Kind::Number);
        self.emit(kind, Form::Decimal, length);
    }

    fn chinese(&mut self) {
        if let Some(phrase) = self.phrase() {
            return self.emit_phrase(phrase);
        }
        // Between digits, 十 and 一 are typed for the signs that they look like.
        let between =
            matches!(self.previous(), '0'..='9' | ')') && matches!(self.peek(1), '0'..='9' | '(');
        let numerals: Vec<i64> = self.rest(0).map_while(lexicon::chinese_numeral).collect();
        if let Some((left, right, product)) =
            lexicon::times_table(&numerals, self.peek(numerals.len()))
        {
            let number = |n| Kind::Number(Value::from_integer(n));
            let mut kinds = vec![Kind::Break, number(left), Kind::Sign(Op::Mul), number(right)];
            kinds.extend(product.into_iter().flat_map(|n| [Kind::Equals, number(n)]));
            return self.emit_words(&kinds, numerals.len());
        }
        let kind = match (self.peek(0), lexicon::chinese_number(&numerals)) {
            ('十', _) if between => Kind::Sign(Op::Add),
            ('一', _) if between => Kind::Sign(Op::Sub),
            (_, Some(number)) => Kind::Number(Value::from_integer(number)),
            (_, None) => Kind::Word,
        };
        // With no spaces to go by, unknown characters in a row are one word.
        if kind == Kind::Word
            && !self.spaced
            && self.tokens.last().is_some_and(|last| last.kind == kind)
        {
            self.index += numerals.len().max(1);
            return;
        }
        self.emit(kind, Form::Spelled, numerals.len().max(1));
    }

    fn letters(&mut self) {
        let (length, known) = (self.word_length(0), self.phrase());
        if known.is_none_or(|(_, known)| known == 1) && self.is_cards_and_times(length) {
            for _ in 0..length {
                match lexicon::card(self.peek(0)).map(sum::card) {
                    Some(card) => self.emit(Kind::Number(card), Form::Char(self.peek(0)), 1),
                    None => self.emit(Kind::Sign(Op::Mul), Form::Char('x'), 1),
                }
            }
        } else if let Some(phrase) = known {
            self.emit_phrase(phrase);
        } else {
            // A 2 on the end of a word, with no sign to bind it, is spelling: `kira2`, `salu2`.
            let (next, second) = (self.peek(length + 1), self.peek(length + 2));
            let is_bound = match next {
                ' ' | ':' => !"-— ".contains(second) && (next == ':' || glyph::is_sign(second)),
                _ => next.is_ascii_digit() || glyph::is_sign(next),
            };
            let has_two = length > 2 && matches!(self.peek(length), '2' | '^') && !is_bound;
            self.emit_words(&[Kind::Word], length + usize::from(has_two));
        }
    }

    fn word_length(&self, offset: usize) -> usize {
        let stem = self.count(offset, is_letter);
        match self.peek(offset + stem) {
            '\'' if stem > 0 && is_letter(self.peek(offset + stem + 1)) => {
                stem + 1 + self.count(offset + stem + 1, is_letter)
            }
            _ => stem,
        }
    }

    /// Whether a run of letters is cards and times signs in turn: `K`, `x`, `QxA`, the `Jx` of `Jx2`.
    /// An `x` at either end must touch its operand, since `xq` and `ах` are words.
    fn is_cards_and_times(&self, length: usize) -> bool {
        let letters = self.rest(0).take(length);
        let is_times = |c: char| glyph::latin(c) == 'x';
        let dangles = |end: char, beside: char| is_times(end) && " \n,.;:!?".contains(beside);
        let is_word = dangles(self.peek(0), self.previous())
            || dangles(self.peek(length - 1), self.peek(length));

        (length == 1 || !is_word || letters.clone().all(|c| "xATJQK".contains(c)))
            && letters.clone().all(|c| is_times(c) || lexicon::card(c).is_some())
            && letters.clone().zip(letters.skip(1)).all(|(a, b)| is_times(a) != is_times(b))
    }

    /// The longest phrase of the lexicon that starts here, and its length.
    fn phrase(&self) -> Option<(&'static Phrase, usize)> {
        let lower = |at: usize| self.peek(at).to_lowercase().next().unwrap_or(' ');
        let is_word = self.word_length(0) > 1;
        let start: String = (0..=usize::from(is_word)).map(lower).collect();
        lexicon::phrases(&start).find_map(|phrase| {
            let length = phrase.text.chars().try_fold(0, |length, c| match c {
                '*' => Some(length + self.count(length, is_letter)),
                ' ' => (self.peek(length) == c).then(|| length + self.count(length, |c| c == ' ')),
                _ => (lower(length) == c).then_some(length + 1),
            })?;
            (self.word_length(length - 1) < 2).then_some((phrase, length))
        })
    }

    fn symbol(&mut self) {
        let c = self.peek(0);
        let shaft = self.rest(0).take(3).take_while(|c| matches!(c, '-' | '—' | '=')).count();
        if let Some(op) = lexicon::operation(c).filter(|_| self.peek(shaft) != '>') {
            // Chinese keyboards type the dash twice over.
            return self.emit(Kind::Sign(op), Form::Char(c), 1 + usize::from(self.sees("——")));
        }
        let (kind, length) = match c {
            _ if self.peek(shaft) == '>' => (Kind::Leads, shaft + 1),
            '(' => (Kind::Open, 1),
            ')' => (Kind::Close, 1),
            '=' => (Kind::Equals, self.count(0, |c| c == '=')),
            '^' => (Kind::Flaw(FlawKind::Power), 1),
            '!' => (Kind::Flaw(FlawKind::Factorial), self.count(0, |c| c == '!')),
            '#' => (Kind::Label, 1),
            '\n' | ',' | ';' | '.' | '?' => (Kind::Break, 1),
            '|' | '&' if self.spaced && self.peek(1) == ' ' => (Kind::Break, 1),
            '\\' if self.peek(1) == '*' || is_letter(self.peek(1)) => return self.skip(1),
            '~' if self.is_between_operands() && self.peek(1).is_ascii_digit() => (Kind::Leads, 1),
            '\\' if self.is_between_operands() => {
                return self.emit(Kind::Sign(Op::Div), Form::Char('/'), 1);
            }
            _ if glyph::is_suit(c) => return self.index += 1,
            '~' => return self.skip(1),
            _ if c == '&' || glyph::is_mathematical(c) => (Kind::Flaw(FlawKind::UnknownSign), 1),
            // Spaces, quotes and emoji.
            _ => return self.skip(1),
        };
        self.emit(kind, Form::Char(c), length);
    }

    fn is_between_operands(&self) -> bool {
        let next = self.rest(1).find(|c| *c != ' ').unwrap_or('\n');
        self.tokens.last().is_some_and(|last| last.ends_operand())
            && (next.is_alphanumeric() || matches!(next, '(' | '-'))
    }
}

fn is_letter(c: char) -> bool {
    !lexicon::is_chinese(c) && c.is_alphabetic() && glyph::number(c).is_none()
}

/// A decimal may name a result, as in `1/5=0.2`, but never a card.
fn decimal(digits: i64, places: usize) -> Option<Value> {
    let scale = 10_i64.checked_pow(u32::try_from(places).ok()?)?;
    let value = Value::new(digits, scale);
    let passes_for_card = Rank::all().any(|rank| sum::card(rank) == value);
    (!passes_for_card && !sum::is_huge(Value::from_integer(digits))).then_some(value)
}
