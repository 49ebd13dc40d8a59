//! The host's listening sockets.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

/// `[::]` takes connections of both families. A kernel without IPv6 refuses that address, so there it
/// stands for `0.0.0.0`, as it does in Go.
pub fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let mut addresses = vec![address];
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        addresses.push((Ipv4Addr::UNSPECIFIED, address.port()).into());
    }
    TcpListener::bind(&addresses[..])
}

#[cfg(test)]
mod tests {
    use std::net::TcpStream;

    use clap::Parser;

    use super::*;
    use crate::host::options::RunOptions;

    #[test]
    fn the_default_addresses_take_both_families() {
        let options = RunOptions::parse_from(["run"]);
        for mut address in [options.metrics_addr, options.webhook_addr] {
            address.set_port(0);
            let listener = bind(address).unwrap();
            let port = listener.local_addr().unwrap().port();
            for loopback in ["127.0.0.1", "::1"] {
                let machine_has_it = TcpListener::bind((loopback, 0)).is_ok();
                assert_eq!(TcpStream::connect((loopback, port)).is_ok(), machine_has_it);
            }
        }
    }
}
