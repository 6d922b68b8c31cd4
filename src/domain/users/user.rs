//! A user: one account for each e-mail address, with a customer of its own.

use rand::RngExt;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;
use uuid::Uuid;

use super::define_query;
use crate::domain::customers::derive_customer_id;
use crate::domain::error::codes;
use crate::domain::ids::{CustomerId, UserId};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Row, TenantOwned};
use crate::domain::values::{Email, Name, TenantId, Timestamp, text};
use crate::domain::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

codes! {
    INVALID_CREDENTIALS = 401 "invalid_credentials" "The e-mail address or the password is wrong";
    EMAIL_TAKEN = 409 "email_taken" "A user already has this e-mail address";
}

text! {
    /// A password of 8 characters or more.
    Password, 256, "^[\\s\\S]{8,}$", |text| {
        (text.chars().count() >= 8).ok_or("must have at least 8 characters")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct User {
    pub id: UserId,
    /// The customer that was made for this user.
    pub customer: CustomerId,
    pub address: Uuid,
    pub email: Email,
    pub password_hash: String,
    pub created_at: Timestamp,
}

impl Row for User {
    type Owner = TenantOwned;
    type Id = UserId;

    fn key(&self) -> (TenantOwned, UserId) {
        (TenantOwned, self.id)
    }
}

/// What stands for an e-mail address, whatever its letter case.
pub fn digest_address(secrets: &Secrets, tenant: TenantId, email: &Email) -> Uuid {
    let folded: String = email.to_lowercase().nfc().collect();
    secrets.digest(tenant, "address", &[folded.as_bytes()])
}

/// The `member` that a user spends as: their id.
pub fn to_member_name(user: UserId) -> Name {
    Name(user.to_string().into())
}

define_query!(UsersByAddress { address: Uuid } of User, |user| user.address == address);
define_query!(UsersByCustomer { customer: CustomerId } of User, |user| user.customer == customer);

#[derive(Serialize, ToSchema)]
#[schema(as = User)]
pub struct UserView {
    /// Also the user's `member` in every customer that they belong to.
    #[schema(value_type = Uuid)]
    pub id: UserId,
    pub email: Email,
    /// The user's own customer.
    pub customer: Name,
    pub created_at: Timestamp,
}

impl UserView {
    pub fn new(User { id, email, created_at, .. }: User, customer: Name) -> Self {
        Self { id, email, customer, created_at }
    }
}

/// Makes a user and their customer. The password was hashed before any lock was taken.
pub struct SignUp {
    email: Email,
    password_hash: String,
    customer: Name,
}

impl SignUp {
    pub fn new(email: Email, password_hash: String, random: &mut impl rand::Rng) -> Self {
        let customer = Name(format!("user-{:032x}", random.random::<u128>()).into());
        Self { email, password_hash, customer }
    }

    fn digest_email(&self, unit: &UnitOfWork) -> Uuid {
        digest_address(&unit.context.secrets, unit.context.tenant, &self.email)
    }
}

impl DynCommand for SignUp {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        let customer = Lock::Customer(derive_customer_id(secrets, tenant, &self.customer));
        vec![customer, Lock::Digest(digest_address(secrets, tenant, &self.email))]
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(UsersByAddress { address: self.digest_email(unit) });
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let address = self.digest_email(unit);
        unit.require_locks([Lock::Digest(address)])?;
        if !unit.find_rows(UsersByAddress { address })?.is_empty() {
            return Err(ApiError::from(EMAIL_TAKEN).into());
        }
        let customer = unit.lock_customer(&self.customer)?;
        let user = User {
            id: unit.context.new_id(),
            customer: customer.id,
            address,
            email: self.email.clone(),
            password_hash: self.password_hash.clone(),
            created_at: customer.now,
        };
        customer.register_member(unit, Some(&to_member_name(user.id)))?;
        unit.put(user.clone());
        let data = serde_json::json!({"id": user.id});
        unit.emit("user.created", Some(customer.id), customer.now, &data);
        Ok(CommandResponse::json(201, &UserView::new(user, self.customer.clone())))
    }
}
