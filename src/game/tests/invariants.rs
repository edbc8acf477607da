//! What holds after any event in any game, on seeded streams of play, delay and failure.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::table::*;
use crate::ids::{ChallengeId, PlayerId};
use crate::puzzle::rate;

/// The game as its players would reckon it from what they were told.
#[derive(Default)]
struct Reckoning {
    closed: u32,
    points: u32,
    lives_lost: u8,
    endings: u32,
    /// The hand that is with Telegram.
    sent: Option<Showing>,
}

#[test]
fn the_state_always_agrees_with_what_was_told() {
    let mut fates = std::collections::HashSet::new();
    for seed in 0..400 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut table = any_game(&mut rng);
        let (mut reckoning, mut under_way) = (Reckoning::default(), Vec::new());
        for _ in 0..150 {
            under_way.extend(any_events(&mut table, &mut rng));
            // Some events are held up, and overtaken by later ones.
            while !under_way.is_empty() && table.game.ended.is_none() && rng.random_bool(0.9) {
                let event =
                    under_way.remove(usize::from(under_way.len() > 1 && rng.random_bool(0.1)));
                let (before, told) = (table.game.clone(), table.apply(event.clone()));
                check_event(&before, &event, &told);
                reckoning.add(&told, &before);
                reckoning.check(&table.game, seed);
                fates.extend(told.fate().as_ref().map(std::mem::discriminant));
            }
        }
    }
    assert_eq!(fates.len(), 5, "the streams reach every way for a hand to end");
}

fn any_game(rng: &mut StdRng) -> Table {
    let offers = Settings::offers(Venue::Group, STANDARD);
    let choices = offers.iter().map(|values| *values.choose(rng).unwrap());
    let settings = choices.fold(Settings::default(), |all, choice| all.with(choice, STANDARD));
    let (mode, rules, source) = match rng.random_range(0..5) {
        0 => (Mode::Run, settings.run(None, STANDARD), climb()),
        1 => {
            (Mode::Practice, settings.practice(), Source::Tutor(Shoe::default(), Pupil::default()))
        }
        2 => {
            let rules = Rules { clock: Some(Clock::USUAL), hands: Some(9), ..Rules::default() };
            let source = Source::Fixed(Source::lay_out(&rules, rng));
            (Mode::Set(SetId::Challenge(ChallengeId(1))), rules, source)
        }
        _ => (Mode::Race, settings.race(None, STANDARD), climb()),
    };
    let mut table = Table::new(mode, rules, source, rng.random());
    table.confirms = false;
    table
}

fn any_events(table: &mut Table, rng: &mut StdRng) -> Vec<Event> {
    let players: &[PlayerId] = if table.game.is_race() { &[ANN, BOB, CY, ADMIN] } else { &[ANN] };
    let (player, round) = (*players.choose(rng).unwrap(), table.number());
    let tap = |key| Event::Tap { from: actor(player), round, key };
    let keys = |edits: Vec<Edit>| edits.into_iter().map(Key::Edit).map(tap).collect();
    let [a, b, c, d] = table.hand().values();
    vec![match rng.random_range(0..100) {
        0..20 => Event::Shown(Receipt { retried: rng.random_bool(0.1), ..table.receipt() }),
        20..35 => {
            table.wait(*[1, 5, 15, 30].choose(rng).unwrap());
            Event::Heard(Hearing { until: table.now, ..Hearing::default() })
        }
        35..45 => table.write(player, table.answer()),
        45..55 if rate(table.hand()).is_some() => {
            let solutions = crate::puzzle::solve(table.hand());
            return keys(taps_for(solutions[0].program(), table.game.round.deal));
        }
        55..65 => return keys(edits("abcd+-*/<").filter(|_| rng.random()).collect()),
        65..69 => table.write(player, text(&format!("{a}+{b}+{c}+{d}"))),
        69..71 => table.write(player, text("none")),
        71..75 => table.write(player, Says::Hint),
        75..78 => table.write(player, Says::Move(Motion::Skip)),
        78 => table.write(player, Says::Move(Motion::Stop)),
        79..81 => {
            table.game.interrupt();
            Event::Repeat
        }
        _ => {
            tap(*[Key::Hint, Key::Skip, Key::Next, Key::Next, Key::NoSolution].choose(rng).unwrap())
        }
    }]
}

fn check_event(before: &Game, event: &Event, told: &Told) {
    let toasts = told.0.iter().filter_map(remark).filter(|(to, _)| *to == To::Tap).count();
    assert!(toasts <= usize::from(matches!(event, Event::Tap { .. })), "{told:?}");
    if told.fate() == Some(Fate::TimedOut) {
        let Event::Heard(hearing) = event else { panic!("{event:?} timed a hand out") };
        assert!(before.round.deadline().is_some_and(|deadline| deadline <= hearing.until));
    }
}

impl Reckoning {
    fn add(&mut self, told: &Told, game: &Game) {
        for happening in &told.0 {
            assert!(self.endings == 0 || remark(happening).is_some(), "after the end: {told:?}");
            match happening {
                Happening::Show(_, view) => self.sent = Some(view.showing),
                Happening::Closed(Outcome { fate, .. }) => {
                    self.closed += 1;
                    self.points += paid(fate.solves());
                    let lost = matches!(fate, Fate::TimedOut | Fate::Skipped);
                    self.lives_lost += u8::from(lost && game.rules.lives.is_some());
                }
                Happening::Corrected(Outcome { fate, .. }) => {
                    self.points += paid(fate.solves());
                    self.lives_lost -= u8::from(game.rules.lives.is_some());
                }
                Happening::Remark(_, to, Remark::Wrong { then: Consequence::LifeLost(_), .. }) => {
                    self.lives_lost += u8::from(*to != To::Chat);
                }
                Happening::Ended => self.endings += 1,
                _ => {}
            }
        }
    }

    fn check(&self, game: &Game, seed: u64) {
        let round = &game.round;
        let points: u32 = game.scores.iter().map(|score| score.points.0).sum();
        assert_eq!(points, self.points + paid(&round.solves), "seed {seed}");
        assert_eq!(game.lives_lost, self.lives_lost, "seed {seed}");
        assert_eq!(self.endings, u32::from(game.ended.is_some()), "seed {seed}");
        assert!(game.rules.lives.is_none_or(|lives| game.lives_lost <= lives.count()));
        assert!(game.mode != Mode::Run || game.hints_used <= 3, "seed {seed}");
        if let Mode::Set(_) = game.mode {
            assert_eq!(game.sheet.0.len() as u32, self.closed, "seed {seed}");
        }
        if game.ended.is_some() {
            return;
        }
        assert_eq!(round.number, self.closed + 1, "seed {seed}");
        assert!(game.hearts().is_none_or(|hearts| hearts.left > 0), "seed {seed}");
        let awaits_receipt = round.phase == Phase::Dealt && self.sent == Some(game.showing());
        assert!(awaits_receipt || game.waits_until().is_some() || game.is_at_rest(), "seed {seed}");
        for seat in &round.seats {
            let solves = round.solves.iter().filter(|solve| solve.player.id == seat.player);
            assert!(seat.hints <= 2 && solves.count() <= 1, "seed {seed}");
            // The store keeps a working as its taps.
            assert_eq!(Working::tapped(seat.working.taps(), round.deal), seat.working);
        }
    }
}

fn paid(solves: &[Solve]) -> u32 {
    solves.iter().filter_map(|solve| solve.points).map(|points| points.0).sum()
}
