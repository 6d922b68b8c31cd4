//! The commands that place a hold and end or extend it.

use serde::Serialize;
use utoipa::ToSchema;

use super::dependents::{ensure_not_purchase, prefetch_purchase};
use super::entry::EntryLinks;
use super::hold::{HoldStatus, HoldView};
use super::spend::{Shortfall, Spent};
use super::{Hold, WalletUpdate};
use crate::domain::assets::credits;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::ids::HoldId;
use crate::domain::notes::annotated_request;

use crate::domain::unit_of_work::One;
use crate::domain::values::{Amount, Name, Quantity, Seconds, Slug};
use crate::domain::{Command, CommandResult, UnitOfWork};

fn default_lifetime() -> Seconds {
    Seconds(900)
}

#[derive(Serialize, ToSchema)]
pub struct Held {
    #[serde(flatten)]
    pub hold: HoldView,
    /// Freed credit whose grant had expired or was voided, and so is gone.
    pub lapsed: i64,
    pub available: i64,
}

fn save_and_respond(
    update: WalletUpdate,
    event: &'static str,
    hold: Hold,
    lapsed: i64,
) -> CommandResult<Held> {
    let member = update.customer.load_member_name(update.unit, hold.member)?;
    let annotations = update.customer.load_annotations(update.unit, hold.note)?;
    let wallet = update.save(event, hold.id, hold.amount)?;
    let hold = HoldView::new(hold, wallet.asset, member, annotations);
    Ok(Held { hold, lapsed, available: wallet.available })
}

fn prefetch_hold(path: &ByCustomerAndId<HoldId>, unit: &mut UnitOfWork) {
    let customer = unit.derive_customer_id(&path.customer);
    unit.prefetch_rows(One::<Hold>::new(customer, path.id));
    prefetch_purchase(unit, customer, path.id);
}

fn open_hold<'w>(
    path: &ByCustomerAndId<HoldId>,
    unit: &'w mut UnitOfWork,
) -> CommandResult<(WalletUpdate<'w>, Hold)> {
    let customer = unit.lock_customer(&path.customer)?;
    let hold = Hold::find(unit, customer, path.id)?;
    ensure_not_purchase(unit, customer.id, hold.id.into())?;
    Ok((WalletUpdate::open_by_id(unit, customer, hold.wallet)?, hold))
}

annotated_request! {
    #[schema(examples(json!({"amount": 40, "expires_in": 600})))]
    pub struct CreateHold {
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        /// `900` by default.
        #[serde(default = "default_lifetime")]
        pub expires_in: Seconds,
        pub member: Option<Name>,
    }
}

impl Command for CreateHold {
    type Path = ByCustomer;
    type Response = Held;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        unit.prefetch_reference(unit.derive_customer_id(&path.customer), self.reference.as_ref());
        unit.prefetch_member(&path.customer, self.member.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Held> {
        let customer = unit.lock_customer(&path.customer)?;
        let id = unit.context.new_id();
        let note = customer.store_note(unit, "hold", id, self.annotations())?;
        let member = customer.register_member(unit, self.member.as_ref())?;
        let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
        let until = customer.now.plus_seconds(self.expires_in.0);
        let hold = update.place_hold(
            id,
            self.amount.0,
            until,
            EntryLinks { member, note, ..EntryLinks::default() },
        )?;
        save_and_respond(update, "hold.placed", hold, 0)
    }
}

annotated_request! {
    #[schema(examples(json!({"amount": 25})))]
    pub struct CaptureHold {
        /// By default, all that is held. More than that needs the difference from the wallet,
        /// and 0 ends the hold at no cost.
        pub amount: Option<Quantity>,
        #[serde(default)]
        pub shortfall: Shortfall,
    }
}

impl Command for CaptureHold {
    type Path = ByCustomerAndId<HoldId>;
    type Response = Spent;

    fn prefetch(&self, path: &ByCustomerAndId<HoldId>, unit: &mut UnitOfWork) {
        prefetch_hold(path, unit);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<HoldId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Spent> {
        let (mut update, mut hold) = open_hold(path, unit)?;
        let (customer, id) = (update.customer, update.wallet().next_entry_id());
        let note = customer.store_note(update.unit, "capture", id, self.annotations())?;
        let member = customer.load_member_name(update.unit, hold.member)?;
        // A capture without annotations of its own is described by those of its hold.
        let note = note.or(hold.note);
        let links = EntryLinks { member: hold.member, note, ..EntryLinks::caused_by(hold.id) };
        let amount = self.amount.map_or(hold.amount, |amount| amount.0);
        let entry = update.capture_hold(&mut hold, amount, self.shortfall, links)?;
        let wallet = update.save("wallet.spent", id, -entry.amount)?;
        let data = serde_json::json!({"id": hold.id, "spend": id});
        unit.emit("hold.captured", Some(customer.id), customer.now, &data);
        Ok(Spent::new(entry, wallet, member, customer.load_annotations(unit, note)?))
    }
}

annotated_request! {
    #[schema(examples(json!({})))]
    pub struct ReleaseHold {}
}

impl Command for ReleaseHold {
    type Path = ByCustomerAndId<HoldId>;
    type Response = Held;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByCustomerAndId<HoldId>, unit: &mut UnitOfWork) {
        prefetch_hold(path, unit);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<HoldId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Held> {
        let (mut update, mut hold) = open_hold(path, unit)?;
        update.customer.store_note(update.unit, "release", hold.id, self.annotations())?;
        let lapsed = update.release_hold(&mut hold, HoldStatus::Released)?;
        save_and_respond(update, "hold.released", hold, lapsed)
    }
}

annotated_request! {
    #[schema(examples(json!({"expires_in": 600})))]
    pub struct ExtendHold {
        /// Counted from now. A hold is never shortened.
        /// `900` by default.
        #[serde(default = "default_lifetime")]
        pub expires_in: Seconds,
    }
}

impl Command for ExtendHold {
    type Path = ByCustomerAndId<HoldId>;
    type Response = Held;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByCustomerAndId<HoldId>, unit: &mut UnitOfWork) {
        prefetch_hold(path, unit);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<HoldId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Held> {
        let (mut update, mut hold) = open_hold(path, unit)?;
        update.customer.store_note(update.unit, "extension", hold.id, self.annotations())?;
        update.extend_hold(&mut hold, update.customer.now.plus_seconds(self.expires_in.0))?;
        save_and_respond(update, "hold.extended", hold, 0)
    }
}
