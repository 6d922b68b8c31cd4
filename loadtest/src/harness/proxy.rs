//! A loopback proxy between the service and PostgreSQL, to delay, cut or edit what passes.
//! It runs on threads, so a caller may block, and a delay is not rounded to a timer's tick.

use std::collections::HashMap;
use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::Cluster;

/// The longer comes first, since it holds the shorter.
const ROW_LOCKS: [&str; 2] = ["FOR NO KEY UPDATE SKIP LOCKED", "FOR NO KEY UPDATE"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// PostgreSQL does not get the `COMMIT`, or the statement that commits by itself.
    BeforeCommit,
    /// PostgreSQL gets it, and the service gets no reply.
    AfterCommit,
}

/// Stops listening when it is dropped.
pub struct Proxy {
    address: SocketAddr,
    config: Arc<Mutex<ProxyConfig>>,
}

#[derive(Default)]
struct ProxyConfig {
    socket: PathBuf,
    drops_row_locks: bool,
    cuts: Vec<(Cut, &'static str, oneshot::Sender<()>)>,
    pause: Option<Pause>,
}

struct Pause {
    matches: fn(&str) -> bool,
    /// Is sent the handle whose drop resumes the connection.
    reached: oneshot::Sender<mpsc::Sender<()>>,
}

impl Proxy {
    pub fn start(cluster: &Cluster) -> Result<Self> {
        Self::delaying(cluster, Duration::ZERO)
    }

    /// Adds `delay` each way, so a round trip takes twice that longer.
    pub fn delaying(cluster: &Cluster, delay: Duration) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let proxy = Self { address: listener.local_addr()?, config: Arc::default() };
        proxy.point_at(cluster);
        let config = Arc::downgrade(&proxy.config);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(config) = config.upgrade() else { return };
                thread::spawn(move || relay(client, &config, delay));
            }
        });
        Ok(proxy)
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgresql://spendonce@{}/{database}?sslmode=disable", self.address)
    }

    /// Sends new connections to this server.
    pub fn point_at(&self, cluster: &Cluster) {
        self.config.lock().socket = cluster.directory.cluster().join(".s.PGSQL.5432");
    }

    /// Blanks the row locks out of every statement that is prepared from now on.
    pub fn drop_row_locks(&self) {
        self.config.lock().drops_row_locks = true;
    }

    /// Cuts the connection of the next transaction that commits after running a statement with
    /// `marker` in it. The receiver hears when that has happened; dropping it calls the cut off.
    pub fn cut(&self, cut: Cut, marker: &'static str) -> oneshot::Receiver<()> {
        let (done, receiver) = oneshot::channel();
        self.config.lock().cuts.push((cut, marker, done));
        receiver
    }

    /// Holds back the next prepared statement that `matches`. The receiver then gets a handle, and
    /// dropping that lets the statement through.
    pub fn pause_before(&self, matches: fn(&str) -> bool) -> oneshot::Receiver<mpsc::Sender<()>> {
        let (reached, receiver) = oneshot::channel();
        self.config.lock().pause = Some(Pause { matches, reached });
        receiver
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        // Wakes the listener, which ends once nothing holds the orders.
        drop(std::mem::take(&mut self.config));
        let _ = TcpStream::connect(self.address);
    }
}

fn relay(client: TcpStream, config: &Mutex<ProxyConfig>, delay: Duration) -> io::Result<()> {
    client.set_nodelay(true)?;
    let socket = config.lock().socket.clone();
    let server = UnixStream::connect(socket)?;

    let (mut replies, back) = (server.try_clone()?, client.try_clone()?);
    let mut to_client = line(client.try_clone()?, delay, move || back.shutdown(Shutdown::Both));
    thread::spawn(move || {
        // Read to the end even after a cut, or PostgreSQL would fail to send, and roll back.
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = replies.read(&mut buffer) {
            to_client(buffer[..length].to_vec());
        }
    });
    let mut to_server = line(server.try_clone()?, delay, move || server.shutdown(Shutdown::Write));

    let mut requests = BufReader::with_capacity(1 << 16, &client);
    to_server(read_message(&mut requests, 0)?);
    let (mut session, mut pending) = (Session::default(), Vec::new());
    loop {
        let mut message = read_message(&mut requests, 1)?;
        if let Some((cut, done)) = session.observe(&mut message, config) {
            if cut == Cut::AfterCommit {
                // A request ends with a Query or a Sync.
                while !matches!(message[0], b'Q' | b'S') {
                    pending.extend(message);
                    message = read_message(&mut requests, 1)?;
                }
                pending.extend(message);
            }
            client.shutdown(Shutdown::Both)?;
            to_server(pending);
            let _ = done.send(());
            return Ok(());
        }
        pending.extend(message);
        if requests.buffer().is_empty() {
            to_server(std::mem::take(&mut pending));
        }
    }
}

/// One direction of a connection. Once it is dropped and all has been delivered, `close` runs.
fn line(
    mut to: impl Write + Send + 'static,
    delay: Duration,
    close: impl FnOnce() -> io::Result<()> + Send + 'static,
) -> impl FnMut(Vec<u8>) {
    // Bounded, so that a peer that stops reading holds the sender up, as it would without a proxy.
    let (sender, receiver) = mpsc::sync_channel::<(Instant, Vec<u8>)>(64);
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        close()
    });
    move |bytes| _ = sender.send((Instant::now() + delay, bytes))
}

/// A tag of `tag` bytes, a length that counts itself, and a body. The first message has no tag.
fn read_message(from: &mut impl Read, tag: usize) -> io::Result<Vec<u8>> {
    let mut message = vec![0; tag + 4];
    from.read_exact(&mut message)?;
    let length = message[tag..].iter().fold(0, |length, byte| length << 8 | usize::from(*byte));
    message.resize(tag + length.max(4), 0);
    from.read_exact(&mut message[tag + 4..])?;
    Ok(message)
}

/// What one connection has prepared, and what its open transaction has run.
#[derive(Default)]
struct Session {
    prepared: HashMap<Vec<u8>, Arc<str>>,
    transaction: Vec<Arc<str>>,
}

impl Session {
    /// Edits the message as configured, and returns the cut that is to be made at it, if any.
    fn observe(
        &mut self,
        message: &mut [u8],
        config: &Mutex<ProxyConfig>,
    ) -> Option<(Cut, oneshot::Sender<()>)> {
        let tag = message[0];
        let mut strings = message[5..].split_mut(|byte| *byte == 0);
        let (first, second) = (strings.next()?, strings.next()?);
        match tag {
            // Query: a script.
            b'Q' => self.record_statement(edit_statement(first, config)?, config),
            // Parse: a name and its text.
            b'P' => {
                self.prepared.insert(first.to_vec(), edit_statement(second, config)?);
                None
            }
            // Bind: a portal and the name of its statement.
            b'B' => {
                let text = self.prepared.get(&*second)?.clone();
                let pause = config.lock().pause.take_if(|pause| (pause.matches)(&text));
                if let Some(pause) = pause {
                    let (handle, dropped) = mpsc::channel();
                    let _ = pause.reached.send(handle);
                    let _ = dropped.recv();
                }
                self.record_statement(text, config)
            }
            _ => None,
        }
    }

    fn record_statement(
        &mut self,
        text: Arc<str>,
        config: &Mutex<ProxyConfig>,
    ) -> Option<(Cut, oneshot::Sender<()>)> {
        if &*text == "ROLLBACK" {
            self.transaction.clear();
            return None;
        }
        // A statement outside a transaction commits by itself.
        let commits =
            &*text == "COMMIT" || (self.transaction.is_empty() && !text.starts_with("BEGIN"));
        self.transaction.push(text);
        if !commits {
            return None;
        }
        let (ran, cuts) = (std::mem::take(&mut self.transaction), &mut config.lock().cuts);
        cuts.retain(|(.., done)| !done.is_closed());
        let index = cuts.iter().position(|(_, marker, _)| ran.iter().any(|it| it.contains(marker)));
        let (cut, _, done) = cuts.remove(index?);
        Some((cut, done))
    }
}

/// Blanks the row locks out of a statement if the proxy is to drop them. Returns its text.
fn edit_statement(statement: &mut [u8], config: &Mutex<ProxyConfig>) -> Option<Arc<str>> {
    let mut text = String::from_utf8(statement.to_vec()).ok()?;
    if config.lock().drops_row_locks {
        let blank = |text: String, lock: &&str| text.replace(lock, &" ".repeat(lock.len()));
        text = ROW_LOCKS.iter().fold(text, blank);
        statement.copy_from_slice(text.as_bytes());
    }
    Some(text.into())
}
