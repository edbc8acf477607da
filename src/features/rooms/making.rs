//! Making a room, at the table or from a chat.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Room, RoomClass, RoomContest, RoomRecord, seats};
use crate::features::choosing::{HandChoice, OUT_OF_RANGE, one_way_each};
use crate::features::solve::not_in_play;
use crate::game::{
    Clock, Format, MOST_HANDS, Mode, Options, RUSH_CLOCK, Scoring, Selection, TooFewHands,
};
use crate::host::{Asker, Games, Job, Screens, Served, View, admit_to_room, refusal_of, refuse};
use crate::ids::{ClassId, Place, Player, RoomCode, VenueId};
use crate::store::{Hands, Result, Txn};
use crate::text::{ChatMessage, Notice, code, typed_name};

const OFFERED_AGAIN: Duration = Duration::from_secs(60 * 60);
pub const SECONDS: RangeInclusive<u16> = 5..=600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSettings {
    #[serde(flatten)]
    choice: HandChoice,
    #[serde(default)]
    format: Format,
    /// 5 to 600, or 0 for no clock. A rush has its own, and a knockout needs one.
    seconds: u16,

    /// Else the first right answer wins the hand.
    everyone_scores: bool,
    moves_on_by_itself: bool,
    /// Else the host's screen is the projector.
    host_plays: bool,
    /// Those who join are given a name, and not asked for one. A class goes by its roster.
    #[serde(default)]
    makes_names: bool,
}

impl RoomSettings {
    pub fn of(record: &RoomRecord) -> Self {
        let options @ Options { clock, format, scoring, moves_on, .. } = record.options();
        Self {
            choice: HandChoice::of(&options),
            format,
            seconds: clock.map_or(0, |clock| clock.seconds()),

            everyone_scores: scoring != Scoring::First,
            moves_on_by_itself: moves_on,
            host_plays: record.host_plays,
            makes_names: record.makes_names,
        }
    }

    fn options(&self, selection: &Selection) -> Option<Options> {
        let options = Options {
            clock: Clock::new(self.seconds),
            hands: Some(selection.count),
            scoring: if self.everyone_scores { Scoring::Everyone } else { Scoring::First },
            moves_on: self.moves_on_by_itself,
            ..Options::default()
        };
        let listed = selection.listed.as_ref().map(|_| selection.count);
        let raced =
            Options { format: self.format, scoring: Scoring::Everyone, no_bonus: true, ..options };
        let options = match self.format {
            Format::Together => options,
            Format::Rush => {
                Options { clock: Some(RUSH_CLOCK), hands: listed.or(Some(MOST_HANDS)), ..raced }
            }
            Format::Knockout => Options { clock: Some(options.clock?), hands: listed, ..raced },
            Format::PlayedOff | Format::UntilMissed => return None,
        };
        (self.seconds == 0 || SECONDS.contains(&self.seconds))
            .then(|| options.with_filter(selection.true_filter()))
    }
}

pub fn make(
    job: &mut Job,
    asker: &Asker,
    settings: RoomSettings,
    name: Option<String>,
    class: Option<RoomClass>,
) -> Served {
    let selection = settings.choice.clone().selection()?;
    one_way_each(&selection)?;
    selection.hands(&mut rand::rng()).map_err(Notice::from)?;
    if let Some(listed) = &selection.listed {
        job.here(|games| listed.iter().try_for_each(|hand| not_in_play(games.venue, *hand)))?;
    }
    let mut options = settings.options(&selection).ok_or(OUT_OF_RANGE)?;
    // A knockout cannot hide who is left.
    let class = class.map(|class| RoomClass {
        ranked: class.ranked || options.format == Format::Knockout,
        ..class
    });
    if class.is_some_and(|class| !class.ranked) {
        (options.scoring, options.no_bonus) = (Scoring::Everyone, true);
    }
    let maker = seats::as_named(&asker.player, name.filter(|name| !typed_name(name).is_empty()));
    if settings.host_plays && maker.name.is_empty() && maker.id.is_guest() {
        return refuse("blank-name");
    }
    let mut record = RoomRecord::new(free_code(job.txn)?, maker.id, options, job.now);
    (record.host_plays, record.class) = (settings.host_plays, class);
    record.makes_names = settings.makes_names && class.is_none();
    record.listed = selection.listed.map(Hands);
    // A class knows its teachers on any device.
    record.host_key = class.is_none().then(RoomCode::random);
    open_at_table(job, record, &maker).map(drop)
}

/// A room whose host only shows it. One who is known by no class needs a key for another device.
pub fn make_for_contest(
    job: &mut Job,
    host: &Player,
    (options, listed): (Options, Option<Hands>),
    class: Option<ClassId>,
    contest: RoomContest,
    needs_key: bool,
) -> Served<RoomCode> {
    let mut record = RoomRecord::new(free_code(job.txn)?, host.id, options, job.now);
    record.class = class.map(|id| RoomClass { id, ranked: false });
    (record.host_plays, record.listed, record.contest) = (false, listed, Some(contest));
    record.host_key = needs_key.then(RoomCode::random);
    open_at_table(job, record, host)
}

fn open_at_table(job: &mut Job, record: RoomRecord, maker: &Player) -> Served<RoomCode> {
    let code = record.code;
    job.enter(VenueId::Room(code), |games| refusal_of(open(games, record, maker)))??;
    job.out.made(code);
    Ok(code)
}

/// The room takes the chat's settings. One that nobody has started yet is offered again.
pub fn invite(games: &mut Games, asker: &Asker) -> Served {
    match games.shared.config.screens {
        Screens::MiniApp => games.may_deal(asker)?,
        Screens::Table => return refuse("room-needs-https"),
        Screens::None | Screens::Terminal => return refuse("no-table"),
    }
    let Games { venue, txn, out, shared, now, .. } = games;
    let options = Mode::Room.options(&venue.settings.chosen, None, shared.config.standard);
    if options.filter().is_empty() {
        return Err(Notice::from(TooFewHands(0)).into());
    }
    let mut record = RoomRecord::new(free_code(txn)?, asker.player.id, options, *now);
    if let (Place::Chat(place), true) = (out.place, venue.id.is_group()) {
        record.group = Some(place);
        venue.state.language.get_or_insert(out.speaker.unwrap_or_default());
    }
    let last = venue.state.room.map(|code| txn.get::<RoomRecord>(code)).transpose()?.flatten();
    let last = last.filter(|last| (last.group, last.options()) == (record.group, options));
    if let Some(last) = last.filter(|last| !last.locked && now.since(last.active) < OFFERED_AGAIN)
        && txn.games_in(VenueId::Room(last.code))?.is_empty()
    {
        out.show(invitation(last.code, false));
        return Ok(());
    }
    let (code, maker) = (record.code, asker.player.clone());
    venue.state.room = Some(code);
    out.show(invitation(code, false));
    out.then(move |job| {
        job.enter(VenueId::Room(code), |games| refusal_of(open(games, record, &maker)).map(drop))
    });
    Ok(())
}

fn free_code(txn: &Txn) -> Result<RoomCode> {
    let code = RoomCode::random();
    if txn.get::<RoomRecord>(code)?.is_some() { free_code(txn) } else { Ok(code) }
}

fn open(games: &mut Games, record: RoomRecord, maker: &Player) -> Served {
    games.venue.parts.set(Room::new(record));
    admit_to_room(games, &mut maker.clone())
        .inspect_err(|_| drop(games.venue.parts.take::<Room>()))?;
    if let Some(room) = games.venue.parts.get_mut::<Room>().filter(|_| !maker.id.is_channel()) {
        room.admit(maker);
        seats::keep_name(games.txn, maker)?;
    }
    Ok(())
}

/// A group can have no button that opens a Mini App. A link opens the Main Mini App; without one,
/// it opens the private chat, where there can be such a button.
pub fn invitation(room: RoomCode, is_entrance: bool) -> View {
    View::in_chat(move |chat| {
        let query = format!("room={room}");
        let (link, join) = (
            chat.links.at_table(&query).map(String::from).unwrap_or_default(),
            chat.table("button-join", &query),
        );
        let (key, buttons) = if chat.in_group() {
            let start = if chat.links.has_main_app { "startapp" } else { "start" };
            (
                "room-invitation-group",
                vec![chat.link("button-join", &format!("{}?{start}=r_{room}", chat.links.bot()))],
            )
        } else if is_entrance {
            ("room-entrance", vec![join])
        } else {
            ("room-invitation", vec![join, chat.share_button(None, &room.to_string(), &link)])
        };
        ChatMessage::new(
            chat.with(key, [("code", code(room).into()), ("link", chat.address(&link).into())]),
            [buttons],
        )
    })
    .posted()
}
