//! Request and response bodies that are charged to a [`MemoryReservation`] while in memory.

use std::ops::Deref;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::body::{Body, Bytes, HttpBody};
use axum::response::Response;
use http_body_util::{BodyExt, Limited};
use hyper::body::{Frame, SizeHint};

use super::budget::{MemoryReservation, UNMETERED_BYTES};
use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::error::{DEADLINE_EXCEEDED, MALFORMED, TOO_LARGE};

/// A streamed response reserves this much before its status is sent, since it cannot be refused later.
const STREAM_BUFFER_BYTES: usize = 2 << 20;

/// Bytes that stay charged until they are dropped.
pub struct MeteredBytes {
    bytes: Bytes,
    _reservation: MemoryReservation,
}

impl Deref for MeteredBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl AsRef<[u8]> for MeteredBytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// Reads a whole request body, and charges each frame as it arrives: a declared length costs nothing.
pub async fn read_body(
    mut body: Body,
    max_bytes: usize,
    mut reservation: MemoryReservation,
    deadline: Deadline,
) -> Result<MeteredBytes, ApiError> {
    let check_size = |size: u64| {
        (size <= max_bytes as u64).ok_or_else(|| {
            TOO_LARGE.with_detail(format!("the limit is {max_bytes} bytes")).with("max", max_bytes)
        })
    };
    check_size(body.size_hint().lower())?;
    // Frames are copied, since even one of a single byte would retain a whole read buffer.
    let mut buffer = Vec::new();
    while !body.is_end_stream() {
        let frame = deadline.limit(body.frame()).await;
        let frame =
            frame.map_err(|_| DEADLINE_EXCEEDED.with_detail("the body did not arrive in time"))?;
        let Some(frame) = frame else { break };
        let frame = frame.map_err(|_| MALFORMED.with_detail("the body is incomplete"))?;
        let Some(data) = frame.data_ref() else { continue };
        check_size((buffer.len() + data.len()) as u64)?;
        if let Err(error) = reservation.try_grow(buffer.len() + data.len()) {
            drop((buffer, reservation));
            discard_body(&mut body, max_bytes, deadline).await;
            return Err(error);
        }
        buffer.extend_from_slice(data);
    }
    Ok(MeteredBytes { bytes: buffer.into(), _reservation: reservation })
}

/// Reads and drops up to `max_bytes` of a refused request. With unread input, closing the connection
/// would reset it, and the client would see no response.
pub async fn discard_body(body: &mut Body, max_bytes: usize, deadline: Deadline) {
    let mut body = Limited::new(body, max_bytes);
    let _ = deadline.limit(async { while let Some(Ok(_)) = body.frame().await {} }).await;
}

/// Charges a response until the socket has taken its last byte. If the share is full, the response
/// to a read is refused. The response to a write is always kept, since the write has committed.
pub fn meter_response(
    response: Response,
    mut reservation: MemoryReservation,
    is_read: bool,
) -> Result<Response, ApiError> {
    let size = response.body().size_hint().exact().map_or(STREAM_BUFFER_BYTES, |it| it as usize);
    if size <= UNMETERED_BYTES {
        return Ok(response);
    }
    if is_read {
        reservation.try_grow(size)?;
    } else {
        reservation.force_grow(size);
    }
    Ok(response.map(|inner| Body::new(MeteredBody { inner, reservation: Some(reservation) })))
}

struct MeteredBody {
    inner: Body,
    reservation: Option<MemoryReservation>,
}

impl MeteredBody {
    /// hyper drops a body once it has queued the last frame, so that frame takes the reservation.
    fn meter_frame(&mut self, bytes: Bytes) -> Bytes {
        if let Some(reservation) = &mut self.reservation {
            reservation.force_grow(bytes.len());
        }
        match self.reservation.take_if(|_| self.inner.is_end_stream()) {
            Some(_reservation) => Bytes::from_owner(MeteredBytes { bytes, _reservation }),
            None => bytes,
        }
    }
}

impl HttpBody for MeteredBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.inner).poll_frame(context)?);
        Poll::Ready(frame.map(|frame| Ok(frame.map_data(|bytes| self.meter_frame(bytes)))))
    }

    fn is_end_stream(&self) -> bool {
        self.inner.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.inner.size_hint()
    }
}
