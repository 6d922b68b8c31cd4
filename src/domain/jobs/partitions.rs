//! Partitions, in which chunks of one job commit concurrently.
//!
//! The job's row would serialise them, so a chunk locks only its partition, and commits with a
//! report of what it did. Whoever locks the job locks its partitions too, and moves their reports
//! into the checkpoint. So no chunk outlives its attempt, and no ending leaves one out.

use std::sync::Arc;

use uuid::Uuid;

use super::attempt::{Attempt, Work};
use super::{Job, Progress};
use crate::domain::error::INTERNAL;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{All, One, Row, TenantOwned};
use crate::domain::values::TenantId;
use crate::domain::{CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

/// By default a tenant has three write batches, and one is left for its live requests.
pub const PARTITION_COUNT: usize = 2;

pub fn derive_partition_ids(job: Uuid) -> [Uuid; PARTITION_COUNT] {
    // A lock goes by the first half of its id, and it is the second that tells jobs apart.
    let own = job.as_u128().rotate_left(64);
    std::array::from_fn(|number| Uuid::from_u128(own ^ (number as u128) << 64))
}

/// What a chunk did that its job's checkpoint does not count yet.
#[derive(Clone, Debug, PartialEq)]
pub struct PartitionReport {
    pub job: Uuid,
    pub partition: Uuid,
    pub progress: Progress,
    /// What it adds to the job's file.
    pub ciphertext: Vec<u8>,
}

impl Row for PartitionReport {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.job, self.partition)
    }
}

/// Work in a partition that has no report waiting.
pub struct CommitPartitionChunk<W> {
    pub attempt: Attempt,
    pub partition: Uuid,
    pub work: W,
}

impl<W: Work> DynCommand for Arc<CommitPartitionChunk<W>> {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        [self.work.locks(), vec![Lock::Digest(self.partition)]].concat()
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Job>::new(TenantOwned, self.attempt.job));
        self.work.prefetch(unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let (job, partition) = (self.attempt.job, self.partition);
        self.attempt.ensure_running(&Job::find(unit, job)?)?;
        let mut progress = Progress::default();
        let output = self.work.perform(unit, &mut progress)?;
        let ciphertext = unit.context.encrypt(partition.as_bytes(), &output);
        unit.put(PartitionReport { job, partition, progress, ciphertext });
        Ok(CommandResponse::json(200, &()))
    }
}

impl Job {
    pub(super) fn merge_reports(mut self, unit: &mut UnitOfWork) -> CommandResult<Self> {
        let reports = unit.find_rows(All::<PartitionReport>::of(self.id))?;
        for (number, partition) in derive_partition_ids(self.id).into_iter().enumerate() {
            let Some(report) = reports.iter().find(|it| it.partition == partition) else {
                continue;
            };
            let output = unit.context.secrets.decrypt(partition.as_bytes(), &report.ciphertext);
            let output = output.ok_or_else(|| {
                INTERNAL
                    .with_detail(format!("the report of partition {partition} cannot be decrypted"))
            })?;

            let Progress { done, counts, amounts, .. } = &report.progress;
            self.progress.done += done;
            self.progress.done_by_partition[number] += done;
            counts.iter().for_each(|(count, increment)| self.progress.add_count(count, *increment));
            amounts
                .iter()
                .for_each(|(asset, increment)| self.progress.add_amount(asset, *increment));
            self.append(unit, &output);
            unit.remove(report);
            unit.put(self.clone());
        }
        Ok(self)
    }
}
