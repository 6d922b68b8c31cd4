//! Moving credit to another customer, with its expiry, category and price.

use serde::Serialize;
use utoipa::ToSchema;

use super::grant::GrantsByConsumptionOrder;
use super::{Allocation, WalletUpdate};
use crate::domain::assets::credits;
use crate::domain::command::ByCustomer;
use crate::domain::customers::derive_customer_id;
use crate::domain::ids::EntryId;
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::secrets::Secrets;
use crate::domain::values::{Amount, Name, Slug, TenantId};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

annotated_request! {
    #[schema(examples(json!({"to": "team-2", "amount": 15})))]
    pub struct CreateTransfer {
        /// The customer who receives the credit.
        pub to: Name,
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
    }
}

#[derive(Serialize, ToSchema)]
pub struct Transfer {
    #[schema(value_type = Uuid)]
    pub id: EntryId,
    pub to: Name,
    pub asset: Slug,
    pub amount: i64,
    /// What the sender has left.
    pub available: i64,
    /// The sender's grants that the credit came from.
    pub allocations: Vec<Allocation>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl Command for CreateTransfer {
    type Path = ByCustomer;
    type Response = Transfer;

    fn locks(&self, _: &ByCustomer, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        vec![Lock::Customer(derive_customer_id(secrets, tenant, &self.to))]
    }

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let sender = unit.derive_customer_id(&path.customer);
        GrantsByConsumptionOrder::prefetch(unit, sender, &self.asset);
        unit.prefetch_reference(sender, self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Transfer> {
        if self.to == path.customer {
            return Err(ApiError::invalid("to", "must be another customer").into());
        }
        let (sender, recipient) =
            (unit.lock_customer(&path.customer)?, unit.lock_customer(&self.to)?);
        let amount = self.amount.0;

        let mut update = WalletUpdate::open(unit, sender, &self.asset)?;
        let id = update.wallet().next_entry_id();
        let note = sender.store_note(update.unit, "transfer", id, self.annotations())?;
        let (debit, sources) = update.transfer_out(recipient, amount, note)?;
        let wallet = update.save("wallet.transferred_out", id, amount)?;

        let mut update = WalletUpdate::open(unit, recipient, &self.asset)?;
        update.transfer_in(&debit, sources)?;
        update.save("wallet.transferred_in", id, amount)?;

        let allocations = debit.allocations;
        let (to, available, annotations) = (self.to.clone(), wallet.available, self.annotations());
        Ok(Transfer { id, to, asset: wallet.asset, amount, available, allocations, annotations })
    }
}
