//! Sending load: as fast as it is answered, or at a fixed rate.

mod caller;
mod connection;
mod measured;
mod receiver;

use std::cell::Cell;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::Instant;

pub use self::{caller::Caller, connection::Connection, measured::Measured, receiver::Receiver};

/// Instances, and a key for them.
#[derive(Clone)]
pub struct Target {
    pub addresses: Vec<SocketAddr>,
    pub key: String,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Each connection sends again as soon as it is answered, for this long.
    For(Duration),
    /// The same, until there have been this many turns.
    Times(usize),
    /// This many turns a second, for this long. A turn that cannot start on time counts its wait.
    Steady(u32, Duration),
}

impl Target {
    pub async fn caller(&self, place: usize) -> Result<Caller> {
        let connection = Connection::open(self.addresses[place % self.addresses.len()]).await?;
        Ok(Caller { key: self.key.clone(), connection, measured: Measured::default(), due: None })
    }

    /// Gives `turn` a free connection and the turn's number, again and again.
    pub async fn drive(
        &self,
        connections: usize,
        pace: Pace,
        turn: impl AsyncFn(&mut Caller, usize) -> Result<()>,
    ) -> Result<Measured> {
        let callers = try_join_all((0..connections).map(|place| self.caller(place))).await?;
        let (started, turns) = (Instant::now(), Cell::new(0));
        let runs = callers.into_iter().map(async |mut caller| {
            loop {
                let number = turns.replace(turns.get() + 1);
                match pace {
                    Pace::For(duration) if started.elapsed() >= duration => break,
                    Pace::Times(count) if number >= count => break,
                    Pace::Steady(rate, duration) => {
                        let offset = Duration::from_secs(number as u64) / rate;
                        if offset >= duration {
                            break;
                        }
                        tokio::time::sleep_until(started + offset).await;
                        caller.due = Some(started + offset);
                    }
                    _ => {}
                }
                turn(&mut caller, number).await?;
            }
            anyhow::Ok(caller.measured)
        });
        let mut total = Measured::default();
        // Under the task's budget, all but the first few connections would be polled in vain.
        let runs = tokio::task::unconstrained(try_join_all(runs)).await?;
        runs.into_iter().for_each(|run| total.add(run));
        total.elapsed = started.elapsed();
        Ok(total)
    }

    /// Runs `count` commands, given by their number, in batches.
    pub async fn bulk<'a>(
        &self,
        count: usize,
        command: impl Fn(usize) -> (String, &'a str),
    ) -> Result<Measured> {
        const SIZE: usize = 1000;
        let batch = async |caller: &mut Caller, number: usize| {
            caller.batch((number * SIZE..count.min((number + 1) * SIZE)).map(&command)).await
        };
        self.drive(4, Pace::Times(count.div_ceil(SIZE)), batch).await
    }
}
