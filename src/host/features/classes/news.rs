//! Telling pupils of work without their asking.

use super::{ClassPage, Heading, News, WorkView, marks};
use crate::host::announcement::{Announcement, Delivery};
use crate::host::features::Page;
use crate::ids::{Place, PlayerId, PupilId, VenueId, WorkId};
use crate::store::{Class, Pupil, Result, SettingsRecord, Txn, VenueRecord, Work};
use crate::time::Moment;

/// News for those who have the work still to do.
pub(super) struct Mailing {
    news: News,
    class: Heading,
    work: Work,
    /// With none, the whole class.
    pupil: Option<PupilId>,
    now: Moment,
}

impl Mailing {
    pub fn of(
        news: News,
        class: &Class,
        work: WorkId,
        pupil: Option<PupilId>,
        now: Moment,
    ) -> Option<Self> {
        Some(Self { news, class: class.into(), work: class.work(work)?.clone(), pupil, now })
    }

    pub fn deliveries(self, txn: &Txn) -> Result<Vec<Delivery>> {
        let is_for = |pupil: &Pupil| {
            self.pupil.is_none_or(|only| only == pupil.id)
                && marks::cell(pupil, &self.work, self.now).is_to_do()
        };
        let mut deliveries = Vec::new();
        for pupil in txn.pupils(self.class.id) {
            let pupil = pupil?;
            for player in pupil.players().filter(|_| is_for(&pupil)) {
                deliveries.extend(self.to(txn, player)?);
            }
        }
        Ok(deliveries)
    }

    /// In the chat, where it keeps. A guest has none, and is told if their page is open.
    fn to(&self, txn: &Txn, player: PlayerId) -> Result<Option<Delivery>> {
        let home = VenueId::Player(player);
        let state = txn.get::<VenueRecord>(home)?;
        if state.as_ref().is_some_and(|state| state.blocked) {
            return Ok(None);
        }
        let chosen = txn.get::<SettingsRecord>(home)?.and_then(|own| own.chosen.language());
        let work = WorkView::of(&self.work, self.now);
        let page = Page::Classes(ClassPage::News(self.news, self.class.clone(), work).into());
        let place = if player.is_guest() { Place::Screen(player) } else { home.general() };
        let language = chosen.or(state.and_then(|state| state.language)).unwrap_or_default();
        Ok(Some(Delivery::new(place, language, Announcement::Page(None, page.into()))))
    }
}
