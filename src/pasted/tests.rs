use proptest::prelude::*;

use super::*;
use crate::time::{Moment, Zone};

/// Monday 2026-12-21, 10:00 UTC.
const NOW: Moment = Moment(1_797_847_200_000);

fn hands(text: &str) -> Result<Vec<crate::puzzle::Puzzle>> {
    super::hands(text, Default::default())
}

fn faults<T: std::fmt::Debug>(read: Result<T>) -> Vec<(usize, LineFault)> {
    let Err(Refusal::Lines(lines)) = read else { panic!("{read:?}") };
    lines.into_iter().map(|line| (line.number, line.fault)).collect()
}

fn due_in(zone: &str, text: &str) -> std::result::Result<String, DueFault> {
    let zone: Zone = zone.parse().unwrap();
    match due(text, &zone, NOW) {
        Ok(moment) => Ok(zone.local(moment).to_string()),
        Err(Refusal::Due(fault, _)) => Err(fault),
        Err(other) => panic!("{other:?}"),
    }
}

#[test]
fn hands_are_read_as_people_write_them() {
    for text in [
        "3 3 8 8\nA 2 3 4\n10 J Q K",
        "Week 3 homework\nHands\n\n1. 3, 3, 8, 8\n2) 1, 2, 3, 4\n(3) 10, 11, 12, 13",
        "3\t3\t8\t8\r\n1\t2\t3\t4\r\n10\t11\t12\t13\r\n\t\t\t\r\n",
        "1;3;3;8;8\n2;1;2;3;4\n3;10;11;12;13",
        "1 3 3 8 8\n2 1 2 3 4\n3 10 11 12 13",
        "No,Card 1,Card 2,Card 3,Card 4,Marks\n7,3,3,8,8,2\n2,1,2,3,4,1\n9,10,J,Q,K,1",
        "Cards\tAnswer\n3 3 8 8\t8/(3-8/3)\n1 2 3 4\t1*2*3*4\n10 11 12 13\task Sam",
        "a,b,c,d\n3.0,3.0,8.0,8.0\n1,2,3,4\n10,11,12,13",
        "题目\n１、３ ３ ８ ８\n1、2、3、4\n③ 10，J，Q，K",
        "Q1: 3 3 8 8 (hard)\nb) 1 2 3 4 - easy\n第3题：10 J Q K",
        "Note,Cards,No\nhard one,3 3 8 8,1\neasy,1 2 3 4,2\n,10 J Q K,3",
        "3388, 1234, 10JQK",
        "3,3,8,8; 1,2,3,4; 10,j,q,k",
        "- [3, 3, 8, 8]\n1-2-3-4\n10♠ J♥ Q♦ K♣ = 24",
    ] {
        let read = hands(text).map(|all| all.iter().map(ToString::to_string).collect::<Vec<_>>());
        assert_eq!(read.expect(text), ["3 3 8 8", "1 2 3 4", "10 11 12 13"], "{text}");
    }
    assert_eq!(hands("1 2 3 4\n2 3 4 6\n3 3 8 8").unwrap().len(), 3);
}

#[test]
fn a_line_that_is_no_hand_or_has_no_solution_is_named() {
    use LineFault::*;
    let read = hands("3 3 8 x\n1 1 1 1\n\n1 2 3 4\n4 3 2 A\n1 2 3\n1 2 3 14\nsoon\n5 5 5 5 5");
    assert_eq!(
        faults(read),
        [
            (1, NotAHand),
            (2, NoSolution),
            (5, SameHand(4)),
            (6, NotAHand),
            (7, NotAHand),
            (8, NotAHand),
            (9, NotAHand)
        ]
    );
    // The number of a row never makes up for a card.
    for text in ["1,3,3,8,8\n2,3,4,6\n3,1,2,3,4", "1. 3 3 8 8\n2. 3 4 6", "1、3 3 8 8\n2、3 4 6"]
    {
        assert_eq!(faults(hands(text)), [(2, NotAHand)], "{text}");
    }
    for text in [
        "ace 3 8 8\n1 2 3 4",
        "one two three four\n3388",
        "hard,3 3 8\n3388",
        "1 2 3 4 5",
        "10JQ\n3388",
        "第1题：3 3 8\n3388",
        "hello",
    ] {
        assert_eq!(faults(hands(text)), [(1, NotAHand)], "{text}");
    }
    assert_eq!(hands(" \n,,,"), Err(Refusal::NoHands));
}

#[test]
fn a_list_past_its_limit_is_refused() {
    let list = |count| {
        crate::puzzle::ladder()[..count]
            .iter()
            .map(|rung| format!("{}\n", rung.hand))
            .collect::<String>()
    };
    assert_eq!(hands(&list(50)).unwrap().len(), 50);
    assert_eq!(hands(&list(51)), Err(Refusal::TooManyHands(51)));
    assert_eq!(hands(&"\n".repeat(8193)), Err(Refusal::TooMuchText(8192)));
}

#[test]
fn a_due_date_is_read_as_people_write_it() {
    for (texts, wanted) in [
        (
            &[
                "2027-01-15",
                "2027/1/15",
                "20270115",
                "15/1/2027",
                "1/15/27",
                "15.1.2027",
                "15.1.",
                "15.01.",
                "15/01",
                "15.01.27",
                "15 Jan",
                "Friday, January 15th, 2027",
                "15-Jan-27",
                "２０２７年１月１５日",
                "1月15号",
                "by the 15th of january",
                "in 25 days",
                "15 Jan midnight",
            ][..],
            "2027-01-15 23:59",
        ),
        (
            &[
                "2026-12-25T17:30",
                "2026-12-25 17:30:00",
                "friday 5:30pm",
                "Fri at 5.30 p.m.",
                "17h30 25 Dec",
                "25.12.2026 17.30",
                "friday 17.30",
                "25.12 17:30",
                "25 de diciembre a las 17:30",
                "周五下午5点半",
                "本周五 17：30",
                "12月25日17点30分",
            ],
            "2026-12-25 17:30",
        ),
        (
            &["monday", "next monday", "next week", "in a week", "下周一", "7天后"],
            "2026-12-28 23:59",
        ),
        (&["tomorrow noon", "明天中午12点", "Tuesday 12 pm"], "2026-12-22 12:00"),
        (&["5pm", "today 17:00", "今晚5点"], "2026-12-21 17:00"),
        (&["tonight 8:30", "this monday 8:30pm", "今天晚上8点半"], "2026-12-21 20:30"),
        (&["周五晚上12点", "friday night", "this friday"], "2026-12-25 23:59"),
        (&["1.2.2027", "Mon 1/2"], "2027-02-01 23:59"),
    ] {
        for text in texts {
            assert_eq!(due_in("Europe/Berlin", text).as_deref(), Ok(wanted), "{text}");
        }
    }
}

#[test]
fn a_doubtful_date_is_refused_with_the_cause() {
    use DueFault::*;
    for (texts, fault) in [
        (
            &[
                "",
                "soon",
                "15",
                "Jan",
                "friday 25:00",
                "friday monday",
                "2027-01-15T17:00Z",
                "friday 5",
            ][..],
            Unreadable,
        ),
        (&["2027-02-29", "31 April", "13/13/2027"], NoSuchDay),
        (&["01/02/2027", "1/2", "1.2", "next friday"], TwoDays),
        (&["friday 5:30", "friday 3 o'clock", "周五5点"], TwoTimes),
        (
            &[
                "jumat pukul 14.05",
                "monday at 15.03",
                "pukul 14.05",
                "14.05 jumat",
                "в пятницу в 14-05",
                "friday 17 00",
                "15 de enero a las 17",
                "15 января в 9",
                "el 15 a las 9",
                "a las 17 el 27 de enero",
                "Jan 15 at 1730",
                "15/1 às 18",
                "1月15日17",
            ],
            DateOrTime,
        ),
        (&["Thursday 15 Jan"], WrongWeekday),
        (&["2027-03-28 02:30"], Skipped),
        (&["2026-12-20", "18 Dec", "9:00", "1066-10-14"], Past),
        (&["2072-01-15", "in 99999 weeks"], TooFar),
    ] {
        for text in texts {
            assert_eq!(due_in("Europe/Berlin", text), Err(fault), "{text}");
        }
    }
}

#[test]
fn a_due_date_follows_the_zone_s_clocks() {
    let in_utc = |zone: &str, text| {
        Zone::default().local(due(text, &zone.parse().unwrap(), NOW).unwrap()).to_string()
    };
    assert_eq!(in_utc("America/New_York", "2027-03-13 9:00"), "2027-03-13 14:00");
    assert_eq!(in_utc("America/New_York", "2027-03-14 9:00"), "2027-03-14 13:00");
    assert_eq!(in_utc("Europe/Berlin", "2027-10-31 02:30"), "2027-10-31 01:30");
    assert_eq!(in_utc("America/Nuuk", "2027-03-27"), "2027-03-28 00:59");
    // It is Tuesday there already.
    assert_eq!(due_in("Pacific/Kiritimati", "tomorrow").unwrap(), "2026-12-23 23:59");
}

#[test]
fn a_zone_is_read_by_its_name_its_city_or_its_offset_and_stored_by_its_name() {
    for (texts, wanted) in [
        (
            &["America/New_York", "america / new york", "New York", "EST", "Eastern Time"][..],
            "America/New_York",
        ),
        (&["北京时间", "Beijing", "shanghai"], "Asia/Shanghai"),
        (&["São Paulo"], "America/Sao_Paulo"),
        (&["UTC+8", "gmt + 8", "＋０８：００", "(UTC+0800)"], "UTC+08:00"),
        (&["GMT−3:30", "-0330"], "UTC-03:30"),
        (&["utc", "UTC+0"], "UTC"),
    ] {
        for text in texts {
            let read = zone(text).expect(text);
            assert_eq!(read.to_string(), wanted, "{text}");
            assert_eq!(wanted.parse::<Zone>().unwrap().local(NOW), read.local(NOW));
        }
    }
    for text in ["", "CST", "IST", "UTC+15", "UTC+5.5", "Mars", "../etc/passwd", "Etc/Unknown"] {
        assert_eq!(zone(text), Err(Refusal::NoSuchZone(text.into())));
    }
}

#[test]
fn a_title_is_one_short_line() {
    assert_eq!(title(" Week\n3 \u{202e}<b> ").unwrap().as_str(), "Week 3 <b>");
    assert_eq!(title("\u{200d} \u{200b}"), Err(Refusal::BlankTitle));
    assert!(title(&"题".repeat(LONGEST_TITLE)).is_ok());
    assert_eq!(title(&"x".repeat(LONGEST_TITLE + 1)), Err(Refusal::LongTitle));
}

proptest! {
    #[test]
    fn whatever_is_typed_is_refused_or_keeps_the_promises(
        text in "([0-9]{1,10}|[-+ .:/,;\t\n\"、点月①]|jan|fri|pm|next|days|week|utc|name|hand|\\PC){0,12}"
    ) {
        prop_assert!(hands(&text).iter().flatten().all(|hand| !crate::puzzle::solve(*hand).is_empty()));
        prop_assert!(due(&text, &Zone::default(), NOW).iter().all(|due| *due > NOW));
        prop_assert!(zone(&text).iter().all(|zone| zone.to_string().parse::<Zone>().is_ok()));
    }
}
