//! The bot on a server: its webhook, its health and metrics, its log and its way to Telegram.

mod address;
mod doctor;
mod lesson;
mod monitor;
#[cfg(debug_assertions)]
mod panics;
mod proxy;
mod webhook;
