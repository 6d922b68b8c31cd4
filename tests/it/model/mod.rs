//! Random commands and clock moves, from fixed seeds, against plain models that share no code
//! with the service.

mod plan;
mod plans;
mod shop;
mod shop_sequences;
mod wallet;
mod wallets;

/// The moment that lies this many seconds, less than a day, after the clock's start.
pub fn at(second: i64) -> String {
    format!("2030-01-01T{:02}:{:02}:{:02}Z", second / 3600, second / 60 % 60, second % 60)
}
