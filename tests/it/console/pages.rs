use std::collections::BTreeSet;

use super::*;

/// The page as it is read, without its markup.
fn strip_markup(page: &str) -> String {
    let texts = find_all_between(page, ">", "<").into_iter().flat_map(str::split_whitespace);
    texts.collect::<Vec<_>>().join(" ")
}

/// Follows one link of each shape from the overview on, and returns the paths that it saw.
async fn crawl(operator: &Operator) -> BTreeSet<String> {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec!["/console".to_owned()]);
    while let Some(address) = waiting.pop() {
        let (path, query) = address.split_once('?').unwrap_or((&address, ""));
        let path = path.split('/').map(|part| if part.len() == 36 { "ID" } else { part });
        let last_name = query.rsplit('&').next().and_then(|pair| pair.split('=').next());
        if seen.insert((path.collect::<Vec<_>>().join("/"), last_name.map(String::from))) {
            let page = operator.page(&address).await;
            let links = find_all_between(&page, "href=\"", "\"").into_iter();
            waiting.extend(
                links.filter(|it| it.starts_with("/console")).map(|it| it.replace("&amp;", "&")),
            );
        }
    }
    seen.into_iter().map(|(path, _)| path).collect()
}

#[tokio::test]
async fn every_link_works_in_a_new_tenant_for_every_role() {
    let app = App::start().await;
    for role in ["viewer", "support", "admin"] {
        let paths = crawl(&Operator::create(&app, role).await).await;
        assert!(paths.contains("/console/jobs"));
        assert_eq!(paths.contains("/console/audit"), role == "admin");
    }
}

#[tokio::test]
async fn the_demo_fills_every_page_and_its_charts_agree_with_its_ledger() {
    let app = App::start().await;
    let printed = app.service.succeed(&["demo"]).unwrap();
    let link = find_all_between(&printed, "http://127.0.0.1:8080/console", "\n")[0];
    let admin = Operator::after(&app, &use_link(&app, link, PASSWORD).await).await;
    let paths = crawl(&admin).await;
    for page in [
        "customers/view",
        "coupons/ID",
        "gift-cards/ID",
        "payments/sources/ID",
        "webhooks/ID",
        "jobs/ID",
    ] {
        assert!(paths.contains(&format!("/console/{page}")), "{page} is not in {paths:?}");
    }

    let differences = "(
        SELECT floor(extract(epoch FROM effective_at) / 86400) AS day, sum(abs(amount)) AS booked,
               CASE kind WHEN 'grant' THEN 'granted' WHEN 'spend' THEN 'spent' ELSE 'expired' END AS measure
        FROM entries WHERE kind IN ('grant', 'spend', 'expiry') GROUP BY 1, 3
    ) AS ledger FULL JOIN (SELECT * FROM daily_totals WHERE measure <> 'refused') AS totals
    USING (day, measure) WHERE booked IS DISTINCT FROM total";
    wait_until("the totals match", async || app.database.count(differences).await == 0).await;
    let overview = strip_markup(&admin.page("/console").await);
    assert!(
        overview.contains("Insufficient funds") && overview.contains("to review"),
        "{overview}"
    );
}

#[tokio::test]
async fn a_customers_page_says_where_the_credit_went() {
    let app = App::start().await;
    let (viewer, team) = (Operator::create(&app, "viewer").await, app.customer("team-1"));
    team.post("grants", json!({"amount": 1500, "expires_at": "2030-01-10T00:00:00Z"})).await.ok();
    let spend = team
        .post("spends", json!({"amount": 300, "member": "m-1", "reason": "a render"}))
        .await
        .id();
    team.post("transfers", json!({"to": "team-2", "amount": 200})).await.ok();
    app.set_clock("2030-01-20T00:00:00Z").await;
    team.post(&format!("spends/{spend}/refunds"), json!({"amount": 50})).await.ok();

    let page = strip_markup(&viewer.page("/console/customers/view?id=team-1").await);
    let went = "Granted +1,500 Refunded +50 Spent −300 Sent to others −200 Expired −1,050";
    let expected_texts = [
        "Spent by m-1 a render",
        "Sent to team-2",
        "Unused credit expired 10 Jan 2030, 00:00 −1,000",
    ];
    for expected in expected_texts.into_iter().chain([went]) {
        assert!(page.contains(expected), "{expected:?} is not in {page}");
    }
    assert!(!page.contains("Grant credit"));
    // The refund lapsed at once, with no event of its own, and what was sent expired too.
    let shown = async || strip_markup(&viewer.page("/console").await).contains("Expired 1,250");
    wait_until("the overview has every expiry", shown).await;
}

#[tokio::test]
async fn a_customer_is_found_by_id_email_reference_or_payment() {
    let app = App::start().await;
    let (viewer, team) = (Operator::create(&app, "viewer").await, app.customer("team%2F1"));
    app.customer("other").grant(1).await;
    team.put("", json!({"email": "billing@example.com"})).await.ok();
    team.post("grants", json!({"amount": 5, "reference": "invoice 7"})).await.ok();
    let source = json!({"provider": "stripe", "secrets": ["whsec_test"]});
    let source = app.post("webhook-sources", source).await.id();
    let order = json!({"source": source, "amount": 5, "price": {"amount": 500, "currency": "usd"}});
    let order = team.post("orders", order).await.id();
    team.post(&format!("orders/{order}/fulfil"), json!({"payment": "pi_123"})).await.ok();

    let search = |text| viewer.get("/console/customers").query(&encoded(&[("q", text)]));
    assert_eq!(search(" team/1 ").await.headers["location"], "/console/customers/view?id=team%2F1");
    for text in ["BILLING@example", "invoice 7", "pi_123", &order] {
        let page = search(text).await.text;
        assert!(page.contains(">team/1<") && !page.contains(">other<"), "{text}");
    }
    assert!(search("nobody").await.text.contains("Nobody matches"));
    viewer.get("/console/coupons/unknown").await.alerts(404, "Nothing has this id");
}

#[tokio::test]
async fn refusal_counts_are_saved_at_shutdown() {
    let mut app = App::start().await;
    app.customer("team-1").spend(1).await.assert_error(402, "insufficient_funds");
    assert!(app.instances[0].end(Signal::TERM).unwrap().success());
    let saved = "daily_totals WHERE subject = 'insufficient_funds' AND total = 1";
    assert_eq!(app.database.count(saved).await, 1);
}
