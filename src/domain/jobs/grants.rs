//! A row of an import of grants. Its reference makes it once-only.

use std::hash::Hash;

use uuid::Uuid;

use super::import::ImportRow;
use crate::domain::assets::{Asset, Scale};
use crate::domain::notes::{Note, NotesByReference};
use crate::domain::unit_of_work::{One, TenantOwned};
use crate::domain::values::{Name, Price, Slug};
use crate::domain::wallets::Grant;
use crate::domain::wallets::grant_commands::CreateGrant;
use crate::domain::wallets::wallet::derive_wallet_id;
use crate::domain::{ApiError, CommandResult, Lock, UnitOfWork};

pub struct GrantRow {
    pub customer: Name,
    pub grant: CreateGrant,
    /// The digests of its customer and reference.
    pub identity: NotesByReference,
    /// The asset's id, and the scale by which the amount was read.
    pub asset: (Uuid, Scale),
}

impl GrantRow {
    /// The first column in which an earlier grant under this reference differs.
    fn find_differing_column(
        &self,
        unit: &UnitOfWork,
        earlier: &Grant,
        note: &Note,
    ) -> Option<&'static str> {
        let (context, requested) = (&unit.context, &self.grant);
        let wallet =
            derive_wallet_id(&context.secrets, context.tenant, earlier.customer, &requested.asset);
        let price = |price: &Price| (price.amount, price.currency.to_ascii_uppercase());
        let is_erased = note.reference.is_none();
        let agreements = [
            ("amount", earlier.amount == requested.amount.0),
            ("asset", earlier.wallet == wallet),
            ("category", earlier.category == requested.category),
            ("priority", earlier.priority == requested.priority.0),
            ("starts_at", earlier.starts_at == requested.starts_at.unwrap_or(earlier.created_at)),
            ("expires_at", earlier.expires_at == requested.expires_at),
            ("price", earlier.price().as_ref().map(price) == requested.price.as_ref().map(price)),
            ("reason", is_erased || note.reason == requested.reason),
            ("metadata", is_erased || note.metadata == requested.metadata),
        ];
        agreements.into_iter().find(|(_, agrees)| !agrees).map(|(column, _)| column)
    }
}

impl ImportRow for GrantRow {
    fn identity(&self) -> impl Hash {
        self.identity
    }

    fn terms(&self) -> impl Hash {
        let CreateGrant { amount, asset, priority, category, price, reason, .. } = &self.grant;
        let price = price.as_ref().map(|price| (price.amount.0, &price.currency));
        let times = (self.grant.starts_at, self.grant.expires_at);
        (amount.0, asset, priority.0, category, times, price, reason, &self.grant.metadata)
    }

    fn get_credit(&self) -> Option<(&Slug, i64)> {
        Some((&self.grant.asset, self.grant.amount.0))
    }

    fn lock(&self) -> Lock {
        Lock::Customer(self.identity.customer)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(self.identity);
        unit.prefetch_rows(One::<Asset>::new(TenantOwned, self.asset.0));
    }

    fn is_repeat(&self, unit: &mut UnitOfWork) -> CommandResult<bool> {
        let (asset, scale) = self.asset;
        if unit.get::<Asset>(TenantOwned, asset)?.is_none_or(|asset| asset.scale != scale) {
            return Err(ApiError::invalid("asset", "was changed after the file was read").into());
        }
        let Some(note) = self.identity.find(unit, "grant")? else {
            return Ok(self.grant.compute_start(unit.context.clock.now).map(|_| false)?);
        };
        // Its terms never change, so the row will do as it is.
        let earlier = unit.get::<Grant>(note.customer, note.subject.into())?;
        let earlier = earlier.ok_or_else(|| ApiError::not_found("grant"))?;
        let Some(column) = self.find_differing_column(unit, &earlier, &note) else {
            return Ok(true);
        };
        let message =
            format!("differs from grant {}, which has this reference already", earlier.id);
        Err(ApiError::invalid(column, message).into())
    }

    fn apply(&self, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.grant.issue(&self.customer, unit).map(drop)
    }
}
