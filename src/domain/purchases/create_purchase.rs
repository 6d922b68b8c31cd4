//! The command that makes a purchase.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::item::derive_item_id;
use super::purchase::AppliedCoupon;
use super::purchase::{Line, PurchaseView};
use super::{Item, PRICE_CHANGED, Purchase, UNKNOWN_ITEM, with_error_location};
use crate::domain::assets::{Asset, credits};
use crate::domain::command::ByCustomer;
use crate::domain::coupons::CodeText;
use crate::domain::coupons::Redemption;
use crate::domain::coupons::code::derive_code_id;
use crate::domain::coupons::failed_attempts::FailedCodeAttempts;
use crate::domain::coupons::offer::Offer;
use crate::domain::customers::LockedCustomer;
use crate::domain::gift_cards::GiftCard;
use crate::domain::gift_cards::card::derive_card_id;
use crate::domain::notes::annotated_request;
use crate::domain::reservations::{ReservationStatus, ReserveFor};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{One, TenantOwned};
use crate::domain::values::{MAX_AMOUNT, Name, Quantity, Slug, TenantId, check_length, integer};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

pub const MAX_LINES: usize = 250;
const MAX_CODES: usize = 20;

integer! {
    /// How many of an item.
    Units, 1..=1_000_000_000
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OrderLine {
    pub sku: Name,
    pub quantity: Units,
    /// For a catalogue that is kept elsewhere. If the item is stored too, its stock still counts.
    pub unit_price: Option<Quantity>,
}

annotated_request! {
    #[schema(examples(json!({
        "items": [{"sku": "mug", "quantity": 2}],
        "coupons": ["SPRING-SALE"],
        "expected_total": 5000,
    })))]
    pub struct CreatePurchase {
        #[schema(min_items = 1, max_items = 250)]
        pub items: Vec<OrderLine>,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        /// Codes, in any order.
        #[schema(max_items = 20)]
        pub coupons: Option<Vec<CodeText>>,
        /// Codes, in the order in which they pay.
        #[schema(max_items = 20)]
        pub gift_cards: Option<Vec<CodeText>>,
        /// The total before discounts that the buyer was shown.
        pub expected_total: Option<Quantity>,
        /// What the gift cards leave is `due` by other means, and the wallet is not touched.
        #[serde(default)]
        pub external: bool,
        /// `0` by default.
        #[serde(default = "ReserveFor::zero")]
        pub reserve_for: ReserveFor,
        /// Which of the people who share the wallet is buying.
        pub member: Option<Name>,
    }
}

/// Refuses a list in which two things have the same key.
pub(super) fn ensure_distinct<T, K: PartialEq>(
    field: &str,
    list: &[T],
    key: fn(&T) -> &K,
) -> Result<(), ApiError> {
    for (index, item) in list.iter().enumerate() {
        if let Some(first) = list[..index].iter().position(|other| key(other) == key(item)) {
            let message = format!("repeats {field}[{first}]");
            return Err(ApiError::invalid(&format!("{field}[{index}]"), message));
        }
    }
    Ok(())
}

impl CreatePurchase {
    fn coupons(&self) -> &[CodeText] {
        self.coupons.as_deref().unwrap_or_default()
    }

    fn cards(&self) -> &[CodeText] {
        self.gift_cards.as_deref().unwrap_or_default()
    }

    /// A request past these bounds takes no lock and loads nothing.
    fn check_size(&self) -> Result<(), ApiError> {
        check_length("items", self.items.len(), 1..=MAX_LINES)?;
        check_length("coupons", self.coupons().len(), 0..=MAX_CODES)?;
        check_length("gift_cards", self.cards().len(), 0..=MAX_CODES)
    }

    /// The open reservation that this request repeats, under its reference.
    fn find_repeated(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<Option<Purchase>> {
        let Some(reference) = self.reference.as_ref().filter(|_| self.reserve_for.0 > 0) else {
            return Ok(None);
        };
        let Some(id) = customer.find_by_reference(unit, "purchase", reference)? else {
            return Ok(None);
        };
        let first = Purchase::find(unit, customer, id.into())?;
        let (secrets, tenant) = (unit.context.secrets.clone(), unit.context.tenant);
        let cards = self.cards().iter().map(|code| derive_card_id(&secrets, tenant, code));
        let coupons = self.coupons().iter().map(|code| derive_code_id(&secrets, tenant, code));
        let redeemed =
            |it: &AppliedCoupon| Ok(Redemption::find(unit, customer, it.redemption)?.code);
        let redeemed: Vec<_> = first.coupons.iter().map(redeemed).collect();
        let redeemed = redeemed.into_iter().collect::<CommandResult<BTreeSet<_>>>()?;
        let is_same = first.asset == self.asset
            && cards.eq(first.cards.iter().map(|paid| paid.card))
            && redeemed == coupons.collect()
            && if self.external { first.wallet == 0 } else { first.due == 0 }
            && self.items.len() == first.lines.len()
            && self.items.iter().zip(&first.lines).all(|(requested, line)| {
                (&requested.sku, requested.quantity.0) == (&line.sku, line.quantity)
                    && requested.unit_price.is_none_or(|price| price.0 == line.unit_price)
            });
        Ok((is_same && first.status == ReservationStatus::Reserved).then_some(first))
    }

    /// A purchase that holds nothing yet, like one that has lapsed; see
    /// [`Purchase::reserve_or_confirm`].
    fn build_purchase(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<Purchase> {
        let id = unit.context.new_id();
        Ok(Purchase {
            customer: customer.id,
            id,
            note: customer.store_note(unit, "purchase", id, self.annotations())?,
            member: customer.register_member(unit, self.member.as_ref())?,
            status: ReservationStatus::Lapsed,
            asset: self.asset.clone(),
            lines: Vec::new(),
            coupons: Vec::new(),
            cards: Vec::new(),
            total: 0,
            discount: 0,
            wallet: 0,
            due: 0,
            refunded: 0,
            is_first_only: false,
            spend: None,
            created_at: customer.now,
            expires_at: None,
            due_at: None,
        })
    }
}

impl Purchase {
    fn add_line(&mut self, unit: &mut UnitOfWork, ordered: &OrderLine) -> CommandResult<()> {
        let (sku, quantity) = (ordered.sku.clone(), ordered.quantity.0);
        let item = Item::find(unit, &sku)?;
        let unit_price = match (&item, ordered.unit_price) {
            (Some(Item { retired: true, .. }), _) => {
                return Err(UNKNOWN_ITEM
                    .with_detail("the item was retired")
                    .with("sku", sku)
                    .into());
            }
            (_, Some(price)) => price.0,
            (Some(item), None) => {
                self.ensure_same_asset("item", &item.asset).map(|_| item.price)?
            }
            (None, None) => {
                let error = UNKNOWN_ITEM.with_detail("store the item first, or send a unit_price");
                return Err(error.with("sku", sku).into());
            }
        };
        self.total = unit_price.saturating_mul(quantity).saturating_add(self.total);
        if self.total > MAX_AMOUNT {
            return Err(ApiError::invalid("quantity", "the total would pass 2^53 - 1").into());
        }
        let item = item.map(|item| item.id);
        let line = Line { sku, item, quantity, unit_price, discount: 0, returned: 0, restocked: 0 };
        self.lines.push(line);
        Ok(())
    }
}

impl Command for CreatePurchase {
    type Path = ByCustomer;
    type Response = PurchaseView;

    fn locks(&self, _: &ByCustomer, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        if self.check_size().is_err() {
            return Vec::new();
        }
        let items =
            self.items.iter().map(|it| Item::lock(derive_item_id(secrets, tenant, &it.sku)));
        let coupons = self.coupons().iter().map(|it| Offer::predict_lock(secrets, tenant, it));
        let cards =
            self.cards().iter().map(|it| GiftCard::lock(derive_card_id(secrets, tenant, it)));
        items.chain(coupons).chain(cards).collect()
    }

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        if self.check_size().is_err() {
            return;
        }
        let customer = unit.derive_customer_id(&path.customer);
        unit.prefetch_reference(customer, self.reference.as_ref());
        Asset::prefetch(unit, &self.asset);
        for line in &self.items {
            let id = derive_item_id(&unit.context.secrets, unit.context.tenant, &line.sku);
            unit.prefetch_rows(One::<Item>::new(TenantOwned, id));
        }
        self.coupons().iter().for_each(|code| Offer::prefetch(unit, customer, code));
        self.cards().iter().for_each(|code| GiftCard::prefetch(unit, code));
        if self.coupons().len() + self.cards().len() > 0 {
            FailedCodeAttempts::prefetch(unit, customer);
        }
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<PurchaseView> {
        self.check_size()?;
        ensure_distinct("items", &self.items, |line| &line.sku)?;
        ensure_distinct("gift_cards", self.cards(), |code| code)?;
        let customer = unit.lock_customer(&path.customer)?;
        if let Some(first) = self.find_repeated(unit, customer)? {
            return first.load_view(unit, customer);
        }
        let mut purchase = self.build_purchase(unit, customer)?;
        if self.coupons().len() + self.cards().len() > 0 {
            FailedCodeAttempts::ensure_below_limit(unit, customer)?;
        }

        unit.use_asset(&self.asset)?;
        for (index, ordered) in self.items.iter().enumerate() {
            with_error_location("items", Some(index), || purchase.add_line(unit, ordered))?;
        }
        if let Some(expected) = self.expected_total.filter(|it| it.0 != purchase.total) {
            let format_amount = unit.load_amount_formatter(&self.asset)?;
            let [actual, expected] = [purchase.total, expected.0].map(format_amount);
            let detail = format!("the total is {actual}, not {expected}");
            return Err(PRICE_CHANGED.with_detail(detail).with("total", purchase.total).into());
        }
        purchase.apply_coupons(unit, customer, self.coupons())?;
        let rest = purchase.apply_cards(unit, customer, self.cards())?;
        (purchase.wallet, purchase.due) = if self.external { (0, rest) } else { (rest, 0) };

        purchase.reserve_or_confirm(
            unit,
            customer,
            self.reserve_for.compute_expiry(customer.now),
        )?;
        Ok(PurchaseView::new(purchase, self.member.clone(), self.annotations()))
    }

    fn on_error(
        &self,
        path: &ByCustomer,
        error: &ApiError,
        unit: &mut UnitOfWork,
    ) -> CommandResult<()> {
        FailedCodeAttempts::record_failure(unit, &path.customer, error)
    }
}
