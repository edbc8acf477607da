//! Things that players do in several steps.

use super::super::api::BOT_USERNAME;
use super::super::api::message::Message;
use super::Player;

impl Player {
    /// Opens `/settings`, and taps these values, and the buttons that lead to their pages.
    #[track_caller]
    pub fn choose(&self, labels: &[&str]) {
        self.say("/settings");
        let mut page = self.next_with("⚙️");
        for label in labels {
            for section in ["", ":time", ":cards", ":scoring", ":puzzle"] {
                if page.button(label).is_none() && (!section.is_empty() || !page.contains("⚙️"))
                {
                    self.press(&page, &format!("1:settings{section}")).toast();
                    page = self.edited(&page);
                }
            }
            let data = page.data_of(label).to_owned();
            self.tap_on(&page, label);
            page = self.edited_until(&page, |page| {
                let mut buttons = page.keyboard.iter().flatten();
                let button = buttons.find(|button| button.data.as_ref() == Some(&data));
                match data.starts_with("1:set:") {
                    true => button.is_some_and(|button| button.label.starts_with('✓')),
                    false => button.is_none(),
                }
            });
        }
    }

    /// Opens a cup that the `others` join, starts it, and reads up to its first hand.
    pub fn start_cup(&self, others: &[&Player]) -> Message {
        self.say("/cup");
        let gathering = self.next_with("A cup is open");
        others.iter().for_each(|other| _ = other.tap_on(&gathering, "Join"));
        self.tap_on(&gathering, "Start now");
        self.next_hand()
    }

    /// Erases their data, by the buttons of `/privacy`.
    #[track_caller]
    pub fn erase(&self) {
        let page = self.ask("/privacy");
        self.tap_on(&page, "Erase my data");
        let question = self.edited(&page);
        self.tap_on(question.says("cannot be undone"), "Yes");
        self.edited(&question).says("erased");
    }

    /// Follows a `t.me` link to the bot, and reads its next message.
    #[track_caller]
    pub fn follow(&self, link: &str) -> Message {
        let start = link.strip_prefix(&format!("https://t.me/{BOT_USERNAME}?start="));
        let start = start.expect("a link that starts the bot");
        let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        assert!(start.len() <= 64 && start.chars().all(allowed), "Telegram drops {start:?}");
        self.ask(format!("/start {start}"))
    }

    /// Follows a link to a game, taps the one button that plays it, and reads the next message.
    #[track_caller]
    pub fn play_link(&self, link: &str) -> Message {
        let offer = self.follow(link);
        let labels = ["Play", "Take the challenge", "Accept", "Resume", "Rematch", "Find"];
        let label = labels.into_iter().find(|label| offer.button(label).is_some());
        let Some(label) = label.filter(|_| !offer.has_hand()) else {
            panic!("expected the offer of a game:\n{offer}")
        };
        self.tap_on(&offer, label);
        self.next()
    }

    /// Plays on from `hand`, a letter to a hand: `s` solves it, `h` solves it after a hint, and
    /// `x` skips it. Returns `hand` and the message that followed each.
    #[track_caller]
    pub fn play(&self, hand: Message, moves: &str) -> Vec<Message> {
        let mut seen = vec![hand];
        for (index, letter) in moves.chars().enumerate() {
            if letter == 'h' {
                self.ask("/hint").says("💡");
            }
            _ = if letter == 'x' { self.say("/skip") } else { self.solve(&seen[index]) };
            seen.push(self.next());
        }
        seen
    }

    /// As [`Player::play`], and returns only the last message.
    #[track_caller]
    pub fn play_to(&self, hand: Message, moves: &str) -> Message {
        self.play(hand, moves).pop().expect("at least the hand")
    }

    /// Waits until the bot knows, and has saved, that `hand` was shown: a sum with a card
    /// missing costs nothing under any rules, and is not answered before then.
    #[track_caller]
    pub fn settle_in(&self, hand: &Message) {
        self.answer(hand, hand.hand().answer_missing_a_card());
        self.next();
    }
}
