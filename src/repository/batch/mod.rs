//! The two statements of a commit batch: one loads every table, and one writes every table.
//!
//! Each is composed of the fragments that the features declare with [`Table`]. They run in a
//! [`WriteTransaction`], which locks first, or on a [`Snapshot`], which validates as it writes.

mod changes;
pub mod examples;
mod load;
mod locks;
mod shapes;
mod snapshot;
mod statement;
mod table;
mod transaction;
mod versions;
mod write;

pub use self::locks::advisory_key;
pub use self::snapshot::Snapshot;
pub use self::statement::Statement;
pub use self::table::{AnyTable, Table};
pub use self::transaction::WriteTransaction;
pub use self::write::Durability;
