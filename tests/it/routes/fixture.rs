//! Runs the route fixtures for one tenant.

use std::collections::BTreeMap;

use loadtest::route_fixtures::{Step, steps};

use crate::harness::*;
use crate::payments::shop::{STRIPE_SECRET, now, stripe_signature};
use crate::users::Person;

pub const PRIVATE: &str = "personal-text";
/// Lets the service call the fixtures' receiver of events.
pub const SETTINGS: &[(&str, &str)] = &[("SPENDONCE_ALLOW_NETWORKS", "127.0.0.1/32")];

pub struct RouteFixture {
    pub admin: Client,
    pub user: Person,
    /// Each operation of the OpenAPI description, by its method and path.
    pub routes: BTreeMap<String, Value>,
    pub values: BTreeMap<String, String>,
    schemas: Value,
}

impl RouteFixture {
    pub async fn begin(app: &App) -> Self {
        let mut description = app.get("/openapi.json").await.ok();
        let mut routes = BTreeMap::new();
        for (path, methods) in description["paths"].as_object().unwrap() {
            for (method, operation) in methods.as_object().unwrap() {
                routes.insert(format!("{} {path}", method.to_uppercase()), operation.clone());
            }
        }
        let user = Person::new(app, PRIVATE).await;
        let values = [
            ("customer", user.customer.as_str()),
            ("user", &user.id),
            ("private", PRIVATE),
            ("signing_secret", STRIPE_SECRET),
            // The service itself will do: it answers, with a refusal that is then recorded.
            ("receiver", &format!("{}/healthz", app.instances[0].url())),
        ];
        let values = values.map(|(name, value)| (name.into(), value.into())).into();
        let schemas = description["components"]["schemas"].take();
        Self { admin: Client::clone(app), user, routes, values, schemas }
    }

    pub async fn run_all_steps(app: &App) -> Self {
        let mut fixture = Self::begin(app).await;
        for step in steps() {
            fixture.run_step(&step).await;
        }
        fixture
    }

    pub fn path(&self, step: &Step) -> String {
        step.fill_placeholders(&self.values).0
    }

    pub fn body(&self, step: &Step) -> String {
        step.fill_placeholders(&self.values).1
    }

    /// The route that a step calls: of those that fit, the one with the fewest parameters.
    pub fn route(&self, step: &Step) -> (&String, &Value) {
        let line = format!("{} {}", step.method, self.path(step));
        let parts: Vec<_> = line.split('?').next().unwrap().split('/').collect();
        let fits = |route: &String| {
            route.split('/').count() == parts.len()
                && route.split('/').zip(&parts).all(|(it, part)| it == *part || it.starts_with('{'))
        };
        let found = self.routes.iter().filter(|(route, _)| fits(route));
        found.min_by_key(|(route, _)| route.matches('{').count()).expect(&line)
    }

    pub fn request(&self, caller: &Client, step: &Step) -> Request {
        let (path, body) = (self.path(step), self.body(step));
        let request = caller.request(step.method.parse().unwrap(), &path);
        let signature = stripe_signature(STRIPE_SECRET, now(), &body);
        request.key(&fresh_key()).header("stripe-signature", &signature).bytes(body)
    }

    /// Carries a step out, and remembers what its answer gives.
    pub async fn run_step(&mut self, step: &Step) {
        let caller = if step.callers == "user" { &self.user } else { &self.admin };
        let mut request = self.request(caller, step);
        if step.path.starts_with('C') && self.takes_annotations(step) {
            let mut body: Value = self.body(step).parse().unwrap();
            body["reference"] = json!(format!("{PRIVATE}-{}", fresh_key()));
            (body["reason"], body["metadata"]) = (json!(PRIVATE), json!({PRIVATE: PRIVATE}));
            request = request.bytes(body.to_string());
        }
        let pointers: Vec<_> = step.pointers().collect();
        if step.method == "GET" {
            // Jobs and the feed are worked on in the background.
            let is_ready = |reply: Reply| {
                let has = |(_, pointer): &(_, &str)| reply.body.pointer(pointer).is_some();
                reply.status != 409 && (reply.status != 200 || pointers.iter().all(has))
            };
            wait_until(step.path, async || is_ready(request.clone().await)).await;
        }
        let reply = request.await;
        assert_eq!(reply.outcome(), step.outcome(), "{step:?}: {}", reply.text);
        for (name, pointer) in pointers {
            let value = reply.body.pointer(pointer).expect(pointer);
            self.values.insert(name.into(), value.as_str().map_or(value.to_string(), Into::into));
        }
    }

    fn takes_annotations(&self, step: &Step) -> bool {
        let schema = &self.route(step).1["requestBody"]["content"]["application/json"]["schema"];
        let name = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()).unwrap_or("");
        self.schemas[name]["properties"].get("reference").is_some()
    }
}

pub fn fresh_key() -> String {
    format!("{:x}", rand::random::<u128>())
}
