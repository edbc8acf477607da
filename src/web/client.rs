//! A socket that has signed in: what it asks, and what it watches.
//!
//! Every frame waits for its address's [turn](super::turns), and is charged the time and the
//! [room](super::allowance) that it takes.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Url;
use serde_json::json;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use tokio::sync::{Notify, mpsc};

use super::Table;
use super::allowance::{Purse, TIME_FOR_A_BYTE};
use super::hub::Visitor;
use super::limits::LARGEST_FRAME;
use super::outbound::{Frame, Outbound};
use super::protocol::{Closing, FromPage, Line, Reply, ToPage};
use super::turns::{Lane, Turn, ahead_of_others, beside_others, timed};
use crate::host::{
    Action, Answer, Asker, Attachment, Credential, FAILED, Handler, HandlerWork, Length, Origin,
    Profile, Read, Report, Request, SeatChange, Shared, SignedOut, Stores, Terms, View,
};
use crate::ids::{Place, PlayerId, RoomCode};
use crate::language::Language;
use crate::store::{Txn, Watch};
use crate::text::{Notice, typed_name};
use crate::time::Moment;

/// More than any screen needs.
const MOST_WATCHES: usize = 8;
/// A player whose page reloads, or whose phone changes networks, has not left the room.
const TIME_TO_COME_BACK: Duration = Duration::from_secs(5);
/// About what the system calls for a frame take, and what handing a read to a thread does.
const PER_FRAME: Duration = Duration::from_micros(40);
/// A guest's own records, which count once they are to be kept.
const BYTES_OF_A_GUEST: i64 = 256;
const SLOW_DOWN: Notice = Notice::new("slow-down");

pub struct Client {
    pub table: Arc<Table>,
    pub address: IpAddr,
    pub outbound: Outbound,
    /// Says that something watched has changed.
    pub wake: Arc<Notify>,
    credential: Credential,
    profile: Profile,
    /// Their browser's, whatever they have chosen.
    own_language: Language,
    /// The address of their page.
    page: Url,
    /// Of the profile, with the hash of the last `welcome`.
    own: (Arc<Watch>, u64),
    watches: Vec<Watching>,
}

struct Watching {
    id: String,
    read: Read,
    terms: Terms,
    watch: Arc<Watch>,
    /// The hash of the last frame.
    sent: u64,
}

impl Client {
    pub async fn sign_in(
        table: Arc<Table>,
        (address, page): (IpAddr, Url),
        credential: Credential,
        own_language: Language,
        outbound: Outbound,
    ) -> Result<Self, Closing> {
        let wake = Arc::new(Notify::new());
        let watch = table.host.watch(Arc::clone(&wake));
        let profile =
            profile(&table, address, &credential, &watch).await?.or(Err(Closing::Session))?;
        let id = profile.player.id;
        if profile.is_returning {
            table.host.report(Report::GuestSeen(id)).await.or(Err(Closing::TooMany))?;
            table.host.saved().await.or(Err(Closing::TooMany))?;
        }
        if profile.is_member && profile.is_new {
            table.limits.allowances.note_new_member(address, id);
        }
        let (own, watches) = ((watch, 0), Vec::new());
        let mut client = Self {
            table,
            address,
            outbound,
            wake,
            credential,
            profile,
            own_language,
            page,
            own,
            watches,
        };
        client.welcome();
        if let Some(oldest) = client.table.hub.connect(id, client.visitor(), &client.outbound) {
            oldest.send(&Closing::TooMany.frame(client.language()));
        }
        Ok(client)
    }

    pub fn player(&self) -> PlayerId {
        self.profile.player.id
    }

    pub fn language(&self) -> Language {
        self.profile.language.unwrap_or(self.own_language)
    }

    /// When the first of its views changes with no write.
    pub fn changes_at(&self) -> Moment {
        self.watches
            .iter()
            .map(|one| one.watch.changes_at())
            .fold(self.own.0.changes_at(), Moment::min)
    }

    pub async fn turn(&self, length: Length) -> Turn {
        let of_members = self.profile.is_member;
        let lane = if length == Length::Short {
            Lane::Frames { of_members }
        } else {
            Lane::Reads { of_members }
        };
        let turn = self.table.limits.turns.take(self.address, lane, self.player()).await;
        turn.charge(PER_FRAME);
        turn
    }

    pub async fn handle(&mut self, text: &str) -> Result<(), Closing> {
        let turn = self.turn(Length::Short).await;
        let (frame, time) = timed(|| {
            let frame = serde_json::from_str::<FromPage>(text).ok()?;
            let action = match &frame {
                FromPage::Ask { request, .. } | FromPage::Watch { request, .. } => {
                    Action::of_frame(request)?
                }
                _ => Action::Ignore,
            };
            (text.len() <= LARGEST_FRAME || action.terms().takes_a_list).then_some((frame, action))
        });
        turn.charge(ahead_of_others(time));
        drop(turn);
        self.refresh_profile().await?;
        match frame.ok_or(Closing::Malformed)? {
            (FromPage::Ping, _) => self.outbound.send(&ToPage::Pong.into()),
            (FromPage::Ask { id, .. }, Action::Handle(handler)) => {
                let outcome =
                    self.ask(&id, *handler).await.unwrap_or_else(|notice| self.refusal(&notice));
                let refreshed = self.refresh().await;
                self.outbound.send(&ToPage::Answer { id: &id, outcome }.into());
                return refreshed;
            }
            (FromPage::Watch { id, .. }, Action::Handle(handler)) => {
                self.watches.retain(|one| one.id != id);
                let Handler { work: HandlerWork::Read(read), terms, .. } = *handler else {
                    return Err(Closing::Malformed);
                };
                if self.watches.len() == MOST_WATCHES
                    || terms.length == Length::File
                    || terms.wrong_code.is_some()
                {
                    return Err(Closing::Malformed);
                }
                let watch = self.table.host.watch(Arc::clone(&self.wake));
                self.watches.push(Watching { id, read, terms, watch, sent: 0 });
            }
            (FromPage::Unwatch { id }, _) => self.watches.retain(|one| one.id != id),
            (FromPage::Leave, _) => self.head_for(None),
            _ => return Err(Closing::Malformed),
        }
        self.refresh().await
    }

    /// Sends each view that has changed. Who may see it is decided anew.
    pub async fn refresh(&mut self) -> Result<(), Closing> {
        let language = self.language();
        self.refresh_profile().await?;
        for index in 0..self.watches.len() {
            let Watching { id, read, terms, watch, .. } = &self.watches[index];
            if watch.has_changed() || self.language() != language {
                let outcome = self.read(Some(Arc::clone(watch)), *terms, Arc::clone(read)).await;
                let outcome = outcome.unwrap_or_else(|notice| self.refusal(&notice));
                let frame = ToPage::View { id, outcome }.into();
                send_if_new(&self.outbound, &frame, &mut self.watches[index].sent);
            }
        }
        Ok(())
    }

    async fn refresh_profile(&mut self) -> Result<(), Closing> {
        if !self.own.0.has_changed() {
            return Ok(());
        }
        let profile = profile(&self.table, self.address, &self.credential, &self.own.0)
            .await?
            .map_err(|why| match why {
                SignedOut::Erased => Closing::Erased,
                SignedOut::Ended => Closing::SignedOut,
            })?;
        if profile.is_member && !self.profile.is_member {
            self.table.limits.allowances.note_new_member(self.address, self.player());
        }
        self.profile = profile;
        self.table.hub.change(self.player(), self.visitor());
        self.welcome();
        Ok(())
    }

    async fn ask(&self, id: &str, handler: Handler) -> Result<Reply, Notice> {
        let (limits, terms, player) = (&self.table.limits, handler.terms, self.player());
        // One who has been guessing learns nothing of any code.
        if (terms.wrong_code.is_some() && !limits.may_try_a_code(player))
            || terms.rate.is_some_and(|rate| !limits.admit(rate, player))
        {
            return Err(SLOW_DOWN);
        }
        let outcome = match &handler.work {
            HandlerWork::Read(read) => self.read(None, terms, Arc::clone(read)).await,
            _ => self.command(id, handler).await,
        };
        if let Err(notice) = &outcome {
            if Some(notice.key) == terms.wrong_code {
                limits.note_wrong_code(player, self.address, self.profile.is_member);
            }
            if terms.follows {
                self.head_for(None);
            }
        }
        outcome
    }

    async fn command(&self, id: &str, handler: Handler) -> Result<Reply, Notice> {
        let (terms, player, address) = (handler.terms, self.player(), self.address);
        let (table, mut turn) = (Arc::clone(&self.table), self.turn(Length::Short).await);
        let member = self.profile.is_member.then_some(player);
        let purse = table.limits.allowances.purse(address, member, terms.stores);
        let purse = purse.ok_or(Notice::new("stored-too-much"))?;
        let (grown, mut growths) = mpsc::unbounded_channel::<i64>();
        if let Purse::Queue = purse {
            drop(turn);
            let storing = table.limits.turns.take(address, Lane::Storing, player).await;
            tokio::spawn(async move {
                let mut bytes = 0;
                while let Some(growth) = growths.recv().await {
                    bytes += growth;
                }
                storing.hold(TIME_FOR_A_BYTE * bytes.try_into().unwrap_or(0)).await;
            });
            turn = self.turn(Length::Short).await;
        }
        let lane = Lane::Frames { of_members: self.profile.is_member };
        let charge = Arc::new(move |time, mut growth| {
            let limits = &table.limits;
            limits.turns.charge(address, lane, player, ahead_of_others(time));
            if growth > 0 && terms.stores != Stores::NothingNew && limits.newcomers.keep(player) {
                growth += BYTES_OF_A_GUEST;
            }
            limits.allowances.charge(address, purse, terms.stores, growth);
            _ = grown.send(growth);
        });
        if terms.follows {
            self.head_for(terms.room);
        }
        let (reply, mut answers) = mpsc::unbounded_channel();
        let origin = Origin::Screen { id: (!terms.is_repeatable).then(|| hash(id)), reply };
        let place = terms.room.map_or(Place::Screen(player), |room| Place::Seat(room, player));
        let action = Action::Handle(handler.into());
        let request =
            Request::direct(place, self.profile.player.clone(), self.own_language, origin, action);
        self.table
            .host
            .handle_metered(
                request,
                self.table.limits.turns.is_heavy(address),
                charge,
                Box::new(|_| drop(turn)),
            )
            .await
            .or(Err(FAILED))?;
        let Answer { refusal, view, read, made } = answers.recv().await.ok_or(FAILED)?;
        let reply = match (refusal, read) {
            (Some(notice), _) => return Err(notice),
            (None, Some(read)) if terms.length == Length::File => {
                self.read(None, terms, read).await?
            }
            // The command is done, whatever comes of this.
            (None, Some(read)) => self
                .read(None, Terms { length: Length::Long, ..Terms::default() }, read)
                .await
                .unwrap_or_default(),
            (None, None) => view.map(|view| self.reply(&view)).unwrap_or_default(),
        };
        Ok(Reply { made, ..reply })
    }

    async fn read(
        &self,
        watch: Option<Arc<Watch>>,
        terms: Terms,
        read: Read,
    ) -> Result<Reply, Notice> {
        let asker = Asker::alone(
            self.profile.player.clone(),
            Place::Screen(self.player()),
            self.language(),
        );
        let (shared, turn) = (&self.table.host.shared, self.turn(terms.length).await);
        let (view, time) = shared.view(watch, asker, terms, read).await;
        turn.charge(beside_others(time));
        drop(turn);
        synced(&self.table, self.address).await;
        Ok(self.reply(&view?))
    }

    /// A file is given as a download, which needs no session and works for a few minutes.
    fn reply(&self, view: &View) -> Reply {
        let download = |file: &Attachment| {
            let name = file.name.clone()?;
            let id = self.table.files.add(
                (self.address, self.player()),
                name.clone(),
                file.bytes.to_vec(),
            );
            Some(json!({ "type": "File", "url": format!("{}api/files/{id}", self.page), "name": name }).to_string())
        };
        let json = view.file.as_deref().and_then(download).or_else(|| view.json());
        Reply { view: json.and_then(|json| RawValue::from_string(json).ok()), ..Reply::default() }
    }

    fn refusal(&self, notice: &Notice) -> Reply {
        Reply { refusal: Some(Line::new(self.language(), notice)), ..Reply::default() }
    }

    fn welcome(&mut self) {
        let (table, Profile { player, meets_strangers, .. }) = (&self.table, &self.profile);
        let guest = player.id.is_guest();
        let (shared, others) =
            (table.address.for_sharing(&self.page), table.address.on_other_networks());
        let welcome = ToPage::Welcome {
            name: Some(typed_name(&player.name)).filter(|name| !name.is_empty() || !guest),
            guest,
            meets_strangers: *meets_strangers,
            may_report: !table.host.shared.config.operators.is_empty(),
            language: self.language().code(),
            table: shared.as_str(),
            bot: table.bot_link.get().map(String::as_str),
            other_tables: others.iter().filter(|_| *shared != self.page).map(Url::as_str).collect(),
        };
        send_if_new(&self.outbound, &welcome.into(), &mut self.own.1);
    }

    fn visitor(&self) -> Visitor {
        Visitor { language: self.language(), is_member: self.profile.is_member }
    }

    fn head_for(&self, room: Option<RoomCode>) {
        let (table, player) = (Arc::clone(&self.table), self.player());
        let Some(left) = table.hub.head_for(player, &self.outbound, room) else { return };
        tokio::spawn(async move {
            tokio::time::sleep(TIME_TO_COME_BACK).await;
            if !table.hub.is_in(left, player) {
                _ = table.host.report(Report::Seat(left, player, SeatChange::Left)).await;
            }
        });
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.head_for(None);
        self.table.hub.disconnect(self.player(), &self.outbound);
    }
}

/// A store that fails has not said that the session is unknown.
async fn profile(
    table: &Table,
    address: IpAddr,
    credential: &Credential,
    watch: &Arc<Watch>,
) -> Result<Result<Profile, SignedOut>, Closing> {
    let (credential, shared) = (credential.clone(), &table.host.shared);
    let read = move |txn: &Txn, _: &Shared| Ok(credential.profile(txn, Moment::now())?);
    let (profile, _) = shared.read(Some(Arc::clone(watch)), read).await;
    synced(table, address).await;
    profile.or(Err(Closing::TooMany))
}

async fn synced(table: &Table, address: IpAddr) {
    table.host.synced(table.limits.turns.is_heavy(address)).await;
}

fn send_if_new(outbound: &Outbound, frame: &Frame, last: &mut u64) {
    if std::mem::replace(last, hash(&frame.text)) != *last {
        outbound.send(frame);
    }
}

fn hash(text: &str) -> u64 {
    u64::from_be_bytes(*Sha256::digest(text).first_chunk().expect("a digest has 32 bytes"))
}
