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
fn names_are_read_as_they_come_from_a_spreadsheet_or_a_message() {
    for text in [
        "Ann Lee\nBob Ray\nCy Fox",
        "\u{feff}Name\r\nAnn Lee\r\n\r\n  Bob\u{a0} Ray \r\nCy Fox\r\n",
        "Ann Lee\rBob Ray\rCy Fox",
        "Ann Lee, Bob Ray, Cy Fox",
        "Names\nAnn Lee; Bob Ray; Cy Fox;",
        "Class 7B:\n1. Ann Lee\n2) Bob Ray\n３．Cy Fox\n4.",
        "- Ann Lee\n• Bob Ray\n12 Cy Fox",
        "Ann\tLee\nBob\tRay\nCy\tFox",
        "Ann, Lee\nBob, Ray\nCy Fox",
        "1\tAnn Lee\tF\t7B\n2\tBob Ray\tM\t7B\n3\tCy Fox\tM\t7B\n4\t\t\t",
        "Class 7B;;\n;;\nNo.;First name;Last name;Parent name\n1;Ann;Lee;Di\n2;Bob;Ray;Ed\n3;Cy;Fox;\n;;;",
        "sep=,\nEmail,Student #,Student name\na@x.org,1,\"Ann Lee\"\nb@x.org,2,Bob Ray\n,3,Cy Fox\nTotal,3,",
        "Name\tNotes\nAnn Lee\t\"new\nin May\"\n\"Bob Ray\nCy Fox",
        "```\n| No | Name |\n|---|:--|\n| 1 | Ann Lee |\n| 2 | Bob Ray |\n| 3 | Cy Fox |\n```",
        "Name,Role\nAnn Lee,Student\nBob Ray,Pupil\nCy Fox,Student",
        "Pupil names\nAnn Lee\nBob Ray\nCy Fox",
        "Student's First Name,Student Last Name\nAnn,Lee\nBob,Ray\nCy,Fox",
        "Full name,Surname\nAnn Lee,Lee\nBob Ray,Ray\nCy Fox,Fox",
        "Name,Surname\nAnn,Lee\nBob,Ray\nCy,Fox",
    ] {
        assert_eq!(names(text).unwrap(), ["Ann Lee", "Bob Ray", "Cy Fox"], "{text}");
    }
    for text in [
        "张三、李四、王小五",
        "张三 李四　王小五",
        "张三，李四，王小五",
        "序号\t姓名\t性别\n1\t张三\t男\n2\t李四\t女\n3\t王小五\t男",
        "1、张三\n2李四\n③王小五",
        "姓,名\n张,三\n李,四\n王,小五",
    ] {
        assert_eq!(names(text).unwrap(), ["张三", "李四", "王小五"], "{text}");
    }
    assert_eq!(names("\"Lee, Ann\"\n=cmd()\nPupil 3").unwrap(), ["Lee, Ann", "=cmd()", "Pupil 3"]);
    for row in ["1\tAnn\tLee", "Ann\tLee", "Ann Lee\tF\t7B"] {
        assert_eq!(names(row).unwrap(), ["Ann Lee"], "{row}");
    }
    assert_eq!(names("Pupil 1\nPupil 2").unwrap(), ["Pupil 1", "Pupil 2"]);
}

#[test]
fn a_bad_line_of_names_is_named() {
    use LineFault::*;
    let long = "x".repeat(LONGEST_NAME + 1);
    assert_eq!(
        faults(names(&format!("Ann\n\nANN\n{long}\n???"))),
        [(3, SameName(1)), (4, LongName), (5, NoName)]
    );
    assert_eq!(faults(names("Name,Email\nAnn,a@x.org\n,b@x.org")), [(3, NoName)]);
    assert_eq!(faults(names("Ann, Bob, Cy\nDi")), [(1, SeveralNames)]);
    assert_eq!(faults(names("Ann Lee, Bob Ray\nCy Fox")), [(1, SeveralNames)]);
    assert_eq!(faults(names("Names\nAnn, Bob, Cy\nDi")), [(2, SeveralNames)]);
    assert_eq!(faults(names("张三 李四\n王五")), [(1, SeveralNames)]);
    assert_eq!(names("Name\n\n"), Err(Refusal::NoNames));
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
    let pupils = |count| (0..count).map(|number| format!("Pupil {number}\n")).collect::<String>();
    assert_eq!(names(&pupils(MOST_NAMES)).unwrap().len(), MOST_NAMES);
    assert_eq!(names(&pupils(MOST_NAMES + 1)), Err(Refusal::TooManyNames(MOST_NAMES + 1)));
    let list = |count| {
        crate::puzzle::ladder()[..count]
            .iter()
            .map(|rung| format!("{}\n", rung.hand))
            .collect::<String>()
    };
    assert_eq!(hands(&list(50)).unwrap().len(), 50);
    assert_eq!(hands(&list(51)), Err(Refusal::TooManyHands(51)));
    assert_eq!(names(&"a,".repeat(251)), Err(Refusal::TooManyNames(251)));
    assert_eq!(hands(&"\n".repeat(8193)), Err(Refusal::TooMuchText(8192)));
    assert_eq!(names(&"\n".repeat(32_769)), Err(Refusal::TooMuchText(32_768)));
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
        prop_assert!(names(&text).iter().flatten().all(|name| !name.is_empty() && !name.contains('\n')));
        prop_assert!(due(&text, &Zone::default(), NOW).iter().all(|due| *due > NOW));
        prop_assert!(zone(&text).iter().all(|zone| zone.to_string().parse::<Zone>().is_ok()));
    }
}

#[test]
fn a_list_s_headings_are_known_in_every_language() {
    for heading in
        ["№\tФамилия\tИмя", "#\tПрізвище\tІм'я", "Nº\tApellido\tNombre", "No\tनाम\tउपनाम"]
    {
        let list = format!("{heading}\n1\tAda\tLee\n2\tBo\tKim");
        assert_eq!(names(&list).unwrap(), ["Ada Lee", "Bo Kim"], "{heading}");
    }
}

#[test]
fn a_name_that_several_places_have_is_refused_with_the_zone_that_it_may_mean() {
    for (text, one) in [
        ("Córdoba", "America/Argentina/Cordoba"),
        ("La Rioja", "America/Argentina/La_Rioja"),
        ("san juan", "America/Argentina/San_Juan"),
        ("Mérida", "America/Merida"),
        ("Santiago", "America/Santiago"),
        ("Victoria", "Australia/Victoria"),
        ("Petersburg", "America/Indiana/Petersburg"),
    ] {
        assert_eq!(zone(text), Err(Refusal::SeveralPlaces(text.into(), one.parse().unwrap())));
        assert_eq!(zone(one).unwrap().to_string(), one);
    }
    for (text, name) in [("Nairobi", "Africa/Nairobi"), ("Istanbul", "Europe/Istanbul")] {
        assert_eq!(zone(text).unwrap().to_string(), name);
    }
}
