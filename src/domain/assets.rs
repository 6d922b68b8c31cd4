//! Assets: the units that wallets count in.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use utoipa::ToSchema;
use uuid::Uuid;

use super::command::Empty;
use super::error::codes;
use super::jobs::csv::DecimalAmount;
use super::secrets::Secrets;
use super::unit_of_work::{All, One, Row, TenantOwned};
use super::values::{Slug, TenantId, integer};
use super::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const MAX_ASSETS: usize = 1000;

codes! {
    UNKNOWN_ASSET = 422 "unknown_asset" "The asset has not been declared";
    ASSET_IN_USE = 409 "asset_in_use" "The asset has been used, so it can no longer change";
    TOO_MANY_ASSETS = 409 "too_many_assets" "A tenant has at most 1,000 assets";
}

integer! {
    /// How many decimal places lie between an asset's smallest unit and a whole one.
    Scale, 0..=15
}

/// The asset that every tenant starts with.
pub fn credits() -> Slug {
    Slug(SmolStr::new_static("credits"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Asset {
    #[serde(skip)]
    pub id: Uuid,
    #[serde(rename = "asset")]
    pub name: Slug,
    pub scale: Scale,
    /// Once true, the scale is fixed.
    pub used: bool,
}

impl Row for Asset {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

pub fn derive_asset_id(secrets: &Secrets, tenant: TenantId, name: &str) -> Uuid {
    secrets.digest(tenant, "asset", &[name.as_bytes()])
}

impl Asset {
    pub fn prefetch(unit: &mut UnitOfWork, name: &Slug) {
        let id = derive_asset_id(&unit.context.secrets, unit.context.tenant, name);
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
    }
}

impl UnitOfWork {
    pub fn find_asset(&mut self, name: &Slug) -> CommandResult<Option<Asset>> {
        self.get(TenantOwned, derive_asset_id(&self.context.secrets, self.context.tenant, name))
    }

    /// Returns a function that writes an amount for a message: 1000 becomes `10.00 usd`.
    pub fn load_amount_formatter(
        &mut self,
        name: &Slug,
    ) -> CommandResult<impl Fn(i64) -> String + use<>> {
        let (scale, name) =
            (self.find_asset(name)?.map_or(0, |it| it.scale.0 as u32), name.clone());
        Ok(move |amount: i64| format!("{} {name}", DecimalAmount(amount.into(), scale)))
    }

    /// Checks that the asset exists, and fixes its scale.
    pub fn use_asset(&mut self, name: &Slug) -> CommandResult<()> {
        let asset = self.find_asset(name)?.ok_or_else(|| {
            let detail = format!("asset: declare {name} first, with PUT /v1/assets/{name}");
            UNKNOWN_ASSET.with_detail(detail).with("field", "asset")
        })?;
        if !asset.used {
            self.lock_assets()?;
            self.put(Asset { used: true, ..asset });
        }
        Ok(())
    }

    fn lock_assets(&self) -> CommandResult<()> {
        self.require_locks([Lock::Digest(self.context.digest("assets", &[]))])
    }
}

fn build_in_use_error(asset: &Asset) -> ApiError {
    let detail = format!("{} has been used with a scale of {}", asset.name, asset.scale.0);
    ASSET_IN_USE.with_detail(detail).with("scale", asset.scale)
}

#[derive(Deserialize)]
pub struct ByAsset {
    pub asset: Slug,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"scale": 2})))]
pub struct DeclareAsset {
    scale: Scale,
}

impl Command for DeclareAsset {
    type Path = ByAsset;
    type Response = Asset;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByAsset, unit: &mut UnitOfWork) -> CommandResult<Asset> {
        unit.lock_assets()?;
        let declared = unit.find_rows(All::<Asset>::of(TenantOwned))?.len();
        match unit.find_asset(&path.asset)? {
            Some(asset) if asset.scale == self.scale => return Ok(asset),
            Some(asset) if asset.used => return Err(build_in_use_error(&asset).into()),
            None if declared >= MAX_ASSETS => return Err(ApiError::from(TOO_MANY_ASSETS).into()),
            _ => {}
        }
        let id = derive_asset_id(&unit.context.secrets, unit.context.tenant, &path.asset);
        let asset = Asset { id, name: path.asset.clone(), scale: self.scale, used: false };
        unit.put(asset.clone());
        unit.emit("asset.declared", None, unit.context.clock.now, &asset);
        Ok(asset)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireAsset(Empty);

impl Command for RetireAsset {
    type Path = ByAsset;
    type Response = Asset;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByAsset, unit: &mut UnitOfWork) -> CommandResult<Asset> {
        unit.lock_assets()?;
        let asset = unit.find_asset(&path.asset)?.ok_or_else(|| ApiError::not_found("asset"))?;
        if asset.used {
            return Err(build_in_use_error(&asset).into());
        }
        unit.remove(&asset);
        unit.emit("asset.retired", None, unit.context.clock.now, &asset);
        Ok(asset)
    }
}
