//! An HTTP/1.1 client that costs next to nothing, since it shares the cores with what it measures.

use std::fmt::Display;
use std::io::Write;
use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
    body_start: usize,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, buffer: Vec::with_capacity(4096), body_start: 0 })
    }

    /// Returns the status. `line` reads like `POST /v1/batch`, and each header ends in CRLF.
    /// The response must state its length.
    pub async fn send(
        &mut self,
        line: impl Display,
        headers: impl Display,
        body: &[u8],
    ) -> Result<u16> {
        self.buffer.clear();
        write!(
            self.buffer,
            "{line} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n\
             content-length: {}\r\n{headers}\r\n",
            body.len()
        )?;
        self.buffer.extend_from_slice(body);
        self.stream.write_all(&self.buffer).await?;

        self.buffer.clear();
        let (status, length) = loop {
            self.read_more().await?;
            let mut headers = [httparse::EMPTY_HEADER; 32];
            let mut response = httparse::Response::new(&mut headers);
            if let httparse::Status::Complete(head) = response.parse(&self.buffer)? {
                let length = response.headers.iter().find(|it| it.name == "content-length");
                let length = str::from_utf8(length.context("no content-length")?.value)?;
                self.body_start = head;
                break (response.code.unwrap_or_default(), length.parse::<usize>()?);
            }
        };
        while self.body().len() < length {
            self.read_more().await?;
        }
        Ok(status)
    }

    /// The last response's.
    pub fn body(&self) -> &[u8] {
        &self.buffer[self.body_start..]
    }

    async fn read_more(&mut self) -> Result<()> {
        ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the connection was closed");
        Ok(())
    }
}
