//! Races for one account, one acceptance and one vote.

use anyhow::Result;
use serde_json::{Value, json};

use super::{EffectCounter, RaceResult, RaceRun, Request};

/// An address of the run's own, and a password that nobody keeps.
fn generate_credentials(email: &str) -> Value {
    json!({"email": email, "password": format!("{:032x}", rand::random::<u128>())})
}

fn build_email(race_run: &RaceRun) -> String {
    format!("{}@example.com", race_run.name)
}

pub async fn sign_up(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let variants = [build_email(race_run), build_email(race_run).to_uppercase()];
    let users = EffectCounter::of(format!("/v1/users?email={}", variants[0]), "/data");
    let sign_up = |client_index: usize| {
        Request::post(
            "/v1/users".into(),
            generate_credentials(variants[client_index / 2 % 2].as_str()),
        )
    };
    race_run.race(1, users, sign_up).await
}

pub async fn invitation(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let credentials = generate_credentials(&build_email(race_run));
    race_run.call(Request::post("/v1/users".into(), credentials.clone())).await?;
    let sign_in = Request::post("/v1/sessions".into(), credentials).without_key();
    let bearer = Some(race_run.call(sign_in).await?.text("token")?);
    let invited = race_run
        .call(race_run.post("invitations", json!({"email": build_email(race_run)})))
        .await?;

    let body = json!({"token": invited.text("token")?});
    let accept = |_| Request::post("/v1/invitations/accept".into(), body.clone());
    let members = EffectCounter::of(race_run.path("members"), "/data");
    race_run
        .race(1, members, |client_index| Request { bearer: bearer.clone(), ..accept(client_index) })
        .await
}

/// Half the clients are one customer, and the others a customer each.
pub async fn vote(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let voter =
        |client_index: usize| if (client_index / 2).is_multiple_of(2) { 0 } else { client_index };
    let expected = 1
        + (0..race_run.concurrency).filter(|client_index| voter(*client_index) != 0).count() as i64;
    let subject = format!("votes/{}", race_run.name);
    let vote = |client_index| {
        Request::put(race_run.path_for_client(voter(client_index), &subject), json!({}))
    };
    let tally = EffectCounter::of(format!("/v1/{subject}"), "/count");
    Ok(race_run.race(expected, tally, vote).await?.count_from_stored())
}
