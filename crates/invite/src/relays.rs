//! Relay addresses, and which of them a page may use.

use std::net::Ipv4Addr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The most relays at a table.
pub const MAX_RELAYS: usize = 6;
const MAX_ADDRESS_BYTES: usize = 100;
const DEFAULT_RELAYS: &str = include_str!("default-relays.txt");

/// A `wss:` or `ws:` address. It is read more strictly than a browser would, so that the two
/// cannot disagree about its host.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct RelayAddress(String);

/// This text is no relay's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an address like wss://relay.example.org")]
pub struct AddressError(pub String);

/// Where the page was served from, as `location.origin` has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(pub String);

impl RelayAddress {
    /// The address to connect to.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn is_loopback(&self) -> bool {
        parts(&self.0).is_some_and(|(_, host)| is_loopback(host))
    }
}

impl FromStr for RelayAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_ascii().trim_end_matches('/');
        if text.len() <= MAX_ADDRESS_BYTES && matches!(parts(text), Some(("ws" | "wss", _))) {
            return Ok(Self(text.to_owned()));
        }
        Err(AddressError(text.chars().take(MAX_ADDRESS_BYTES).collect()))
    }
}

impl TryFrom<String> for RelayAddress {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Reads addresses with commas or white space between them.
pub fn parse_relays(list: &str) -> Result<Vec<RelayAddress>, AddressError> {
    list.split([',', ' ', '\r', '\n']).filter(|text| !text.is_empty()).map(str::parse).collect()
}

impl Origin {
    /// That of the page at this address.
    pub fn of(address: &str) -> Self {
        let path = address.match_indices('/').nth(2).map_or(address.len(), |(at, _)| at);
        Self(address[..path].to_owned())
    }

    /// Whether this page may connect there. A page on a loopback address uses loopback relays alone,
    /// so that no test or local run reaches a public one. Any other page uses only `wss:`, and
    /// leaves the visitor's own machine alone.
    pub fn allows(&self, relay: &RelayAddress) -> bool {
        if self.is_loopback() {
            return relay.is_loopback();
        }
        relay.0.starts_with("wss:") && !relay.is_loopback()
    }

    /// The relays to use where none are chosen.
    pub fn default_relays(&self) -> Vec<RelayAddress> {
        let own = format!("{}/relay", self.0.replacen("http", "ws", 1));
        let list = if self.is_loopback() { &own } else { DEFAULT_RELAYS };
        self.allowed_of(&parse_relays(list).unwrap_or_default())
    }

    /// Those of `wanted` that this page may use, or else its defaults.
    pub fn choose(&self, wanted: &[RelayAddress]) -> Vec<RelayAddress> {
        let allowed = self.allowed_of(wanted);
        if allowed.is_empty() { self.default_relays() } else { allowed }
    }

    fn allowed_of(&self, wanted: &[RelayAddress]) -> Vec<RelayAddress> {
        let mut allowed = Vec::new();
        for relay in wanted.iter().filter(|relay| self.allows(relay)) {
            if allowed.len() < MAX_RELAYS && !allowed.contains(relay) {
                allowed.push(relay.clone());
            }
        }
        allowed
    }

    /// In doubt it is, which is the side that reaches nobody.
    fn is_loopback(&self) -> bool {
        parts(&self.0).is_none_or(|(_, host)| is_loopback(host))
    }
}

/// The scheme and the host of a plain address: one without a user, an escape, a query or a fragment.
fn parts(address: &str) -> Option<(&str, &str)> {
    let is_made_of = |text: &str, marks: &str| {
        text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
    };
    let (scheme, rest) = address.split_once("://")?;
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if is_made_of(port, "") && port.parse::<u16>().is_ok() => host,
        _ => authority,
    };
    let is_host = host == "[::1]" || (!host.is_empty() && is_made_of(host, ".-_"));
    (is_host && !is_odd_number(host) && is_made_of(path, "/.-_~")).then_some((scheme, host))
}

/// A browser takes `2130706433`, `0x7f.1` and `0.0.0.0` for this machine.
fn is_odd_number(host: &str) -> bool {
    let last = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
    let is_number =
        last.bytes().all(|b| b.is_ascii_digit()) || last.to_ascii_lowercase().starts_with("0x");
    is_number && !host.parse().is_ok_and(|address: Ipv4Addr| !address.is_unspecified())
}

fn is_loopback(host: &str) -> bool {
    let host = host.trim_end_matches('.').to_ascii_lowercase();
    ["localhost", "[::1]"].contains(&host.as_str())
        || host.ends_with(".localhost")
        || host.parse().is_ok_and(|address: Ipv4Addr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(origin: &str, wanted: &str) -> Vec<String> {
        let relays = Origin(origin.to_owned()).choose(&parse_relays(wanted).unwrap());
        relays.into_iter().map(|relay| relay.0).collect()
    }

    #[test]
    fn a_loopback_page_uses_loopback_relays_alone() {
        let outside =
            "wss://relay.example,ws://127.0.0.1.example,wss://localhost.example/localhost";
        for host in ["localhost:80", "127.0.0.1:8080", "127.3.2.1", "[::1]:1", "pyk.localhost"] {
            let origin = format!("http://{host}");
            assert_eq!(chosen(&origin, outside), [format!("ws://{host}/relay")]);
            assert_eq!(chosen(&origin, "wss://a.example,ws://[::1]:7"), ["ws://[::1]:7"]);
        }
        for origin in ["null", "http://0.0.0.0:8080", "http://[::ffff:7f00:1]"] {
            assert!(chosen(origin, outside).is_empty(), "{origin}");
        }
    }

    #[test]
    fn any_other_page_uses_secure_relays_elsewhere() {
        let wanted = "ws://a.example,wss://localhost,wss://b.example/,wss://b.example";
        assert_eq!(chosen("https://example.org", wanted), ["wss://b.example"]);
        assert_eq!(chosen("https://example.org", ""), DEFAULT_RELAYS.lines().collect::<Vec<_>>());
    }

    #[test]
    fn an_address_that_could_hide_its_host_is_refused() {
        for address in [
            "ws://localhost@a.example",
            "ws://localhost:80@a.example",
            "ws://a.example\\.localhost",
            "ws://a.example#.localhost",
            "ws://a.example?.localhost",
            "ws:///a.example",
            "wss://2130706433",
            "wss://0x7f.1",
            "wss://0X7F000001",
            "wss://0177.0.0.1",
            "wss://0.0.0.0",
            "https://a.example",
            "a.example",
        ] {
            assert_eq!(address.parse::<RelayAddress>(), Err(AddressError(address.to_owned())));
        }
    }
}
