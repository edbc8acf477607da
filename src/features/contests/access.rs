//! Who a player is to a contest.

use super::NO_SUCH_CONTEST;
use super::records::{Contest, Entry, Heat};
use crate::features::classes::outside::taught_by;
use crate::host::Served;
use crate::ids::{ClassId, ContestId, PlayerId};
use crate::store::{Result, Txn};

pub struct Teacher {
    pub player: PlayerId,
    pub classes: Vec<ClassId>,
}

impl Teacher {
    pub fn of(txn: &Txn, player: PlayerId) -> Result<Self> {
        Ok(Self { player, classes: taught_by(txn, player)? })
    }

    pub fn organises(&self, contest: &Contest) -> bool {
        contest.organiser == self.player
            || contest.home.is_some_and(|home| self.classes.contains(&home))
    }

    pub fn runs(&self, heat: &Heat) -> bool {
        match heat.of {
            Entry::Class(class) => self.classes.contains(&class),
            Entry::Group { teacher, .. } => teacher == self.player,
        }
    }

    pub fn takes_part(&self, contest: &Contest) -> bool {
        self.organises(contest) || contest.heats.iter().any(|heat| self.runs(heat))
    }

    /// To anyone else, it is as if there were no such contest.
    pub fn contest(&self, txn: &Txn, id: ContestId) -> Served<Contest> {
        Ok(Contest::get(txn, id)?
            .filter(|contest| self.takes_part(contest))
            .ok_or(NO_SUCH_CONTEST)?)
    }

    /// Those that they take part in, the latest first.
    pub fn contests(&self, txn: &Txn) -> Result<Vec<Contest>> {
        let mut ids = Contest::ids_of_player(txn, self.player)?;
        for class in &self.classes {
            ids.extend(Contest::ids_of_class(txn, *class)?);
        }
        ids.sort_by_key(|id| id.0);
        ids.dedup();
        let mut all = Result::<Vec<_>>::from_iter(
            ids.into_iter().filter_map(|id| Contest::get(txn, id).transpose()),
        )?;
        all.retain(|contest| self.takes_part(contest));
        all.sort_by_key(|contest| std::cmp::Reverse(contest.closes));
        Ok(all)
    }
}
