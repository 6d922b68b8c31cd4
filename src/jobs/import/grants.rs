//! The columns of a file of grants.

use std::sync::Arc;

use foldhash::HashMap;

use super::dates::DayBoundary;
use super::format::Format;
use super::header::{Column, ColumnType};
use super::record::Record;
use crate::domain::assets::{Asset, credits};
use crate::domain::customers::derive_customer_id;
use crate::domain::jobs::grants::GrantRow;
use crate::domain::jobs::import::ImportError;
use crate::domain::jobs::task::Import;
use crate::domain::notes::{NotesByReference, digest_reference};
use crate::domain::secrets::Secrets;
use crate::domain::values::{
    Amount, Currency, MAX_AMOUNT, Name, Price, Quantity, TenantId, currency_places,
};
use crate::domain::wallets::grant::Category;
use crate::domain::wallets::grant_commands::{CreateGrant, Priority, default_priority};
use crate::jobs::run::{JobResult, JobRun};
use crate::repository::Paging;

const CURRENCY_WITHOUT_PRICE: &str = "is the currency of price, and the row has no price; give \
    it one, or name the unit of amount in the column asset";

pub struct Grants {
    /// The tenant's assets, by their names in lower case.
    assets: HashMap<String, Vec<Asset>>,
    secrets: Arc<Secrets>,
    tenant: TenantId,
    expiry_boundary: DayBoundary,
}

impl Grants {
    pub async fn load(run: &JobRun, import: &Import) -> JobResult<Self> {
        let all = crate::repository::assets::list_assets(
            run.scope(),
            Paging { after: None, limit: 1000 },
        );
        let mut assets = HashMap::<_, Vec<_>>::default();
        for asset in all.await?.data {
            assets.entry(asset.name.to_lowercase()).or_default().push(asset);
        }
        let expiry_boundary =
            if import.includes_expiry_day { DayBoundary::EndAttempt } else { DayBoundary::Start };
        Ok(Self {
            assets,
            secrets: run.runner.secrets.clone(),
            tenant: run.tenant,
            expiry_boundary,
        })
    }

    /// Letter case matters only between assets that differ in nothing else.
    fn find_asset(&self, name: &str) -> Result<&Asset, String> {
        let found = match self.assets.get(&name.to_lowercase()).map_or(&[][..], Vec::as_slice) {
            [only] => Some(only),
            several => several.iter().find(|asset| &*asset.name == name),
        };
        found.ok_or_else(|| "is not an asset; declare it first, with PUT /v1/assets".into())
    }
}

impl Format for Grants {
    type ImportRow = GrantRow;
    const IDENTITY: &str = "customer and reference";
    const COLUMNS: &[Column] = &[
        Column::required("customer", ColumnType::Text),
        Column::required("amount", ColumnType::Number),
        Column::required("category", ColumnType::Text),
        Column::required("reference", ColumnType::Text),
        Column::optional("asset", ColumnType::Text),
        Column::optional("priority", ColumnType::Number),
        Column::optional("starts_at", ColumnType::Time),
        Column::optional("expires_at", ColumnType::Time),
        Column::optional("price", ColumnType::Number),
        Column::optional("currency", ColumnType::Text),
        Column::optional("reason", ColumnType::Text),
        Column::optional("metadata", ColumnType::Text),
    ];

    fn parse_row(&self, record: &Record) -> Result<GrantRow, ImportError> {
        let customer: Name = record.parse_id("customer")?.required()?;
        let asset = match record.parse_cell("asset", |cell| self.find_asset(&cell.text))?.value {
            Some(asset) => asset,
            None => self
                .find_asset(&credits())
                .map_err(|message| ImportError::new(message).in_cell("asset", ""))?,
        };
        let amount =
            record.parse_number("amount", asset.scale.0 as u32, 1..=MAX_AMOUNT)?.required()?;
        let category = record.parse_cell("category", |cell| match &*cell.text.to_lowercase() {
            "promotional" => Ok(Category::Promotional),
            "paid" => Ok(Category::Paid),
            _ => Err("must be promotional or paid".into()),
        });
        let priority = record.parse_number("priority", 0, 0..=1_000_000)?.value;
        let metadata = record.parse_cell("metadata", |cell| {
            serde_json::from_str(&cell.text)
                .map_err(|_| "must be a JSON object of up to 8 KiB and 16 levels".into())
        });
        let category = category?.required()?;
        let reference: Name = record.parse_id("reference")?.required()?;
        // Hashed here, on the parser's thread, since the chunks wait for one another.
        let identity = NotesByReference {
            customer: derive_customer_id(&self.secrets, self.tenant, &customer),
            digest: digest_reference(&self.secrets, self.tenant, &reference),
        };
        let grant = CreateGrant {
            amount: Amount(amount),
            asset: asset.name.clone(),
            category,
            reference: Some(reference),
            priority: priority.map_or_else(default_priority, Priority),
            starts_at: record.parse_time("starts_at", DayBoundary::Start)?.value,
            expires_at: record.parse_time("expires_at", self.expiry_boundary)?.value,
            price: parse_price(record, asset)?,
            reason: record.parse_text("reason")?.value,
            metadata: metadata?.value,
        };
        Ok(GrantRow { customer, grant, identity, asset: (asset.id, asset.scale) })
    }
}

fn parse_price(record: &Record, asset: &Asset) -> Result<Option<Price>, ImportError> {
    if record.parse_cell("price", |_| Ok(()))?.value.is_none() {
        // `?currency=` is for those rows of a `price` column that have a price.
        let is_unused_default = record.is_cell_filled("price").is_some()
            && record.is_cell_filled("currency") != Some(true);
        record.parse_cell("currency", |cell| {
            let is_redundant = is_unused_default || cell.text.eq_ignore_ascii_case(&asset.name);
            is_redundant.ok_or_else(|| CURRENCY_WITHOUT_PRICE.into())
        })?;
        return Ok(None);
    }
    let currency: Currency =
        record.parse_cell("currency", |it| it.text.to_uppercase().parse())?.required()?;
    let amount =
        record.parse_number("price", currency_places(&currency), 0..=MAX_AMOUNT)?.required()?;
    Ok(Some(Price { amount: Quantity(amount), currency }))
}
