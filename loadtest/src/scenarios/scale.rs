//! What size does to a spend.

use anyhow::{Result, ensure};

use super::CONNECTIONS;
use super::wallets::{ONE_CREDIT, WALLETS, deploy_funded, fund, spend};
use crate::bench::{Bench, Deployment};
use crate::load::{Caller, Pace};

/// Writes what `$1` spends of one credit from every wallet would have, keys included. Through the
/// API, twenty million would take far longer than the measurement.
const HISTORY: &str = "
    WITH spent AS (
        UPDATE wallets
        SET balance = balance - $1, available = available - $1, sequence = sequence + $1,
            current_grant_remaining = current_grant_remaining - $1
        WHERE current_grant IN (SELECT id FROM grants WHERE expires_at = '2100-01-01Z')
        RETURNING *
    ), booked AS (
        INSERT INTO entries
            (tenant, customer, id, kind, amount, balance_after, effective_at, actor_kind, actor, allocations)
        SELECT tenant, customer, entry_id(spent.id, sequence - later), 'spend', -1, balance + later,
               updated_at, 'key', customer, ARRAY[(current_grant, 1)::allocation]
        FROM (SELECT * FROM spent ORDER BY id) AS spent, generate_series($1 - 1, 0, -1) AS later
    )
    INSERT INTO responses (tenant, customer, key, request, created_at, status, body)
    SELECT tenant, customer, (left(customer::text, 8) || substr(gen_random_uuid()::text, 9))::uuid,
           customer, now(), 201, (SELECT body FROM responses LIMIT 1)
    FROM (SELECT tenant, customer FROM spent ORDER BY customer) AS spent, generate_series(1, $1)";

/// Gives each wallet that `fund` made a past of this many spends.
pub async fn add_history(deployment: &Deployment, spends: usize) -> Result<()> {
    deployment.sql.batch_execute("SET work_mem = '1GB'").await?;
    deployment.sql.execute(&HISTORY.replace("$1", "$1::bigint"), &[&(spends as i64)]).await?;
    deployment.sql.batch_execute("VACUUM ANALYZE").await?;
    Ok(deployment.sql.batch_execute("CHECKPOINT").await?)
}

/// The baseline here is the same spends on fresh tables: the mean of a run before and one after.
pub async fn big(bench: &mut Bench) -> Result<()> {
    let (few, all) = (bench.size(WALLETS), bench.size(1_000_000));
    let big = deploy_funded(bench, 1, all).await?;
    add_history(&big, 18).await?;

    let rate_when_fresh = async || {
        let fresh = bench.deploy_in("fresh", 1, |service| service).await?;
        fund(&fresh.target, few).await?;
        let run = spend(&fresh.target, few, CONNECTIONS, Pace::For(bench.duration)).await?;
        fresh.finish().await.map(|()| run.rate())
    };
    let before = rate_when_fresh().await?;
    let run = spend(&big.target, all, CONNECTIONS, Pace::For(3 * bench.duration)).await?;
    ensure!(run.failures.is_empty(), "refused {:?}", run.failures);
    let fresh = before.midpoint(rate_when_fresh().await?);
    let name = "Spends over 1,000,000 wallets with 20,000,000 entries and keys";
    bench.report.row(name, &run, Some(fresh), big.instances[0].peak_megabytes());
    big.finish().await
}

/// One connection, so that each spend bears the whole cost of loading its wallet.
pub async fn deep(bench: &mut Bench) -> Result<()> {
    let deployment = deploy_funded(bench, 1, 1).await?;
    let (target, pace) = (&deployment.target, Pace::For(bench.duration));
    add_history(&deployment, bench.size(1_000_000)).await?;
    fund(target, 3).await?;
    let lot = r#"{"amount":1000000,"expires_at":"2099-01-01T00:00:00Z"}"#;
    target.bulk(bench.size(5000), |_| ("/v1/customers/team-1/grants".into(), lot)).await?;

    let time = async |who: usize| {
        let line = format!("POST /v1/customers/team-{who}/spends");
        let turn = async |caller: &mut Caller, _| caller.send(&line, ONE_CREDIT).await.map(drop);
        target.drive(1, pace, turn).await
    };
    let fresh = time(2).await?.rate();
    for (who, name) in
        ["A wallet of 1,000,000 entries", "A wallet of 5,000 live grants"].iter().enumerate()
    {
        bench.report.row(name, &time(who).await?, Some(fresh), None);
    }
    deployment.finish().await
}
