//! The page's types follow from these.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::{FromPage, ToPage};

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
