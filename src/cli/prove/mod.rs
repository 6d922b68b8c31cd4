//! Races against a running deployment, seen only through its API. `spendonce prove`, the tests
//! that take protections away and the fault campaign all run these.

mod command;
mod coupons;
mod exchange;
mod payments;
mod plans;
mod race_run;
mod races;
mod users;
mod wallets;

pub(super) use self::command::{Options, run};
pub use self::exchange::{Reply, Request, Transport};
pub use self::race_run::{EffectCounter, RaceResult, RaceRun};
pub use self::races::{RACES, Race};
