//! A TCP stream that times out if its peer starts a request and does not finish its head, or stops
//! reading a response. hyper has one timeout for a head, and it must allow for idle time too.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

/// From a head's first byte to its last.
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
/// For a peer to take any more of a response.
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

type Timer = Option<Pin<Box<Sleep>>>;

pub struct TimeoutStream {
    stream: TcpStream,
    requests: RequestCounter,
    /// The count of `requests` when the last bytes of a head were read.
    reading_head_at: Option<u64>,
    head_timer: Timer,
    write_timer: Timer,
}

/// Counts up when a request's head is complete and again when its response is ready, so it is odd while
/// a handler runs, whose own deadline bounds the body.
#[derive(Clone, Default)]
pub struct RequestCounter(Arc<AtomicU64>);

impl RequestCounter {
    pub fn increment(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn count(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

impl TimeoutStream {
    pub fn new(stream: TcpStream, requests: RequestCounter) -> Self {
        Self { stream, requests, reading_head_at: None, head_timer: None, write_timer: None }
    }

    fn limit_write<T>(
        &mut self,
        context: &mut Context,
        written: Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if written.is_pending() {
            return poll_timeout(&mut self.write_timer, WRITE_TIMEOUT, context);
        }
        self.write_timer = None;
        written
    }
}

/// Starts the timer unless it runs, and fails once it has run out.
fn poll_timeout<T>(
    timer: &mut Timer,
    timeout: Duration,
    context: &mut Context,
) -> Poll<io::Result<T>> {
    let timer = timer.get_or_insert_with(|| Box::pin(sleep(timeout)));
    timer.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
}

impl AsyncRead for TimeoutStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let count = self.requests.count();
        let is_within_head = self.reading_head_at == Some(count);
        if !is_within_head {
            self.head_timer = None;
        }
        match Pin::new(&mut self.stream).poll_read(context, buffer) {
            Poll::Pending if is_within_head => {
                poll_timeout(&mut self.head_timer, HEAD_TIMEOUT, context)
            }
            Poll::Pending => Poll::Pending,
            read => {
                self.reading_head_at = count.is_multiple_of(2).then_some(count);
                read
            }
        }
    }
}

impl AsyncWrite for TimeoutStream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.limit_write(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
