use super::Fixture;
use crate::harness::*;

const PASSWORD: &str = "a long enough password";

#[tokio::test]
async fn stored_credentials_keep_their_access() {
    let (fixture, app) = Fixture::start().await;
    let get_client = |name| app.with_key(fixture.get_value(name));
    get_client("read_key").get("customers").await.ok();
    get_client("read_key").customer("team").spend(1).await.assert_error(403, "forbidden");
    get_client("revoked_key").get("customers").await.assert_error(401, "unauthenticated");
    get_client("session_token").customer("team").spend(1).await.ok();
    app.post("sessions", json!({"email": "member@example.com", "password": PASSWORD})).await.ok();

    let credentials = json!({"email": "invited@example.com", "password": PASSWORD});
    app.post("users", credentials.clone()).await.ok();
    let invited = app.with_key(app.post("sessions", credentials).await.ok()["token"].text());
    let invitation = json!({"token": fixture.get_value("invitation_token")});
    invited
        .post("invitations/accept", invitation)
        .await
        .ok()
        .assert_contains(json!({"customer": "team"}));

    let (browser, cookie) = (app.with_key(""), fixture.get_value("operator_cookie"));
    let page = browser.get("/console/customers").header("cookie", cookie).await;
    assert!(page.status == 200 && page.text.contains("Example Ltd"), "{}", page.text);
    let (_, query) = fixture.get_value("operator_link").split_once('?').unwrap();
    assert_eq!(browser.get("/console/welcome").query(query).await.status, 200);
}
