//! The helpers that the tests share.

mod app;
mod client;
mod database;
mod manual;
mod protections;
mod reply;

use std::collections::BTreeMap;
use std::time::Duration;

pub use futures_util::future::join_all;
pub use rustix::process::Signal;
pub use serde_json::{Value, json};

pub use self::app::{App, BINARY, START};
pub use self::client::{Client, Request};
pub use self::database::Database;
pub use self::manual::run_documented_examples;
pub use self::reply::{Json, Reply};

/// How often a race is run.
pub const ROUNDS: usize = 3;

/// Sends `count` requests at once. They take turns over the instances.
pub async fn race(count: usize, request: impl FnMut(usize) -> Request) -> Vec<Reply> {
    join_all((0..count).map(request).map(Request::into_future)).await
}

/// Asserts how many replies had each outcome: `"ok"`, or a refusal's code.
#[track_caller]
pub fn assert_outcomes(replies: &[Reply], expected: &[(&str, usize)]) {
    let mut seen = BTreeMap::new();
    for reply in replies {
        *seen.entry(reply.outcome()).or_insert(0) += 1;
    }
    assert_eq!(seen, expected.iter().copied().filter(|(_, count)| *count > 0).collect());
}

/// Polls `condition` every 10 ms until it returns true; panics after 90 s.
pub async fn wait_until(description: &str, mut condition: impl AsyncFnMut() -> bool) {
    let mut polls = tokio::time::interval(Duration::from_millis(10));
    polls.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let waiting = async {
        while !condition().await {
            polls.tick().await;
        }
    };
    let ended = tokio::time::timeout(Duration::from_secs(90), waiting).await;
    assert!(ended.is_ok(), "waited in vain until {description}");
}

/// An object with further members, which replace any of the same name.
pub fn with(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}
