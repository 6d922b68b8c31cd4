//! An upload, as a file that a parser on a blocking thread can read. One part is in memory.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, OnceLock};

use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use crate::domain::jobs::attempt::StopReason;
use crate::domain::jobs::task::UPLOAD_PART_BYTES;
use crate::jobs::run::JobRun;
use crate::repository::jobs;

#[derive(Clone)]
pub struct Upload {
    run: JobRun,
    size: u64,
    position: u64,
    loaded: Option<(u64, Arc<Vec<u8>>)>,
    /// The job has stopped, and nobody waits for the parser any more.
    cancellation: CancellationToken,
    /// Why a read failed, which a parser would report as an error of the file.
    pub failure: Arc<OnceLock<StopReason>>,
}

impl Upload {
    pub fn new(run: &JobRun, size: u64, cancellation: CancellationToken) -> Self {
        let (run, failure) = (run.clone(), Arc::default());
        Self { run, size, position: 0, loaded: None, cancellation, failure }
    }

    fn load_part(&mut self, number: u64) -> io::Result<&[u8]> {
        let part = match self.loaded.take().filter(|(loaded, _)| *loaded == number) {
            Some(part) => part,
            None => {
                let read = jobs::parts::read_parts(
                    self.run.scope(),
                    self.run.attempt.job,
                    number as i64,
                    1,
                );
                let (bytes, _) = Handle::current().block_on(read).map_err(|error| {
                    self.failure.get_or_init(|| error.into());
                    io::Error::other("the upload cannot be fetched")
                })?;
                (number, Arc::new(bytes))
            }
        };
        Ok(&self.loaded.insert(part).1)
    }
}

impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.cancellation.is_cancelled() {
            return Err(io::Error::other("the job has stopped"));
        }
        if self.position >= self.size {
            return Ok(0);
        }
        let (number, offset) =
            (self.position / UPLOAD_PART_BYTES, self.position % UPLOAD_PART_BYTES);
        let count =
            self.load_part(number)?.get(offset as usize..).unwrap_or_default().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Upload {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
