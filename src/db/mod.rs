//! Connections, transactions, migrations and the embedded server.

mod connection;
pub mod embedded;
mod error;
mod migrate;
mod pool;
mod query;
mod settings;
mod transaction;

pub use connection::Connection;
pub use error::{Error, Result};
pub use migrate::migrate;
pub use pool::Database;
pub use query::Query;
pub use settings::{LOCK_TIMEOUT, RAISE_SYNCHRONOUS_COMMIT};
pub use transaction::{Access, Plans, Transaction, TransactionOptions, check_clock};
