mod races;
mod value;

use crate::harness::*;

pub struct Card {
    pub path: String,
    pub code: String,
}

impl Client {
    pub async fn issue_card(&self, body: Value) -> Card {
        let card = self.post("/v1/gift-cards", body).await.ok();
        Card {
            path: format!("/v1/gift-cards/{}", card["id"].text()),
            code: card["code"].text().into(),
        }
    }

    pub async fn gift_card(&self, amount: i64) -> Card {
        self.issue_card(json!({"amount": amount})).await
    }

    pub fn claim(&self, card: &Card, amount: Option<i64>) -> Request {
        self.post("gift-card-claims", json!({"code": card.code, "amount": amount}))
    }
}
