//! The page's types follow from these.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::{ClassRequest, DuelRequest, FromPage, Move, RoomRequest, ToPage};

#[derive(Default)]
struct Declarations {
    seen: Vec<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.contains(&TypeId::of::<T>()) {
            return;
        }
        self.seen.push(TypeId::of::<T>());
        if T::output_path().is_some() {
            let config = Config::default();
            self.by_name.insert(T::ident(&config), format!("export {}\n", T::decl(&config)));
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn the_page_s_types_are_those_of_the_server() {
    let mut all = Declarations::default();
    all.visit::<FromPage>();
    all.visit::<ToPage>();
    let heading =
        "// Generated from src/web/protocol: MAKE24_WRITE_TYPES=1 cargo test --lib protocol\n";
    let wanted = [heading.into()]
        .into_iter()
        .chain(all.by_name.into_values())
        .collect::<Vec<String>>()
        .join("\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/page/protocol.d.ts");
    if std::env::var_os("MAKE24_WRITE_TYPES").is_some() {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "out of date: {heading}");
}

#[test]
fn every_kind_of_frame_is_in_the_benchmark_of_the_writer_s_time() {
    let benchmark = include_str!("../../../benches/table/requests.rs");
    let config = Config::default();
    let kinds = |declaration: String, prefix: &str, tag: &str| {
        let names = declaration.split(tag).skip(1).filter_map(|rest| rest.split_once('"'));
        Vec::from_iter(names.map(|(name, _)| format!("\"{prefix}{name}\"")))
    };
    let tag = r#""type": ""#;
    let all = [
        kinds(FromPage::decl(&config), "", tag),
        kinds(Move::decl(&config), "move.", tag),
        kinds(RoomRequest::decl(&config), "room.", tag),
        kinds(ClassRequest::decl(&config), "class.", tag),
        kinds(DuelRequest::decl(&config), "duel.", " \""),
    ];
    assert!(all.iter().all(|kinds| kinds.len() > 1), "{all:?}");
    let missing = Vec::from_iter(all.iter().flatten().filter(|kind| !benchmark.contains(*kind)));
    assert!(missing.is_empty(), "benches/table/requests.rs has no row for {missing:?}");
}
