//! Requests that are too large, too deep, too slow or mangled.

mod budgets;
mod fuzz;
mod large_rows;
mod schemathesis;
mod sizes;
