//! Every button and link of a class, in the wrong hands.

use std::collections::BTreeSet;

use super::*;

/// The data of each button that names the class, on every page that its teacher can reach.
fn teacher_s_buttons(teacher: &Player, second: &Player) -> BTreeSet<String> {
    let link = link_in(&open(teacher, &["7B", "Settings", "Invite a teacher"]));
    go(second, &second.follow(&link), &["Teach"]);
    let ways: [&[&str]; 9] = [
        &["7B"],
        &["7B", "Invite pupils"],
        &["7B", "Settings"],
        &["7B", "Settings", "Delete"],
        &["7B", "Pupils", "Ann"],
        &["7B", "Pupils", "Ann", "Remove"],
        &["7B", "Week 1"],
        &["7B", "Week 1", "Delete"],
        &["7B", "Week 1", "Ann"],
    ];
    let mut pages = Vec::from(ways.map(|way| open(teacher, way)));
    pages.push(draft(teacher, "2 due friday"));
    let data = pages
        .iter()
        .flat_map(|page| page.keyboard.iter().flatten())
        .flat_map(|key| key.data.clone());
    data.filter(|data| data.split(':').count() > 4).collect()
}

fn verb(data: &str) -> &str {
    data.split(':').nth(3).unwrap()
}

/// What is stored of classes, but for the day on which a teacher last looked.
fn stored(bot: &mut Bot) -> Vec<serde_json::Value> {
    let export = export(bot);
    bot.restart();
    let mut all = ["class", "pupil", "set", "attempt"].map(|kind| records(&export, kind)).concat();
    all.iter_mut().for_each(|record| record["seen"] = ().into());
    all
}

#[test]
fn no_button_of_a_teacher_s_works_for_a_pupil_another_teacher_or_a_stranger() {
    let mut bot = Bot::start();
    let (teacher, _, [ann, bob]) = class(&bot, ["Ann", "Bob"]);
    let [second, other, stranger] = ["Mr Roe", "Other", "Stranger"].map(|name| bot.private(name));
    make_class(&other, "8A");
    set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sxs");
    let play = bob.next_with("Week 1").data_of("Start").to_owned();
    let mut buttons = teacher_s_buttons(&teacher, &second);
    buttons.insert(open(&bob, &["7B", "Leave"]).data_of("Yes").to_owned());
    buttons.insert(play.clone());
    let verbs = "answers archive board csv delete dismiss draft due hold invite leave lock name open \
        play preset pupil remind remove renew reopen roster set swap work xlsx zone";
    assert_eq!(
        BTreeSet::from_iter(buttons.iter().map(|data| verb(data))),
        verbs.split(' ').collect()
    );
    let before = stored(&mut bot);

    for (intruder, refusal) in [(&bob, "teachers"), (&other, "not in it"), (&stranger, "not in it")]
    {
        let page = intruder.ask("/class");
        for data in &buttons {
            if intruder.id() != bob.id() || !["open", "play", "leave"].contains(&verb(data)) {
                let toast = intruder.press(&page, data).toast();
                assert!(toast.text.contains(refusal), "{data}: {}", toast.text);
            }
        }
        // A question that was refused takes no answer, and no page or file has come.
        intruder.assert_silence_until("Taken over", "/deal");
        intruder.assert_silence_until("/class", "🏫");
        assert_eq!(intruder.current(&page).text, page.text);
    }
    for data in buttons.iter().filter(|data| verb(data) == "open") {
        let page = bob.ask("/class");
        bob.press(&page, data);
        bob.edited(&page).says("as Bob").omits("Ann").omits("k_");
    }
    let in_group = teacher.in_chat(&bot.supergroup("Staff"));
    let page = in_group.ask("/class");
    for data in &buttons {
        assert!(in_group.press(&page, data).toast().text.contains("private"), "{data}");
    }
    assert!(teacher.press(&teacher.ask("/class"), &play).toast().text.contains("you teach"));
    assert_eq!(stored(&mut bot), before);
}

#[test]
fn another_class_s_numbers_and_other_kinds_of_link_lead_nowhere() {
    let bot = Bot::start();
    let (teacher, link, [ann]) = class(&bot, ["Ann"]);
    let work = set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sss");
    let other = bot.private("Other");
    let own = super::new_class(&other, "8A");
    let class_of = |data: &str| data.split(':').nth(4).unwrap().to_owned();
    let (theirs, ours) = (class_of(work.data_of("Ann")), class_of(own.data_of("Pupils")));
    for label in ["Ann", "The hands", "Remind"] {
        let toast = other.press(&own, &work.data_of(label).replace(&theirs, &ours)).toast();
        assert!(toast.text.contains("no longer") || toast.text.contains("deleted"), "{label}");
    }

    let set = format!("work-{theirs}-{}", work.data_of("Remind").rsplit(':').next().unwrap());
    for start in [format!("k_{theirs}"), format!("c_{theirs}"), format!("c_{set}")] {
        other.ask(format!("/start {start}")).says("don't know that");
    }
    other.follow(&link).omits("Ann").omits("Week 1");
    ann.ask("/challenges").says("none yet");
}
