//! Coupon codes in bulk, and coupons in the exports.

use std::collections::BTreeSet;

use super::*;
use crate::coupons::credit;

#[tokio::test]
async fn more_than_a_thousand_codes_are_made_by_a_job() {
    let app = App::start().await;
    let path = app.coupon("OWN", credit(5), json!({})).await + "/codes";
    assert_eq!(app.post(&path, json!({"count": 1000})).await.status, 201);
    let job = Job::start(&app, app.post(&path, json!({"count": 2500, "prefix": "FAIR"}))).await;
    job.wait_for_status("completed")
        .await
        .assert_contains(json!({"kind": "generate_codes", "done": 2500}));
    let made: BTreeSet<_> = job.rows().await.iter().map(|row| row["code"].clone()).collect();
    assert_eq!(made.len(), 2500);
    app.customer("a").redeem(made.last().unwrap()).await.ok();

    let codes = exported(&app, json!({"kind": "codes"})).await;
    let rows = codes.rows().await;
    assert_eq!(
        (rows.len(), rows.iter().filter(|row| made.contains(&row["code"])).count()),
        (3501, 2500)
    );
    assert_eq!(rows.iter().filter(|row| row["uses"] == "1").count(), 1);
    assert!(!app.database.dump().contains(made.first().unwrap()));

    let reader = app.post("keys", json!({"role": "read"})).await.ok();
    for Job { path, .. } in [job, codes] {
        let job = Job { client: app.with_key(reader["api_key"].text()), path };
        job.download().await.assert_error(403, "forbidden");
    }
    let nowhere = format!("coupons/{}/codes", uuid::Uuid::nil());
    app.post(&nowhere, json!({"count": 2500})).await.assert_error(404, "not_found");
}

#[tokio::test]
async fn imported_codes_can_be_redeemed_and_their_redemptions_exported() {
    let app = App::start().await;
    let coupon = app.coupon("OWN", credit(5), json!({})).await.replace("/v1/coupons/", "");
    app.coupon("TAKEN", credit(1), json!({})).await;
    let send = async |file: &str| {
        let request = app.post(&format!("imports?kind=codes&coupon={coupon}"), json!({}));
        Job::start(&app, request.bytes(file)).await
    };
    let job = send("Code,Max uses\nab-1,\ntaken,1\nAB 1,2\n").await;
    job.wait_for_status("failed").await;
    json!(job.rows().await).assert_contains(json!([{"row": "3", "column": "code"}, {"row": "4"}]));
    let counts = json!({"counts": {"applied": 2, "skipped": 1}});
    send("code\nab-1\ncd-2\nAB 1\n")
        .await
        .wait_for_status("completed")
        .await
        .assert_contains(counts);

    let job = send("above-1\ncode\nbelow-1\n").await;
    let reason = job.wait_for_status("failed").await["reason"].clone();
    assert!(reason.text().starts_with("row 1"), "{reason}");

    let redemption = app.customer("a").redeem("ab1").await.id();
    assert_ne!(app.customer("b").redeem("ab1").await.outcome(), "ok");
    json!(exported(&app, json!({"kind": "redemptions"})).await.rows().await).assert_contains(json!([{
        "id": redemption, "coupon": coupon, "customer": "a", "status": "confirmed", "credit": "5",
    }]));
    assert!(
        exported(&app, json!({"kind": "redemptions", "to": START})).await.rows().await.is_empty()
    );
}

#[tokio::test]
async fn a_cancelled_run_of_codes_lists_what_it_made_and_resumes_with_the_rest() {
    let app = App::start().await;
    let cancel = "CREATE FUNCTION cancel() RETURNS trigger LANGUAGE plpgsql AS $$
                  BEGIN NEW.status = 'cancelling'; RETURN NEW; END $$;
                  CREATE TRIGGER cancel BEFORE UPDATE ON jobs FOR EACH ROW
                  WHEN (OLD.progress->>'done' = '0' AND NEW.progress->>'done' = '1000')
                  EXECUTE FUNCTION cancel()";
    app.database.run(cancel).await;
    let path = app.coupon("OWN", credit(5), json!({})).await + "/codes";
    let job = Job::start(&app, app.post(&path, json!({"count": 2500}))).await;
    let made = async || (job.rows().await.len(), app.database.count("coupon_codes").await - 1);
    job.wait_for_status("cancelled").await;
    assert_eq!(made().await, (1000, 1000));
    job.build_action_request("resume").await.ok();
    job.wait_for_status("completed").await;
    assert_eq!(made().await, (2500, 2500));
}
