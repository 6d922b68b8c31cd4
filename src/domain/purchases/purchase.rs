//! A purchase: what was bought, at what price, and how it is paid for.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::PART_OF_PURCHASE;
use crate::domain::customers::LockedCustomer;
use crate::domain::due::{self, NextTransition};
use crate::domain::ids::{
    CouponId, CustomerId, EntryId, GiftCardId, HoldId, ItemId, MemberId, NoteId, PurchaseId,
    RedemptionId,
};
use crate::domain::notes::Annotations;
use crate::domain::reservations::ReservationStatus;
use crate::domain::unit_of_work::{Indexed, Key, One, OrderedRowQuery, Row, build_key};
use crate::domain::values::{Name, Slug, Timestamp};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "purchase_line")]
#[schema(as = PurchaseLine)]
pub struct Line {
    pub sku: Name,
    /// The stored item whose stock it takes, if there is one.
    #[serde(skip)]
    pub item: Option<ItemId>,
    pub quantity: i64,
    pub unit_price: i64,
    /// The whole line's share of the purchase's discount.
    pub discount: i64,
    /// How many units were refunded, and how many of those went back into stock.
    pub returned: i64,
    pub restocked: i64,
}

impl Line {
    pub fn net(&self) -> i64 {
        self.quantity * self.unit_price - self.discount
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "applied_coupon")]
pub struct AppliedCoupon {
    #[schema(value_type = Uuid)]
    pub coupon: CouponId,
    #[schema(value_type = Uuid)]
    pub redemption: RedemptionId,
    pub discount: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "card_payment")]
pub struct CardPayment {
    #[serde(rename = "gift_card")]
    #[schema(value_type = Uuid)]
    pub card: GiftCardId,
    pub amount: i64,
    /// The money that had been paid for it when it left the card.
    #[serde(skip)]
    pub worth: i64,
}

/// `total - discount` is the sum of the cards, `wallet` and `due`, which pay in that order.
#[derive(Clone, Debug, PartialEq)]
pub struct Purchase {
    pub customer: CustomerId,
    /// Also the id of its hold, and the cause of its spend.
    pub id: PurchaseId,
    pub status: ReservationStatus,
    pub asset: Slug,
    pub lines: Vec<Line>,
    pub coupons: Vec<AppliedCoupon>,
    pub cards: Vec<CardPayment>,
    pub total: i64,
    pub discount: i64,
    pub wallet: i64,
    pub due: i64,
    pub refunded: i64,
    pub spend: Option<EntryId>,
    pub created_at: Timestamp,
    /// Set once it has been reserved.
    pub expires_at: Option<Timestamp>,
    /// `expires_at` while it is reserved.
    pub due_at: Option<Timestamp>,
    pub member: Option<MemberId>,
    pub note: Option<NoteId>,
    /// It uses a `first_purchase_only` coupon. A customer has one such purchase that stands.
    pub is_first_only: bool,
}

impl Row for Purchase {
    type Owner = CustomerId;
    type Id = PurchaseId;

    fn key(&self) -> (CustomerId, PurchaseId) {
        (self.customer, self.id)
    }
}

pub fn build_part_of_purchase_error(id: PurchaseId) -> ApiError {
    PART_OF_PURCHASE.with_detail(format!("this is part of the purchase {id}")).with("purchase", id)
}

#[derive(Serialize)]
struct PurchaseEvent<'a> {
    id: PurchaseId,
    asset: &'a Slug,
    total: i64,
    discount: i64,
    due: i64,
    refunded: i64,
}

impl Purchase {
    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, id: PurchaseId) {
        unit.prefetch_rows(One::<Self>::new(customer, id));
    }

    pub fn find(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: PurchaseId,
    ) -> CommandResult<Self> {
        Ok(unit.get(customer.id, id)?.ok_or_else(|| ApiError::not_found("purchase"))?)
    }

    /// The id of the hold for the wallet's part.
    pub fn hold_id(&self) -> HoldId {
        HoldId(self.id.0)
    }

    pub fn save(&self, unit: &mut UnitOfWork, customer: LockedCustomer, event: &'static str) {
        let Self { id, total, discount, due, refunded, .. } = *self;
        let data = PurchaseEvent { id, asset: &self.asset, total, discount, due, refunded };
        unit.emit(event, Some(customer.id), customer.now, &data);
        unit.put(self.clone());
    }

    pub fn load_view(
        self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<PurchaseView> {
        let member = customer.load_member_name(unit, self.member)?;
        let annotations = customer.load_annotations(unit, self.note)?;
        Ok(PurchaseView::new(self, member, annotations))
    }
}

/// A customer's purchases that are reserved or confirmed, oldest first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ActivePurchases {
    pub customer: CustomerId,
    pub depth: i64,
}

impl Indexed for ActivePurchases {
    type Row = Purchase;
    type Rank = PurchaseId;

    fn get_partition(&self) -> Key {
        build_key(self.customer, Uuid::nil())
    }

    fn get_row_partition(purchase: &Purchase) -> Option<Key> {
        let is_counted =
            matches!(purchase.status, ReservationStatus::Reserved | ReservationStatus::Confirmed);
        is_counted.then_some(build_key(purchase.customer, Uuid::nil()))
    }

    fn get_rank(purchase: &Purchase) -> Self::Rank {
        purchase.id
    }
}

impl OrderedRowQuery for ActivePurchases {
    fn get_depth(&self) -> usize {
        self.depth as usize
    }
}

due::due_query! {
    /// A customer's reserved purchases, those that lapse first.
    DuePurchases of Purchase
}

pub fn next_due_purchase(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    NextTransition::find(unit, DuePurchases { customer: customer.id }, |unit, customer, id| {
        lapse(unit, customer, id.into())
    })
}

/// Its hold and its redemptions lapse at the same moment, by themselves.
fn lapse(unit: &mut UnitOfWork, customer: LockedCustomer, id: PurchaseId) -> CommandResult<()> {
    let mut purchase = Purchase::find(unit, customer, id)?;
    (purchase.status, purchase.due_at) = (ReservationStatus::Lapsed, None);
    purchase.save(unit, customer, "purchase.lapsed");
    Ok(())
}

#[derive(Serialize, ToSchema)]
#[schema(as = Purchase)]
pub struct PurchaseView {
    #[schema(value_type = Uuid)]
    pub id: PurchaseId,
    pub status: ReservationStatus,
    pub asset: Slug,
    /// Before any discount. It equals `discount + paid + due`.
    pub total: i64,
    pub discount: i64,
    /// By gift cards and the wallet. While the purchase is reserved, this is only set aside.
    pub paid: i64,
    /// To be paid by other means.
    pub due: i64,
    pub refunded: i64,
    pub items: Vec<Line>,
    /// In the order of the request.
    pub coupons: Vec<AppliedCoupon>,
    pub gift_cards: Vec<CardPayment>,
    /// The wallet's part of `paid`, and the spend that took it.
    pub wallet: i64,
    #[schema(value_type = Option<Uuid>)]
    pub spend: Option<EntryId>,
    pub created_at: Timestamp,
    /// When the reservation lapses, or would have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<Name>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl PurchaseView {
    pub fn new(purchase: Purchase, member: Option<Name>, annotations: Annotations) -> Self {
        Self {
            id: purchase.id,
            status: purchase.status,
            asset: purchase.asset,
            total: purchase.total,
            discount: purchase.discount,
            paid: purchase.total - purchase.discount - purchase.due,
            due: purchase.due,
            refunded: purchase.refunded,
            items: purchase.lines,
            coupons: purchase.coupons,
            gift_cards: purchase.cards,
            wallet: purchase.wallet,
            spend: purchase.spend,
            created_at: purchase.created_at,
            expires_at: purchase.expires_at,
            member,
            annotations,
        }
    }
}
