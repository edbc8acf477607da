//! What only groups have: members, other senders, topics and migration.

use serde_json::json;

use super::super::api::message::{Message, User};
use super::super::api::room::{Kind, Standing};
use super::player::Mask;
use super::{Chat, Player};

/// Which of a migration's two service messages the bot gets first.
#[derive(Clone, Copy, Debug)]
pub enum Migration {
    OldChatFirst,
    NewChatFirst,
    /// The old chat's first, and a `my_chat_member` of the new chat after so many of the two.
    WithMembership(usize),
    /// Neither, so that the bot finds out by being refused.
    Unannounced,
}

impl Chat {
    /// Makes this a group that the bot was never in, for [`Player::add_bot`].
    pub fn without_bot(self) -> Self {
        self.room(|room| (room.bot, room.bot_posted_last) = (Standing::Left, false));
        self
    }

    /// A new person, who is a member here.
    pub fn member(&self, name: &str) -> Player {
        self.seat(self.api.new_user(name))
    }

    /// A new person, who is an admin here.
    pub fn admin(&self, name: &str) -> Player {
        let admin = self.member(name);
        admin.set_standing(Standing::Admin);
        admin
    }

    /// A new admin who writes as the group itself. Their taps still carry their own id, for
    /// which `getChatMember` fails.
    pub fn anonymous_admin(&self) -> Player {
        let from = User::bot(1_087_968_824, "Group", "GroupAnonymousBot");
        let mask = Mask { from, chat: self.room(|room| room.to_json()), is_linked: false };
        let admin = Player { mask: Some(mask), ..self.admin("Anonymous") };
        self.room(|room| room.hidden.insert(admin.user.id));
        admin
    }

    /// A new member who writes as a channel of theirs. Their taps still carry their own id.
    pub fn channel(&self, title: &str) -> Player {
        self.masked(User::bot(136_817_688, "Channel", "Channel_Bot"), title, false)
    }

    /// The group's linked channel, whose posts Telegram forwards here.
    pub fn linked_channel(&self, title: &str) -> Player {
        self.masked(User::person(777_000, "Telegram"), title, true)
    }

    /// A new post of the linked channel, and its comments. All that is written there replies to
    /// the post, unless it replies to a comment.
    pub fn new_post(&self, text: &str) -> (Message, Chat) {
        let post = Message::clone(&self.linked_channel("News").say(text));
        self.room(|room| room.posts.insert(post.id));
        let comments = Chat { topic: Some(post.id), ..self.clone() };
        (post, comments)
    }

    fn masked(&self, from: User, title: &str, is_linked: bool) -> Player {
        let id = self.api.world().fresh_channel_id();
        let chat = json!({ "id": id, "type": "channel", "title": title });
        Player { mask: Some(Mask { from, chat, is_linked }), ..self.member("Channel owner") }
    }

    /// Another bot. Ours hears it as it would a person, and once it has posted, no longer hears
    /// a bare `/command` in privacy mode.
    pub fn other_bot(&self, username: &str) -> Player {
        let id = self.api.world().fresh_id();
        self.seat(User::bot(id, username, username))
    }

    pub fn disable_reactions(&self) {
        self.room(|room| room.allows_reactions = false);
    }

    /// Turns this forum back into a plain supergroup.
    pub fn disable_topics(&self) {
        self.room(|room| room.kind = Kind::Supergroup);
    }

    /// Creates a topic in this forum or private chat.
    #[track_caller]
    pub fn new_topic(&self, name: &str) -> Chat {
        assert!(self.room(|room| room.can_have_topics()), "this kind of chat has no topics");
        let founder = self.founder();
        self.api.change(|world| {
            let id = world.room(self.id).last_id + 1;
            let mut draft = Message::draft(self.id, Some(id), founder, world.now());
            let topic = json!({ "name": name, "icon_color": 0x6F_B9_F0 });
            draft.extra.insert("forum_topic_created".to_owned(), topic);
            let (creation, _) = world.receive(draft);
            world.room(self.id).topics.insert(id, creation);
            Chat { topic: Some(id), ..self.clone() }
        })
    }

    /// Closes this topic, with the service message that says so.
    pub fn close_topic(&self) {
        self.room(|room| room.closed_topics.insert(self.topic));
        self.announce(self.founder(), json!({ "forum_topic_closed": {} }));
    }

    pub fn reopen_topic(&self) {
        self.room(|room| room.closed_topics.remove(&self.topic));
        self.announce(self.founder(), json!({ "forum_topic_reopened": {} }));
    }

    /// Deletes this topic and its messages. Bots are never told.
    #[track_caller]
    pub fn delete_topic(&self) {
        let id = self.topic.expect("General cannot be deleted");
        self.room(|room| {
            room.topics.remove(&id);
            room.closed_topics.insert(self.topic);
            room.messages.retain(|_, message| message.topic != self.topic);
        });
    }

    /// Turns this basic group into a supergroup, which has a new id and counts its messages
    /// from 1. Players follow with [`Player::in_chat`].
    #[track_caller]
    pub fn migrate(&self, order: Migration) -> Chat {
        assert_eq!(self.room(|room| room.kind), Kind::Group, "only a basic group migrates");
        let new = self.api.supergroup(&self.room(|room| room.title.clone()));
        let founder = self.founder();
        let carried = self.room(|old| (old.members.clone(), old.bot, old.bot_posted_last));
        new.room(|room| (room.members, room.bot, room.bot_posted_last) = carried);
        self.room(|old| old.migrated_to = Some(new.id));
        let to = (self, json!({ "migrate_to_chat_id": new.id }));
        let from = (&new, json!({ "migrate_from_chat_id": self.id }));
        let notices = match order {
            Migration::OldChatFirst | Migration::WithMembership(_) => vec![to, from],
            Migration::NewChatFirst => vec![from, to],
            Migration::Unannounced => Vec::new(),
        };
        let tell_of_membership = |sent: usize| {
            if matches!(order, Migration::WithMembership(after) if after == sent) {
                let standing = new.room(|room| std::mem::replace(&mut room.bot, Standing::Left));
                new.seat(founder.clone()).make_bot(standing);
            }
        };
        tell_of_membership(0);
        for (index, (chat, fields)) in notices.into_iter().enumerate() {
            chat.announce(founder.clone(), fields);
            tell_of_membership(index + 1);
        }
        new
    }

    /// Someone for service messages to come from.
    fn founder(&self) -> User {
        let owner = self.room(|room| room.members.get(&self.id).map(|(user, _)| user.clone()));
        owner.unwrap_or_else(|| self.admin("Founder").user)
    }
}
