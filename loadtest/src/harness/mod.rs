mod cluster;
mod instance;
mod proxy;
mod service;
mod standby;

pub use self::proxy::{Cut, Proxy};
pub use self::{cluster::Cluster, instance::Instance, service::SECRET_KEY, service::Service};
