//! A webhook receiver on loopback that answers at once, and times each event from its own date.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use spendonce::domain::values::Timestamp;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::Instant;

use super::Measured;

/// How long deliveries may pause before the run is given up.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Receiver {
    pub url: String,
    received: Arc<Mutex<ReceivedEvents>>,
    _server: JoinSet<()>,
}

#[derive(Default)]
struct ReceivedEvents {
    sequences: HashSet<i64>,
    measured: Measured,
}

#[derive(serde::Deserialize)]
struct Event {
    sequence: i64,
    timestamp: Timestamp,
}

impl Receiver {
    pub async fn start() -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("http://{}/", listener.local_addr()?);
        let (received, mut server) = (Arc::<Mutex<ReceivedEvents>>::default(), JoinSet::new());
        let shared = received.clone();
        server.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serve(stream, shared.clone()));
            }
        });
        Ok(Self { url, received, _server: server })
    }

    /// Waits until `count` different events have come. Their rate is counted from `since`.
    pub async fn finish(self, count: u64, since: Instant) -> Result<Measured> {
        let (mut seen, mut changed) = (0, Instant::now());
        while seen < count {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let now = self.received.lock().measured.count;
            if std::mem::replace(&mut seen, now) != now {
                changed = Instant::now();
            }
            ensure!(changed.elapsed() < TIMEOUT, "only {seen} of {count} events were delivered");
        }
        let mut measured = std::mem::take(&mut self.received.lock().measured);
        measured.elapsed = since.elapsed();
        Ok(measured)
    }
}

async fn serve(mut stream: TcpStream, received: Arc<Mutex<ReceivedEvents>>) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut buffer = Vec::with_capacity(4096);
    while stream.read_buf(&mut buffer).await? > 0 {
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut request = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(head) = request.parse(&buffer)? else { continue };
        let length = request.headers.iter().find(|header| header.name == "content-length");
        let length: usize = str::from_utf8(length.context("no content-length")?.value)?.parse()?;
        let Some(body) = buffer.get(head..head + length) else { continue };
        received.lock().add(serde_json::from_slice(body)?)?;
        buffer.clear();
        stream.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").await?;
    }
    Ok(())
}

impl ReceivedEvents {
    fn add(&mut self, event: Event) -> Result<()> {
        if self.sequences.insert(event.sequence) {
            self.measured.record(SystemTime::from(event.timestamp.utc()).elapsed()?);
            self.measured.count += 1;
        }
        Ok(())
    }
}
