//! Every route with every kind of caller: by itself, in a batch and in a transaction.

use super::fixture::{SETTINGS, fresh_key};
use super::*;
use crate::users::{Person, key_with, sign_in};

const ROLES: [&str; 3] = ["read", "write", "admin"];

/// The refusal that this kind of caller must get, if any.
fn get_expected_error(step: &Step, route: &str, kind: &str) -> Option<&'static str> {
    let rank = ROLES.iter().position(|role| *role == kind);
    let is_allowed = match kind {
        _ if step.names("anyone") => return None,
        "nobody" | "revoked key" | "ended session" => return Some("unauthenticated"),
        "outsider" if step.names("user") && route.contains("{customer}") => {
            return Some("not_found");
        }
        "outsider" => step.names("user"),
        _ => rank.map_or(step.names(kind), |rank| ROLES[..=rank].iter().any(|it| step.names(it))),
    };
    (!is_allowed).then_some("forbidden")
}

async fn create_callers(app: &App, fixture: &RouteFixture) -> Vec<(&'static str, Client)> {
    let outsider = Person::new(app, "outsider").await;
    let ended = sign_in(app, "outsider").await;
    ended.delete("/v1/sessions/current").await.ok();
    let revoked = app.post("keys", json!({"role": "admin"})).await.ok();
    app.delete(&format!("keys/{}", revoked["id"].text())).await.ok();

    let mut callers = vec![
        ("nobody", app.with_key("")),
        ("revoked key", app.with_key(revoked["api_key"].text())),
        ("ended session", ended),
        ("user", fixture.user.clone()),
        ("outsider", outsider.clone()),
    ];
    for role in ["public"].into_iter().chain(ROLES) {
        callers.push((role, key_with(app, role).await));
    }
    callers
}

/// The outcomes of a change when it is wrapped: in a batch and, under a customer, a transaction.
async fn send_wrapped(fixture: &RouteFixture, caller: &Client, step: &Step) -> Vec<String> {
    let path = fixture.path(step).split('?').next().unwrap().to_owned();
    let body: Value = fixture.body(step).parse().unwrap_or(json!({}));
    let mut inner = json!({"method": step.method, "path": path, "body": body});
    let mut outcomes = Vec::new();
    if let Some(rest) = path.strip_prefix("/v1/customers/") {
        // An outsider's best chance is a transaction of their own customer.
        let own = caller.get("/v1/users/me").await.body["customer"].take();
        let customer = own.as_str().unwrap_or(rest.split('/').next().unwrap());
        let transaction = caller.customer(customer).post("transactions", json!({"steps": [inner]}));
        outcomes.push(transaction.await.outcome().into());
    }
    inner["idempotency_key"] = json!(fresh_key());
    let batch = caller.post("/v1/batch", json!({"requests": [inner]})).await;
    let inner = batch.body["responses"][0]["body"]["code"].as_str();
    outcomes.push(inner.unwrap_or(batch.outcome()).into());
    outcomes
}

#[tokio::test]
async fn each_route_admits_exactly_the_callers_in_the_table() {
    let app = App::with(1, SETTINGS).await;
    let mut fixture = RouteFixture::begin(&app).await;
    let callers = create_callers(&app, &fixture).await;
    for step in steps() {
        if step.method == "GET" {
            fixture.run_step(&step).await;
        }
        for (kind, caller) in callers.iter().filter(|_| !step.is_preparation()) {
            check(&fixture, &step, kind, caller).await;
        }
        if step.method != "GET" {
            fixture.run_step(&step).await;
        }
    }
}

async fn check(fixture: &RouteFixture, step: &Step, kind: &str, caller: &Client) {
    let (request, (route, operation)) = (fixture.request(caller, step), fixture.route(step));
    let context = format!("{kind} calls {route}");
    if let Some(code) = get_expected_error(step, route, kind) {
        assert_eq!(request.await.outcome(), code, "{context}");
        if step.method != "GET" {
            for outcome in send_wrapped(fixture, caller, step).await {
                assert_eq!(outcome, code, "{context}, wrapped");
            }
        }
        return;
    }

    // The change itself is made once, later. Here a caller only shows that they get in.
    let mut parameters = operation["parameters"].as_array().into_iter().flatten();
    if step.method == "GET" || step.names("anyone") {
        assert_eq!(request.await.outcome(), "ok", "{context}");
    } else if kind != "outsider" && parameters.any(|it| it["name"] == "dry_run") {
        assert_eq!(request.dry_run().await.outcome(), step.outcome(), "{context}");
    } else {
        assert_eq!(request.query("unknown=1").await.outcome(), "invalid_value", "{context}");
    }
}
