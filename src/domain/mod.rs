//! Types and decisions. Nothing here does I/O, reads a clock or knows SQL.

pub mod assets;
pub mod audit;
pub mod command;
pub mod coupons;
pub mod customers;
pub mod due;
pub mod events;
pub mod gift_cards;

pub mod error;
pub mod ids;
pub mod jobs;
pub mod keys;
pub mod notes;
pub mod operators;
pub mod payments;
pub mod plans;
pub mod purchases;
pub mod reservations;
pub mod responses;
pub mod secrets;
pub mod signatures;
pub mod transactions;
pub mod unit_of_work;
pub mod users;
pub mod values;
mod violations;
pub mod wallets;

pub use command::{Command, CommandResponse, DynCommand};
pub use error::{ApiError, Code};
pub use unit_of_work::{CommandError, CommandResult, Lock, UnitOfWork};
use violations::detect_violation;
