use proptest::prelude::*;

use super::*;

/// Those that are ticked.
fn names(text: &str) -> Vec<String> {
    let rows = table(text, None).unwrap().rows.into_iter();
    rows.filter(|row| row.aside.is_none()).map(|row| row.pupil.name).collect()
}

fn asides(text: &str) -> Vec<Option<Aside>> {
    table(text, None).unwrap().rows.iter().map(|row| row.aside).collect()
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
        assert_eq!(names(text), ["Ann Lee", "Bob Ray", "Cy Fox"], "{text}");
    }
    for text in [
        "张三、李四、王小五",
        "张三 李四　王小五",
        "张三，李四，王小五",
        "序号\t姓名\t性别\n1\t张三\t男\n2\t李四\t女\n3\t王小五\t男",
        "1、张三\n2李四\n③王小五",
        "姓,名\n张,三\n李,四\n王,小五",
    ] {
        assert_eq!(names(text), ["张三", "李四", "王小五"], "{text}");
    }
    assert_eq!(names("\"Lee, Ann\"\n=cmd()\nPupil 3"), ["Lee, Ann", "=cmd()", "Pupil 3"]);
    for row in ["1\tAnn\tLee", "Ann\tLee", "Ann Lee\tF\t7B"] {
        assert_eq!(names(row), ["Ann Lee"], "{row}");
    }
    assert_eq!(names("Pupil 1\nPupil 2"), ["Pupil 1", "Pupil 2"]);
}

#[test]
fn a_school_s_export_is_read_past_its_letterhead_its_other_people_and_its_sums() {
    for text in [
        "Hill School\nClass list, autumn\n#\tPupil's full name\tMother's name\n1\tIda Berg\tJo\n2\tTom Falk\tAl\n\tGirls\t1",
        "No\tName\tSex\tNo\tName\tSex\n1\tIda Berg\tF\t2\tTom Falk\tM\n\t\t\t3\t\t",
        "Legal First Name;Legal Last Name;Preferred First Name\nIda;Berg;Ida\nTom;Falk;Tom",
        "Student,ID,Test\n  Points Possible,,20\nIda Berg,7001,18\nTom Falk,7002,12\nTest Student,7999,\nClass average,,15",
        "First name,Last name,Email,Test\nOut of,,,20\nIda,Berg,i@x.org,18\nTom,Falk,t@x.org,12",
        "Who is coming?\n1.- Ida Berg\n2- Tom Falk\nThanks!",
        "Ida Berg <i@x.org>; Tom Falk <t@x.org>; head@x.org",
        "1\tIda Berg\tж\n2\tTom Falk\tм",
    ] {
        assert_eq!(names(text), ["Ida Berg", "Tom Falk"], "{text}");
    }
    assert_eq!(
        names("Apellido paterno;Apellido materno;Nombre\nSol;Vega;Eva\nLuna;Roca;Pau"),
        ["Sol Vega Eva", "Luna Roca Pau"]
    );
    assert_eq!(names("نام خانوادگي\tنام\tنام مادر\nکریمی\tعلی\tزهرا"), ["کریمی علی"]);
    assert_eq!(names("名\t姓\n明\t赵\n小红\t钱"), ["赵明", "钱小红"]);
    assert_eq!(names("赵　明　钱小红"), ["赵 明", "钱小红"]);
}

#[test]
fn what_is_left_aside_says_why() {
    use Aside::*;
    let long = "x".repeat(LONGEST_NAME + 1);
    assert_eq!(
        asides(&format!("Ann\nANN\n{long}\n???")),
        [None, Some(Repeated), Some(LongName), Some(NoName)]
    );
    assert_eq!(asides("Name,Email\nAnn,a@x.org\n,b@x.org"), [Some(Heading), None, Some(NoName)]);
    for text in ["Ann, Bob, Cy\nDi", "Ann Lee, Bob Ray\nCy Fox", "张三 李四\n王五"] {
        assert_eq!(asides(text), [Some(SeveralNames), None], "{text}");
    }
    assert_eq!(table(" \n", None).err(), Some(Refusal::NoNames));
}

#[test]
fn ids_tell_namesakes_apart_and_the_teacher_s_columns_overrule_the_guess() {
    let pupils = |text, columns| {
        Vec::from_iter(
            table(text, columns)
                .unwrap()
                .rows
                .into_iter()
                .filter(|row| row.aside.is_none())
                .map(|row| (row.pupil.name, row.pupil.id)),
        )
    };
    let pupil = |name: &str, id: &str| (name.to_owned(), Some(id.to_owned()));
    assert_eq!(
        pupils("Ann Lee\t20451\nAnn Lee\t20452", None),
        [pupil("Ann Lee", "20451"), pupil("Ann Lee", "20452")]
    );
    let chosen = Columns { names: vec![2, 1, 99], id: Some(0) };
    assert_eq!(
        pupils("a\tDe Wit\tJan Jaap\nb\tLa Rue\tMarie Anne", Some(&chosen)),
        [pupil("Jan Jaap De Wit", "a"), pupil("Marie Anne La Rue", "b")]
    );
}

#[test]
fn a_checked_list_is_taken_as_it_is() {
    let read = checked("Average\t7\n\nAverage\nLee, Ann").unwrap();
    assert_eq!(
        Vec::from_iter(read.iter().map(|pupil| &pupil.name)),
        ["Average", "Average", "Lee, Ann"]
    );
    assert_eq!(read[0].id.as_deref(), Some("7"));
    let Err(Refusal::Lines(bad)) = checked("Ann\n12") else { panic!() };
    assert_eq!((bad[0].number, bad[0].fault), (2, LineFault::NoName));
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let list = |count| String::from_iter((0..count).map(|number| format!("Pupil {number}\n")));
    assert_eq!(
        (names(&list(MOST_NAMES)).len(), checked(&list(MOST_NAMES)).unwrap().len()),
        (250, 250)
    );
    assert_eq!(checked(&list(251)), Err(Refusal::TooManyNames(251)));
    assert_eq!(table(&"a,".repeat(300), None).err(), Some(Refusal::TooManyNames(300)));
    assert_eq!(table(&"\n".repeat(32_769), None).err(), Some(Refusal::TooMuchText(32_768)));
}

#[test]
fn every_language_s_headings_are_known() {
    for heading in
        ["№\tФамилия\tИмя", "#\tПрізвище\tІм'я", "Nº\tApellido\tNombre", "No\tनाम\tउपनाम"]
    {
        assert_eq!(
            names(&format!("{heading}\n1\tAda\tLee\n2\tBo\tKim")),
            ["Ada Lee", "Bo Kim"],
            "{heading}"
        );
    }
    for heading in crate::language::Language::all_words("words-name-column") {
        assert_eq!(
            names(&format!("{heading}\tx\nAda Lee\t1\nBo Kim\t2")),
            ["Ada Lee", "Bo Kim"],
            "{heading}"
        );
    }
}

proptest! {
    #[test]
    fn whatever_is_ticked_can_be_added(text in "(Name|姓名|\\PC|[\t\n,;\" 、1-9]){0,40}") {
        for row in table(&text, None).iter().flat_map(|table| &table.rows).filter(|row| row.aside.is_none()) {
            prop_assert_eq!(checked(&row.pupil.name).map(|read| read.len()), Ok(1));
        }
    }
}

/// `docs/input.md` has the command.
#[test]
#[ignore = "needs lists with their names, named by MAKE24_ROSTERS"]
fn labelled_lists() {
    let path = std::env::var("MAKE24_ROSTERS").expect("MAKE24_ROSTERS should name a file");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let is_doubted = asides(text).iter().flatten().any(|aside| *aside != Aside::Heading);
        assert!(
            case["refused"] == true && is_doubted
                || case["names"] == serde_json::json!(names(text)),
            "{line}: {:?}",
            table(text, None)
        );
    }
}
