//! Races, cups, seasons and shutting out in one group, whose members all see one another.

use rand::Rng;

use super::super::checks::{Withheld, changes_no_record, without_taps};
use super::super::person::{Post, Who};
use super::super::world::World;
use super::{Feature, NOTHING, inline};
use crate::support::{BOT_USERNAME, Chat, Message, Player};

pub const FEATURE: Feature = Feature {
    actions: &[
        (3, "a group races", race),
        (1, "an admin shuts someone out, and lets them back", shut_out),
        (1, "an admin starts a new season", end_season),
    ],
    withholds,
    ..NOTHING
};

/// Where its answers are given.
const PLACE: &str = "group";

pub struct Group {
    chat: Chat,
    /// They only give orders.
    admin: Player,
    members: Vec<Who>,
}

/// Some of the group's members, for the length of one action.
pub struct Meeting {
    pub people: Vec<Who>,
    players: Vec<Player>,
    admin: Player,
    /// The last that was dealt.
    hand: Option<Message>,
    /// How much of the group's transcript they have read.
    read: usize,
}

/// A place, a name and points.
type Row = [String; 3];

#[derive(Debug, PartialEq)]
pub struct Boards {
    pub league: Vec<Row>,
    season: Vec<Row>,
}

impl Meeting {
    pub fn of(world: &mut World, count: usize) -> Option<Self> {
        let mut people = Vec::new();
        while people.len() < count {
            people.extend(world.one_in_telegram().filter(|who| !people.contains(who)));
        }
        let group = world.known.group.get_or_insert_with(|| {
            let chat = world.bot.supergroup("Club");
            Group { admin: chat.admin("Admin"), chat, members: Vec::new() }
        });
        group.members.extend(&people);
        let (chat, admin, members) =
            (group.chat.clone(), group.admin.clone(), group.members.clone());
        world.introduce(&members);
        world.known.sociable.extend(&people);
        let players =
            people.iter().map(|who| Some(world.people[*who].chat.as_ref()?.in_chat(&chat)));
        let players = players.collect::<Option<_>>()?;
        // What came before may name one who has gone since.
        chat.drain();
        Some(Self { people, players, admin, hand: None, read: chat.transcript().len() })
    }

    /// A command from the admin. Like the next, it returns the bot's new messages.
    pub fn order(&mut self, world: &mut World, command: &str) -> Vec<Message> {
        self.command(world, None, command)
    }

    /// From the player of this place, or else the admin.
    fn command(&mut self, world: &mut World, by: Option<usize>, command: &str) -> Vec<Message> {
        let (name, words) = command.split_once(' ').unwrap_or((command, ""));
        world.write(self.player(by), None, format!("/{name}@{BOT_USERNAME} {words}").trim_end());
        self.hear(world)
    }

    pub fn press(
        &mut self,
        world: &mut World,
        by: Option<usize>,
        message: &Message,
        data: &str,
    ) -> Vec<Message> {
        world.press_as(self.player(by), message, data);
        self.hear(world)
    }

    pub fn await_hand(&mut self, world: &mut World) {
        self.hand = Some(self.admin.next_hand());
        world.settle();
        self.hear(world);
    }

    pub fn solve(&mut self, world: &mut World, by: usize) -> Option<Vec<Message>> {
        let hand = self.note_solving(world, by)?;
        world.write(&self.players[by], Some(&hand), &hand.hand().answer());
        Some(self.hear(world))
    }

    /// They are the same in the chat and in the file, and reading them changes no record.
    pub fn boards(&mut self, world: &mut World) -> Option<Boards> {
        let (mut shown, mut file) = (Vec::new(), Vec::new());
        changes_no_record(world, "a group's read", |world| {
            self.hear(world);
            let ask = |name| self.admin.ask(format!("/{name}@{BOT_USERNAME}"));
            shown = ["league", "top"].map(ask).into();
            self.admin.press(&shown[1], "1:league:file");
            let bytes = self.admin.next_document().bytes;
            file = world.open_file(self.people[0], String::from_utf8(bytes).expect("a CSV file"));
        });
        self.hear(world);
        let boards = Boards { league: rows_of(&shown[0]), season: rows_of(&shown[1]) };
        let in_file = |at: usize| {
            let rows = file[1..].iter().filter(|row| !row[at].is_empty());
            sorted(rows.map(|row| [at, 0, at + 1].map(|column| row[column].clone())))
        };
        assert_eq!(boards, Boards { league: in_file(1), season: in_file(3) }, "chat and file");
        Some(boards)
    }

    fn player(&self, place: Option<usize>) -> &Player {
        place.map_or(&self.admin, |place| &self.players[place])
    }

    fn note_solving(&self, world: &mut World, by: usize) -> Option<Message> {
        let (message, who) = (self.hand.clone()?, self.people[by]);
        world.people[who].solved.insert(message.hand().sorted().into());
        world.note_answer(who, &message.hand().answer(), PLACE);
        Some(message)
    }

    fn hear(&mut self, world: &mut World) -> Vec<Message> {
        let (messages, transcript) = (self.admin.drain(), self.admin.transcript());
        let lines =
            without_taps(&transcript[std::mem::replace(&mut self.read, transcript.len())..]);
        world.post.extend(self.people.iter().map(|who| (*who, Post::Shared(lines.clone()))));
        self.hand = messages.iter().rfind(|one| one.has_hand()).cloned().or(self.hand.take());
        messages
    }
}

fn sorted(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    rows
}

/// The lines like `1. Ann · 30`, under its title.
fn rows_of(board: &Message) -> Vec<Row> {
    sorted(board.text.lines().skip(1).map_while(|line| {
        let (place, rest) = line.split_once(". ")?;
        let (name, points) = rest.split_once(" · ")?;
        Some([place, name, points].map(String::from))
    }))
}

fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    if world.known.group.as_ref().is_some_and(|group| group.members.contains(&who)) {
        withheld.allow_answers(world, |_, place| place == PLACE);
    }
}

fn race(world: &mut World) -> Option<()> {
    let mut meeting = Meeting::of(world, 2)?;
    if world.rng.random_bool(0.3) {
        let messages = meeting.command(world, Some(0), "cup");
        let gathering = messages.into_iter().rfind(|one| one.button("Start now").is_some())?;
        meeting.press(world, Some(1), &gathering, gathering.data_of("Join"));
        meeting.press(world, Some(0), &gathering, gathering.data_of("Start now"));
        for _ in 0..3 {
            meeting.command(world, Some(0), "league");
            meeting.players[1].tap_solution(&meeting.note_solving(world, 1)?);
        }
    }
    meeting.command(world, Some(0), "deal");
    let cards = meeting.hand.as_ref()?.hand().numbers();
    let offers = inline::query(world, meeting.people[1], &cards)?;
    assert!(!offers.contains("= 24"), "a racer is offered the solution:\n{offers}");
    for _ in 0..world.rng.random_range(1..4) {
        let turn = world.rng.random_range(0..2);
        meeting.solve(world, turn)?;
    }
    for command in ["stop", "top"] {
        meeting.command(world, Some(0), command);
    }
    Some(())
}

/// Meanwhile they are on no board, and score nothing.
fn shut_out(world: &mut World) -> Option<()> {
    let mut meeting = Meeting::of(world, 2)?;
    meeting.order(world, "stop");
    meeting.order(world, "deal");
    meeting.solve(world, 0)?;
    meeting.order(world, "stop");
    let (before, player) = (meeting.boards(world)?, meeting.players[0].clone());
    let said = player.say("Hello");
    world.write(&meeting.admin, Some(&said), &format!("/shutout@{BOT_USERNAME}"));
    meeting.order(world, "deal");
    meeting.solve(world, 0)?;
    meeting.order(world, "stop");
    let meanwhile = meeting.boards(world)?;
    let mut rows = meanwhile.league.iter().chain(&meanwhile.season);
    assert!(rows.all(|row| row[1] != player.user.first_name), "one is shut out: {meanwhile:?}");
    let list = meeting.order(world, "shutout").pop()?;
    meeting.press(world, None, &list, list.data_of("🚫"));
    assert_eq!(meeting.boards(world)?, before, "the boards, once a player is let back");
    Some(())
}

fn end_season(world: &mut World) -> Option<()> {
    let mut meeting = Meeting::of(world, 2)?;
    meeting.order(world, "deal");
    meeting.solve(world, 0);
    meeting.order(world, "stop");
    let before = meeting.boards(world)?;
    let page = meeting.order(world, "settings").pop()?;
    meeting.press(world, None, &page, "1:group:season");
    let end = meeting.admin.current(&page).button("Start a new season")?.data.clone()?;
    let news = meeting.press(world, None, &page, &end).pop().expect("news of the winners");
    for [_, name, points] in before.season.iter().filter(|row| row[0].len() == 1 && *row[0] <= *"3")
    {
        news.says(&format!("{name} · {points} point"));
    }
    assert_eq!(meeting.boards(world)?, Boards { season: Vec::new(), ..before }, "a new season");
    Some(())
}
