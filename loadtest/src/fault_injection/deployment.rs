//! What the campaign breaks: three instances, a proxy, PostgreSQL and its synchronous standby.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Result;
use loadtest::{Cluster, Instance, Proxy, Service};

pub const INSTANCES: usize = 3;
pub const DATABASE: &str = "postgres";
pub const SETTINGS: &[&str] = &[
    "max_connections=80",
    "max_wal_size=1GB",
    // A standby that was cut off finds the log that it missed, and asks for it soon.
    "wal_keep_size=512MB",
    "wal_retrieve_retry_interval=50ms",
];

pub struct TestDeployment {
    pub instances: Vec<Instance>,
    pub service: Service,
    pub proxy: Proxy,
    pub primary: Cluster,
    pub standby: Cluster,
}

impl TestDeployment {
    /// Returns a test tenant's key too.
    pub async fn start(binary: PathBuf) -> Result<(Self, String)> {
        let primary = Cluster::start(SETTINGS).await?;
        let proxy = Proxy::start(&primary)?;
        let service = Service::new(binary, &proxy.url(DATABASE));
        let service = service.with("SPENDONCE_ALLOW_NETWORKS", "127.0.0.1");
        let key = service.create_tenant("campaign", true)?;
        let standby = primary.standby(SETTINGS).await?;
        let instances = (0..INSTANCES).map(|_| service.serve()).collect::<Result<_>>()?;
        Ok((Self { instances, service, proxy, primary, standby }, key))
    }

    pub fn addresses(&self) -> [SocketAddr; INSTANCES] {
        std::array::from_fn(|place| self.instances[place].address)
    }

    /// A superuser's session on the primary, which does not pass the proxy.
    pub async fn session(&self) -> Result<tokio_postgres::Client> {
        self.primary.connect(DATABASE).await
    }
}
