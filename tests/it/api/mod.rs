mod amounts;
mod description;
mod health;
mod input;
mod keys;
mod overload;
mod telemetry;
mod updates;
