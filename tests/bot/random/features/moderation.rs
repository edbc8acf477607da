//! Reports, and an operator's decisions.

use serde_json::json;

use super::super::world::World;
use super::{Feature, NOTHING, boards, items};

pub const FEATURE: Feature = Feature {
    actions: &[(1, "someone reports a row", report), (2, "the operator decides", decide)],
    reads: |_, _| {
        ["runs", "daily"].map(|board| json!({ "type": "reportable", "board": board })).into()
    },
    // The last two are only an operator's.
    chat_reads: &["/report", "/reports", "/ban 1"],
    compare,
    ..NOTHING
};

fn report(world: &mut World) -> Option<()> {
    let (who, board) = (world.anyone(), world.pick(&["runs", "runs", "rush", "daily"])?);
    let list = world.read(who, json!({ "type": "reportable", "board": board }))?;
    let row = world.pick(items(&list["rows"]))?;
    world.command(who, json!({ "type": "report", "row": row["id"] }))?;
    let operator = world.operator.clone();
    operator.drain();
    world.write(&operator, None, "/reports");
    operator.next_with("Reported and held");
    Some(())
}

fn decide(world: &mut World) -> Option<()> {
    let (who, operator) = (world.one_in_telegram()?, world.operator.clone());
    let is_banned = world.known.banned.contains(&who);
    let command = world.pick(&["release", if is_banned { "unban" } else { "ban" }, "ban"])?;
    let id = world.people[who].chat.as_ref()?.id();
    world.write(&operator, None, &format!("/{command} {id}"));
    match command {
        "ban" => world.known.banned.push(who),
        "unban" => world.known.banned.retain(|one| *one != who),
        _ => {}
    }
    Some(())
}

/// Whatever they have played since, one who is banned is on no public board.
fn compare(world: &mut World) -> Option<()> {
    let who = world.one_of(&world.known.banned.clone())?;
    let daily = json!({ "type": "daily_board" });
    for board in
        world.read_all(who, &[boards::top(false), boards::top(true), boards::rushes(), daily])
    {
        let is_off = board["own"].is_null() && board["own_rank"].is_null();
        assert!(is_off, "{} is banned, and on {board}", world.people[who].name);
    }
    Some(())
}
