//! A month in the life of a made-up image service, played through the API on the test clock.

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::api::{InProcessClient, Problem};
use crate::console;
use crate::deadline::{Deadline, wall_clock};
use crate::domain::values::Timestamp;
use crate::repository::tenants;

const DAYS: i64 = 30;
const TEAMS: i64 = 24;
const HOUR: i64 = 3600;
const INDUSTRIES: [&str; 6] = ["Studio", "Agency", "Labs", "Games", "Press", "Films"];
const WORK: [(&str, i64); 4] =
    [("Thumbnails", 4), ("Image upscale", 12), ("Background removal", 8), ("Video render", 45)];

type DemoResult<T = ()> = Result<T, Problem>;

struct Shop<'a> {
    client: &'a InProcessClient,
    now: Timestamp,
    source: Value,
}

pub async fn simulate_month(client: &InProcessClient) -> DemoResult {
    let end = wall_clock();
    let mut shop = Shop { client, now: end, source: Value::Null };
    let mut random = StdRng::seed_from_u64(1);
    shop.move_clock(end.plus_seconds(-DAYS * 24 * HOUR)).await?;
    shop.configure_tenant().await?;
    for day in 0..DAYS {
        shop.move_clock(shop.now.plus_seconds(12 * HOUR)).await?;
        shop.add_teams(day).await?;
        shop.move_clock(shop.now.plus_seconds(12 * HOUR)).await?;
        shop.simulate_traffic(day, &mut random).await;
        console::flush_error_counts(client.api.app.clone()).await?;
    }
    shop.create_pending_items().await
}

impl Shop<'_> {
    /// In `line`, `C` stands for the team's path.
    async fn send(&self, team: i64, line: &str, body: Value) -> DemoResult<Value> {
        let line = line.replace(" C", &format!(" /v1/customers/team-{team}"));
        self.client.send(&line, &rand::random::<u128>().to_string(), &body).await
    }

    async fn set_up(&self, line: &str, body: Value) -> DemoResult<Value> {
        self.send(0, line, body).await
    }

    async fn move_clock(&mut self, now: Timestamp) -> DemoResult {
        self.now = now;
        // Through its route, each move would be a line of the audit log.
        let deadline = Deadline::after(Duration::from_secs(10));
        let scope = self.client.api.app.scope(self.client.caller.tenant, deadline);
        Ok(tenants::set_clock(scope, now).await.map(drop)?)
    }

    fn in_days(&self, days: i64) -> Timestamp {
        self.now.plus_seconds(days * 24 * HOUR)
    }

    async fn configure_tenant(&mut self) -> DemoResult {
        for (plan, credit, projects, exports) in [("free", 60, 3, 10), ("pro", 400, 20, 200)] {
            let limits = json!({
                "projects": {"type": "count", "max": projects},
                "exports": {"type": "metered", "max": exports, "period": "month"},
            });
            let allowances = json!([{"amount": credit, "period": "week"}]);
            let terms =
                json!({"default": plan == "free", "limits": limits, "allowances": allowances});
            self.set_up(&format!("PUT /v1/plans/{plan}"), terms).await?;
        }
        let coupons = [
            json!({"code": "WELCOME", "max_uses": 20, "benefit": {"type": "credit", "amount": 50}}),
            json!({"code": "LAUNCH", "max_uses": 5, "benefit": {"type": "credit", "amount": 100}}),
            json!({"code": "SPRING20", "max_uses": 1000, "expires_at": self.in_days(60),
                   "benefit": {"type": "percent", "basis_points": 2000}}),
        ];
        for coupon in coupons {
            self.set_up("POST /v1/coupons", coupon).await?;
        }
        let secret = format!("whsec_{:032x}", rand::random::<u128>());
        let source = json!({"provider": "stripe", "name": "Checkout", "secrets": [secret]});
        self.source = self.set_up("POST /v1/webhook-sources", source).await?["id"].take();
        // Disabled, so that a demo sends nothing anywhere.
        let endpoint =
            json!({"url": "https://example.com/events", "types": ["wallet.low"], "enabled": false});
        self.set_up("POST /v1/webhook-endpoints", endpoint).await?;
        self.set_up("POST /v1/keys", json!({"name": "render service", "role": "write"})).await?;
        let support = json!({"name": "support@example.com", "role": "support", "daily_cap": 500});
        self.set_up("POST /v1/operators", support).await.map(drop)
    }

    /// Two teams come on each of the first days.
    fn count_teams(day: i64) -> i64 {
        (2 * day + 2).min(TEAMS)
    }

    async fn add_teams(&self, day: i64) -> DemoResult {
        let known = if day == 0 { 0 } else { Self::count_teams(day - 1) };
        for team in known + 1..=Self::count_teams(day) {
            let name =
                format!("Example {} {team}", INDUSTRIES[(team - 1) as usize % INDUSTRIES.len()]);
            let email = format!("team-{team}@example.com");
            self.send(team, "PUT C", json!({"name": name, "email": email})).await?;
            if team % 3 == 1 {
                self.send(team, "PUT C/plan", json!({"plan": "pro"})).await?;
            }
            for project in 0..=team % 3 {
                self.send(team, &format!("PUT C/resources/projects/p-{project}"), json!({}))
                    .await?;
            }
        }
        if day == 9 {
            let trial = json!({"amount": 900, "reason": "Trial of video renders", "expires_at": self.in_days(4)});
            self.send(1, "POST C/grants", trial).await?;
            self.send(1, "POST C/transfers", json!({"to": "team-2", "amount": 150})).await?;
        }
        if day % 3 == 1 {
            let team = [1, 4, 7][day as usize / 3 % 3];
            self.create_order(team, &[&format!("pi_demo_{day}")]).await?;
        }
        Ok(())
    }

    async fn create_order(&self, team: i64, payments: &[&str]) -> DemoResult {
        let price = json!({"amount": 900, "currency": "usd"});
        let order =
            json!({"source": self.source, "amount": 500, "price": price, "reason": "Credit pack"});
        let order = self.send(team, "POST C/orders", order).await?;
        for payment in payments {
            let line = format!("POST C/orders/{}/fulfil", order["id"].as_str().unwrap_or_default());
            self.send(team, &line, json!({"payment": payment})).await?;
        }
        Ok(())
    }

    /// Some of this is refused, as it would be in life.
    async fn simulate_traffic(&self, day: i64, random: &mut StdRng) {
        let mut requests = Vec::new();
        for team in 1..=Self::count_teams(day) {
            let max_spend_count = if team == 1 {
                9
            } else if team % 3 == 1 {
                5
            } else {
                1
            };
            for _ in 0..random.random_range(0..=max_spend_count) {
                let (reason, amount) = WORK.choose(random).unwrap_or(&WORK[0]);
                let member = format!("member-{}", random.random_range(1..4));
                requests.push((
                    team,
                    "POST C/spends",
                    json!({"amount": amount, "reason": reason, "member": member}),
                ));
            }
            match random.random_range(0..20) {
                0 => requests.push((team, "POST C/redemptions", json!({"code": "WELCOME"}))),
                1 => requests.push((team, "POST C/redemptions", json!({"code": "LAUNCH"}))),
                2..6 => requests.push((
                    team,
                    "POST C/usage",
                    json!({"limit": "exports", "quantity": 2}),
                )),
                _ => {}
            }
        }
        join_all(requests.into_iter().map(|(team, line, body)| self.send(team, line, body))).await;
    }

    /// Leaves something to look at, and to do, on every page.
    async fn create_pending_items(&self) -> DemoResult {
        let support_grant = json!({"amount": 250, "reason": "Sorry for the outage", "expires_at": self.in_days(14)});
        self.send(1, "POST C/grants", support_grant).await?;
        let spend =
            self.send(1, "POST C/spends", json!({"amount": 45, "reason": "Video render"})).await?;
        let refund = format!("POST C/spends/{}/refunds", spend["id"].as_str().unwrap_or_default());
        self.send(1, &refund, json!({"reason": "The render failed"})).await?;
        let hold = json!({"amount": 90, "expires_in": 2 * HOUR, "reason": "Batch of renders"});
        self.send(1, "POST C/holds", hold).await?;

        self.create_order(4, &["pi_demo_paid", "pi_demo_paid_again"]).await?;
        let card =
            json!({"amount": 300, "reason": "Conference prize", "expires_at": self.in_days(365)});
        let card = self.set_up("POST /v1/gift-cards", card).await?;
        self.send(2, "POST C/gift-card-claims", json!({"code": card["code"], "amount": 120}))
            .await?;
        self.set_up("POST /v1/exports?timeout=86400", json!({"kind": "statement"})).await.map(drop)
    }
}
