//! A TCP relay between two ports of 127.0.0.1: a proxy, or a road that can be opened late.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

/// It takes connections from the start, but they hang until it is opened.
pub struct Relay(TcpListener);

impl Relay {
    pub fn closed() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").expect("a free port"))
    }

    pub fn port(&self) -> u16 {
        self.0.local_addr().expect("a bound address").port()
    }

    /// Passes all bytes on to `port`. In front of an HTTP server, that makes an HTTP proxy.
    pub fn open(self, port: u16) {
        self.run(port, |_| Ok(()));
    }

    /// As a SOCKS5 proxy that connects to `port`, whichever IPv4 address it is asked for.
    pub fn open_as_socks5(self, port: u16) {
        self.run(port, |client| {
            let mut greeting = [0; 2];
            client.read_exact(&mut greeting)?;
            client.read_exact(&mut vec![0; greeting[1].into()])?;
            client.write_all(&[5, 0])?;
            client.read_exact(&mut [0; 10])?;
            client.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0])
        });
    }

    fn run(self, port: u16, handshake: fn(&mut TcpStream) -> io::Result<()>) {
        let carry = move |mut client: TcpStream| {
            handshake(&mut client)?;
            let server = TcpStream::connect(("127.0.0.1", port))?;
            thread::scope(|scope| {
                scope.spawn(|| pipe(&client, &server));
                pipe(&server, &client)
            })
        };
        thread::spawn(move || {
            for client in self.0.incoming().flatten() {
                thread::spawn(move || carry(client));
            }
        });
    }
}

fn pipe(mut from: &TcpStream, mut to: &TcpStream) -> io::Result<()> {
    _ = io::copy(&mut from, &mut to);
    to.shutdown(Shutdown::Write)
}
