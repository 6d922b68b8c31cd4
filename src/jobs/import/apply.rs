//! Applying the rows, a window of the file at a time. Within a window they go customer by customer,
//! in the order of the indexes, so that each wallet and page is visited once, and each partition
//! takes half. A file always gives the same windows, so a partition's position is how many rows of
//! this one it has done.

use super::format::Format;
use super::reader::Reader;
use crate::domain::jobs::Progress;
use crate::domain::jobs::attempt::StopReason;
use crate::domain::jobs::import::{ApplyRows, ImportRow};
use crate::domain::jobs::partitions::PARTITION_COUNT;
use crate::jobs::run::{JobResult, JobRun};

/// Keeps short the time for which a chunk holds its customers' locks.
const MAX_CHUNK_ROWS: usize = 768;

/// Goes on from the checkpoint, whose cursor is the file's locale format.
pub async fn apply_rows<F: Format>(
    run: &JobRun,
    reader: &Reader<F>,
    mut progress: Progress,
) -> JobResult<Progress> {
    let window_start = progress.done - progress.done_by_partition.iter().sum::<i64>();
    let mut windows =
        reader.read_windows(serde_json::from_value(progress.cursor.clone())?, window_start);
    while let Some(window) = windows.next().await? {
        // Only a change to the tenant's assets since the check can bring an error.
        let window = window.into_iter().collect::<Result<Vec<_>, _>>();
        let mut partitions =
            split_in_half(window.map_err(|error| StopReason::Failed(error.to_string()))?);
        for (partition, done) in partitions.iter_mut().zip(progress.done_by_partition) {
            partition.take(done as usize).for_each(drop);
        }
        while partitions.iter().any(|partition| partition.len() > 0) {
            let max_locks = run.runner.engine.max_locks;
            let chunks = partitions.each_mut().map(|partition| next_chunk(partition, max_locks));
            progress = run.commit_partitions(chunks).await?;
        }
        progress = run
            .checkpoint(Progress { done_by_partition: [0; PARTITION_COUNT], ..progress })
            .await?;
    }
    Ok(progress)
}

/// Cuts sorted rows near their middle, where the lock changes.
fn split_in_half<L: ImportRow>(
    mut rows: Vec<(u32, L)>,
) -> [std::vec::IntoIter<(u32, L)>; PARTITION_COUNT] {
    let middle = rows.get(rows.len() / 2).map(|(_, line)| line.lock());
    let second = rows.split_off(rows.partition_point(|(_, line)| Some(line.lock()) < middle));
    [rows.into_iter(), second.into_iter()]
}

fn next_chunk<L: ImportRow>(
    partition: impl Iterator<Item = (u32, L)>,
    max_locks: usize,
) -> Option<ApplyRows<L>> {
    let (mut rows, mut locks) = (Vec::new(), Vec::new());
    for (number, line) in partition.take(MAX_CHUNK_ROWS) {
        locks.extend(Some(line.lock()).filter(|lock| locks.last() != Some(lock)));
        rows.push((number, line));
        // The partition has a lock too.
        if locks.len() + 1 >= max_locks {
            break;
        }
    }
    rows.sort_unstable_by_key(|(number, _)| *number);
    (!rows.is_empty()).then_some(ApplyRows { rows, locks })
}
