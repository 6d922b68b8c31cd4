//! Runs the requests of a page of the docs, and checks the answers that it shows.
//!
//! A block marked `http` holds requests, parted by blank lines:
//!
//! ```text
//! POST /v1/customers/team-1/holds
//! {"amount": 40}
//! → 201 {"id": "<hold>", "status": "open"}
//! ```
//!
//! The answer may leave members out. The first `"<name>"` in an answer remembers that value, and
//! `<name>` stands for it from then on. Headers may follow the first line; without them a request
//! has the admin's key and a fresh idempotency key.

use std::collections::HashMap;

use super::{Client, Json, Value};

/// Returns the remembered values, by their `<name>`.
pub async fn run_documented_examples(client: &Client, page: &str) -> HashMap<String, String> {
    let blocks = page.split("```http\n").skip(1).filter_map(|rest| rest.split("```").next());
    let exchanges: Vec<_> = blocks.flat_map(|block| block.split("\n\n")).collect();
    assert!(!exchanges.is_empty(), "the page has no requests");

    let mut known = HashMap::<String, String>::new();
    for exchange in exchanges {
        let exchange =
            known.iter().fold(exchange.to_owned(), |it, (name, value)| it.replace(name, value));
        let (sent, shown) = exchange.split_once("\n→ ").expect("a request shows its answer");
        let (head, body) = sent.split_at(sent.find("\n{").unwrap_or(sent.len()));
        let mut head = head.lines();
        let (method, path) = head.next().unwrap().split_once(' ').unwrap();
        let request = client.request(method.parse().unwrap(), path).bytes(body);
        let request = request.key(&format!("{:x}", rand::random::<u128>()));
        let headers = head.map(|line| line.split_once(": ").unwrap());
        let reply =
            headers.fold(request, |it, (name, value)| it.header(&name.to_lowercase(), value)).await;

        let (status, body) = shown.split_at(3);
        assert_eq!(reply.status.to_string(), status, "{sent}\n{}", reply.text);
        if !body.trim().is_empty() {
            let mut expected = body.parse().unwrap();
            capture_values(&mut expected, &reply.body, &mut known);
            reply.body.assert_contains(expected);
        }
    }
    known
}

fn capture_values(expected: &mut Value, actual: &Value, known: &mut HashMap<String, String>) {
    match expected {
        Value::String(name) if name.starts_with('<') && name.ends_with('>') => {
            *name = known.entry(name.clone()).or_insert_with(|| actual.text().into()).clone();
        }
        Value::Array(items) => {
            items
                .iter_mut()
                .enumerate()
                .for_each(|(n, item)| capture_values(item, &actual[n], known));
        }
        Value::Object(members) => {
            members
                .iter_mut()
                .for_each(|(name, member)| capture_values(member, &actual[name], known));
        }
        _ => {}
    }
}
