//! One-line answers to requests.

use super::Words;
use crate::host::{ChallengeSpec, Notice, Usage};

impl Words {
    pub fn notice(self, notice: Notice) -> String {
        self.say(match notice {
            Notice::Banned(player, banned) => {
                let id = ("id", player.0.to_string().into());
                return self.with(if banned { "banned" } else { "unbanned" }, [id]);
            }
            Notice::Usage(Usage::Challenge) => {
                return self.with("usage-challenge", [("most", ChallengeSpec::MOST_HANDS.into())]);
            }
            Notice::StopToSwitch(level) => {
                return self.with("stop-to-switch", [("level", self.level(level).into())]);
            }
            Notice::UnderWay => "under-way",
            Notice::FileUnderWay => "file-under-way",
            Notice::NoGame => "no-game",
            Notice::Busy => "busy",
            Notice::Backlog => "backlog",
            Notice::PrivateOnly => "private-only",
            Notice::AdminsOnly => "admins-only",
            Notice::RightsUnknown => "rights-unknown",
            Notice::Attachment => "attachment",
            Notice::AdminsDeal => "admins-deal",
            Notice::WrongTopic => "wrong-topic",
            Notice::LiveHand => "live-hand",
            Notice::NothingToExplain => "nothing-to-explain",
            Notice::NoSuchChallenge | Notice::Usage(Usage::Link) => "no-such-challenge",
            Notice::TooManyChallenges => "too-many-challenges",
            Notice::Played => "set-played",
            Notice::Saved => "saved",
            Notice::Expired | Notice::Usage(Usage::UnknownButton) => "expired",
            Notice::Usage(Usage::Deal) => "usage-deal",
            Notice::Usage(Usage::Solve) => "usage-solve",
            Notice::Usage(Usage::Ban) => "usage-ban",
            Notice::Usage(Usage::UnknownCommand) => "unknown-command",
        })
    }
}
