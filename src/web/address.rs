//! Where the table is, and where a request comes from.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use axum::http::{HeaderMap, header};
use reqwest::Url;

use crate::slots::subscriber;

#[derive(Clone)]
pub struct Address {
    /// The operator's word, with a slash at its end.
    public: Option<Url>,
    listening: SocketAddr,
    /// This machine's addresses on the networks where the table listens, the likeliest first.
    on_networks: Vec<Url>,
}

impl Address {
    pub fn new(public: Option<Url>, listening: SocketAddr) -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let own =
            interfaces.filter(|one| one.is_oper_up() && !one.is_loopback() && !one.is_link_local());
        let is_served = |ip: &IpAddr| {
            ip.is_ipv4() && (listening.ip().is_unspecified() || listening.ip() == *ip)
        };
        let mut own = Vec::from_iter(own.map(|one| one.ip()).filter(is_served));
        if own.len() > 1 {
            let outward = outward_address();
            own.sort_by_key(|ip| Some(*ip) != outward);
        }
        let on_networks =
            own.into_iter().filter_map(|ip| plain_url(SocketAddr::new(ip, listening.port())));
        Self { public, listening, on_networks: on_networks.collect() }
    }

    /// For a browser on this machine.
    pub fn local(&self) -> String {
        let ip = Some(self.listening.ip()).filter(|ip| !ip.is_unspecified());
        format!(
            "http://{}/",
            SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.listening.port())
        )
    }

    pub fn for_other_devices(&self) -> Option<&Url> {
        self.public.as_ref().or(self.on_networks.first())
    }

    /// For devices that do not reach [that address](Self::for_other_devices).
    pub fn on_other_networks(&self) -> &[Url] {
        self.on_networks.get(1..).filter(|_| self.public.is_none()).unwrap_or_default()
    }

    /// The address of the page that opens a socket; `None` if that is some other site's page.
    /// Only browsers name an origin, and only they can be made to act for a stranger.
    pub(super) fn of_page(&self, headers: &HeaderMap) -> Option<Url> {
        let host = headers.get(header::HOST)?.to_str().ok()?;
        let Some(origin) = headers.get(header::ORIGIN) else {
            return self.public.clone().or_else(|| plain_url(host));
        };
        let origin: Url = origin.to_str().ok()?.parse().ok()?;
        match &self.public {
            Some(public) if public.origin() == origin.origin() => Some(public.clone()),
            _ => (origin.authority().eq_ignore_ascii_case(host)).then_some(origin),
        }
    }

    /// What a link that is sent to others starts with, for a player whose page is at `page`.
    pub(super) fn for_sharing<'a>(&'a self, page: &'a Url) -> &'a Url {
        let is_local =
            matches!(page.host_str(), Some("localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0"));
        self.public.as_ref().or(self.on_networks.first().filter(|_| is_local)).unwrap_or(page)
    }

    pub(super) fn public(&self) -> Option<&Url> {
        self.public.as_ref()
    }

    /// A proxy's word for the client counts if it is on this machine or, for a table with a public
    /// address, on a private network. Anyone else could make it up.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let peer = peer.to_canonical();
        let is_private = match peer {
            IpAddr::V4(peer) => peer.is_private(),
            IpAddr::V6(peer) => peer.is_unique_local(),
        };
        let is_proxy = peer.is_loopback() || (is_private && self.public.is_some());
        let last_hop = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_proxy);
        let named =
            last_hop.and_then(|hops| hops.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        subscriber(named.unwrap_or(peer))
    }
}

/// That of the card with the default route. Connecting a UDP socket sends nothing.
fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(198, 51, 100, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn plain_url(authority: impl std::fmt::Display) -> Option<Url> {
    format!("http://{authority}/").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_may_name_the_client_and_only_its_own_entry_counts() {
        let headers = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            "198.51.100.1, 203.0.113.7".parse().unwrap(),
        )]);
        let client = |public: Option<&str>, peer: &str| {
            let address = Address::new(
                public.map(|url| url.parse().unwrap()),
                "127.0.0.1:80".parse().unwrap(),
            );
            address.client(peer.parse().unwrap(), &headers).to_string()
        };
        assert_eq!(client(None, "127.0.0.1"), "203.0.113.7");
        assert_eq!(client(None, "192.168.1.9"), "192.168.1.9");
        assert_eq!(client(Some("https://example.com/"), "172.17.0.1"), "203.0.113.7");
        assert_eq!(client(Some("https://example.com/"), "2001:db8::1:2"), "2001:db8::");
    }
}
