//! The coach's words.

use super::Words;
use crate::puzzle::Technique;

impl Words {
    pub fn technique(self, technique: Technique) -> String {
        self.with("technique", [("technique", technique.name().into())])
    }
}
