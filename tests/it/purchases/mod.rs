mod checks;
mod create_purchase;
mod discount_stack;
mod races;
mod refunds;
mod reserved;

use crate::harness::*;

impl Client {
    pub async fn item(&self, sku: &str, price: i64, stock: Option<i64>) {
        self.put(&format!("/v1/items/{sku}"), json!({"price": price, "stock": stock})).await.ok();
    }

    pub fn buy(&self, items: &[(&str, i64)], terms: Value) -> Request {
        self.post("purchases", with(json!({"items": lines(items)}), terms))
    }

    /// Confirms, releases, extends or refunds a whole purchase.
    pub fn purchase(&self, id: &str, step: &str) -> Request {
        self.post(&format!("purchases/{id}/{step}"), json!({}))
    }
}

pub fn lines(items: &[(&str, i64)]) -> Value {
    items.iter().map(|(sku, quantity)| json!({"sku": sku, "quantity": quantity})).collect()
}

/// All that a purchase can touch.
async fn read_state(buyer: &Client) -> Value {
    let lists = ["/v1/items", "/v1/coupons", "/v1/gift-cards", "wallets"];
    join_all(lists.map(|path| buyer.list(path))).await.into()
}
