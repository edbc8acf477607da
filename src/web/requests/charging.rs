//! Every frame waits for its address's [turn](crate::web::turns), and is charged the time and the
//! [room](crate::web::allowance) that it takes.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::Client;
use crate::host::features::rooms::{HostRequest, RoomRequest};
use crate::host::{Action, Meter, Request};
use crate::ids::Place;
use crate::web::allowance::{Purse, Stores};
use crate::web::protocol::{self, FromPage, Refusal};
use crate::web::turns::{Lane, Turn, ahead_of_others, beside_others};

/// About what the system calls for a frame take, each way, and what wording a byte of one does.
const PER_FRAME_IN: Duration = Duration::from_micros(40);
const PER_FRAME_OUT: Duration = Duration::from_micros(15);
const PER_BYTE_OUT: Duration = Duration::from_nanos(10);
/// A guest's own records, which count once they are to be kept.
const BYTES_OF_A_GUEST: i64 = 256;
/// A room's game may end by its clock, so its marks are paid for at its start.
const BYTES_OF_A_MARK: i64 = 256;

/// A frame whose turn has come.
pub(super) struct Bill {
    pub turn: Turn,
    /// For one that is answered by a page that is read away from the writer.
    pub page_turn: Option<Turn>,
    stores: Stores,
    purse: Purse,
}

impl Client {
    pub async fn turn_for_a_frame(&self) -> Turn {
        let turn = self.table.limits.turns.take(self.address, self.lane(), self.player).await;
        turn.charge(PER_FRAME_IN);
        turn
    }

    pub fn charge_for_sending(&self, bytes: usize) {
        let time = PER_FRAME_OUT + ahead_of_others(PER_BYTE_OUT * bytes as u32);
        self.table.limits.turns.charge(self.address, self.lane(), self.player, time);
    }

    /// `None` if the frame would store more than its address may.
    pub(super) async fn open_bill(&self, frame: &FromPage, reading: Duration) -> Option<Bill> {
        use FromPage::{Class, ClassCode, Classes, Friends, JoinClass, MakeClass, Room};
        let (limits, is_member) = (&self.table.limits, self.table.hub.is_member(self.player));
        let page_turn = match frame {
            Classes
            | MakeClass { .. }
            | ClassCode { .. }
            | JoinClass { .. }
            | Class { .. }
            | Friends { .. }
            | Room { request: protocol::RoomRequest::Csv { .. } } => {
                let lane = Lane::Reads { of_members: is_member };
                Some(limits.turns.take(self.address, lane, self.player).await)
            }
            _ => None,
        };
        let (turn, stores) = (self.turn_for_a_frame().await, Stores::of(frame));
        turn.charge(ahead_of_others(reading));
        let member = is_member.then_some(self.player);
        let purse = limits.allowances.purse(self.address, member, stores)?;
        Some(Bill { turn, page_turn, stores, purse })
    }

    /// Returns when the host has served the request, and any page for it has been read.
    pub(super) async fn ask_host(&self, request: Request, bill: Bill) -> Result<(), Refusal> {
        let Bill { turn, page_turn, stores, purse } = bill;
        // A room's answers come in crowds, and a sync for each would keep the chats waiting.
        let is_answer = matches!(request.action, Action::Rooms(RoomRequest::Answer { .. }));
        let hurries = !is_answer && turn.may_hurry();
        let advance = match (request.place, &request.action) {
            (Place::Seat(room, _), Action::Rooms(RoomRequest::Host(HostRequest::Start))) => {
                self.table.hub.players_in(room).len() as i64 * BYTES_OF_A_MARK
            }
            _ => 0,
        };
        let (table, player, address) = (Arc::clone(&self.table), self.player, self.address);
        table.limits.allowances.charge(address, purse, stores, advance);
        let lane = self.lane();
        let charge = Arc::new(move |time, mut growth| {
            let limits = &table.limits;
            limits.turns.charge(address, lane, player, ahead_of_others(time));
            if growth > 0 && stores != Stores::NothingNew && limits.newcomers.keep(player) {
                growth += BYTES_OF_A_GUEST;
            }
            limits.allowances.charge(address, purse, stores, growth);
        });
        let served = Box::new(|_| drop(turn));
        let joined = (!self.table.hub.is_member(player)).then(|| {
            let table = Arc::clone(&self.table);
            Box::new(move || {
                table.hub.change(player, |visitor| visitor.is_member = true);
                table.limits.allowances.note_new_member(address, player);
            }) as _
        });
        let (reading, page_read) = oneshot::channel::<()>();
        let read = page_turn.map(|turn| {
            Box::new(move |time| {
                turn.charge(beside_others(time));
                drop(reading);
            }) as _
        });
        let (host, meter) = (&self.table.host, Meter { charge, served, read, joined });
        host.handle_metered(request, meter).await.or(Err(Refusal::TooMany))?;
        if hurries {
            host.hurry();
        } else {
            host.work_ahead();
        }
        // The next frame may be in another lane, and its page must not overtake this one.
        _ = page_read.await;
        Ok(())
    }

    fn lane(&self) -> Lane {
        Lane::Frames { of_members: self.table.hub.is_member(self.player) }
    }
}
