//! What a class keeps from its pupils: the solutions of work that is not yet due, and strangers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::access::row_of;
use super::records::{Class, Work};
use crate::features::rooms::RoomRecord;
use crate::features::sets::Set;
use crate::game::SetId;
use crate::host::{Served, at_most};
use crate::ids::{ClassId, PlayerId, VenueId, WorkId};
use crate::puzzle::Puzzle;
use crate::store::{Due, Guest, Key, Record, Result, Txn};
use crate::time::{DAY, Moment};

/// Pieces of work that one class holds back at a time. Each is read when a pupil's hand closes.
const MOST_HELD: usize = 20;
/// The classes whose holds one shared computer follows.
const MOST_FOLLOWED: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct HeldWork {
    class: ClassId,
    work: WorkId,
    until: Moment,
    /// Each one's [code](Puzzle::code), since a pupil's request may read hundreds of these records.
    hands: Vec<u32>,
}

/// A personal code signs one tab in. The browser's other tabs stay its own guest, who is the same
/// child.
#[derive(Serialize, Deserialize)]
pub struct SharedBrowser {
    guest: PlayerId,
    /// The latest first.
    classes: Vec<ClassId>,
    /// The last sign-in from it: as whom, and the hash of its secret.
    signed_in: (PlayerId, Option<String>),
}

impl Record for HeldWork {
    const NAME: &str = "held_work";
    const LETTER: u8 = b'4';
    type Id = (ClassId, WorkId);

    fn id(&self) -> Self::Id {
        (self.class, self.work)
    }

    fn key((class, work): Self::Id) -> Key {
        Self::keys().number(class.0).number(work.0.into())
    }

    /// It holds nothing of any player.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.until, DAY))
    }
}

impl Record for SharedBrowser {
    const NAME: &str = "shared_browser";
    const LETTER: u8 = b'5';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.guest
    }

    fn key(guest: PlayerId) -> Key {
        Self::keys().id(guest.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(player))
    }
}

/// A player's are those of the classes that they are in or have left, or that a pupil has signed in
/// to from their browser. A room's are its class's, or else its maker's.
pub fn held_in(txn: &Txn, venue: VenueId, now: Moment) -> Result<Vec<Puzzle>> {
    let classes = match venue {
        VenueId::Group(_) => Vec::new(),
        VenueId::Room(code) => match txn.get::<RoomRecord>(code)? {
            Some(RoomRecord { class: Some(class), .. }) => vec![class.id],
            room => {
                return room
                    .map_or(Ok(Vec::new()), |room| held_in(txn, VenueId::Player(room.maker), now));
            }
        },
        VenueId::Player(player) => {
            let (roles, shared) = (txn.classes_of(player)?, browser(txn, player)?);
            let classes = roles
                .iter()
                .map(|(class, _)| *class)
                .chain(shared.into_iter().flat_map(|shared| shared.classes));
            classes.filter(|class| !roles.contains(&(*class, None))).collect()
        }
    };
    let mut codes = Vec::new();
    for held in classes
        .into_iter()
        .flat_map(|class| txn.each::<HeldWork>(&HeldWork::keys().number(class.0)))
    {
        let held = held?;
        if now <= held.until {
            txn.changes_at(held.until + Duration::from_millis(1));
            codes.extend(held.hands);
        }
    }
    codes.sort_unstable();
    codes.dedup();
    Ok(codes.into_iter().filter_map(Puzzle::of_code).collect())
}

fn browser(txn: &Txn, player: PlayerId) -> Result<Option<SharedBrowser>> {
    if player.is_guest() { txn.get(player) } else { Ok(None) }
}

/// Whether this is a guest who is a pupil, or in whose browser one is signed in.
pub fn is_pupils_browser(txn: &Txn, player: PlayerId, now: Moment) -> Result<bool> {
    if !player.is_guest() {
        return Ok(false);
    }
    if let Some((pupil, secret_hash)) = browser(txn, player)?.map(|shared| shared.signed_in)
        && let Some(pupil) = txn
            .get::<Guest>(pupil)?
            .filter(|own| own.secret_hash == secret_hash && own.is_signed_in(now))
    {
        pupil.sign_in_ends.inspect(|end| txn.changes_at(*end));
        return Ok(true);
    }
    for (class, _) in txn.classes_of(player)?.into_iter().filter(|(_, row)| row.is_some()) {
        if row_of(txn, class, player)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) fn note_sign_in(
    txn: &mut Txn,
    guest: PlayerId,
    class: ClassId,
    pupil: PlayerId,
) -> Result<()> {
    let others = browser(txn, guest)?
        .into_iter()
        .flat_map(|shared| shared.classes)
        .filter(|known| *known != class);
    let classes = [class].into_iter().chain(others).take(MOST_FOLLOWED).collect();
    let signed_in = (pupil, txn.get::<Guest>(pupil)?.and_then(|own| own.secret_hash));
    txn.put(&SharedBrowser { guest, classes, signed_in })
}

/// For work that is to be set, or whose terms have changed.
pub(super) fn check(class: &Class, work: &Work, now: Moment) -> Served {
    let others = class.work.iter().filter(|other| other.id != work.id && other.is_held(now));
    at_most(MOST_HELD, if work.is_held(now) { others.count() + 1 } else { 0 }, "too-much-held")
}

/// Holds the work's hands back or lets them go, as its terms now say.
pub(super) fn follow(txn: &mut Txn, class: ClassId, work: &Work) -> Result<()> {
    match (work.due.filter(|_| work.holds_solutions), txn.get::<Set>(SetId::Work(class, work.id))?)
    {
        (Some(until), Some(set)) => txn.put(&HeldWork {
            class,
            work: work.id,
            until,
            hands: set.hands().map(Puzzle::code).collect(),
        }),
        _ => txn.delete::<HeldWork>((class, work.id)),
    }
}
