//! What the page and the server say to each other. It is private to the page, and may change in
//! any release: a page from another release is told so, and reloads itself.
//!
//! Each frame of the socket at `api/socket` is one JSON object with a `type`. A test keeps the
//! page's `protocol.d.ts` the same as these types.

mod board;
mod class;
mod class_request;
mod coach;
mod duel;
mod from_page;
mod hands;
mod progress;
mod room;
#[cfg(test)]
mod tests;
mod to_page;

pub use board::{Board, BoardRow, BoardScore, ReportableRow};
pub use class::*;
pub use class_request::{ClassRequest, WorkTerms};
pub use coach::{Coach, CoachedTechnique, DrillResult, Thought};
pub use duel::*;
pub use from_page::{FromPage, Move, RoomRequest};
pub use hands::{HandChoice, PreviewedHand};
pub use progress::{History, TechniqueCount, Week};
pub use room::{FoundSolution, Leader, Member, Qr, Reveal, RoomSettings, Stage};
pub use to_page::*;
