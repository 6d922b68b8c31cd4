//! What can be timed.

mod console;
pub mod jobs;
mod many_grants;
mod memory;
mod mixed;
mod overload;
mod plans;
mod routes;
pub mod scale;
mod shop;
mod soak;
pub mod users;
pub mod wallets;
pub mod webhooks;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use futures_util::future::LocalBoxFuture;

use crate::bench::Bench;

/// How many connections a scenario uses, unless its name says otherwise.
pub const CONNECTIONS: usize = 256;

pub struct Scenario {
    pub name: &'static str,
    /// Whether it runs when none is named.
    pub is_quick: bool,
    pub run: fn(&mut Bench) -> LocalBoxFuture<Result<()>>,
}

macro_rules! scenario {
    (quick $name:literal $run:path) => {
        Scenario { name: $name, is_quick: true, run: |bench| Box::pin($run(bench)) }
    };
    (long $name:literal $run:path) => {
        Scenario { is_quick: false, ..scenario!(quick $name $run) }
    };
}

pub const ALL: &[Scenario] = &[
    scenario!(quick "spends" wallets::many_wallets),
    scenario!(quick "one-wallet" wallets::one_wallet),
    scenario!(quick "two-instances" wallets::two_instances),
    scenario!(quick "one-connection" wallets::one_connection),
    scenario!(quick "few-connections" wallets::measure_few_connections),
    scenario!(quick "spends-two-instances" wallets::measure_many_wallets_on_two_instances),
    scenario!(quick "batches" wallets::batches),
    scenario!(quick "holds" wallets::holds),
    scenario!(quick "transfers" wallets::transfers),
    scenario!(quick "reads" wallets::reads),
    scenario!(quick "payments" webhooks::payments),
    scenario!(quick "events" webhooks::events),
    scenario!(long "event-latency" webhooks::event_latency),
    scenario!(long "feed" webhooks::spends_with_a_reader),
    scenario!(long "console" console::pages),
    scenario!(long "jobs" jobs::into_wallets),
    scenario!(long "jobs-new-customers" jobs::into_new_customers),
    scenario!(long "job-endings" jobs::endings),
    scenario!(long "overload" overload::tenfold),
    scenario!(long "many-grants" many_grants::measure_batch),
    scenario!(long "export-memory" memory::measure_export),
    scenario!(long "unread-pages" memory::measure_unread_pages),
    scenario!(quick "redemptions" shop::redemptions),
    scenario!(quick "purchases" shop::purchases),
    scenario!(quick "quota" plans::quota),
    scenario!(long "plan-edit" plans::edit),
    scenario!(long "routes" routes::run),
    scenario!(long "mixed" mixed::run),
    scenario!(long "storage" soak::storage),
    scenario!(long "deep" scale::deep),
    scenario!(long "big" scale::big),
    scenario!(long "soak" soak::run),
    scenario!(long "sign-ins" users::spends_during_a_flood),
    scenario!(long "wrong-passwords" users::wrong_passwords),
    scenario!(long "user-spends" users::spends_by_users),
];

pub fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(ALL.iter().map(|scenario| scenario.name))
}
