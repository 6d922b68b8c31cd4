//! A small batch holds no lock between its load and its write. Whatever commits in between must
//! give the result of a serial order.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::faults::commits::behind_a_proxy;
use crate::harness::*;
use crate::plans::quota;

const ROUND_COUNT: usize = 36;
const OPEN_WORK: &str = "pg_locks JOIN pg_stat_activity USING (pid)
    WHERE datname = current_database() AND locktype = 'advisory'
      AND state LIKE 'idle in transaction%'";

fn is_optimistic_write(statement: &str) -> bool {
    statement.contains("lock_unchanged_customers") && statement.contains("INSERT INTO responses")
}

fn format_day(day: usize) -> String {
    format!("2030-01-{day:02}T00:00:00Z")
}

/// The request that is paused before its write.
fn build_paused_request(team: &Client, kind: usize, amount: i64) -> Request {
    match kind % 3 {
        0 => team.post("spends", json!({"amount": amount, "member": "member-1"})),
        1 => team.post("holds", json!({"amount": amount, "member": "member-1"})),
        _ => team.calls(amount),
    }
}

/// The request that commits meanwhile. `day` is where the test clock stands.
fn build_overtaking_request(admin: &Client, kind: usize, amount: i64, day: usize) -> Request {
    let team = admin.customer("team-1");
    match kind {
        0 => admin
            .put("plans/free", json!({"default": true, "limits": {"calls": quota(amount, "day")}})),
        1 => team.put("wallets/credits", json!({"frozen": amount % 3 == 0, "low_balance": amount})),
        2 => team.put("members/member-1", json!({"caps": [{"max": amount, "period": "day"}]})),
        3 => admin.put("clock", json!({"now": format_day(day + 1)})),
        4 => team.post("grants", json!({"amount": 9 * amount, "expires_at": format_day(day + 1)})),
        // Too many commands for the optimistic path.
        _ => {
            let spend = |_| {
                let key = rand::random::<u64>().to_string();
                json!({"path": "/v1/customers/team-1/spends", "idempotency_key": key, "body": {"amount": 1}})
            };
            admin.post("batch", json!({"requests": (0..20).map(spend).collect::<Value>()})).key("")
        }
    }
}

fn summarize_response(response: &Reply) -> Value {
    let figures = ["code", "available", "used", "remaining"].map(|field| &response.body[field]);
    json!([response.status, figures])
}

#[tokio::test]
async fn a_commit_between_load_and_write_gives_the_serial_result() {
    let (app, proxy) = behind_a_proxy().await;
    // This tenant gets the same requests one after the other.
    let serial = app.tenant("serial");
    serial.set_clock(START).await;
    for admin in [&*app, &serial] {
        admin.default_plan(json!({"limits": {"calls": quota(20, "day")}})).await;
        admin.customer("team-1").grant(300).await;
    }

    let (mut random, mut day) = (StdRng::seed_from_u64(7), 1);
    let (team, serial_team) = (app.customer("team-1"), serial.customer("team-1"));
    for round in 0..ROUND_COUNT {
        let (paused_kind, overtaking_kind) = (round / 6, round % 6);
        let (amount, other_amount) = (random.random_range(5..15), random.random_range(1..20));
        let pause = proxy.pause_before(is_optimistic_write);
        let paused = build_paused_request(&team, paused_kind, amount).on(0).spawn();
        let pause = pause.await.unwrap();
        wait_until("no lock is held", async || app.database.count(OPEN_WORK).await == 0).await;
        for admin in [&*app, &serial] {
            build_overtaking_request(admin, overtaking_kind, other_amount, day).on(1).await.ok();
        }
        day += usize::from(overtaking_kind == 3);
        let expected = build_paused_request(&serial_team, paused_kind, amount).await;
        drop(pause);

        let actual = paused.await.unwrap().unwrap();
        assert_eq!(summarize_response(&actual), summarize_response(&expected), "round {round}");
    }
    let list_amounts = async |team: &Client| {
        let entries = team.entries().await.into_iter();
        entries.map(|entry| json!([entry["amount"], entry["effective_at"]])).collect::<Vec<_>>()
    };
    assert_eq!(list_amounts(&team).await, list_amounts(&serial_team).await);
}
