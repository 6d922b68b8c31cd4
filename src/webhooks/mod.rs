//! Webhooks: payments coming in, and events going out. Signatures use real time, whatever a test
//! tenant's clock says.

pub mod inbound;
pub mod outbound;
