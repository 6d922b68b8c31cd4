//! What scenarios are run with: a cluster, fresh deployments on it, and the baselines.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use loadtest::{Cluster, Instance, Service};

use crate::baseline::Baseline;
use crate::load::{Measured, Target};
use crate::report::Report;
use crate::scenarios::{self, Scenario};

/// How many numbers of clients a baseline is run with again, once all have been tried.
const CONTENDERS: usize = 2;

#[derive(clap::Args)]
#[group(id = "bench")]
pub struct Options {
    /// Which to run [default: the quick ones]
    #[arg(value_parser = scenarios::names())]
    scenarios: Vec<String>,
    /// How long each measurement lasts
    #[arg(long, default_value_t = 10, value_parser = 1..=600)]
    seconds: i64,
    /// Run them this many times, and end with each one's median round
    #[arg(long, default_value_t = 1, value_parser = 1..=25)]
    rounds: i64,
    /// Another build to run each scenario with, by turns, and to compare with
    #[arg(long)]
    against: Option<PathBuf>,
    /// Use a hundredth of the data, to see that a scenario works
    #[arg(long)]
    small: bool,
    /// Draw the ratios in this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
}

pub struct Bench {
    pub cluster: Cluster,
    pub duration: Duration,
    pub report: Report,
    binary: PathBuf,
    small: bool,
    /// The numbers of clients that have given each baseline its best rates.
    contenders: HashMap<Baseline, Vec<usize>>,
}

pub async fn run(options: Options, binary: PathBuf) -> Result<()> {
    let mut bench = Bench {
        cluster: Cluster::start(&[]).await?,
        duration: Duration::from_secs(options.seconds as u64),
        report: Report::start(),
        binary: binary.clone(),
        small: options.small,
        contenders: HashMap::new(),
    };
    bench.warm_up().await?;
    let mut builds = vec![(binary, false)];
    builds.extend(options.against.map(|reference| (reference, true)));
    for _ in 0..options.rounds {
        // Each build goes first in every other round.
        builds.reverse();
        for Scenario { name, is_quick, run } in scenarios::ALL {
            let is_named = options.scenarios.iter().any(|chosen| chosen == name);
            if is_named || (*is_quick && options.scenarios.is_empty()) {
                for build in &builds {
                    (bench.binary, bench.report.is_reference) = build.clone();
                    run(&mut bench).await?;
                }
            }
        }
    }
    if options.rounds > 1 {
        bench.report.print_medians();
    }
    bench.report.print_comparison();
    println!("\nEvery ledger was verified.");
    options.chart.map_or(Ok(()), |path| Ok(std::fs::write(path, bench.report.chart())?))
}

/// A fresh database, with instances at their default settings and one tenant.
pub struct Deployment {
    pub service: Service,
    pub instances: Vec<Instance>,
    pub target: Target,
    /// A superuser's session.
    pub sql: tokio_postgres::Client,
}

impl Bench {
    pub const DATABASE: &str = "bench";

    /// `full`, or a hundredth of it under `--small`.
    pub fn size(&self, full: usize) -> usize {
        if self.small { full.div_ceil(100) } else { full }
    }

    /// Has the server fill its buffers and make its log files, as one that has run for a while has.
    /// Otherwise the first workload would pay for that, and its baseline would not.
    async fn warm_up(&self) -> Result<()> {
        let (session, rows) = (self.cluster.connect("postgres").await?, self.size(500_000));
        let fill =
            format!("INSERT INTO filler SELECT repeat('x', 1000) FROM generate_series(1, {rows})");
        for script in ["CREATE TABLE filler (text text)", &fill, "DROP TABLE filler", "CHECKPOINT"]
        {
            session.batch_execute(script).await?;
        }
        Ok(())
    }

    /// The best rate over the numbers of clients. A shared machine's speed wanders, so it is
    /// measured afresh beside each workload.
    pub async fn baseline(&mut self, baseline: Baseline) -> Result<f64> {
        let contenders = self.contenders.entry(baseline).or_insert_with(|| baseline.clients());
        let (seconds, mut rates) = (self.duration.as_secs().div_ceil(2), Vec::new());
        for clients in contenders.iter() {
            rates.push((*clients, baseline.measure(&self.cluster, *clients, seconds).await?));
        }
        rates.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        *contenders = rates.iter().take(CONTENDERS).map(|(clients, _)| *clients).collect();
        Ok(rates[0].1)
    }

    pub async fn deploy(&self, instances: usize) -> Result<Deployment> {
        self.deploy_with(instances, |service| service).await
    }

    pub async fn deploy_with(
        &self,
        instances: usize,
        configure: impl FnOnce(Service) -> Service,
    ) -> Result<Deployment> {
        self.deploy_in(Self::DATABASE, instances, configure).await
    }

    /// Replaces the database of this name.
    pub async fn deploy_in(
        &self,
        name: &str,
        instances: usize,
        configure: impl FnOnce(Service) -> Service,
    ) -> Result<Deployment> {
        let maker = self.cluster.connect("postgres").await?;
        maker.batch_execute(&format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)")).await?;
        maker.batch_execute(&format!("CREATE DATABASE {name}")).await?;
        let service = configure(Service::new(&self.binary, &self.cluster.url(name)));
        let key = service.create_tenant("bench", false)?;
        let instances = (0..instances).map(|_| service.serve()).collect::<Result<Vec<_>>>()?;
        let target = Target { addresses: instances.iter().map(|it| it.address).collect(), key };
        Ok(Deployment { service, instances, target, sql: self.cluster.connect(name).await? })
    }

    /// Stops the deployment, verifies its ledger, and reports it beside a baseline.
    pub async fn stop_and_report(
        &mut self,
        workload: &str,
        deployment: Deployment,
        measured: &Measured,
        baseline: Baseline,
    ) -> Result<()> {
        ensure!(measured.failures.is_empty(), "{workload}: refused {:?}", measured.failures);
        let megabytes = deployment.instances[0].peak_megabytes();
        deployment.finish().await?;
        let baseline = match self.report.is_reference {
            true => None,
            false => Some(self.baseline(baseline).await?),
        };
        self.report.row(workload, measured, baseline, megabytes);
        Ok(())
    }
}

impl Deployment {
    /// Fails unless every invariant holds.
    pub async fn finish(self) -> Result<()> {
        drop(self.instances);
        self.service.verify()?;
        // Otherwise autovacuum would get to this one's tables while the next is measured.
        Ok(self.sql.batch_execute("DROP SCHEMA IF EXISTS spendonce, public CASCADE").await?)
    }
}
