//! A source, with the provider's side of it.

use std::time::SystemTime;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
pub use loadtest::route_fixtures::stripe_signature;

use crate::harness::*;

pub const STRIPE_SECRET: &str = "whsec_stripe_example";
pub const STANDARD_KEY: &[u8] = b"a key of thirty-two bytes, exact";

pub struct Shop {
    pub admin: Client,
    pub source: String,
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

fn mac(key: &[u8], text: &str) -> Vec<u8> {
    let mac = Hmac::<sha2::Sha256>::new_from_slice(key).unwrap();
    mac.chain_update(text).finalize().into_bytes().to_vec()
}

impl Shop {
    pub async fn stripe(admin: &Client) -> Self {
        Self::new(admin, "stripe", STRIPE_SECRET).await
    }

    pub async fn standard(admin: &Client) -> Self {
        let secret = format!("whsec_{}", BASE64_STANDARD.encode(STANDARD_KEY));
        Self::new(admin, "standard", &secret).await
    }

    async fn new(admin: &Client, provider: &str, secret: &str) -> Self {
        let body = json!({"provider": provider, "secrets": [secret]});
        Self { admin: admin.clone(), source: admin.post("webhook-sources", body).await.id() }
    }

    /// An order of 100 credits for 500 US cents.
    pub async fn order(&self, customer: &Client) -> String {
        self.order_with(customer, json!({})).await
    }

    pub async fn order_with(&self, customer: &Client, changes: Value) -> String {
        let price = json!({"amount": 500, "currency": "USD"});
        let order = json!({"source": self.source, "amount": 100, "price": price});
        customer.post("orders", with(order, changes)).await.id()
    }

    pub fn unsigned(&self, body: &str) -> Request {
        let path = format!("/webhooks/{}", self.source);
        self.admin.with_key("").request(reqwest::Method::POST, &path).bytes(body)
    }

    pub fn send(&self, event: &Value) -> Request {
        self.send_text(&event.to_string())
    }

    pub fn send_text(&self, body: &str) -> Request {
        let signature = stripe_signature(STRIPE_SECRET, now(), body);
        self.unsigned(body).header("stripe-signature", &signature)
    }

    pub fn send_standard(&self, id: &str, kind: &str, data: Value) -> Request {
        let (time, body) = (now().to_string(), json!({"type": kind, "data": data}).to_string());
        let signature = BASE64_STANDARD.encode(mac(STANDARD_KEY, &format!("{id}.{time}.{body}")));
        let request = self.unsigned(&body).header("webhook-id", id);
        let request = request.header("webhook-timestamp", &time);
        request.header("webhook-signature", &format!("v2a,AAAA v1,AAAA v1,{signature}"))
    }

    pub async fn deliveries(&self) -> Vec<Value> {
        self.admin.list(&format!("webhook-sources/{}/deliveries", self.source)).await
    }
}

pub fn event(kind: &str, created: i64, object: Value) -> Value {
    json!({
        "id": format!("evt_{:x}", rand::random::<u64>()), "object": "event", "type": kind,
        "livemode": false, "created": created, "data": {"object": object},
    })
}

/// The payment's ids at Stripe are `pi_` and `cs_` before its `name`.
pub fn session(name: &str, order: &str) -> Value {
    json!({
        "id": format!("cs_{name}"), "payment_intent": format!("pi_{name}"),
        "payment_status": "paid", "client_reference_id": order, "metadata": {},
        "amount_subtotal": 500, "amount_total": 500, "currency": "usd",
    })
}

pub fn checkout(name: &str, order: &str, changes: Value) -> Value {
    event("checkout.session.completed", 0, with(session(name, order), changes))
}

pub fn paid(name: &str, order: &str) -> Value {
    checkout(name, order, json!({}))
}

pub fn intent(name: &str, order: Option<&str>, received: i64) -> Value {
    let intent = json!({
        "id": format!("pi_{name}"), "amount_received": received, "currency": "usd",
        "metadata": {"spendonce_order": order},
    });
    event("payment_intent.succeeded", 0, intent)
}

pub fn refunded(name: &str, total: i64, at: i64) -> Value {
    let charge = json!({"payment_intent": format!("pi_{name}"), "amount_refunded": total});
    event("charge.refunded", at, charge)
}

/// A refund is known by when it was made. It fails at `failed_at`, if that is given.
pub fn refund(name: &str, amount: i64, made_at: i64, failed_at: Option<i64>) -> Value {
    let (kind, status) = failed_at.map_or(("created", "succeeded"), |_| ("failed", "failed"));
    let refund = json!({
        "id": format!("re_{made_at}"), "payment_intent": format!("pi_{name}"),
        "amount": amount, "status": status, "created": made_at,
    });
    event(&format!("refund.{kind}"), failed_at.unwrap_or(made_at), refund)
}

/// `funds` is `withdrawn` or `reinstated`.
pub fn dispute(name: &str, amount: i64, funds: &str) -> Value {
    let status = if funds == "withdrawn" { "needs_response" } else { "won" };
    let dispute = json!({
        "id": "du_1", "payment_intent": format!("pi_{name}"), "amount": amount, "status": status,
    });
    event(&format!("charge.dispute.funds_{funds}"), 0, dispute)
}

pub fn fulfil(customer: &Client, order: &str, payment: &str) -> Request {
    customer.post(&format!("orders/{order}/fulfil"), json!({"payment": payment}))
}

pub async fn read_order(customer: &Client, order: &str) -> Value {
    customer.get(&format!("orders/{order}")).await.ok()
}
