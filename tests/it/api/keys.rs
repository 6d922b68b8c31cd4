use crate::harness::*;

#[tokio::test]
async fn a_revoked_key_stops_on_every_instance() {
    let app = App::pair().await;
    let made = app.post("keys", json!({"role": "read"})).await.ok();
    let read = app.with_key(made["api_key"].text()).get("assets");
    assert_outcomes(&race(2, |n| read.clone().on(n)).await, &[("ok", 2)]);

    app.delete(&format!("keys/{}", made["id"].text())).on(0).await.ok();
    let revoked = std::time::Instant::now();
    read.clone().on(0).await.assert_error(401, "unauthenticated");
    wait_until("the other instance refuses it", async || {
        let is_overdue = revoked.elapsed().as_secs() >= 5;
        let is_refused = read.clone().on(1).await.status == 401;
        assert!(is_refused || !is_overdue, "a key worked 5 s after it was revoked");
        is_refused
    })
    .await;
}

#[tokio::test]
async fn a_keys_secret_is_shown_once_and_the_last_admin_key_stays() {
    let app = App::start().await;
    let keys = app.list("keys").await;
    assert!(!keys[0].to_string().contains(&app.key));
    assert_eq!(app.delete(&format!("keys/{}", keys[0]["id"].text())).await.status, 409);
    let reply = app.with_key("").get("keys").await;
    reply.assert_error(401, "unauthenticated");
    assert_eq!(reply.headers["www-authenticate"], "Bearer");
}
