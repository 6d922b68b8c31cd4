//! Customers redeem, claim, buy and undo in batches, and every answer must be the model's.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};

use super::at;
use super::shop::{CONFIRMED, Card, Code, Coupon, Item, Kind, Line, Order, RESERVED, Shop};
use super::shop::{Tender, units};
use super::wallet::Outcome;
use crate::coupons::{credit, fixed, percent};
use crate::harness::*;

const SEEDS: u64 = 6;
const BATCHES: usize = 70;

/// A path under the customer, a body, and what the answer must include.
type Step = (String, Value, Outcome<Value>);

/// The model, and what the service calls each of its things.
struct ShopFixture {
    tenant: Client,
    random: StdRng,
    shop: Shop,
    coupons: Vec<String>,
    codes: Vec<String>,
    cards: Vec<crate::gift_cards::Card>,
    orders: Vec<String>,
}

impl ShopFixture {
    /// Up to `most` different places among the last few of `count`.
    fn recent(&mut self, count: usize, most: usize) -> Vec<usize> {
        let (among, picks) = (count.min(6), self.random.random_range(0..=most));
        let picked = index::sample(&mut self.random, among, picks.min(among));
        picked.iter().map(|back| count - 1 - back).collect()
    }

    async fn add_coupon(&mut self) {
        let (random, place) = (&mut self.random, self.coupons.len());
        let kind =
            [Kind::Percent, Kind::Fixed, Kind::Credit, Kind::Percent, Kind::Fixed][place % 5];
        // Sizes differ, so the stacking order has no ties.
        let size = (place as i64 + 3) * if kind == Kind::Percent { 271 } else { 1 };
        let is_discount = kind != Kind::Credit;
        let coupon = Coupon {
            kind,
            size,
            max_uses: random.random_range(1..6),
            max_each: random.random_range(1..4),
            min_total: random.random_bool(0.2).then_some(40),
            item: (is_discount && random.random_bool(0.15)).then_some(0),
            first_only: is_discount && random.random_bool(0.1),
            stackable: random.random_bool(0.85),
            expires: self.shop.now() + random.random_range(20..120),
        };
        let terms = json!({
            "max_uses": coupon.max_uses, "max_uses_per_customer": coupon.max_each,
            "min_total": coupon.min_total, "items": coupon.item.map(|item| [item.to_string()]),
            "first_purchase_only": coupon.first_only, "stackable": coupon.stackable,
            "expires_at": at(coupon.expires),
        });
        let benefit = [percent, fixed, credit][kind as usize](size);
        let path = self.tenant.coupon(&format!("CODE{place}"), benefit, terms).await;
        let made = self.tenant.post(&format!("{path}/codes"), json!({"count": 1})).await.ok();
        self.codes.extend([format!("CODE{place}"), made["codes"][0].text().into()]);
        self.shop.codes.extend([i64::MAX, 1].map(|max_uses| Code { coupon: place, max_uses }));
        self.shop.coupons.push(coupon);
        self.coupons.push(path);
    }

    async fn add_card(&mut self) {
        let loaded = self.random.random_range(1..80);
        let expires = self.shop.now() + self.random.random_range(20..200);
        let body = json!({"amount": loaded, "expires_at": at(expires)});
        self.cards.push(self.tenant.issue_card(body).await);
        self.shop.cards.push(Card { loaded, expires, is_voided: false });
    }

    /// What the shop's owner does between batches.
    async fn manage(&mut self) {
        let (card, item) = (self.cards.len() - 1, self.random.random_range(0..3));
        let on_card =
            |step: &str, body| self.tenant.post(&format!("{}/{step}", self.cards[card].path), body);
        match self.random.random_range(0..12) {
            0 | 1 => self.add_coupon().await,
            2 | 3 => self.add_card().await,
            4 if self.shop.is_open(card) => {
                on_card("top-ups", json!({"amount": 25})).await.ok();
                self.shop.cards[card].loaded += 25;
            }
            5 if self.shop.is_open(card) && item == 0 => {
                on_card("void", json!({})).await.ok();
                self.shop.cards[card].is_voided = true;
            }
            _ => {
                self.tenant
                    .post(&format!("items/{item}/restock"), json!({"quantity": 2}))
                    .await
                    .ok();
                self.shop.items[item].supplied += 2;
            }
        }
    }

    fn buy(&mut self, who: usize, seconds: i64) -> Step {
        let (codes, cards) = (self.recent(self.codes.len(), 2), self.recent(self.cards.len(), 2));
        let (count, external) = (self.random.random_range(1..=3), self.random.random_bool(0.4));
        let items = index::sample(&mut self.random, 3, count).into_vec();
        let line =
            |item| Line { item, quantity: self.random.random_range(1..4), ..Line::default() };
        let lines: Vec<_> = items.into_iter().map(line).collect();
        let ordered =
            |line: &Line| json!({"sku": line.item.to_string(), "quantity": line.quantity});
        let body = json!({
            "items": lines.iter().map(ordered).collect::<Value>(),
            "coupons": codes.iter().map(|code| &*self.codes[*code]).collect::<Value>(),
            "gift_cards": cards.iter().map(|card| &*self.cards[*card].code).collect::<Value>(),
            "external": external, "reserve_for": seconds,
        });
        let rest = if external { Tender::External } else { Tender::Wallet };
        let bought =
            self.shop.buy(Order { who, codes, lines, ..Order::default() }, &cards, rest, seconds);
        let expected = bought.map(|()| {
            let Order { status, lines, paid, .. } = self.shop.orders.last().unwrap();
            let discount = |it: &Line| json!({"discount": it.quantity * self.shop.items[it.item].price - it.net});
            let payment = |card: &usize| json!({"amount": units(paid, Tender::Card(*card))});
            json!({
                "status": status, "items": lines.iter().map(discount).collect::<Value>(),
                "gift_cards": cards.iter().map(payment).collect::<Value>(),
                "wallet": units(paid, Tender::Wallet), "due": units(paid, Tender::External),
            })
        });
        ("purchases".into(), body, expected)
    }

    /// A step in the life of one of the customer's last orders.
    fn follow_up(&mut self, who: usize, seconds: i64) -> Option<Step> {
        let own = (0..self.orders.len()).rev().filter(|place| self.shop.orders[*place].who == who);
        let place = *own.take(4).collect::<Vec<_>>().choose(&mut self.random)?;
        let Order { status, lines, .. } = self.shop.orders[place].clone();
        let path = |step: &str| {
            let list = if lines.is_empty() { "redemptions" } else { "purchases" };
            format!("{list}/{}/{step}", self.orders[place])
        };
        if self.random.random_bool(if status == "confirmed" { 0.1 } else { 0.9 }) {
            let step = *["confirm", "confirm", "release", "extend"].choose(&mut self.random)?;
            let body =
                if step == "extend" { json!({"expires_in": seconds + 1}) } else { json!({}) };
            let taken = self.shop.advance(place, step, seconds + 1);
            Some((
                path(step),
                body,
                taken.map(|()| json!({"status": self.shop.orders[place].status})),
            ))
        } else if lines.is_empty() {
            let reversed = self.shop.reverse(place).map(|()| json!({"status": "reversed"}));
            Some((path("reverse"), json!({}), reversed))
        } else {
            let line = self.random.random_range(0..lines.len());
            let (count, restock) =
                (self.random.random_range(1..=lines[line].quantity), self.random.random());
            let items = json!([{"sku": lines[line].item.to_string(), "quantity": count}]);
            let refund = self.shop.refund(place, line, count, restock).map(|back| {
                let (wallet, external) =
                    (units(&back, Tender::Wallet), units(&back, Tender::External));
                json!({"amount": back.len(), "wallet": wallet, "external_due": external})
            });
            Some((path("refunds"), json!({"items": items, "restock": restock}), refund))
        }
    }

    fn step(&mut self, who: usize) -> Option<Step> {
        let amount = self.random.random_range(1..60);
        let seconds = if self.random.random() { self.random.random_range(1..25) } else { 0 };
        Some(match self.random.random_range(0..16) {
            0 => {
                self.shop.grant(who, 2 * amount, None);
                ("grants".into(), json!({"amount": 2 * amount}), Ok(json!({})))
            }
            1 => {
                let (card, amount) = (self.recent(self.cards.len(), 1).pop()?, amount / 3 + 1);
                let claimed =
                    self.shop.claim(who, card, amount).map(|()| json!({"amount": amount}));
                let body = json!({"code": self.cards[card].code, "amount": amount});
                ("gift-card-claims".into(), body, claimed)
            }
            2..=5 => {
                let code = self.recent(self.codes.len(), 1).pop()?;
                let order = Order { who, codes: vec![code], ..Order::default() };
                let redeemed =
                    self.shop.redeem(order, amount, seconds).map(|it| json!({"discount": it}));
                let body =
                    json!({"code": self.codes[code], "total": amount, "reserve_for": seconds});
                ("redemptions".into(), body, redeemed)
            }
            6..=9 => self.buy(who, seconds),
            _ => self.follow_up(who, seconds)?,
        })
    }

    /// One customer's commands share a lock, so they are decided in order.
    async fn run_batch(&mut self, batch: usize) -> Vec<&'static str> {
        let (who, mut requests, mut expected) = (self.random.random_range(0..3), vec![], vec![]);
        while requests.len() <= batch % 10 {
            let before = self.shop.clone();
            let Some((path, body, outcome)) = self.step(who) else { continue };
            if outcome.is_err() {
                self.shop = before;
            }
            let (url, key) =
                (format!("/v1/customers/{who}/{path}"), format!("{batch}-{}", requests.len()));
            requests.push(json!({"path": url, "idempotency_key": key, "body": body}));
            expected.push((path, outcome));
        }
        let reply = self.tenant.post("batch", json!({"requests": requests})).await.ok();
        let check = |(response, (path, outcome)): (&Value, (String, Outcome<Value>))| {
            let body = &response["body"];
            assert_eq!(
                body["code"].as_str(),
                outcome.clone().err(),
                "{path} in {requests:?}: {body}"
            );
            if outcome.is_ok() && ["redemptions", "purchases"].contains(&&*path) {
                self.orders.push(body["id"].text().into());
            }
            outcome.map(|expected| body.assert_contains(expected)).err().unwrap_or("ok")
        };
        reply["responses"].items().iter().zip(expected).map(check).collect()
    }

    async fn compare(&self) {
        let (tenant, shop) = (&self.tenant, &self.shop);
        let listed =
            join_all(["coupons", "gift-cards", "items"].map(|path| tenant.list(path))).await;
        let shown = |path: &str| {
            listed.iter().flatten().find(|it| path.ends_with(it["id"].text())).unwrap()
        };
        for (n, path) in self.coupons.iter().enumerate() {
            shown(path).assert_contains(
                json!({"uses": shop.uses(CONFIRMED, n), "reserved": shop.uses(RESERVED, n)}),
            );
        }
        for (n, card) in self.cards.iter().enumerate() {
            shown(&card.path).assert_contains(
                json!({"available": if shop.is_open(n) { shop.on_card(n) } else { 0 }}),
            );
        }
        for item in &listed[2] {
            let n = item["sku"].text().parse().unwrap();
            item.assert_contains(
                json!({"stock": shop.in_stock(n), "reserved": shop.taken(RESERVED, n)}),
            );
        }
        for (who, wallet) in shop.wallets.iter().enumerate() {
            let expected = json!({"available": wallet.available(), "held": wallet.held()});
            tenant.customer(&who.to_string()).wallet().await.assert_contains(expected);
        }
    }
}

/// Returns the outcomes that occurred.
async fn run_sequence(tenant: Client, seed: u64) -> Vec<&'static str> {
    let (shop, coupons, codes, cards, orders) = Default::default();
    let random = StdRng::seed_from_u64(seed);
    let mut fixture = ShopFixture { tenant, random, shop, coupons, codes, cards, orders };
    fixture.tenant.set_clock(START).await;
    for (sku, price) in [7, 13, 20].into_iter().enumerate() {
        fixture.tenant.item(&sku.to_string(), price, Some(8)).await;
        fixture.shop.items.push(Item { price, supplied: 8 });
        fixture.add_coupon().await;
        fixture.add_card().await;
    }
    let mut outcomes = Vec::new();
    for batch in 0..BATCHES {
        outcomes.extend(fixture.run_batch(batch).await);
        (0..fixture.random.random_range(0..5)).for_each(|_| fixture.shop.tick());
        fixture.tenant.set_clock(&at(fixture.shop.now())).await;
        fixture.manage().await;
        if batch % 3 == 0 {
            fixture.compare().await;
        }
    }
    outcomes
}

#[tokio::test]
async fn coupons_cards_and_purchases_behave_as_the_model_does() {
    let app = App::start().await;
    let games = (0..SEEDS).map(|seed| run_sequence(app.tenant(&format!("seed-{seed}")), seed));
    let outcomes: BTreeSet<_> = join_all(games).await.into_iter().flatten().collect();
    let all = "ok coupon_already_redeemed coupon_exhausted coupon_expired
               coupon_not_applicable gift_card_closed gift_card_exhausted insufficient_funds
               not_confirmed out_of_stock refund_exceeds_purchase reservation_closed";
    assert_eq!(outcomes, all.split_whitespace().collect());
}
