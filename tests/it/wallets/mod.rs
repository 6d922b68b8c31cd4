pub mod alerts;
mod batches;
mod checks;
mod credit;
mod holds;
mod many_grants;
mod races;
mod time;
