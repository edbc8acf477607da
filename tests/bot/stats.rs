//! `/stats`.

use crate::support::Bot;

#[test]
fn stats_add_up_runs_races_and_the_daily() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/stats")
        .says("Best run: none yet")
        .says("Hands solved: 0")
        .omits("%")
        .omits("Fastest");

    ann.play(ann.deal(), "ssx");
    ann.ask("/stop");
    ann.play(ann.ask("/deal hard"), "sssx");
    ann.ask("/stop");
    let group = bot.supergroup("Club");
    let (racing, bob) = (ann.in_chat(&group), group.member("Bob"));
    bob.play(racing.play_to(racing.deal(), "ss"), "s");
    group.admin("Cy").ask("/stop");

    let stats = ann.ask("/stats");
    stats.says("Best run: 20 points").says("Hands solved: 7").says("Race wins: 1");
    stats.says("easy: 2 of 3 (67%), typically ").says("hard: 3 of 4 (75%), typically ");
    stats.omits("medium").says("Fastest solve: ");
    bob.ask("/stats").says("Bob").says("Hands solved: 1").says("Race wins: 0");

    ann.play(ann.ask("/daily"), "sxxxx");
    ann.ask("/stats").says("Hands solved: 8").says("Streak: 1 day");
}
