//! A player's own games, in the chat and at the table, and the solver.

use rand::Rng;
use serde_json::{Value, json};

use super::super::checks;
use super::super::person::Who;
use super::super::world::{ROUND_SECONDS, World};
use super::{Feature, HANDS, NOTHING, typed};
use crate::support::{Hand, Message, answer_to, move_on};

pub const FEATURE: Feature = Feature {
    actions: &[
        (8, "someone starts a game", start),
        (10, "someone plays on", |world| {
            let who = world.anyone();
            play_on(world, who, 5)
        }),
        (4, "someone looks a hand up", look_up),
        (1, "a hand runs out", run_out),
    ],
    reads: |_, _| {
        ["games", "stats", "coach", "settings", "news", "set"]
            .map(|kind| json!({ "type": kind }))
            .into()
    },
    compare,
    ..NOTHING
};

fn game(world: &mut World, who: Who) -> Option<Value> {
    world.read(who, json!({ "type": "game" })).filter(|game| game["type"] == "hand")
}

/// Most often, so that another game can begin.
pub fn make_way(world: &mut World, who: Who) {
    if let Some(hand) = game(world, who).filter(|_| !world.one_in(5)) {
        world.command(who, move_on(&hand, "stop"));
    }
}

fn start(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let kinds = [
        ("run", "/deal"),
        ("run", "/deal"),
        ("rush", "/rush"),
        ("practice", "/practice"),
        ("daily", "/daily"),
    ];
    let (kind, command) = world.pick(&kinds)?;
    make_way(world, who);
    match world.people[who].in_telegram() && world.one_in(2) {
        true => _ = world.say(who, command),
        false => _ = world.command(who, json!({ "type": kind }))?,
    }
    play_on(world, who, 4)
}

/// Makes up to so many moves in whatever game they have, each in the chat or at the table.
pub fn play_on(world: &mut World, who: Who, most: u32) -> Option<()> {
    for _ in 0..world.rng.random_range(most / 2..=most) {
        let hand = game(world, who)?;
        world.known.player = Some(who);
        if !hand["cards"].is_array() {
            world.command(who, move_on(&hand, "next"));
            continue;
        }
        let (cards, in_chat) =
            (Hand::shown(&hand), world.people[who].in_telegram() && world.one_in(3));
        let sum = match world.rng.random_range(0..12) {
            0..7 => {
                world.people[who].solved.insert(cards.sorted());
                cards.answer()
            }
            7 => cards.wrong_answer(),
            other => {
                let action = ["hint", "skip", "skip", "stop"][other - 8];
                match in_chat {
                    true => _ = world.say(who, &format!("/{action}")),
                    false => _ = world.command(who, move_on(&hand, action)),
                }
                continue;
            }
        };
        match in_chat {
            true => _ = world.say(who, &sum),
            false => _ = world.command(who, answer_to(&hand, &sum)),
        }
    }
    Some(())
}

/// Their open hand, and another: one that is withheld from them, if anyone has such a hand.
fn look_up(world: &mut World) -> Option<()> {
    let (withheld, mut held) = (checks::all_withheld(world), Vec::new());
    for who in world.everyone() {
        held.extend(withheld[who].solutions.iter().map(|hand| (who, *hand)));
    }
    let any = (world.anyone(), world.pick(&HANDS)?);
    let (who, other) = world.pick(&held).unwrap_or(any);
    let open = game(world, who).filter(|hand| hand["cards"].is_array());
    let open = open.map(|hand| Hand::shown(&hand).sorted());
    for hand in open.into_iter().chain([other]) {
        let cards = typed(&[hand]);
        let was_shown = match world.people[who].in_telegram() && world.one_in(2) {
            true => {
                world.say(who, &format!("/solve {cards}")).iter().any(|one| one.contains("= 24"))
            }
            false => world.command(who, json!({ "type": "solve", "cards": cards })).is_some(),
        };
        assert!(!was_shown || Some(hand) != open, "the solution of an open hand was shown");
    }
    Some(())
}

/// For this one game, the server has a clock of a second.
fn run_out(world: &mut World) -> Option<()> {
    let who = world.anyone();
    game(world, who).is_none().then_some(())?;
    let start_with = |world: &mut World, seconds: u32| {
        world.bot.reconfigure(|launch| launch.env("MAKE24_ROUND_SECONDS", seconds));
        world.restart();
    };
    start_with(world, 1);
    let tab = world.open(who);
    let waiting = tab.screen.run_out(&tab.screen.get("run", "hand"));
    assert!(
        waiting["hand"] == 2 && waiting["cards"].is_null(),
        "an unseen hand is open: {waiting}"
    );
    tab.screen.ask(move_on(&waiting, "stop"), "result");
    world.close(who, tab);
    start_with(world, ROUND_SECONDS);
    Some(())
}

fn compare(world: &mut World) -> Option<()> {
    let who = world.known.player.take().filter(|who| !world.people[*who].is_gone)?;
    let chat = world.people[who].chat.clone()?;
    let [game, stats] = world
        .read_all(who, &[json!({ "type": "game" }), json!({ "type": "stats" })])
        .try_into()
        .ok()?;
    if game["in_chat"] == true && game["mode"] == "run" && game["cards"].is_array() {
        // A hand that was dealt at the table is not sent again when a move brings it to the chat.
        let is_open = |message: &Message| Hand::find(&message.text) == Some(Hand::shown(&game));
        let message = chat.bot_messages().into_iter().rfind(is_open)?;
        let in_chat =
            json!([message.number_after("Hand"), message.lives(), message.number_before("points")]);
        assert_eq!(
            in_chat,
            json!([game["hand"], game["lives"]["left"], game["points"]]),
            "{message}"
        );
        world.count("hands compared");
    }
    if stats["solved"] != 0 {
        world.new_messages(who);
        chat.say("/stats");
        assert_eq!(chat.next_with("📊").number_after("Hands solved:"), stats["solved"]);
        world.count("stats compared");
    }
    Some(())
}
