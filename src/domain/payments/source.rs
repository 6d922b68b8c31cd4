//! A source: one account at a payment provider, and the secrets that it signs with.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{SOURCE_RETIRED, TOO_MANY_SOURCES};
use crate::domain::command::{ById, Empty};
use crate::domain::ids::SourceId;
use crate::domain::secrets::Secrets;
use crate::domain::signatures::{SECRET_PREFIX, decode_standard_secret};
use crate::domain::unit_of_work::{Key, Row, RowQuery, TenantOwned, owned_by};
use crate::domain::values::{Name, Patch, Timestamp, currency_places, string_enum, text};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const MAX_LIVE_SOURCES: usize = 100;
const MAX_SECRETS: usize = 5;
const MAX_PAYMENT_LINKS: usize = 100;

text! {
    /// The id of a Stripe payment link.
    PaymentLinkId, 255, "^plink_[A-Za-z0-9_]+$", |text| {
        is_stripe_id(text, "plink_").ok_or("must be a payment link's id, which starts plink_")
    }
}

text! {
    /// The id of a connected Stripe account.
    StripeAccountId, 255, "^acct_[A-Za-z0-9_]+$", |text| {
        is_stripe_id(text, "acct_").ok_or("must be an account's id, which starts acct_")
    }
}

fn is_stripe_id(text: &str, prefix: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.strip_prefix(prefix).is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_allowed))
}

string_enum! {
    /// `standard` is any sender that signs as the Standard Webhooks specification says.
    Provider { Stripe, Standard }
}

impl Provider {
    /// How many decimal places its amounts of a currency have.
    pub fn get_decimal_places(self, currency: &str) -> u32 {
        match (self, &*currency.to_ascii_uppercase()) {
            (Self::Stripe, "ISK" | "UGX") => 2,
            (Self::Stripe, "MGA") => 0,
            _ => currency_places(currency),
        }
    }

    /// The power of ten from its minor units of `currency` to those of ISO 4217, unless that is 0.
    pub(super) fn get_price_shift(self, currency: &str) -> Option<i64> {
        let shift =
            i64::from(currency_places(currency)) - i64::from(self.get_decimal_places(currency));
        (shift != 0).then_some(shift)
    }

    /// The HMAC key that a secret stands for.
    fn key(self, secret: &str) -> Result<Vec<u8>, &'static str> {
        match (self, secret.strip_prefix(SECRET_PREFIX)) {
            (Self::Standard, _) => decode_standard_secret(secret),
            (Self::Stripe, Some(rest)) if !rest.is_empty() && !rest.contains(' ') => {
                Ok(secret.into())
            }
            (Self::Stripe, _) => Err("must be the endpoint's signing secret, which starts whsec_"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub id: SourceId,
    pub provider: Provider,
    pub name: Option<Name>,
    /// The signing keys, encrypted.
    pub secrets: Vec<u8>,
    /// Encrypted.
    pub api_key: Option<Vec<u8>>,
    /// The connected account whose events it accepts.
    pub account: Option<StripeAccountId>,
    /// The payment links that may pay for any of its orders.
    pub payment_links: Vec<PaymentLinkId>,
    /// Counts changes, so that a signature checked against an older copy can be told.
    pub revision: i64,
    pub created_at: Timestamp,
    pub retired_at: Option<Timestamp>,
}

impl Row for Source {
    type Owner = TenantOwned;
    type Id = SourceId;

    fn key(&self) -> (TenantOwned, SourceId) {
        (TenantOwned, self.id)
    }
}

impl Source {
    pub fn find(unit: &mut UnitOfWork, id: SourceId) -> CommandResult<Self> {
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("webhook source"))?)
    }

    pub fn ensure_not_retired(self) -> Result<Self, ApiError> {
        if self.retired_at.is_some() { Err(SOURCE_RETIRED.into()) } else { Ok(self) }
    }

    pub fn decrypt_signing_keys(&self, secrets: &Secrets) -> Vec<Vec<u8>> {
        let opened = secrets.decrypt(self.id.as_bytes(), &self.secrets);
        opened.and_then(|keys| serde_json::from_slice(&keys).ok()).unwrap_or_default()
    }

    /// The key with which missed events can be fetched from the provider.
    pub fn decrypt_api_key(&self, secrets: &Secrets) -> Option<String> {
        String::from_utf8(secrets.decrypt(self.id.as_bytes(), self.api_key.as_ref()?)?).ok()
    }

    fn set_secrets(&mut self, unit: &mut UnitOfWork, secrets: &[Name]) -> Result<(), ApiError> {
        if !(1..=MAX_SECRETS).contains(&secrets.len()) {
            return Err(ApiError::invalid(
                "secrets",
                format!("must list 1 to {MAX_SECRETS}, got {}", secrets.len()),
            ));
        }
        let keys = secrets.iter().enumerate().map(|(index, secret)| {
            let invalid = |message| ApiError::invalid(&format!("secrets[{index}]"), message);
            self.provider.key(secret).map_err(invalid)
        });
        let keys = serde_json::json!(keys.collect::<Result<Vec<_>, _>>()?).to_string();
        self.secrets = unit.context.encrypt(self.id.as_bytes(), keys.as_bytes());
        Ok(())
    }

    fn set_api_key(&mut self, unit: &mut UnitOfWork, key: Option<&Name>) -> Result<(), ApiError> {
        self.ensure_stripe_if(key.is_some(), "api_key")?;
        if key.is_some() && self.retired_at.is_some() {
            return Err(SOURCE_RETIRED.with_detail("a retired source takes no api_key"));
        }
        self.api_key = key.map(|key| unit.context.encrypt(self.id.as_bytes(), key.as_bytes()));
        Ok(())
    }

    fn set_account(&mut self, account: Option<StripeAccountId>) -> Result<(), ApiError> {
        self.ensure_stripe_if(account.is_some(), "account")?;
        self.account = account;
        Ok(())
    }

    fn set_payment_links(&mut self, links: Option<Vec<PaymentLinkId>>) -> Result<(), ApiError> {
        let links = links.unwrap_or_default();
        self.ensure_stripe_if(!links.is_empty(), "payment_links")?;
        if links.len() > MAX_PAYMENT_LINKS {
            let detail = format!("must list at most {MAX_PAYMENT_LINKS}, got {}", links.len());
            return Err(ApiError::invalid("payment_links", detail));
        }
        self.payment_links = links;
        Ok(())
    }

    /// Refuses a `field` that `is_set`, unless the provider is Stripe.
    pub(super) fn ensure_stripe_if(&self, is_set: bool, field: &str) -> Result<(), ApiError> {
        let is_allowed = !is_set || self.provider == Provider::Stripe;
        is_allowed.ok_or_else(|| ApiError::invalid(field, "is only for a stripe source"))
    }

    fn save(mut self, unit: &mut UnitOfWork, event: &'static str) -> SourceView {
        self.revision += 1;
        let data = serde_json::json!({"id": self.id, "provider": self.provider});
        unit.emit(event, None, unit.context.clock.now, &data);
        unit.put(self.clone());
        self.into()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LiveSources {
    pub owner: Uuid,
}

impl RowQuery for LiveSources {
    type Row = Source;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.owner)
    }

    fn accepts(&self, source: &Source) -> bool {
        source.retired_at.is_none()
    }
}

fn lock_sources(unit: &UnitOfWork) -> CommandResult<()> {
    unit.require_locks([Lock::Digest(unit.context.digest("webhook sources", &[]))])
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookSource)]
pub struct SourceView {
    #[schema(value_type = Uuid)]
    pub id: SourceId,
    pub provider: Provider,
    pub name: Option<Name>,
    /// Where the provider sends its deliveries.
    pub path: String,
    pub has_api_key: bool,
    pub account: Option<StripeAccountId>,
    pub payment_links: Vec<PaymentLinkId>,
    pub created_at: Timestamp,
    pub retired_at: Option<Timestamp>,
}

impl From<Source> for SourceView {
    fn from(source: Source) -> Self {
        let Source { id, provider, name, account, payment_links, created_at, retired_at, .. } =
            source;
        let (path, has_api_key) = (format!("/webhooks/{id}"), source.api_key.is_some());
        Self {
            id,
            provider,
            name,
            path,
            has_api_key,
            account,
            payment_links,
            created_at,
            retired_at,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"provider": "stripe", "secrets": ["whsec_example"]})))]
pub struct CreateSource {
    pub provider: Provider,
    /// A delivery must be signed with one of these. They cannot be read again.
    pub secrets: Vec<Name>,
    /// A Stripe key that may read events. Only a sync needs it.
    pub api_key: Option<Name>,
    pub name: Option<Name>,
    /// Events of any other connected account are ignored.
    pub account: Option<StripeAccountId>,
    /// The payment links that may pay for any of its orders.
    pub payment_links: Option<Vec<PaymentLinkId>>,
}

impl Command for CreateSource {
    type Path = Empty;
    type Response = SourceView;

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<SourceView> {
        lock_sources(unit)?;
        if unit.find_rows(LiveSources { owner: Uuid::nil() })?.len() >= MAX_LIVE_SOURCES {
            return Err(ApiError::from(TOO_MANY_SOURCES).into());
        }
        let mut source = Source {
            id: unit.context.new_id(),
            provider: self.provider,
            name: self.name.clone(),
            secrets: Vec::new(),
            api_key: None,
            account: None,
            payment_links: Vec::new(),
            revision: 0,
            created_at: unit.context.clock.real,
            retired_at: None,
        };
        source.set_secrets(unit, &self.secrets)?;
        source.set_api_key(unit, self.api_key.as_ref())?;
        source.set_account(self.account.clone())?;
        source.set_payment_links(self.payment_links.clone())?;
        Ok(source.save(unit, "webhook_source.created"))
    }
}

/// An absent field keeps its value, and `null` clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"secrets": ["whsec_new", "whsec_old"]})))]
pub struct ChangeSource {
    /// Replaces the list, which cannot be cleared.
    #[serde(default)]
    #[schema(value_type = Vec<Name>)]
    secrets: Patch<Vec<Name>>,
    #[serde(default)]
    #[schema(value_type = Option<Name>)]
    api_key: Patch<Name>,
    /// The same as an `api_key` of `null`.
    #[serde(default)]
    remove_api_key: bool,
    #[serde(default)]
    #[schema(value_type = Option<Name>)]
    name: Patch<Name>,
    #[serde(default)]
    #[schema(value_type = Option<StripeAccountId>)]
    account: Patch<StripeAccountId>,
    /// Replaces the list.
    #[serde(default)]
    #[schema(value_type = Option<Vec<PaymentLinkId>>)]
    payment_links: Patch<Vec<PaymentLinkId>>,
}

impl Command for ChangeSource {
    type Path = ById<SourceId>;
    type Response = SourceView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById<SourceId>, unit: &mut UnitOfWork) -> CommandResult<SourceView> {
        lock_sources(unit)?;
        let mut source = Source::find(unit, path.id)?;
        if self.secrets != Patch::Absent {
            source.set_secrets(unit, &self.secrets.clone().apply_to(None).unwrap_or_default())?;
        }
        if self.api_key != Patch::Absent || self.remove_api_key {
            source.set_api_key(unit, self.api_key.clone().apply_to(None).as_ref())?;
        }
        source.set_account(self.account.clone().apply_to(source.account.clone()))?;
        let stored_links = Some(source.payment_links.clone());
        source.set_payment_links(self.payment_links.clone().apply_to(stored_links))?;
        source.name = self.name.clone().apply_to(source.name);
        Ok(source.save(unit, "webhook_source.updated"))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireSource(Empty);

impl Command for RetireSource {
    type Path = ById<SourceId>;
    type Response = SourceView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById<SourceId>, unit: &mut UnitOfWork) -> CommandResult<SourceView> {
        lock_sources(unit)?;
        let source = Source::find(unit, path.id)?;
        if source.retired_at.is_some() {
            return Ok(source.into());
        }
        let retired_at = Some(unit.context.clock.real);
        // The secrets stay, to verify refunds and disputes of its payments.
        let retired = Source { api_key: None, retired_at, ..source };
        Ok(retired.save(unit, "webhook_source.retired"))
    }
}
