//! `make24 lesson`: the table for a classroom's network, for someone who has only double-clicked.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use anyhow::bail;

use crate::config::ServerConfig;
use crate::service;
use crate::store::StoreError;
use crate::web::Address;

const PORTS_TRIED: usize = 20;

pub async fn run(mut config: ServerConfig) -> anyhow::Result<()> {
    let wanted = config.listen.port();
    let is_free = |port: &u16| {
        // Windows and macOS let a program listen on every address beside one that listens on this one.
        let own = (Ipv4Addr::LOCALHOST, *port).into();
        TcpStream::connect_timeout(&own, Duration::from_millis(100)).is_err()
            && !TcpListener::bind((config.listen.ip(), *port)).is_err_and(|error| {
                matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
            })
    };
    let port = (wanted..=u16::MAX).take(PORTS_TRIED).find(is_free).unwrap_or(wanted);
    config.listen.set_port(port);
    let ready = |address: &Address| {
        if port != wanted {
            service::print(&format!(
                "Another program has port {wanted}, so this lesson is on port {port}. At a new port, you open your class with its key, and pupils sign in again."
            ));
        }
        let page = format!("{}?at=lesson", address.local());
        service::print(&format!(
            "Keep this window open during the lesson. If no browser opens, go to {page}"
        ));
        _ = open::that_detached(page);
    };
    match service::run(&config, None, ready).await {
        Err(error) if matches!(error.downcast_ref(), Some(StoreError::Locked(_))) => {
            bail!("a lesson is running already; its window has the address")
        }
        result => result,
    }
}
