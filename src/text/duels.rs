//! Duels: invitations, the opponent's pace, results and ratings.

use std::time::Duration;

use fluent_bundle::FluentValue;

use super::markup::{minutes, tenths};
use super::name::Namesakes;
use super::{LinkTo, Linker, Words, dotted, lines, paragraphs};
use crate::game::{HandView, Opponent, Pace, ShowReason};
use crate::host::features::duels::ratings::OwnRating;
use crate::host::features::duels::{
    DuelKind, DuelPage, DuelStats, DuelView, HANDS, Progress, RatingBoard, SideView, Stage,
};

impl Words {
    pub(super) fn duel_page(self, page: &DuelPage, link: Linker) -> String {
        match page {
            DuelPage::Invitation(view) | DuelPage::Duel(view) | DuelPage::News(view) => {
                self.duel(view, link)
            }
            DuelPage::Lobby(stats) => self.lobby(stats, link),
            DuelPage::Board(board) => self.rating_board(board),
        }
    }

    /// A duel as it stands.
    pub fn duel(self, view: &DuelView, link: Linker) -> String {
        let names = self.duellists(view);
        let held = if view.held { self.say("held-duel") } else { String::new() };
        if view.stage == Stage::Settled {
            return paragraphs([self.duel_result(view, &names), held]);
        }
        let own_go = view.own_side().filter(|side| side.hands.is_some());
        let own_go = own_go.map(|side| self.with("duel-your-go", [("score", score(side).into())]));
        paragraphs([own_go.unwrap_or_default(), self.duel_state(view, &names, link), held])
    }

    /// Under the first hand, who the opponent is; under a hand's outcome, how it went for them.
    pub(super) fn opponent(self, reason: Option<&ShowReason>, view: &HandView) -> String {
        let Some(opponent) = view.opponent.as_deref() else {
            let waits = view.awaits_opponent && reason == Some(&ShowReason::Start);
            return if waits { self.say("duel-none-fits") } else { String::new() };
        };
        let Opponent { player, rating, hands, .. } = opponent;
        let name = self.listed(player.as_ref(), &Namesakes::among(player));
        let last = view.show_id.round.checked_sub(2).and_then(|last| hands.get(last as usize));
        match (reason, last) {
            (Some(ShowReason::Start), _) => {
                let name = rating
                    .map_or(name.clone(), |rating| format!("{name} ({})", self.notation(rating)));
                self.with("duel-against", [("name", name.into())])
            }
            (Some(ShowReason::After(_)), last) => {
                let time = |pace: &Pace| ("time", tenths(pace.time).into());
                let name = ("name", name.into());
                let line = match last {
                    Some(pace @ Pace { solved: true, hints: 0, .. }) => {
                        self.with("duel-they-solved", [name, time(pace)])
                    }
                    Some(pace @ Pace { solved: true, .. }) => {
                        self.with("duel-they-hinted", [name, time(pace)])
                    }
                    Some(_) => self.with("duel-they-missed", [name]),
                    None => self.with("duel-they-trail", [name]),
                };
                dotted([line, hands.iter().map(square).collect()])
            }
            _ => String::new(),
        }
    }

    /// For `/stats`. Nothing for one who has had no duel.
    pub(super) fn duel_stats(self, stats: &DuelStats) -> String {
        let recent = lines(stats.recent.iter().map(|view| self.recent_duel(view)));
        let title = if recent.is_empty() { String::new() } else { self.say("stats-duels") };
        lines([stats.rating.map(|own| self.own_rating(own)).unwrap_or_default(), title, recent])
    }

    fn duel_state(self, view: &DuelView, names: &[String], link: Linker) -> String {
        let name = |side: usize| names.get(side).cloned().unwrap_or_default();
        let say = |key| {
            let address = |to| self.link(link(to));
            let arguments: [(_, FluentValue); _] = [
                ("first", name(0).into()),
                ("second", name(1).into()),
                ("other", name(1 - view.own.unwrap_or(0)).into()),
                ("time", self.time_left(view.time_left.unwrap_or_default()).into()),
                ("link", address(LinkTo::Duel(view.id)).into()),
            ];
            self.with(key, arguments)
        };
        let other = view.other_side().map(|side| side.progress);
        let is_addressed = view.sides.len() > 1;
        say(match (view.stage, view.own) {
            (Stage::Open, _) if view.kind == DuelKind::Rated => "duel-waits-rated",
            (Stage::Open, Some(0)) if is_addressed => "duel-waits-for",
            (Stage::Open, Some(0)) => {
                let in_browser = link(LinkTo::DuelAtTable(view.id)).map(|link| {
                    self.with("challenge-in-browser", [("link", self.link(Some(link)).into())])
                });
                let (lead, last) = match view.may_play() {
                    true => (say("duel-link"), self.say("duel-or-rated")),
                    false => (say("duel-waits-link"), String::new()),
                };
                return paragraphs([lead, in_browser.unwrap_or_default(), last]);
            }
            (Stage::Open, Some(_)) => "duel-challenges-you",
            (Stage::Open, None) if is_addressed => "duel-challenges",
            (Stage::Open, None) => "duel-challenges-anyone",
            (Stage::Accepted, None) => "duel-is-on",
            (Stage::Accepted, _) if view.may_play() && other == Some(Progress::Finished) => {
                "duel-your-turn"
            }
            (Stage::Accepted, _) if view.may_play() => "duel-is-on-for-you",
            (Stage::Accepted, _) if other == Some(Progress::NotStarted) => "duel-waits-for",
            (Stage::Accepted | Stage::Settled, _) => "duel-under-way",
            (Stage::Declined, _) => "duel-declined",
            (Stage::Withdrawn, _) if view.kind == DuelKind::Rated => "duel-not-counted",
            (Stage::Withdrawn, _) => "duel-withdrawn",
            (Stage::Expired, _) => "duel-expired",
        })
    }

    fn duel_result(self, view: &DuelView, names: &[String]) -> String {
        let verdict = match view.winner {
            None => self.say("duel-draw"),
            Some(winner) if view.own == Some(winner) => self.say("duel-you-win"),
            Some(winner) => self.with("duel-wins", [("name", names[winner].as_str().into())]),
        };
        // The reader's own side comes first.
        let mut sides: Vec<_> = view.sides.iter().zip(names).collect();
        sides.rotate_left(view.own.unwrap_or(0));
        let totals = sides.iter().map(|(side, name)| dotted([score(side), (*name).clone()]));
        let hand = |index: usize| {
            let paces = sides.iter().filter_map(|(side, _)| side.hands.as_ref()?.get(index));
            let cells: Vec<_> = paces.map(|pace| self.pace(pace)).collect();
            format!("{}. {}", index + 1, cells.join(" | "))
        };
        let stakes = match &sides[..] {
            [(one, _), ..] if view.kind == DuelKind::Rated => self.rating_change(one),
            [
                (SideView { wins: Some(one), .. }, first),
                (SideView { wins: Some(two), .. }, second),
            ] => {
                let score = ("score", format!("{one}–{two}").into());
                self.with(
                    "duel-running-score",
                    [("first", first.as_str().into()), score, ("second", second.as_str().into())],
                )
            }
            _ => String::new(),
        };
        paragraphs([
            lines([verdict].into_iter().chain(totals)),
            lines((0..HANDS as usize).map(hand)),
            stakes,
        ])
    }

    fn rating_change(self, side: &SideView) -> String {
        let Some((before, change)) = side.rating.zip(side.change) else {
            return self.say("duel-not-rated");
        };
        let after = before.points.saturating_add_signed(change);
        self.with(
            "duel-rating",
            [
                ("before", before.points.to_string().into()),
                ("after", after.to_string().into()),
                ("change", self.notation(signed(change)).into()),
            ],
        )
    }

    fn pace(self, pace: &Pace) -> String {
        let time = self.with("seconds", [("seconds", tenths(pace.time).into())]);
        format!("{} {}", square(pace), if pace.solved { &time } else { "–" })
    }

    fn own_rating(self, OwnRating { now, peak, duels, rank }: OwnRating) -> String {
        let (rating, peak) =
            (("rating", self.notation(now).into()), ("peak", self.notation(peak).into()));
        let rating = dotted([
            self.with("stats-rating", [rating, peak, ("duels", duels.into())]),
            rank.map(|rank| self.with("set-rank", [("rank", rank.into())])).unwrap_or_default(),
        ]);
        lines([
            rating,
            if now.provisional { self.say("rating-provisional") } else { String::new() },
        ])
    }

    fn recent_duel(self, view: &DuelView) -> String {
        let other = self.duellists(view).into_iter().nth(1 - view.own.unwrap_or(0));
        let key = match view.winner {
            None => "stats-duel-drawn",
            winner if winner == view.own => "stats-duel-won",
            _ => "stats-duel-lost",
        };
        let change = view.own_side().and_then(|side| side.change).map(signed);
        dotted([
            self.with(key, [("name", other.unwrap_or_default().into())]),
            self.notation(change.unwrap_or_default()),
        ])
    }

    fn lobby(self, stats: &DuelStats, link: Linker) -> String {
        let invitations = stats.open.iter().filter(|view| view.kind != DuelKind::Rated);
        let links =
            invitations.filter_map(|view| Some(self.link(Some(link(LinkTo::Duel(view.id))?))));
        let open = lines([self.say("duels-open")].into_iter().chain(links));
        paragraphs([open, self.duel_stats(stats)])
    }

    fn rating_board(self, board: &RatingBoard) -> String {
        let (title, empty) = (self.say("top-rating"), self.say("top-rating-empty"));
        let (rows, own) = self.ranking(&board.lines, board.own.as_ref(), false);
        let own = match board.rating {
            Some(rating) if board.own.is_none() => {
                self.with("top-rating-off", [("rating", self.notation(rating).into())])
            }
            _ => own,
        };
        paragraphs([lines([title, if rows.is_empty() { empty } else { lines(rows) }]), own])
    }

    pub(super) fn duellists(self, view: &DuelView) -> Vec<String> {
        let namesakes = Namesakes::among(view.sides.iter().flat_map(|side| &side.player));
        view.sides.iter().map(|side| self.listed(side.player.as_ref(), &namesakes)).collect()
    }

    pub(super) fn time_left(self, time: Duration) -> String {
        match time.as_secs().div_ceil(3600) {
            hours @ ..=48 => self.with("hours", [("hours", hours.into())]),
            hours => self.with("days", [("days", hours.div_ceil(24).into())]),
        }
    }
}

/// `🟩🟩🟥🟩🟨 1:42`.
fn score(side: &SideView) -> String {
    format!(
        "{} {}",
        side.hands.iter().flatten().map(square).collect::<String>(),
        minutes(side.time)
    )
}

fn square(pace: &Pace) -> char {
    match pace {
        Pace { solved: true, hints: 0, .. } => '🟩',
        Pace { solved: true, .. } => '🟨',
        Pace { solved: false, .. } => '🟥',
    }
}

fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}
