//! What the backend writes or limits stays out of a user's reach.

use super::*;

#[tokio::test]
async fn a_user_reads_no_reason_or_metadata() {
    let app = App::start().await;
    let user = Person::new(&app, "member").await;
    let backend = app.customer(&user.customer);
    let notes = json!({"reason": "internal-note", "metadata": {"risk": "internal-note"}});
    let create = async |path: &str, body| {
        format!("{path}/{}", backend.post(path, with(body, notes.clone())).await.id())
    };
    let invitation = create("invitations", json!({"email": email("friend")})).await;
    let mut paths = vec![invitation.clone(), "wallets/credits/entries".into()];
    for collection in ["grants", "spends", "holds"] {
        let amount = if collection == "grants" { 10 } else { 1 };
        paths.extend([create(collection, json!({"amount": amount})).await, collection.into()]);
    }

    for path in paths {
        assert!(backend.get(&path).await.text.contains("internal-note"), "{path}");
        assert!(!user.get(&path).await.ok().to_string().contains("internal-note"), "{path}");
    }
    assert!(!user.delete(&invitation).await.ok().to_string().contains("internal-note"));
    let own_spend = user.post("spends", json!({"amount": 1, "reason": "a render"})).await.ok();
    own_spend.assert_contains(json!({"reason": "a render"}));
}

#[tokio::test]
async fn a_capped_member_cannot_invite() {
    let app = App::start().await;
    let (team, user) = (app.customer("team-1"), Person::new(&app, "member").await);
    let member = user.join(&team).await;
    let set_caps = |caps| team.put(&format!("members/{}", user.id), json!({"caps": caps}));

    set_caps(json!([{"max": 5, "period": "day"}])).await.ok();
    invite(&member, "second-account").await.assert_error(403, "forbidden");
    set_caps(json!([])).await.ok();
    invite(&member, "second-account").await.ok();
}
