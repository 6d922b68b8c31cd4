use super::*;
use crate::coupons::credit;
use crate::jobs::Job;
use crate::users::key_with;

const CODE: &str = "SECRETCODE";

#[tokio::test]
async fn only_write_keys_and_admins_read_a_code() {
    let app = App::start().await;
    let coupon = app.coupon(CODE, credit(5), json!({})).await;
    let redemption = app.customer("a").redeem(CODE).await.ok();
    let mut api_paths = Vec::from(
        ["coupons", "events", "jobs", "audit-log", "customers/a/redemptions", "customers/a/grants"]
            .map(String::from),
    );
    api_paths.extend(["", "/codes", "/redemptions"].map(|suffix| format!("{coupon}{suffix}")));
    api_paths.push(format!("codes/{}", redemption["code_id"].text()));
    let mut console_paths = vec!["/console/coupons".into(), coupon.replace("/v1", "/console")];
    for kind in ["codes", "redemptions", "entries"] {
        let export = Job::start(&app, app.post("exports", json!({"kind": kind}))).await;
        export.wait_for_status("completed").await;
        api_paths.push(format!("{}/result", export.path));
        console_paths.push(export.path.replace("/v1/jobs", "/console/results"));
    }
    let count_disclosures = async |requests: Vec<Request>| {
        let responses = join_all(requests.into_iter().map(Request::into_future)).await;
        responses.iter().filter(|response| response.text.contains(CODE)).count()
    };

    for (role, expected) in [("read", 0), ("write", 5), ("admin", 5)] {
        let client = key_with(&app, role).await;
        let requests = api_paths.iter().map(|path| client.get(path)).collect();
        assert_eq!(count_disclosures(requests).await, expected, "{role} key");
    }
    for (role, expected) in [("viewer", 0), ("support", 0), ("admin", 3)] {
        let operator = Operator::create(&app, role).await;
        let requests = console_paths.iter().map(|path| operator.get(path)).collect();
        assert_eq!(count_disclosures(requests).await, expected, "{role} operator");
    }
}
