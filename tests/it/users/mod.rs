mod accounts;
mod browsers;
pub mod erasure;
mod invariants;
mod invitations;
mod isolation;
mod permissions;
mod races;
mod throttles;
mod votes;

use crate::harness::*;

pub const PASSWORD: &str = "four words are plenty";

pub fn email(name: &str) -> String {
    format!("{name}@example.com")
}

pub fn login(name: &str) -> Value {
    json!({"email": email(name), "password": PASSWORD})
}

pub async fn key_with(admin: &Client, role: &str) -> Client {
    admin.with_key(admin.post("/v1/keys", json!({"role": role})).await.ok()["api_key"].text())
}

pub async fn sign_in(via: &Client, name: &str) -> Client {
    via.with_key(via.post("/v1/sessions", login(name)).await.ok()["token"].text())
}

/// Someone who has signed up and in. Dereferences to their requests about their own customer.
pub struct Person {
    pub id: String,
    pub name: String,
    pub customer: String,
    client: Client,
}

impl Person {
    pub async fn new(via: &Client, name: &str) -> Self {
        let user = via.post("/v1/users", login(name)).await.ok();
        let (id, customer) = (user["id"].text().into(), user["customer"].text().to_owned());
        let client = sign_in(via, name).await.customer(&customer);
        Self { id, name: name.into(), customer, client }
    }

    pub fn accept(&self, invitation: &Value) -> Request {
        self.post("/v1/invitations/accept", json!({"token": invitation["token"]}))
    }

    /// Is invited by `host`, accepts, and returns their requests about that customer.
    pub async fn join(&self, host: &Client) -> Client {
        let joined = self.accept(&invite(host, &self.name).await.ok()).await.ok();
        self.client.customer(joined["customer"].text())
    }
}

impl std::ops::Deref for Person {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub fn invite(host: &Client, name: &str) -> Request {
    host.post("invitations", json!({"email": email(name)}))
}

/// Puts every customer on a plan with this many seats.
pub async fn set_seats(admin: &Client, max: i64) {
    let plan = json!({"default": true, "limits": {"seats": {"type": "count", "max": max}}});
    admin.put("/v1/plans/seated", plan).await.ok();
}

pub async fn seats_used(team: &Client) -> i64 {
    team.get("limits/seats").await.ok()["used"].int()
}
