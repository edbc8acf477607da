//! A row of a class's roster, with its marks: a gradebook is one read for each pupil. The answers
//! are in the attempts of the players who gave them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::records::{by_code, by_player, leading_to};
use super::{Task, queue};
use crate::features::sets::Attempt;
use crate::game::{ExtraTime, Help, SetId};
use crate::ids::{ClassId, Code, CodeKind, Player, PlayerId, PupilId, WorkId};
use crate::json::is_default;
use crate::mastery::{Stage, Stars};
use crate::store::{Guest, Index, IndexEntry, Key, Record, Result, Txn};
use crate::time::Moment;

/// Class, pupil. Its value is a [`RosterEntry`].
const ROSTERS: Index = Index(b'S');

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub class: ClassId,
    pub id: PupilId,
    pub name: Arc<str>,
    /// The school's own, from a pasted list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub school_id: Option<Arc<str>>,
    /// They joined under the name of this other row, and the teacher has yet to say if it is theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_be: Option<PupilId>,
    /// On every clock of the class. Only they and their teachers are told of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_time: ExtraTime,
    /// Kept as it is, to be printed again.
    pub code: Code,
    /// Those of rows that were merged into this one. They may be printed, so they still work.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merged_codes: Vec<Code>,
    /// The rows that were merged into this one, the latest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merged: Vec<PupilId>,
    pub accounts: Vec<Account>,
    /// In the order of the work.
    marks: Vec<Mark>,
    /// How they did at each piece of work that was their next stage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stages: BTreeMap<WorkId, StageMark>,
    /// The work at which they may have a new go.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reopened: BTreeSet<WorkId>,
    /// The work for which they cannot be late.
    #[serde(default, skip_serializing_if = "is_default")]
    pub excused: BTreeSet<WorkId>,
    /// Fingerprints of the accounts that left or were erased, with how they had come in. Joining
    /// again leads back here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Vec<(u32, Entered)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StageMark {
    pub stage: Stage,
    /// `None` until the go is over.
    pub stars: Option<Stars>,
}

/// The part of a [`Pupil`] that is looked through for a whole class, in an index.
#[derive(Serialize, Deserialize)]
pub struct RosterEntry {
    class: ClassId,
    pub id: PupilId,
    pub name: Arc<str>,
    pub folded_name: String,
    pub school_id: Option<Arc<str>>,
    /// All who may have a mark in the row.
    pub accounts: Vec<PlayerId>,
    left: Vec<(u32, Entered)>,
    #[serde(default, skip_serializing_if = "is_default")]
    merged: Vec<PupilId>,
}

/// What names are told apart and sorted by.
pub fn folded(name: &str) -> String {
    name.nfkd().flat_map(char::to_lowercase).collect()
}

impl From<&Pupil> for RosterEntry {
    fn from(pupil: &Pupil) -> Self {
        let accounts = pupil.accounts.iter().map(|account| account.player).collect();
        let (folded_name, left) = (folded(&pupil.name), pupil.left.clone());
        let school_id = pupil.school_id.clone();
        Self {
            class: pupil.class,
            id: pupil.id,
            name: pupil.name.clone(),
            folded_name,
            school_id,
            accounts,
            left,
            merged: pupil.merged.clone(),
        }
    }
}

impl RosterEntry {
    /// In any order of its words, so that `Chen, Mia` is `Mia Chen`.
    pub fn is_named(&self, name: &str) -> bool {
        let words = |folded: &str| {
            let mut words = Vec::from_iter(folded.split([' ', ',']).map(String::from));
            words.retain(|word| !word.is_empty());
            words.sort_unstable();
            words
        };
        words(&self.folded_name) == words(&folded(name))
    }

    /// Whether what an account did, when its row was `then`, is this pupil's. What a guest did goes
    /// when the row forgets them, as they may be unable to erase it.
    pub fn owns(&self, player: PlayerId, then: Option<PupilId>) -> bool {
        let is_known = self.accounts.contains(&player);
        then.map_or(is_known, |then| {
            (then == self.id || self.merged.contains(&then)) && (is_known || !player.is_guest())
        })
    }

    pub fn is_unused(&self) -> bool {
        self.accounts.is_empty() && self.left.is_empty()
    }

    /// How the player had come in, if they have left this row.
    pub fn left_by(&self, player: PlayerId) -> Option<Entered> {
        let found = self.left.iter().find(|(left, _)| *left == fingerprint(self.class, player));
        found.map(|(_, entered)| *entered)
    }
}

/// A player who is this pupil.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Account {
    pub player: PlayerId,
    /// `None` once they are out. Their marks stay, and are theirs to erase.
    pub entered: Option<Entered>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entered {
    ByClassCode,
    ByPersonalCode,
    /// The guest as whom the personal code signs a browser in.
    AsOwnGuest,
}

impl Pupil {
    pub fn new(class: ClassId, id: PupilId, name: Arc<str>) -> Self {
        let (accounts, marks, stages, reopened, excused, left) = Default::default();
        let code = Code::random(CodeKind::Personal);
        Self {
            class,
            id,
            name,
            school_id: None,
            may_be: None,
            extra_time: ExtraTime::default(),
            code,
            merged_codes: Vec::new(),
            merged: Vec::new(),
            accounts,
            marks,
            stages,
            reopened,
            excused,
            left,
        }
    }

    /// The players who are this pupil now.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.accounts.iter().filter(|one| one.entered.is_some()).map(|one| one.player)
    }

    pub fn own_guest(&self) -> Option<PlayerId> {
        let account = self.accounts.iter().find(|one| one.entered == Some(Entered::AsOwnGuest));
        account.map(|account| account.player)
    }

    pub fn admit(&mut self, player: PlayerId, entered: Entered) {
        self.forget_leaving(player);
        self.accounts.retain(|account| account.player != player);
        self.accounts.push(Account { player, entered: Some(entered) });
    }

    pub fn let_go(&mut self, player: PlayerId) {
        let account = self.accounts.iter_mut().find(|account| account.player == player);
        if let Some(entered) = account.and_then(|account| account.entered.take()) {
            self.left.push((fingerprint(self.class, player), entered));
        }
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn mark(&self, work: WorkId) -> Option<Mark> {
        self.position(work).ok().map(|index| self.marks[index])
    }

    pub fn set_mark(&mut self, mark: Mark) {
        match self.position(mark.work) {
            Ok(index) => self.marks[index] = mark,
            Err(index) => self.marks.insert(index, mark),
        }
    }

    /// The furthest that they have come in the class's work. Their own play is not the class's to see.
    pub fn standing(&self) -> Option<StageMark> {
        self.stages.values().copied().max_by_key(|mark| (mark.stage, mark.stars))
    }

    /// Drops what it holds of any other work.
    pub fn keep_to(&mut self, exists: impl Fn(WorkId) -> bool) {
        self.marks.retain(|mark| exists(mark.work));
        self.stages.retain(|work, _| exists(*work));
        self.reopened.retain(|work| exists(*work));
        self.excused.retain(|work| exists(*work));
    }

    pub(super) fn forget(mut self, txn: &mut Txn, player: PlayerId) -> Result<()> {
        let theirs = self.erased_with(txn, player)?;
        for mark in self.marks.iter_mut().filter(|mark| theirs.contains(&mark.by)) {
            // The player's own go with all their other attempts.
            if mark.by != player {
                txn.delete_answers(self.class, *mark)?;
            }
            self.stages.remove(&mark.work);
            *mark = Mark {
                by: Player::NOBODY,
                go: Go::Erased,
                solved: 0,
                help: Help::default(),
                ..*mark
            };
        }
        self.let_go(player);
        // No browser can be that guest again.
        if player.is_guest() {
            self.forget_leaving(player);
        }
        self.accounts.retain(|account| !theirs.contains(&account.player));
        txn.put(&self)
    }

    fn forget_leaving(&mut self, player: PlayerId) {
        let own = fingerprint(self.class, player);
        self.left.retain(|(left, _)| *left != own);
    }

    /// The player, and the pupil's guests that have signed out for good and so cannot erase.
    fn erased_with(&self, txn: &Txn, player: PlayerId) -> Result<Vec<PlayerId>> {
        let mut players = vec![player];
        let is_pupil = self.players().any(|known| known == player);
        let known = self.accounts.iter().map(|account| account.player);
        for other in known.filter(|other| is_pupil && Some(*other) != self.own_guest()) {
            let guest = txn.get::<Guest>(other)?;
            players.extend(guest.filter(|guest| guest.secret_hash.is_none()).map(|_| other));
        }
        Ok(players)
    }

    fn position(&self, work: WorkId) -> std::result::Result<usize, usize> {
        self.marks.binary_search_by_key(&work, |mark| mark.work)
    }
}

/// Short enough that many ids share each value, and another in each class.
fn fingerprint(class: ClassId, player: PlayerId) -> u32 {
    let hash = Sha256::digest(format!("{class} {}", player.0));
    u32::from_be_bytes([0, hash[0], hash[1], hash[2]])
}

impl Record for Pupil {
    const NAME: &str = "pupil";
    const LETTER: u8 = b'9';
    type Id = (ClassId, PupilId);

    fn id(&self) -> Self::Id {
        (self.class, self.id)
    }

    fn key((class, pupil): Self::Id) -> Key {
        Self::keys().number(class.0).number(pupil.0.into())
    }

    /// The row and its name are the teacher's. Of each go, only that there was one stays.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let mut rows = txn.classes_of(player)?.into_iter().filter(|(_, row)| row.is_some());
        rows.try_for_each(|role| txn.erase_role(player, role))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let players = self.accounts.iter().map(|account| by_player(account.player));
        let codes = self.merged_codes.iter().chain([&self.code]).map(|code| by_code(code.hash()));
        let row = (
            ROSTERS.key().number(self.class.0).number(self.id.0.into()),
            json!(RosterEntry::from(self)).to_string().into(),
        );
        players
            .chain(codes)
            .map(|key| leading_to(key, self.class, Some(self.id)).entry())
            .chain([row])
            .collect()
    }
}

impl Txn<'_> {
    /// In the order in which they came.
    pub(super) fn pupils(&self, class: ClassId) -> impl Iterator<Item = Result<Pupil>> {
        self.each(&Pupil::keys().number(class.0))
    }

    /// Far quicker than the pupils themselves, whose marks are most of their records.
    pub(super) fn roster(&self, class: ClassId) -> Result<Vec<RosterEntry>> {
        let entries = self.scan(&ROSTERS.key().number(class.0));
        let entries =
            entries.map(|entry| entry.map(|(_, json)| serde_json::from_slice(&json).ok()));
        entries.filter_map(Result::transpose).collect()
    }

    pub(super) fn answers(&self, class: ClassId, mark: Mark) -> Result<Option<Attempt>> {
        self.get((mark.by, SetId::Work(class, mark.work)))
    }

    pub(super) fn delete_answers(&mut self, class: ClassId, mark: Mark) -> Result<()> {
        self.delete::<Attempt>((mark.by, SetId::Work(class, mark.work)))
    }

    /// With all their answers.
    pub(super) fn remove_pupil(&mut self, pupil: &Pupil) -> Result<()> {
        self.delete_answers_to(pupil.class, pupil.marks.iter().map(|mark| (mark.by, mark.work)));
        self.delete::<Pupil>(pupil.id())
    }

    /// For answers that may be many, which go as a chore.
    pub(super) fn delete_answers_to(
        &mut self,
        class: ClassId,
        goes: impl IntoIterator<Item = (PlayerId, WorkId)>,
    ) {
        let items = goes.into_iter().map(|(by, work)| (by, work.0.into()));
        self.leave(Some(queue(class)), Task::DeleteAnswers { class }, items);
    }
}

/// Stored as a list, since a class has tens of thousands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredMark", into = "StoredMark")]
pub struct Mark {
    pub work: WorkId,
    pub by: PlayerId,
    pub go: Go,
    /// When it was started, or finished.
    pub at: Moment,
    /// Of a go that is finished.
    pub solved: u32,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Go {
    Started,
    Done,
    /// Done live with others, at one device.
    Team,
    Erased,
}

#[derive(Serialize, Deserialize)]
struct StoredMark(
    WorkId,
    PlayerId,
    Go,
    Moment,
    u32,
    #[serde(default, skip_serializing_if = "is_default")] Help,
);

impl From<StoredMark> for Mark {
    fn from(StoredMark(work, by, go, at, solved, help): StoredMark) -> Self {
        Self { work, by, go, at, solved, help }
    }
}

impl From<Mark> for StoredMark {
    fn from(Mark { work, by, go, at, solved, help }: Mark) -> Self {
        Self(work, by, go, at, solved, help)
    }
}
