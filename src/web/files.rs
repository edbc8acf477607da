//! Files that wait to be downloaded. Telegram fetches one with none of the page's headers, so its
//! address is the secret.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::Duration;

use axum::body::Bytes;
use dashmap::DashMap;
use tokio::time::Instant;

use crate::ids::PlayerId;

const KEPT: Duration = Duration::from_secs(3 * 60);
/// With more waiting, the oldest file goes of whoever has the most, at the address that has the most.
const MOST_BYTES: usize = 64 << 20;
/// What keeping even an empty file counts for, so that they are never too many to look through.
const LEAST_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Files(DashMap<String, File>);

struct File {
    name: String,
    bytes: Bytes,
    owner: Owner,
    made: Instant,
}

pub type Owner = (IpAddr, PlayerId);

impl Files {
    /// Returns its id.
    pub fn add(&self, owner: Owner, name: String, bytes: Vec<u8>) -> String {
        let file = File { name, bytes: bytes.into(), owner, made: Instant::now() };
        let held = || self.0.iter().map(|file| file.size()).sum::<usize>();
        while held() + file.size() > MOST_BYTES && self.evict().is_some() {}
        let id = hex::encode(rand::random::<[u8; 16]>());
        self.0.insert(id.clone(), file);
        id
    }

    pub fn get(&self, id: &str) -> Option<(String, Bytes)> {
        let file = self.0.get(id).filter(|file| file.made.elapsed() < KEPT)?;
        Some((file.name.clone(), file.bytes.clone()))
    }

    pub fn forget_old(&self) {
        self.0.retain(|_, file| file.made.elapsed() < KEPT);
    }

    fn evict(&self) -> Option<()> {
        let address = self.fullest(|(address, _)| Some(address))?;
        let owner = self.fullest(|owner| Some(owner).filter(|(own, _)| *own == address))?;
        let own = self.0.iter().filter(|file| file.owner == owner);
        let (_, oldest) = own.map(|file| (file.made, file.key().clone())).min()?;
        self.0.remove(&oldest).map(drop)
    }

    /// Among those who have as much, the one who began first.
    fn fullest<K: Eq + Hash>(&self, holder: impl Fn(Owner) -> Option<K>) -> Option<K> {
        let (mut held, now) = (HashMap::<K, (usize, Duration)>::new(), Instant::now());
        for file in &self.0 {
            if let Some((size, age)) = holder(file.owner).map(|one| held.entry(one).or_default()) {
                (*size, *age) = (*size + file.size(), (now - file.made).max(*age));
            }
        }
        held.into_iter().max_by_key(|(_, held)| *held).map(|(holder, _)| holder)
    }
}

impl File {
    fn size(&self) -> usize {
        self.bytes.len().max(LEAST_BYTES)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    fn add(files: &Files, address: u8, player: i64, size: usize) -> String {
        files.add(([192, 0, 2, address].into(), PlayerId(player)), "a.csv".into(), vec![0; size])
    }

    #[tokio::test(start_paused = true)]
    async fn a_link_works_for_three_minutes() {
        let files = Files::default();
        let id = add(&files, 1, 1, 1);
        sleep(Duration::from_secs(179)).await;
        files.forget_old();
        assert!(files.get(&id).is_some());
        sleep(Duration::from_secs(2)).await;
        assert!(files.get(&id).is_none());
        files.forget_old();
        assert!(files.0.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn whoever_fills_the_room_for_files_loses_only_their_own() {
        let files = Files::default();
        let others = [add(&files, 1, 1, 1 << 20), add(&files, 2, 2, 8 << 20)];
        let mut own = Vec::new();
        for fresh_guest in 100..200 {
            sleep(Duration::from_millis(1)).await;
            own.push(add(&files, 1, fresh_guest, 2 << 20));
        }
        assert!(others.iter().all(|id| files.get(id).is_some()));
        let kept = own.iter().map(|id| files.get(id).is_some());
        assert!(kept.eq((0..100).map(|number| number >= 73)));
    }
}
