//! Players' names and words, made harmless.

use std::collections::{BTreeMap, HashMap};

use unicode_general_category::{GeneralCategory as Category, get_general_category};
use unicode_segmentation::UnicodeSegmentation;

use super::markup::{code, escape};
use super::{Worded, Words};
use crate::ids::{Player, PlayerId};
use crate::pasted::Title;

/// In characters as a reader counts them.
const LONGEST: usize = 24;
const LONGEST_TYPED: usize = 40;
/// In code points. Forty names must fit in one message, however many marks each is piled with.
const HEAVIEST: usize = 48;
/// How many each language lists.
const GUEST_NAMES: u64 = 16;
/// How many numbers may follow each.
const NUMBERS: u64 = 50;
const MOST_PER_GRAPHEME: usize = 8;
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

impl Words {
    /// A name as HTML that can neither act, nor link, nor flip or blank its line.
    pub fn name(self, name: &str) -> String {
        let name = fit_name(name);
        if name.is_empty() {
            return self.say("no-name");
        }
        self.label(&name)
    }

    /// What a teacher has typed as a name or a title, in full, as HTML that is as harmless as a name.
    pub fn label(self, text: &str) -> String {
        let text = visible(text);
        self.isolated(if might_be_tappable(&text) { code(&text) } else { escape(&text) })
    }

    /// A piece of a player's message, to quote back to them.
    pub fn excerpt(self, text: &str) -> String {
        let text = visible(text);
        self.isolated(code(if text.is_empty() { "…" } else { &text }))
    }

    /// The same of a text of any length.
    pub fn quote(self, text: &str) -> String {
        match text.char_indices().nth(HEAVIEST) {
            Some((end, _)) => self.excerpt(&format!("{}…", &text[..end])),
            None => self.excerpt(text),
        }
    }

    /// A title as HTML that is as harmless as a name.
    pub fn title(self, title: &Title) -> String {
        self.label(title.as_str())
    }

    /// A name that notifies its player.
    pub fn mention(self, player: &Player) -> String {
        if player.id.is_channel() || player.id.is_guest() {
            return self.name(&player.name);
        }
        let name = Some(fit_name(&player.name)).filter(|name| !name.is_empty());
        let name = name.map_or_else(|| self.say("no-name"), |name| escape(&name));
        self.isolated(format!("<a href=\"tg://user?id={}\">{name}</a>", player.id.0))
    }

    /// For a button, whose label has no markup.
    pub fn plain_name(self, name: &str) -> String {
        self.plain_text(&self.name(name))
    }

    /// The names of a list. `None` is one who goes nameless.
    pub fn names<'a>(
        self,
        players: impl Iterator<Item = Option<&'a Player>> + Clone,
    ) -> Vec<Worded> {
        let namesakes = Namesakes::among(players.clone().flatten());
        players.map(|player| self.worded(self.listed(player, &namesakes))).collect()
    }

    /// One of the texts' `guest-names`, with a number.
    pub fn made_up_name(self, seed: u64) -> String {
        let animals = self.say("guest-names");
        let animal = animals.split([',', '،', '，']).nth((seed % GUEST_NAMES) as usize);
        format!("{} {}", animal.unwrap_or_default().trim(), 10 + seed / GUEST_NAMES % NUMBERS)
    }

    /// A player's name in a list. `None` is one who goes nameless.
    pub fn listed(self, player: Option<&Player>, namesakes: &Namesakes) -> String {
        let name = |player: &Player| match made_up(player) {
            Some(seed) => self.made_up_name(seed),
            None => self.name(&player.name),
        };
        player.map_or_else(|| self.say("nameless"), |one| name(one) + namesakes.suffix(one.id))
    }
}

/// For a guest with no name: the seed of the one that they go by.
fn made_up(Player { id, name }: &Player) -> Option<u64> {
    (id.is_guest() && name.is_empty()).then_some(id.0.unsigned_abs() % (GUEST_NAMES * NUMBERS))
}

/// Tells apart the players of one list whose names look the same: `Sam (17)` and `Sam (42)`.
/// The number follows from the id, so a player has the same one in every list.
pub struct Namesakes(HashMap<PlayerId, String>);

impl Namesakes {
    pub fn among<'a>(players: impl IntoIterator<Item = &'a Player>) -> Self {
        let mut by_name: HashMap<String, BTreeMap<PlayerId, i64>> = HashMap::new();
        for player @ Player { id, name } in players {
            let look = match made_up(player) {
                Some(made_up) => format!("{made_up:?}"),
                None => fit_name(name).replace(JOINERS, "").to_lowercase(),
            };
            by_name.entry(look).or_default().insert(*id, 10 + id.0.rem_euclid(89));
        }
        let mut suffixes = HashMap::new();
        for namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
            let mut taken = HashMap::<i64, i64>::new();
            for (id, number) in namesakes {
                let earlier = taken.entry(number).or_default();
                suffixes.insert(id, format!(" ({})", number + 100 * *earlier));
                *earlier += 1;
            }
        }
        Self(suffixes)
    }

    pub fn suffix(&self, player: PlayerId) -> &str {
        self.0.get(&player).map_or("", String::as_str)
    }
}

/// A name as it can be shown: on one line, and not too long. It is empty if nothing of it shows.
pub fn fit_name(name: &str) -> String {
    clip(&visible(name), LONGEST)
}

/// The same of one that was typed at the table, where all that fits the field is kept.
pub fn typed_name(name: &str) -> String {
    clip(&visible(name), LONGEST_TYPED)
}

/// The name on one line, without what steers or hides text, or would pass for lives.
pub fn visible(name: &str) -> String {
    let spaced = name.chars().map(|c| if c.is_whitespace() || is_blank(c) { ' ' } else { c });
    let kept: String = spaced.filter(|c| JOINERS.contains(c) || !is_unprintable(*c)).collect();
    let graphemes = kept.graphemes(true).filter(|grapheme| !grapheme.contains(['❤', '🖤']));
    let kept: String = graphemes.flat_map(|g| g.chars().take(MOST_PER_GRAPHEME)).collect();
    let words = kept.split(' ').map(|word| word.trim_start_matches(needs_a_base));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn clip(name: &str, longest: usize) -> String {
    let mut weight = 0;
    let fitting = name.graphemes(true).take(longest).take_while(|grapheme| {
        weight += grapheme.chars().count();
        weight <= HEAVIEST
    });
    let clipped: String = fitting.collect();
    if clipped.len() < name.len() { format!("{}…", clipped.trim_end()) } else { clipped }
}

/// Telegram finds commands, mentions, tags, links and phone numbers in plain text by itself.
fn might_be_tappable(name: &str) -> bool {
    let dot_in_word = name.split(' ').any(|word| word.trim_end_matches('.').contains(['.', '。']));
    name.contains(['/', '@', '#', '$', ':'])
        || dot_in_word
        || name.chars().filter(char::is_ascii_digit).count() > 4
}

fn is_unprintable(c: char) -> bool {
    matches!(get_general_category(c), Category::Control | Category::Format)
}

fn needs_a_base(c: char) -> bool {
    use Category::{EnclosingMark, Format, NonspacingMark, SpacingMark};
    matches!(get_general_category(c), NonspacingMark | SpacingMark | EnclosingMark | Format)
}

/// Letters and symbols that draw nothing: the Hangul fillers, the empty Braille cell, the object
/// placeholder, the hieroglyphic blanks and the null notehead.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}')
        || matches!(c, '\u{FFFC}' | '\u{13441}' | '\u{13442}' | '\u{1D159}')
}

/// The blocks that Unicode keeps for right-to-left scripts.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFF}')
        || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}
