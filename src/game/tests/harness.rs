//! A game with a clock that moves only when told, and a Telegram that confirms hands at once.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use crate::game::*;
use crate::ids::{GameId, MessageId, Player, PlayerId, Stamp};
use crate::mastery::Lean;
use crate::puzzle::{Card, Op, Program, Puzzle, Suit, Value, rate, solve};
use crate::time::Moment;

pub const STANDARD: Standard = Standard { clock: Clock::USUAL, lives: Lives::USUAL };

pub const LAG: Duration = Duration::from_secs(3);
const HOLD_UNDER: Duration = Duration::from_secs(1);

/// Ann deals every game.
pub const ANN: PlayerId = PlayerId(1);
pub const BOB: PlayerId = PlayerId(2);
pub const CY: PlayerId = PlayerId(3);
pub const ADMIN: PlayerId = PlayerId(4);

pub struct Harness {
    pub game: Game,
    pub now: Moment,
    /// Whether Telegram confirms each hand and hint at once.
    pub confirms: bool,
    pub looked_up: Vec<(PlayerId, Puzzle)>,
    pub leaning: Vec<Lean>,
    /// From when to when the bot could not hear.
    pub outage: Option<(Moment, Moment)>,
    rng: StdRng,
    last: Option<PastHand>,
    messages: i32,
}

/// What one event gave.
#[derive(Debug)]
pub struct Told(pub Vec<Effect>);

impl Harness {
    pub fn run() -> Self {
        Self::run_with(Settings::default())
    }

    pub fn run_with(settings: Settings) -> Self {
        Self::new(Mode::Run, Mode::Run.options(&settings, None, STANDARD), rising(), 0)
    }

    pub fn race() -> Self {
        Self::race_with(Settings::default())
    }

    pub fn race_with(settings: Settings) -> Self {
        Self::new(Mode::Race, Mode::Race.options(&settings, None, STANDARD), rising(), 0)
    }

    pub fn new(mode: Mode, options: Options, source: HandSource, seed: u64) -> Self {
        let (now, mut rng) = (Moment(1_800_000_000_000), StdRng::seed_from_u64(seed));
        let mut cx = Context {
            at_table: false,
            is_held: &|_| false,
            now,
            rng: &mut rng,
            looked_up: &|_, _| false,
            leaning: &|_| Vec::new(),
            unheard_since: &|_| Duration::ZERO,
            hold_under: HOLD_UNDER,
            last: None,
            effects: Vec::new(),
        };
        let setup = Setup { mode, options, source };
        let game = Game::start(GameId(7), setup, actor(ANN).player, &mut cx).unwrap();
        let mut play = Self {
            game,
            now,
            confirms: true,
            looked_up: Vec::new(),
            leaning: Vec::new(),
            outage: None,
            rng,
            last: None,
            messages: 0,
        };
        play.confirm();
        play
    }

    /// The same game with these hands, the first of them face up.
    pub fn dealing(mut self, hands: &[&str]) -> Self {
        self.game.source = HandSource::Fixed(hands.iter().map(|hand| deal(hand)).collect());
        self.game.round.deal = deal(hands[0]);
        self
    }

    pub fn apply(&mut self, event: Event) -> Told {
        let mut cx = Context {
            at_table: false,
            is_held: &|_| false,
            now: self.now,
            rng: &mut self.rng,
            looked_up: &|player, hand| self.looked_up.contains(&(player, hand)),
            leaning: &|_| self.leaning.clone(),
            unheard_since: &|since| {
                self.outage.map_or(Duration::ZERO, |(from, to)| to.since(from.max(since)))
            },
            hold_under: HOLD_UNDER,
            last: self.last,
            effects: Vec::new(),
        };
        self.game.apply(event, &mut cx);
        self.last = cx.last;
        let mut told = Told(cx.effects);
        for remark in told.remarks() {
            if let (Remark::Hint { id, .. }, true) = (remark, self.confirms) {
                self.apply(Event::HintShown(id));
            }
        }
        if self.confirms && told.shown().is_some() && self.game.ended.is_none() {
            told.0.extend(self.confirm().0);
        }
        told
    }

    /// Telegram accepts the hand now.
    pub fn report(&mut self) -> ShowReport {
        ShowReport {
            show_id: self.game.show_id(),
            stamp: Some(self.stamp()),
            retried: false,
            took: Duration::ZERO,
            lag: LAG,
        }
    }

    pub fn confirm(&mut self) -> Told {
        let report = self.report();
        self.apply(Event::Shown(report))
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
    }

    /// Time passes in which the bot cannot hear.
    pub fn wait_unheard(&mut self, seconds: u64) {
        let from = self.now;
        self.wait(seconds);
        self.outage = Some((from, self.now));
    }

    /// The bot has heard everything up to now, on a link that never failed.
    pub fn hear(&mut self) -> Told {
        self.apply(Event::Heard(HeardUpTo { until: self.now, recovered: Moment::default() }))
    }

    pub fn time_out(&mut self) -> Told {
        self.now = self.game.waits_until().unwrap();
        self.hear()
    }

    /// A message that is sent now, and reaches the game when it is applied.
    pub fn write(&mut self, from: PlayerId, input: Input) -> Event {
        Event::Message(Message { from: actor(from), stamp: self.stamp(), input })
    }

    pub fn send(&mut self, from: PlayerId, input: Input) -> Told {
        let message = self.write(from, input);
        self.apply(message)
    }

    pub fn say(&mut self, from: PlayerId, words: &str) -> Told {
        self.send(from, text(words))
    }

    pub fn solve(&mut self, from: PlayerId) -> Told {
        self.send(from, self.answer())
    }

    pub fn skip(&mut self, from: PlayerId) -> Told {
        self.send(from, Input::Vote(Vote::Skip))
    }

    pub fn stop(&mut self, from: PlayerId) -> Told {
        self.send(from, Input::Vote(Vote::Stop))
    }

    pub fn tap(&mut self, from: PlayerId, key: Key) -> Told {
        self.apply(Event::Tap {
            from: actor(from),
            round: self.game.round.number,
            key,
            fingerprint: rand::random(),
        })
    }

    /// Taps [`edits`], and returns what the last one gave.
    pub fn tap_all(&mut self, from: PlayerId, keys: &str) -> Told {
        edits(keys).map(|edit| self.tap(from, Key::Edit(edit))).last().unwrap()
    }

    pub fn tap_solution(&mut self, from: PlayerId) -> Told {
        let taps = taps_for(solve(self.hand())[0].program(), self.game.round.deal);
        taps.into_iter().map(|edit| self.tap(from, Key::Edit(edit))).last().unwrap()
    }

    pub fn hand(&self) -> Puzzle {
        self.game.round.deal.hand()
    }

    /// A right answer, as the bot would print it.
    pub fn answer(&self) -> Input {
        match rate(self.hand()) {
            Some(_) => text(&solve(self.hand())[0].program().to_string()),
            None => text("no solution"),
        }
    }

    pub fn lives(&self) -> u8 {
        self.game.lives_left().unwrap().left
    }

    pub fn points(&self, player: PlayerId) -> u32 {
        self.game.players.get(player).map_or(0, |participant| participant.points.0)
    }

    pub fn number(&self) -> u32 {
        self.game.round.number
    }

    pub fn seconds_left(&self) -> Option<u16> {
        self.game.view(self.now).clock.map(Clock::seconds)
    }

    fn stamp(&mut self) -> Stamp {
        self.messages += 1;
        Stamp { second: self.now.second(), edited: false, message: MessageId(self.messages) }
    }
}

impl Told {
    pub fn remarks(&self) -> Vec<Remark> {
        self.0.iter().filter_map(|h| remark(h).map(|(_, remark)| remark.clone())).collect()
    }

    /// The one remark that only the tapper sees.
    #[track_caller]
    pub fn toast(&self) -> Remark {
        let toasts: Vec<_> = self.0.iter().filter_map(remark).filter(|r| r.0 == To::Tap).collect();
        let [(_, toast)] = toasts[..] else { panic!("not one toast: {self:?}") };
        toast.clone()
    }

    /// What followed from a wrong answer.
    #[track_caller]
    pub fn consequence(&self) -> Consequence {
        let Some(Remark::Wrong { then, .. }) = self.remarks().pop() else { panic!("{self:?}") };
        then
    }

    pub fn end(&self) -> Option<HandEnd> {
        self.0.iter().find_map(|effect| match effect {
            Effect::Closed(outcome, _) => Some(outcome.end.clone()),
            _ => None,
        })
    }

    #[track_caller]
    pub fn solve(&self) -> Solve {
        self.end().unwrap().solves()[0].clone()
    }

    pub fn shown(&self) -> Option<(&ShowReason, &HandView)> {
        self.0.iter().find_map(|effect| match effect {
            Effect::Show(reason, view) => Some((reason, view)),
            _ => None,
        })
    }

    pub fn ended(&self) -> bool {
        self.0.contains(&Effect::Ended)
    }

    pub fn is_silent(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn remark(effect: &Effect) -> Option<(To, &Remark)> {
    match effect {
        Effect::Remark(_, to, remark) => Some((*to, remark)),
        _ => None,
    }
}

pub fn actor(id: PlayerId) -> Actor {
    Actor { player: Player { id, name: format!("Player {}", id.0).into() }, admin: id == ADMIN }
}

pub fn text(words: &str) -> Input {
    Input::Text { text: words.into(), replies_to: None }
}

pub fn chosen(setting: &str, value: impl ToString) -> Settings {
    Settings::from_iter([Choice::new(setting, value)])
}

pub fn rising() -> HandSource {
    HandSource::Rising(DealtHands::default())
}

/// These cards in this order, to make 24.
pub fn deal(cards: &str) -> Deal {
    let card = |(rank, suit): (&str, _)| Card { rank: rank.parse().unwrap(), suit };
    Deal::new(&Vec::from_iter(cards.split(' ').zip(Suit::ALL).map(card)), Default::default())
        .unwrap()
}

/// `a` to `d` are the cards in the order dealt, `+-*/` the signs, and `<` is Undo.
pub fn edits(keys: &str) -> impl Iterator<Item = Edit> {
    keys.chars().filter(|key| *key != ' ').map(|key| match key {
        'a'..='d' => Edit::Card(Slot::ALL[key as usize - 'a' as usize]),
        '<' => Edit::Undo,
        _ => Edit::Sign(Op::ALL.into_iter().find(|op| op.ascii() == key).unwrap()),
    })
}

/// Card, sign, card for each step of a sum. Piles of equal value can stand in for each other.
pub fn taps_for(sum: &Program, deal: Deal) -> Vec<Edit> {
    let value = |slot: Slot| Value::from(i64::from(deal.cards()[slot.index()].rank.value()));
    let mut piles: Vec<_> = deal.slots().map(|slot| (slot, value(slot))).collect();
    let mut taps = Vec::new();
    for step in sum.steps() {
        let mut take = |value| piles.remove(piles.iter().position(|p| p.1 == value).unwrap()).0;
        let (left, right) = (take(step.left), take(step.right));
        taps.extend([Edit::Card(left), Edit::Sign(step.op), Edit::Card(right)]);
        piles.push((left, step.result));
    }
    taps
}
