//! The catalogue: items with a price and, perhaps, a stock.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::assets::credits;
use crate::domain::command::Empty;
use crate::domain::error::codes;
use crate::domain::ids::ItemId;
use crate::domain::reservations::{CAP_BELOW_USE, Pool};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Row, TenantOwned};
use crate::domain::values::{Amount, MAX_AMOUNT, Name, Patch, Quantity, Slug, TenantId, Timestamp};
use crate::domain::wallets::build_total_too_large_error;
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

codes! {
    STOCK_UNLIMITED = 409 "stock_unlimited" "The item has no stock to add to";
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Item {
    /// What events call it.
    #[schema(value_type = Uuid)]
    pub id: ItemId,
    pub sku: Name,
    pub price: i64,
    pub asset: Slug,
    /// Units that are not sold, the reserved ones among them. Null is unlimited.
    pub stock: Option<i64>,
    pub reserved: i64,
    /// Units in confirmed purchases, less those that were restocked.
    pub sold: i64,
    pub retired: bool,
    #[serde(skip)]
    pub due_at: Option<Timestamp>,
}

impl Row for Item {
    type Owner = TenantOwned;
    type Id = ItemId;

    fn key(&self) -> (TenantOwned, ItemId) {
        (TenantOwned, self.id)
    }
}

impl Pool for Item {
    fn count_available(&self) -> i64 {
        self.stock.unwrap_or(MAX_AMOUNT - self.sold) - self.reserved
    }

    fn reserved_mut(&mut self) -> (&mut i64, &mut Option<Timestamp>) {
        (&mut self.reserved, &mut self.due_at)
    }

    fn consume(&mut self, amount: i64) {
        self.stock = self.stock.map(|stock| stock - amount);
        self.sold += amount;
    }
}

pub fn derive_item_id(secrets: &Secrets, tenant: TenantId, sku: &str) -> ItemId {
    ItemId(secrets.digest(tenant, "item", &[sku.as_bytes()]))
}

impl Item {
    pub fn lock(id: ItemId) -> Lock {
        Lock::Row("items", id.into())
    }

    pub fn find(unit: &mut UnitOfWork, sku: &Name) -> CommandResult<Option<Self>> {
        let id = derive_item_id(&unit.context.secrets, unit.context.tenant, sku);
        unit.require_locks([Self::lock(id)])?;
        unit.get(TenantOwned, id)
    }

    pub fn load_locked(unit: &mut UnitOfWork, id: ItemId) -> CommandResult<Self> {
        unit.require_locks([Self::lock(id)])?;
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("item"))?)
    }

    pub fn emit_event(&self, unit: &mut UnitOfWork, event: &'static str) {
        let Self { id, price, asset, stock, .. } = self;
        let data = serde_json::json!({"id": id, "price": price, "asset": asset, "stock": stock});
        unit.emit(event, None, unit.context.clock.now, &data);
    }

    pub fn ensure_stock_in_range(&self) -> Result<(), ApiError> {
        let fits = self.stock.is_none_or(|stock| stock <= MAX_AMOUNT);
        fits.ok_or_else(build_total_too_large_error)
    }

    fn save(mut self, unit: &mut UnitOfWork, event: &'static str) -> CommandResult<Self> {
        self.reclaim_all(unit)?;
        self.ensure_stock_in_range()?;
        if self.count_available() < 0 {
            let error = CAP_BELOW_USE.with_detail(format!("stock: {} are reserved", self.reserved));
            return Err(error.with("field", "stock").with("reserved", self.reserved).into());
        }
        self.emit_event(unit, event);
        unit.put(self.clone());
        Ok(self)
    }
}

#[derive(Deserialize)]
pub struct BySku {
    pub sku: Name,
}

impl BySku {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        let id = derive_item_id(secrets, tenant, &self.sku);
        // Until the item is first saved there is no row to lock.
        vec![Lock::Digest(id.into()), Item::lock(id)]
    }

    fn load_locked(&self, unit: &mut UnitOfWork) -> CommandResult<Item> {
        Item::load_locked(
            unit,
            derive_item_id(&unit.context.secrets, unit.context.tenant, &self.sku),
        )
    }
}

/// Creates an item, or changes the fields that are given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"price": 2500, "stock": 100})))]
pub struct PutItem {
    /// Required for a new item, and with a new `asset`.
    pub price: Option<Quantity>,
    /// `credits` by default.
    #[serde(default)]
    #[schema(value_type = Option<Slug>)]
    pub asset: Patch<Slug>,
    /// Null is unlimited, which is the default.
    #[serde(default)]
    #[schema(value_type = Option<Quantity>)]
    pub stock: Patch<Quantity>,
    /// False puts a retired item on sale again.
    pub retired: Option<bool>,
}

impl Command for PutItem {
    type Path = BySku;
    type Response = Item;
    const STATUS: u16 = 200;

    fn locks(&self, path: &BySku, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        path.locks(secrets, tenant)
    }

    fn execute(&self, path: &BySku, unit: &mut UnitOfWork) -> CommandResult<Item> {
        unit.require_locks(path.locks(&unit.context.secrets, unit.context.tenant))?;
        let stored = Item::find(unit, &path.sku)?;
        let stored = stored.as_ref();
        let asset = self.asset.clone().apply_to(stored.map(|item| item.asset.clone()));
        let asset = asset.unwrap_or_else(credits);
        unit.use_asset(&asset)?;
        let stored_price = stored.filter(|item| item.asset == asset).map(|item| item.price);
        let price = self.price.map(|price| price.0).or(stored_price).ok_or_else(|| {
            ApiError::invalid("price", "is required for a new item, and with a new asset")
        })?;
        let item = Item {
            id: derive_item_id(&unit.context.secrets, unit.context.tenant, &path.sku),
            sku: path.sku.clone(),
            price,
            asset,
            stock: self.stock.map(|stock| stock.0).apply_to(stored.and_then(|item| item.stock)),
            reserved: stored.map_or(0, |item| item.reserved),
            sold: stored.map_or(0, |item| item.sold),
            retired: self.retired.unwrap_or(stored.is_some_and(|item| item.retired)),
            due_at: stored.and_then(|item| item.due_at),
        };
        let event = if self.retired == Some(true) { "item.retired" } else { "item.updated" };
        item.save(unit, event)
    }
}

/// Adds to the stock, whatever is being sold meanwhile.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"quantity": 50})))]
pub struct RestockItem {
    pub quantity: Amount,
}

impl Command for RestockItem {
    type Path = BySku;
    type Response = Item;
    const STATUS: u16 = 200;

    fn locks(&self, path: &BySku, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        path.locks(secrets, tenant)
    }

    fn execute(&self, path: &BySku, unit: &mut UnitOfWork) -> CommandResult<Item> {
        let item = path.load_locked(unit)?;
        let stock = item.stock.ok_or(ApiError::from(STOCK_UNLIMITED))? + self.quantity.0;
        Item { stock: Some(stock), ..item }.save(unit, "item.restocked")
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireItem(Empty);

impl Command for RetireItem {
    type Path = BySku;
    type Response = Item;
    const STATUS: u16 = 200;

    fn locks(&self, path: &BySku, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        path.locks(secrets, tenant)
    }

    fn execute(&self, path: &BySku, unit: &mut UnitOfWork) -> CommandResult<Item> {
        Item { retired: true, ..path.load_locked(unit)? }.save(unit, "item.retired")
    }
}
