//! Writes the types of all requests and views for the page's `tsc`.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::owed::News;
use super::result::GameResult;
use super::screen::{Idle, OpenHand, OwnGames, ScreenRequest, Wrong};
use crate::features::ALL;

#[derive(Default)]
pub struct PageTypes {
    seen: Vec<std::any::TypeId>,
    declarations: BTreeMap<String, String>,
    pub requests: Vec<String>,
    views: Vec<String>,
}

impl PageTypes {
    pub fn all() -> Self {
        let mut types = Self::default();
        types.request::<ScreenRequest>().view::<OpenHand>().view::<GameResult>().view::<Idle>();
        types.view::<OwnGames>().view::<Wrong>().view::<News>();
        ALL.iter().for_each(|feature| feature.page_types(&mut types));
        types
    }

    pub fn request<T: TS + 'static>(&mut self) -> &mut Self {
        self.requests.push(T::ident(&config()));
        self.part::<T>()
    }

    pub fn view<T: TS + 'static>(&mut self) -> &mut Self {
        self.views.push(T::ident(&config()));
        self.part::<T>()
    }

    /// Any other type, such as a feature's fields of a result.
    pub fn part<T: TS + 'static>(&mut self) -> &mut Self {
        self.visit::<T>();
        self
    }

    pub fn declaration(&self, name: &str) -> &str {
        &self.declarations[name]
    }

    pub fn file(self) -> String {
        let unions = [("Request", self.requests), ("View", self.views)];
        let unions = unions.map(|(name, all)| format!("type {name} = {};", all.join(" | ")));
        self.declarations
            .into_values()
            .chain(unions)
            .map(|one| format!("export {one}\n\n"))
            .collect()
    }
}

impl TypeVisitor for PageTypes {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.contains(&std::any::TypeId::of::<T>()) {
            return;
        }
        self.seen.push(std::any::TypeId::of::<T>());
        if T::output_path().is_some() {
            let name = T::ident(&config());
            let declaration = T::decl(&config());
            let earlier = self.declarations.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|earlier| earlier == declaration), "two types are {name}");
        }
        T::visit_dependencies(self);
    }
}

fn config() -> Config {
    Config::default().with_large_int("number")
}
