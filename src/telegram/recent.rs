//! A set that keeps only what was added last.

use std::collections::VecDeque;

use parking_lot::Mutex;

const KEPT: usize = 1024;

pub struct Recent<T>(Mutex<VecDeque<T>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: PartialEq> Recent<T> {
    /// Whether `item` is new.
    pub fn insert(&self, item: T) -> bool {
        let mut items = self.0.lock();
        let is_new = !items.contains(&item);
        if is_new {
            items.truncate(KEPT - 1);
            items.push_front(item);
        }
        is_new
    }

    pub fn contains(&self, item: &T) -> bool {
        self.0.lock().contains(item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_gives_way() {
        let recent = Recent::default();
        assert!((0..=KEPT).all(|item| recent.insert(item)));
        assert!(!recent.contains(&0) && !recent.insert(1) && recent.contains(&KEPT));
    }
}
