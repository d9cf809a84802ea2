//! The addresses by which other devices reach the server.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;

use super::address::PublicUrl;

/// The page's addresses for other devices, the likeliest first. There are none if the server
/// listens on loopback and has no public URL.
pub(crate) fn shared_urls(listening: SocketAddr, public: Option<&PublicUrl>) -> Vec<String> {
    match public {
        Some(public) => vec![public.to_string()],
        None => urls_on(listening, || if_addrs::get_if_addrs().unwrap_or_default()),
    }
}

/// `interfaces` is called only for a server that listens on all of them.
fn urls_on(listening: SocketAddr, interfaces: impl FnOnce() -> Vec<Interface>) -> Vec<String> {
    let mut addresses = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        addresses = (interfaces().iter().filter(|it| it.is_oper_up() && !it.is_link_local()))
            .map(Interface::ip)
            .filter(|address| address.is_ipv4() || listening.is_ipv6())
            .collect();
    }
    addresses.retain(|address| !address.is_loopback());
    // Wi-Fi routers mostly hand out 192.168 and then 10; containers and VPNs take the rest.
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    let url = |address| format!("http://{}/", SocketAddr::new(address, listening.port()));
    addresses.into_iter().map(url).collect()
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Ifv6Addr};

    use super::*;

    fn interface(address: &str, oper_status: IfOperStatus) -> Interface {
        let (prefixlen, name) = (0, String::new());
        let addr = match address.parse().unwrap() {
            IpAddr::V4(ip) => {
                IfAddr::V4(Ifv4Addr { ip, netmask: 0.into(), prefixlen, broadcast: None })
            }
            IpAddr::V6(ip) => {
                IfAddr::V6(Ifv6Addr { ip, netmask: 0.into(), prefixlen, broadcast: None })
            }
        };
        Interface {
            name,
            addr,
            index: None,
            oper_status,
            is_p2p: false,
            mac_addr: None,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    /// For a machine with these addresses up, and one more that is down.
    fn urls(listening: &str, up: &[&str]) -> Vec<String> {
        let up = up.iter().map(|address| interface(address, IfOperStatus::Up));
        let down = interface("192.168.9.9", IfOperStatus::Down);
        urls_on(listening.parse().unwrap(), || up.chain([down]).collect())
    }

    #[test]
    fn other_devices_are_never_sent_to_loopback_or_a_link_local_address() {
        let up = ["127.0.0.1", "::1", "169.254.0.7", "fe80::1", "192.0.2.2"];
        assert_eq!(urls("127.0.0.1:80", &up), [""; 0]);
        assert_eq!(urls("192.0.2.1:81", &up), ["http://192.0.2.1:81/"]);
        assert_eq!(urls("0.0.0.0:80", &up), ["http://192.0.2.2:80/"]);
        assert_eq!(urls("[::]:80", &up), ["http://192.0.2.2:80/"]);
    }

    #[test]
    fn a_home_network_comes_first_and_ipv6_only_if_the_server_listens_on_it() {
        let up = ["2001:db8::1", "172.17.0.1", "10.0.0.2", "192.168.1.2"];
        let all = ["192.168.1.2", "10.0.0.2", "172.17.0.1", "[2001:db8::1]"]
            .map(|host| format!("http://{host}:80/"));
        assert_eq!(urls("[::]:80", &up), all);
        assert_eq!(urls("0.0.0.0:80", &up), all[..3]);
    }
}
