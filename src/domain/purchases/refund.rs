//! Returning some or all of a purchase: at the discounted price, to the last tender first.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::create_purchase::{MAX_LINES, Units, ensure_distinct};
use super::purchase::{CardPayment, Line};
use super::{Item, Purchase, REFUND_EXCEEDS_PURCHASE, with_error_location};
use crate::domain::command::ByCustomerAndId;
use crate::domain::customers::LockedCustomer;
use crate::domain::gift_cards::{CardMovement, GiftCard, MovementKind};
use crate::domain::ids::{CustomerId, NoteId, PurchaseId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::reservations::{Pool, ReservationStatus};
use crate::domain::unit_of_work::Row;
use crate::domain::values::{Name, Price, Quantity, Timestamp, check_length, prorate_amount};
use crate::domain::wallets::WalletUpdate;
use crate::domain::wallets::spend::Spend;
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "returned_line")]
pub struct ReturnedLine {
    pub sku: Name,
    pub quantity: i64,
    pub amount: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct PurchaseRefund {
    pub id: Uuid,
    #[schema(value_type = Uuid)]
    pub purchase: PurchaseId,
    #[serde(skip)]
    pub customer: CustomerId,
    /// What the returned items cost: the sum of `external_due`, `wallet` and the gift cards.
    pub amount: i64,
    /// To be paid back by the other means that paid it.
    pub external_due: i64,
    pub wallet: i64,
    #[serde(rename = "gift_cards")]
    pub cards: Vec<CardPayment>,
    /// The part that went to a card or a grant that had expired or was voided, and so is gone.
    pub lapsed: i64,
    #[serde(rename = "items")]
    pub lines: Vec<ReturnedLine>,
    pub restock: bool,
    pub created_at: Timestamp,
    #[serde(skip)]
    pub note: Option<NoteId>,
}

impl Row for PurchaseRefund {
    type Owner = PurchaseId;
    type Id = Uuid;

    fn key(&self) -> (PurchaseId, Uuid) {
        (self.purchase, self.id)
    }
}

#[derive(Serialize, ToSchema)]
pub struct RefundedPurchase {
    #[serde(flatten)]
    pub refund: PurchaseRefund,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl Line {
    /// What its returned units cost. Rounding the running total, rather than each refund, makes
    /// the refunds of a whole line add up to its price.
    fn compute_refunded(&self) -> i64 {
        prorate_amount(self.net(), self.returned, self.quantity)
    }
}

impl Purchase {
    fn return_items(
        &mut self,
        unit: &mut UnitOfWork,
        (sku, quantity): (Name, i64),
        restock: bool,
    ) -> CommandResult<ReturnedLine> {
        let line = self.lines.iter_mut().find(|line| line.sku == sku);
        let left = line.as_ref().map_or(0, |line| line.quantity - line.returned);
        let Some(line) = line.filter(|_| quantity <= left) else {
            let error = REFUND_EXCEEDS_PURCHASE.with_detail(format!(
                "quantity {quantity} exceeds returnable quantity {left} for sku {sku}"
            ));
            return Err(error.with("sku", sku).with("returnable", left).into());
        };
        let before = line.compute_refunded();
        line.returned += quantity;
        if let Some(id) = line.item.filter(|_| restock) {
            let mut item = Item::load_locked(unit, id)?;
            item.consume(-quantity);
            item.ensure_stock_in_range()?;
            item.emit_event(unit, "item.restocked");
            unit.put(item);
            line.restocked += quantity;
        }
        Ok(ReturnedLine { sku, quantity, amount: line.compute_refunded() - before })
    }

    /// Shares a refund's amount among the tenders, and pays those that are kept here.
    fn refund_payments(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        refund: &mut PurchaseRefund,
    ) -> CommandResult<()> {
        let (mut earlier, mut left) = (self.refunded, refund.amount);
        // The range of a tender that goes back now, after what earlier refunds took.
        let mut take_range = |tender: i64| {
            let repaid = tender.min(earlier);
            let part = (tender - repaid).min(left);
            (earlier, left) = (earlier - repaid, left - part);
            repaid..repaid + part
        };
        let (external, wallet) = (take_range(self.due), take_range(self.wallet));
        refund.external_due = external.end - external.start;
        refund.wallet = wallet.end - wallet.start;
        let cards: Vec<_> =
            self.cards.iter().rev().map(|it| (*it, take_range(it.amount))).collect();
        self.refunded += refund.amount;

        if let Some(spend) = self.spend.filter(|_| refund.wallet > 0) {
            let spend = Spend::find(unit, customer, spend)?;
            let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
            let (entry, lapsed) = update.refund(spend, Some(refund.wallet), refund.note)?;
            update.save("wallet.refunded", entry.id, entry.amount)?;
            refund.lapsed += lapsed;
        }
        let mut to_cards = cards.into_iter().filter(|(_, range)| !range.is_empty());
        to_cards.try_for_each(|(paid, range)| refund.refund_to_card(unit, customer, paid, range))
    }
}

impl PurchaseRefund {
    /// Returns a range of what a card paid. If a top-up has changed the card's price since, the
    /// value brings its own back with it, unless it is to be voided at once.
    fn refund_to_card(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        paid: CardPayment,
        range: Range<i64>,
    ) -> CommandResult<()> {
        let mut card = GiftCard::load_locked(unit, paid.card)?;
        let value_up_to = |point| prorate_amount(paid.worth, point, paid.amount);
        let amount = range.end - range.start;
        let worth = value_up_to(range.end) - value_up_to(range.start);
        let draft = |unit: &mut UnitOfWork, kind| CardMovement {
            cause: Some(self.purchase.into()),
            note: self.note,
            ..CardMovement::new(unit, customer, kind, amount)
        };
        let refund = draft(unit, MovementKind::Refund);
        match card.price().filter(|_| !card.voided && card.compute_value(paid.amount) != paid.worth)
        {
            Some(now) => {
                card.add_value(unit, refund, Some(&Price { amount: Quantity(worth), ..now }))?
            }
            None => drop(card.record_movement(unit, refund)?),
        }
        if card.voided {
            let void = draft(unit, MovementKind::Void);
            card.record_movement(unit, void)?;
        }
        self.lapsed += if card.is_closed(customer.now) { amount } else { 0 };
        self.cards.push(CardPayment { card: card.id, amount, worth });
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReturnLine {
    pub sku: Name,
    pub quantity: Units,
}

annotated_request! {
    #[schema(examples(json!({"items": [{"sku": "mug", "quantity": 1}], "restock": true})))]
    pub struct RefundPurchase {
        /// By default, all that has not been returned yet.
        #[schema(min_items = 1, max_items = 250)]
        pub items: Option<Vec<ReturnLine>>,
        /// Whether the returned units go back into stock.
        #[serde(default)]
        pub restock: bool,
    }
}

impl RefundPurchase {
    fn list_returns(&self, purchase: &Purchase) -> Result<Vec<(Name, i64)>, ApiError> {
        let Some(items) = &self.items else {
            let kept = purchase.lines.iter().map(|it| (it.sku.clone(), it.quantity - it.returned));
            return Ok(kept.filter(|(_, quantity)| *quantity > 0).collect());
        };
        check_length("items", items.len(), 1..=MAX_LINES)?;
        ensure_distinct("items", items, |line| &line.sku)?;
        Ok(items.iter().map(|line| (line.sku.clone(), line.quantity.0)).collect())
    }
}

impl Command for RefundPurchase {
    type Path = ByCustomerAndId<PurchaseId>;
    type Response = RefundedPurchase;

    fn prefetch(&self, path: &ByCustomerAndId<PurchaseId>, unit: &mut UnitOfWork) {
        Purchase::prefetch(unit, unit.derive_customer_id(&path.customer), path.id);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<PurchaseId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<RefundedPurchase> {
        let customer = unit.lock_customer(&path.customer)?;
        let mut purchase = Purchase::find(unit, customer, path.id)?;
        let id = unit.context.new_id();
        let mut refund = PurchaseRefund {
            id,
            purchase: purchase.id,
            customer: customer.id,
            restock: self.restock,
            created_at: customer.now,
            note: customer.store_note(unit, "purchase_refund", id, self.annotations())?,
            ..PurchaseRefund::default()
        };
        let returns = self.list_returns(&purchase)?;
        if purchase.status == ReservationStatus::Refunded {
            return Err(REFUND_EXCEEDS_PURCHASE.with_detail("everything was returned").into());
        }
        purchase.status.ensure_transition("purchase", ReservationStatus::Refunded)?;
        purchase.lock_and_prefetch(unit, customer)?;

        for (index, units) in returns.into_iter().enumerate() {
            let line = with_error_location("items", Some(index), || {
                purchase.return_items(unit, units, self.restock)
            })?;
            refund.amount += line.amount;
            refund.lines.push(line);
        }
        purchase.refund_payments(unit, customer, &mut refund)?;
        if purchase.lines.iter().all(|line| line.returned == line.quantity) {
            purchase.end_redemptions(unit, customer)?;
            purchase.status = ReservationStatus::Refunded;
        }
        purchase.save(unit, customer, "purchase.refunded");
        unit.put(refund.clone());
        Ok(RefundedPurchase { refund, annotations: self.annotations() })
    }
}
