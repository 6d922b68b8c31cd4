//! Every route as one sequence of requests, in `route_fixtures.txt`. The tests run it with every
//! kind of caller, and the benchmark times it.

use std::collections::BTreeMap;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub callers: &'static str,
    pub method: &'static str,
    pub path: &'static str,
    body: &'static str,
    after: &'static str,
}

pub fn steps() -> impl DoubleEndedIterator<Item = Step> {
    let lines = include_str!("route_fixtures.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (mut rest, after) = line.split_once(" → ").unwrap_or((line, ""));
        let [callers, method, path] = [(); 3].map(|()| {
            let word;
            (word, rest) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
            word
        });
        Step { callers, method, path, body: rest, after }
    })
}

impl Step {
    pub fn is_preparation(&self) -> bool {
        self.callers == "-"
    }

    pub fn names(&self, caller: &str) -> bool {
        self.callers.split('+').any(|named| named == caller)
    }

    /// `"ok"`, or the code of the expected error.
    pub fn outcome(&self) -> &str {
        Some(self.after).filter(|it| !it.is_empty() && !it.contains('=')).unwrap_or("ok")
    }

    /// The names of values that the answer gives, and where in it they are.
    pub fn pointers(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.after.split(' ').filter_map(|pair| pair.split_once('='))
    }

    /// The path and the body, with these values in place of their names.
    pub fn fill_placeholders(&self, values: &BTreeMap<String, String>) -> (String, String) {
        let fill = |text: String| {
            values
                .iter()
                .fold(text, |text, (name, value)| text.replace(&format!("<{name}>"), value))
        };
        let rest = self.path.strip_prefix('C');
        let path = rest.map_or(self.path.into(), |rest| format!("/v1/customers/<customer>{rest}"));
        (fill(path), fill(self.body.replace(r"\n", "\n")))
    }
}

pub fn stripe_signature(secret: &str, time: u64, body: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("any key fits");
    let signature = mac.chain_update(format!("{time}.{body}")).finalize().into_bytes();
    format!("t={time},v1={}", hex::encode(signature))
}
