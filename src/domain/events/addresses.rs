//! Which addresses the service may call on a tenant's behalf.

use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use ipnet::IpNet;
use url::{Host, Url};

/// The special-purpose ranges, multicast, and the address at which Azure serves its hosts.
const NOT_PUBLIC: &str = "
    0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12
    192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24
    203.0.113.0/24 224.0.0.0/3
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

static NON_PUBLIC_NETWORKS: LazyLock<Networks> =
    LazyLock::new(|| NOT_PUBLIC.parse().expect("valid ranges"));

/// The public addresses, and the further ranges that the operator has listed.
#[derive(Clone, Debug, Default)]
pub struct Networks(Arc<[IpNet]>);

/// Ranges or single addresses, parted by commas or white space.
impl FromStr for Networks {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let items = list.split(',').flat_map(str::split_whitespace).map(|item| {
            let range = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
            range.map_err(|_| format!("{item} is neither an address nor a range like 10.1.0.0/16"))
        });
        items.collect::<Result<_, _>>().map(Self)
    }
}

impl Networks {
    pub fn allows_address(&self, address: IpAddr) -> bool {
        let address = match address {
            // A NAT64 gateway forwards these to the IPv4 address in their last 32 bits.
            IpAddr::V6(v6) if v6.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
                Ipv4Addr::from(v6.to_bits() as u32).into()
            }
            other => other.to_canonical(),
        };
        let contains_address =
            |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
        contains_address(&self.0) || !contains_address(&NON_PUBLIC_NETWORKS.0)
    }

    /// Whether the host is allowed, as far as can be told without resolving it.
    pub fn allows_host(&self, url: &Url) -> bool {
        match url.host() {
            Some(Host::Ipv4(address)) => self.allows_address(address.into()),
            Some(Host::Ipv6(address)) => self.allows_address(address.into()),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(networks: &Networks, hosts: &str) -> Vec<bool> {
        let url = |host| Url::parse(&format!("http://{host}/")).unwrap();
        hosts.split_whitespace().map(|host| networks.allows_host(&url(host))).collect()
    }

    #[test]
    fn only_public_addresses_pass_however_they_are_spelled() {
        let closed = "0.0.0.0 127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 10.1.2.3 172.31.255.255
            192.168.0.1 169.254.0.7 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 [::] [::1]
            [::127.0.0.1] [::ffff:10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [2002:a00:1::]
            [2001::1] [fd00::1] [fe80::1] [fec0::1] [ff02::1]";
        assert!(!allowed(&Networks::default(), closed).contains(&true));
        let open = "11.0.0.0 172.32.0.0 100.128.0.0 223.255.255.255 [::ffff:11.0.0.0]
            [64:ff9b::11.0.0.0] [2600::1]";
        assert!(!allowed(&Networks::default(), open).contains(&false));
    }

    #[test]
    fn the_operator_opens_just_the_listed_ranges() {
        let networks = "10.1.0.0/16, ::1".parse().unwrap();
        let hosts = "10.1.2.3 [::ffff:10.1.2.3] [::1] 10.2.0.1 127.0.0.1";
        assert_eq!(allowed(&networks, hosts), [true, true, true, false, false]);
        assert!("10.1.0.0/33".parse::<Networks>().is_err());
    }
}
