//! What holds after any event in any game, on seeded streams of play, delay and failure.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::harness::*;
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
    sent: Option<ShowId>,
}

#[test]
fn the_state_always_agrees_with_what_was_told() {
    let mut ends = std::collections::HashSet::new();
    for seed in 0..400 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut play = any_game(&mut rng);
        let (mut reckoning, mut under_way) = (Reckoning::default(), Vec::new());
        for _ in 0..150 {
            under_way.extend(any_events(&mut play, &mut rng));
            // Some events are held up, and overtaken by later ones.
            while !under_way.is_empty() && play.game.ended.is_none() && rng.random_bool(0.9) {
                let event =
                    under_way.remove(usize::from(under_way.len() > 1 && rng.random_bool(0.1)));
                let (before, told) = (play.game.clone(), play.apply(event.clone()));
                // A hint is confirmed at once, or never.
                for remark in told.remarks() {
                    if let (Remark::Hint { id, .. }, true) = (remark, rng.random_bool(0.8)) {
                        play.apply(Event::HintShown(id));
                    }
                }
                check_event(&before, &event, &told);
                reckoning.add(&told, &before);
                reckoning.check(&play.game, seed);
                ends.extend(told.end().as_ref().map(std::mem::discriminant));
            }
        }
    }
    assert_eq!(ends.len(), 5, "the streams reach every way for a hand to end");
}

fn any_game(rng: &mut StdRng) -> Harness {
    let offers = Settings::offers(ChatKind::Group, STANDARD);
    let choices = offers.iter().map(|values| values.choose(rng).unwrap().clone());
    let settings: Settings = choices.collect();
    let (mode, options, source) = match rng.random_range(0..5) {
        0 => (Mode::Run, Mode::Run.options(&settings, None, STANDARD), rising()),
        1 => (
            Mode::Practice,
            Mode::Practice.options(&settings, None, STANDARD),
            HandSource::Adaptive(DealtHands::default(), PracticeLevel::default()),
        ),
        2 => {
            let options =
                Options { clock: Some(Clock::USUAL), hands: Some(9), ..Options::default() };
            let source = HandSource::Fixed(HandSource::lay_out(&options, rng));
            (Mode::Set(SetId::Challenge(ChallengeId(1))), options, source)
        }
        _ => (Mode::Race, Mode::Race.options(&settings, None, STANDARD), rising()),
    };
    // Some settings together leave no hand, and nobody can deal under those.
    if options.filter().is_empty() {
        return any_game(rng);
    }
    let mut play = Harness::new(mode, options, source, rng.random());
    play.confirms = false;
    play
}

fn any_events(play: &mut Harness, rng: &mut StdRng) -> Vec<Event> {
    let players: &[PlayerId] =
        if !play.game.rules.is_solo() { &[ANN, BOB, CY, ADMIN] } else { &[ANN] };
    let (player, round) = (*players.choose(rng).unwrap(), play.number());
    let tap = |key| Event::Tap { from: actor(player), round, key, fingerprint: rand::random() };
    let keys = |edits: Vec<Edit>| edits.into_iter().map(Key::Edit).map(tap).collect();
    let cards = Vec::from_iter(play.hand().values().iter().map(u8::to_string));
    vec![match rng.random_range(0..100) {
        0..20 => Event::Shown(ShowReport { retried: rng.random_bool(0.1), ..play.report() }),
        20..35 => {
            play.wait(*[1, 5, 15, 30].choose(rng).unwrap());
            Event::Heard(HeardUpTo { until: play.now, ..HeardUpTo::default() })
        }
        35..45 => play.write(player, play.answer()),
        45..55 if rate(play.hand()).is_some() => {
            let solutions = crate::puzzle::solve(play.hand());
            return keys(taps_for(solutions[0].program(), play.game.round.deal));
        }
        55..65 => return keys(edits("abcd+-*/<").filter(|_| rng.random()).collect()),
        65..69 => play.write(player, text(&cards.join("+"))),
        69..71 => play.write(player, text("none")),
        71..75 => play.write(player, Input::Hint),
        75..78 => play.write(player, Input::Vote(Vote::Skip)),
        78 => play.write(player, Input::Vote(Vote::Stop)),
        79..81 => {
            play.game.interrupt();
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
    if told.end() == Some(HandEnd::TimedOut) {
        let Event::Heard(hearing) = event else { panic!("{event:?} timed a hand out") };
        assert!(before.round.deadline().is_some_and(|deadline| deadline <= hearing.until));
    }
}

impl Reckoning {
    fn add(&mut self, told: &Told, game: &Game) {
        for effect in &told.0 {
            assert!(self.endings == 0 || remark(effect).is_some(), "after the end: {told:?}");
            match effect {
                Effect::Show(_, view) => self.sent = Some(view.show_id),
                Effect::Closed(Outcome { end, .. }, _) => {
                    self.closed += 1;
                    self.points += paid(end.solves());
                    let lost = matches!(end, HandEnd::TimedOut | HandEnd::Skipped);
                    self.lives_lost += u8::from(lost && game.options.lives.is_some());
                }
                Effect::Corrected(Outcome { end, .. }, _) => {
                    self.points += paid(end.solves());
                    self.lives_lost -= u8::from(game.options.lives.is_some());
                }
                Effect::Remark(_, to, Remark::Wrong { then: Consequence::LifeLost(_), .. }) => {
                    self.lives_lost += u8::from(*to != To::Chat);
                }
                Effect::Ended => self.endings += 1,
                _ => {}
            }
        }
    }

    fn check(&self, game: &Game, seed: u64) {
        let round = &game.round;
        let points: u32 = game.players.iter().map(|one| one.points.0).sum();
        assert_eq!(points, self.points + paid(&round.solves), "seed {seed}");
        assert_eq!(game.lives_lost, self.lives_lost, "seed {seed}");
        assert_eq!(self.endings, u32::from(game.ended.is_some()), "seed {seed}");
        assert!(game.options.lives.is_none_or(|lives| game.lives_lost <= lives.count()));
        assert!(game.mode != Mode::Run || game.hints_used <= 3, "seed {seed}");
        if let Mode::Set(_) = game.mode {
            assert_eq!(game.hands.0.len() as u32, self.closed, "seed {seed}");
        }
        if game.ended.is_some() {
            return;
        }
        assert_eq!(round.number, self.closed + 1, "seed {seed}");
        assert!(game.lives_left().is_none_or(|hearts| hearts.left > 0), "seed {seed}");
        let awaits_report = round.phase == Phase::Dealt && self.sent == Some(game.show_id());
        assert!(awaits_report || game.waits_until().is_some() || game.is_at_rest(), "seed {seed}");
        for Participant { player, seat, .. } in
            game.players.iter().filter(|one| one.seat.round == round.number)
        {
            let solves = round.solves.iter().filter(|solve| solve.player == *player);
            assert!(seat.hints <= 2 && solves.count() <= 1, "seed {seed}");
            // The store keeps a working as its taps.
            assert_eq!(Piles::tapped(seat.piles.taps(), round.deal), seat.piles);
        }
    }
}

fn paid(solves: &[Solve]) -> u32 {
    solves.iter().filter_map(|solve| solve.points).map(|points| points.0).sum()
}
