//! What keeps a player who has erased their go at the daily five from having a second.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Day;

/// It holds no id, and is deleted when its day is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErasedDaily {
    day: Day,
    /// Short enough that many ids share each value.
    fingerprint: [u8; 3],
}

impl ErasedDaily {
    pub fn of(player: PlayerId, day: Day) -> Self {
        let hash = Sha256::digest(format!("{day} {}", player.0));
        Self { day, fingerprint: [hash[0], hash[1], hash[2]] }
    }
}

impl Record for ErasedDaily {
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }

    fn key(Self { day, fingerprint: [a, b, c] }: Self) -> Key {
        Self::keys().name(day).number(u32::from_be_bytes([0, a, b, c]).into())
    }

    /// It is what erasing leaves.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
}

impl Txn<'_> {
    pub fn expire_erased_dailies(&mut self, today: Day) -> Result<()> {
        let all = self.all::<ErasedDaily>(&ErasedDaily::keys())?;
        all.into_iter()
            .filter(|old| old.day < today)
            .for_each(|old| self.delete::<ErasedDaily>(old));
        Ok(())
    }
}
