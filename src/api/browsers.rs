//! What requests from users' devices need: CORS, and the client's network address.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderName, HeaderValue, Method};
use tower_http::cors::{AllowOrigin, CorsLayer};

const REQUEST_HEADERS: [&str; 5] =
    ["authorization", "content-type", "idempotency-key", "request-timeout", "x-request-id"];
const RESPONSE_HEADERS: [&str; 3] = ["idempotent-replayed", "retry-after", "x-request-id"];

/// A web origin, spelled as browsers send it, or `*`.
#[derive(Clone)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED_FORMAT: &str =
            "must be * or a scheme and a host, like https://app.example.com";
        if text.trim() == "*" {
            return Ok(Self(HeaderValue::from_static("*")));
        }
        let url = reqwest::Url::parse(text).map_err(|_| EXPECTED_FORMAT)?;
        let host = url.host_str().filter(|host| !host.contains('*') && url.path().len() <= 1);
        let port = url.port().map_or_default(|port| format!(":{port}"));
        let origin = format!("{}://{}{port}", url.scheme(), host.ok_or(EXPECTED_FORMAT)?);
        origin.parse().map(Self).map_err(|_| EXPECTED_FORMAT)
    }
}

#[derive(Default)]
pub struct Browsers {
    pub(super) cors: Option<CorsLayer>,
    proxy_count: usize,
}

impl Browsers {
    pub fn new(origins: &[Origin], proxy_count: usize) -> Self {
        let allowed = if origins.iter().any(|origin| origin.0 == "*") {
            AllowOrigin::any()
        } else {
            AllowOrigin::list(origins.iter().map(|origin| origin.0.clone()))
        };
        let cors = CorsLayer::new()
            .allow_origin(allowed)
            .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
            .allow_headers(REQUEST_HEADERS.map(HeaderName::from_static))
            .expose_headers(RESPONSE_HEADERS.map(HeaderName::from_static))
            .max_age(Duration::from_secs(7200));
        Self { cors: (!origins.is_empty()).then_some(cors), proxy_count }
    }

    /// The client's IPv4 address, or the /64 of its IPv6 address, which is what one household gets.
    pub fn find_network(&self, request: &Request) -> Option<IpAddr> {
        let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        Some(match self.parse_forwarded_for(request).or(peer)?.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// What the outermost proxy saw. Earlier entries are supplied by the client.
    fn parse_forwarded_for(&self, request: &Request) -> Option<IpAddr> {
        let lines = request.headers().get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b','));
        let hop = str::from_utf8(hops.rev().nth(self.proxy_count.checked_sub(1)?)?).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
    }
}
