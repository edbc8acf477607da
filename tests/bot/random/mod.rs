//! Many people act at random, in chats and on several screens each, with cuts, repeats, removals,
//! erasing, restarts and the clock moving on. After each step, all that [`checks`] names must hold.
//!
//! `MAKE24_TEST_SEED` repeats the choices of an earlier run, which printed its seed; the server
//! deals other hands. `MAKE24_TEST_STEPS` sets how many steps it takes.
//!
//! A feature joins with one file of its own name in `features/`, and one line of [`features::ALL`].

mod checks;
mod features;
mod person;
mod records;
mod sums;
mod upsets;
mod world;

use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use world::World;

#[test]
fn nothing_is_leaked_lost_or_miscounted() {
    play(setting("MAKE24_TEST_SEED").unwrap_or_else(rand::random), 40, || false);
}

#[test]
#[ignore = "long"]
fn nor_in_three_minutes() {
    let began = Instant::now();
    match setting("MAKE24_TEST_SEED") {
        Some(seed) => play(seed, 150, || false),
        None => {
            while began.elapsed() < Duration::from_secs(150) {
                play(rand::random(), 150, || began.elapsed() > Duration::from_secs(180));
            }
        }
    }
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().expect("a whole number"))
}

fn play(seed: u64, steps: u64, is_late: impl Fn() -> bool) {
    let steps = setting("MAKE24_TEST_STEPS").unwrap_or(steps);
    println!("MAKE24_TEST_SEED={seed} MAKE24_TEST_STEPS={steps}");
    let actions = features::ALL.iter().flat_map(|feature| feature.actions).chain(upsets::ACTIONS);
    let (actions, mut world) = (Vec::from_iter(actions), World::new(seed));
    while world.step < steps && !is_late() {
        let (_, name, act) = actions.choose_weighted(&mut world.rng, |one| one.0).expect("actions");
        let (before, noted) = (checks::Before::of(&world), world.journal.len());
        world.note(format_args!("── step {}: {name}", world.step + 1));
        act(&mut world);
        if world.journal.len() == noted + 1 {
            // Nobody could do that yet.
            world.journal.pop();
        } else {
            world.step += 1;
            world.count(name);
            checks::after_a_step(&mut world, &before);
        }
    }
    println!("{:?}", world.counts);
}
