//! The bot on a server: its webhook, its health and metrics, its log and its proxy.

mod monitor;
mod proxy;
mod webhook;
