//! Sends what tables grow by to the disk as it comes. PostgreSQL leaves those pages to the kernel,
//! which writes them in bursts of hundreds of megabytes, and every commit waits behind a burst.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rustix::fs::{Advice, Mode, OFlags};

const PAUSE: Duration = Duration::from_millis(400);
/// With many files, the pause is this many times as long as a look at them.
const PAUSE_PER_SCAN: u32 = 100;
/// The files of PostgreSQL's own catalogues have lower numbers.
const FIRST_TABLE: u32 = 16_384;

/// Runs until it is dropped.
pub struct Writeback {
    _running: mpsc::Sender<!>,
}

impl Writeback {
    pub fn start(cluster: &Path) -> std::io::Result<Self> {
        let (base, (_running, stopped)) = (cluster.join("base"), mpsc::channel());
        std::thread::Builder::new().name("writeback".into()).spawn(move || {
            let (mut sizes, mut pause) = (Sizes::default(), PAUSE);
            while stopped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let started = Instant::now();
                let grown = sizes.measure_growth(&base);
                pause = PAUSE.max(PAUSE_PER_SCAN * started.elapsed()).min(10 * PAUSE);
                // A table may have been dropped meanwhile, and a missed one only waits longer.
                grown.iter().for_each(|growth| _ = growth.send());
            }
        })?;
        Ok(Self { _running })
    }
}

#[derive(Debug, PartialEq)]
struct Growth {
    file: PathBuf,
    from: u64,
    bytes: NonZero<u64>,
}

impl Growth {
    /// This only starts the write. An `fsync` would take for itself a disk error that PostgreSQL's
    /// own must see.
    fn send(&self) -> rustix::io::Result<()> {
        let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = rustix::fs::open(&self.file, flags, Mode::empty())?;
        rustix::fs::fadvise(file, self.from, Some(self.bytes), Advice::DontNeed)
    }
}

#[derive(Default)]
struct Sizes(HashMap<PathBuf, u64>);

impl Sizes {
    /// What each table's file has gained since the last look.
    fn measure_growth(&mut self, base: &Path) -> Vec<Growth> {
        let files =
            list_entries(base).flat_map(|database| list_entries(&database.path())).filter(is_table);
        let sizes = files.filter_map(|file| Some((file.path(), file.metadata().ok()?.len())));
        let before = std::mem::replace(&mut self.0, sizes.collect());
        let growth = |(file, from): (PathBuf, u64)| {
            let bytes = NonZero::new(self.0.get(&file)?.saturating_sub(from))?;
            Some(Growth { file, from, bytes })
        };
        before.into_iter().filter_map(growth).collect()
    }
}

fn list_entries(directory: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(directory).into_iter().flatten().flatten()
}

/// A table's or an index's file is named by a number, and after each gigabyte like `16500.1`.
fn is_table(file: &DirEntry) -> bool {
    let number = file.file_name().to_str().and_then(|name| name.split('.').next()?.parse().ok());
    number >= Some(FIRST_TABLE)
}

#[cfg(test)]
mod tests {
    use super::{Growth, NonZero, Sizes, fs};

    #[test]
    fn only_what_a_table_gained_is_sent_and_it_stays_as_written() -> anyhow::Result<()> {
        let (base, mut sizes) = (tempfile::tempdir()?, Sizes::default());
        let database = base.path().join("5");
        fs::create_dir(&database)?;
        let write = |names: &[&str], size| {
            names.iter().try_for_each(|name| fs::write(database.join(name), vec![7; size]))
        };
        write(&["1259", "16500", "16500.1", "16500_fsm", "16501", "16502"], 100)?;
        assert_eq!(sizes.measure_growth(base.path()), []);

        write(&["1259", "16500.1", "16500_fsm"], 9000)?;
        write(&["16501"], 0)?;
        fs::remove_file(database.join("16502"))?;
        let bytes = const { NonZero::new(8900).expect("it is not zero") };
        let growth = Growth { file: database.join("16500.1"), from: 100, bytes };
        assert_eq!(sizes.measure_growth(base.path()), std::slice::from_ref(&growth));
        growth.send()?;
        assert_eq!(fs::read(&growth.file)?, [7; 9000]);
        assert_eq!(sizes.measure_growth(base.path()), []);
        Ok(())
    }
}
