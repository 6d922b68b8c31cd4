//! An instance's peak resident size when every row has 8 kB of metadata.

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpSocket;

use super::jobs;
use crate::bench::{Bench, Deployment};

const GRANTS: &str = "/v1/customers/team-1/grants";
const EXPORT_ROW_COUNT: usize = 34_000;
const CLIENT_COUNT: usize = 80;
/// More pages than the kernel buffers for one connection.
const PIPELINED_REQUEST_COUNT: usize = 8;
const MEMORY_CAP_MB: f64 = 250.0;

/// Restarts the instance after writing the rows, so that its peak excludes that.
async fn deploy_with_large_rows(bench: &Bench, row_count: usize) -> Result<Deployment> {
    let mut deployment = bench.deploy(1).await?;
    let body = json!({"amount": 1, "metadata": {"padding": "x".repeat(8000)}}).to_string();
    deployment.target.bulk(row_count, |_| (GRANTS.into(), &body)).await?;
    deployment.instances[0] = deployment.service.serve()?;
    deployment.target.addresses = vec![deployment.instances[0].address];
    Ok(deployment)
}

async fn report_peak(bench: &Bench, deployment: Deployment, workload: &str) -> Result<()> {
    let peak = deployment.instances[0].peak_megabytes().unwrap_or_default();
    bench.report.note(format_args!("{workload}, with 8 kB of metadata a row: peak {peak:.0} MB"));
    ensure!(peak < MEMORY_CAP_MB, "memory passed {MEMORY_CAP_MB} MB");
    deployment.finish().await
}

pub async fn measure_export(bench: &mut Bench) -> Result<()> {
    let row_count = bench.size(EXPORT_ROW_COUNT);
    let deployment = deploy_with_large_rows(bench, row_count).await?;
    let path = jobs::start(&deployment.target, "POST /v1/exports", r#"{"kind":"entries"}"#).await?;
    let job = jobs::until(&deployment.target, &path, |job| job["status"] == "completed").await?;
    ensure!(job["counts"]["rows"] == row_count, "the export omitted rows: {job}");
    report_peak(bench, deployment, &format!("An export of {row_count} entries")).await
}

pub async fn measure_unread_pages(bench: &mut Bench) -> Result<()> {
    let deployment = deploy_with_large_rows(bench, bench.size(1000)).await?;
    let (address, key) = (deployment.target.addresses[0], &deployment.target.key);
    let request = format!(
        "GET {GRANTS}?limit=1000 HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {key}\r\n\r\n"
    );
    let open_client = async |_| {
        let socket = TcpSocket::new_v4()?;
        socket.set_recv_buffer_size(4096)?;
        let mut stream = socket.connect(address).await?;
        stream.write_all(request.repeat(PIPELINED_REQUEST_COUNT).as_bytes()).await?;
        stream.peek(&mut [0]).await?;
        anyhow::Ok(stream)
    };
    let _streams = try_join_all((0..CLIENT_COUNT).map(open_client)).await?;
    tokio::time::sleep(bench.duration).await;
    let workload = format!("{CLIENT_COUNT} clients that do not read pages of 1000");
    report_peak(bench, deployment, &workload).await
}
