//! Customers, who exist from their first write.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::command::ByCustomer;
use super::ids::{CustomerId, MemberId};
use super::plans::{Cap, Catalogue, Subscription};
use super::secrets::Secrets;
use super::unit_of_work::{All, One, Row, TenantOwned};
use super::values::{Email, Name, Patch, TenantId, Timestamp};
use super::wallets::Wallet;
use super::{ApiError, Command, CommandResult, Lock, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Customer {
    pub id: CustomerId,
    /// The caller's id for this customer. Every other table holds only `id`.
    pub external_id: Option<Name>,
    pub name: Option<Name>,
    pub email: Option<Email>,
    pub created_at: Timestamp,
    /// Everything due up to here has been applied.
    pub settled_at: Timestamp,
    /// Nothing falls due before this. It may be early, never late.
    pub due_at: Option<Timestamp>,
    /// The revision of the tenant's plans that the customer's allowances have caught up with.
    pub plans_revision: i64,
    pub subscription: Option<Subscription>,
}

impl Row for Customer {
    type Owner = TenantOwned;
    type Id = CustomerId;

    fn key(&self) -> (TenantOwned, CustomerId) {
        (TenantOwned, self.id)
    }
}

/// The internal id follows from the external one, so a customer is locked without a query.
pub fn derive_customer_id(secrets: &Secrets, tenant: TenantId, external_id: &str) -> CustomerId {
    CustomerId(secrets.digest(tenant, "customer", &[external_id.as_bytes()]))
}

/// A customer who exists, is locked and has no due transitions, and their current time.
#[derive(Clone, Copy, Debug)]
pub struct LockedCustomer {
    pub id: CustomerId,
    pub now: Timestamp,
}

impl Customer {
    pub fn prefetch(unit: &mut UnitOfWork, id: CustomerId) {
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
        unit.prefetch_rows(All::<Wallet>::of(id));
        Catalogue::prefetch(unit);
    }

    /// The clock, unless it has gone back behind something this customer has already seen.
    pub fn compute_now(&self, unit: &mut UnitOfWork) -> CommandResult<Timestamp> {
        let now = unit.context.clock.now.max(self.settled_at);
        let seen = unit.iter_rows(All::<Wallet>::of(self.id))?.map(|wallet| wallet.updated_at);
        Ok(seen.fold(now, Timestamp::max))
    }
}

impl UnitOfWork {
    pub fn derive_customer_id(&self, external_id: &str) -> CustomerId {
        derive_customer_id(&self.context.secrets, self.context.tenant, external_id)
    }

    /// Locks a customer, and creates them if this is their first write.
    pub fn lock_customer(&mut self, external_id: &Name) -> CommandResult<LockedCustomer> {
        let customer = self.lock_customer_without_allowances(external_id)?;
        let is_new = self.table::<Customer>().stored(TenantOwned, customer.id).is_none();
        if is_new && self.get_customer(customer.id)?.has_pending_plan_edits(self)? {
            customer.apply_plan_allowances(self, None)?;
        }
        Ok(customer)
    }

    /// Like [`UnitOfWork::lock_customer`], without the default plan's allowances.
    pub fn lock_customer_without_allowances(
        &mut self,
        external_id: &Name,
    ) -> CommandResult<LockedCustomer> {
        let id = self.derive_customer_id(external_id);
        self.require_locks([Lock::Customer(id)])?;
        if self.get::<Customer>(TenantOwned, id)?.is_none() {
            let now = self.context.clock.now;
            self.put(Customer {
                id,
                external_id: Some(external_id.clone()),
                name: None,
                email: None,
                created_at: now,
                settled_at: now,
                due_at: None,
                plans_revision: 0,
                subscription: None,
            });
        }
        self.lock_customer_by_id(id)
    }

    pub fn lock_customer_by_id(&mut self, id: CustomerId) -> CommandResult<LockedCustomer> {
        self.require_locks([Lock::Customer(id)])?;
        Ok(LockedCustomer { id, now: self.get_customer(id)?.compute_now(self)? })
    }

    pub fn get_customer(&mut self, id: CustomerId) -> CommandResult<Customer> {
        Ok(self.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("customer"))?)
    }
}

/// One of the people who share a customer's wallet.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub customer: CustomerId,
    pub id: MemberId,
    pub external_id: Option<Name>,
    /// Hidden from the list of members until a command names them again.
    pub removed: bool,
    pub caps: Vec<Cap>,
    /// The customer's `anchor_version` that the periods of `caps` were computed under.
    pub anchor_version: i64,
}

impl Member {
    pub fn new(customer: CustomerId, id: MemberId, external_id: &Name) -> Self {
        let external_id = Some(external_id.clone());
        Self { customer, id, external_id, removed: false, caps: Vec::new(), anchor_version: 0 }
    }
}

impl Row for Member {
    type Owner = CustomerId;
    type Id = MemberId;

    fn key(&self) -> (CustomerId, MemberId) {
        (self.customer, self.id)
    }
}

pub fn derive_member_id(
    secrets: &Secrets,
    tenant: TenantId,
    customer: CustomerId,
    external_id: &str,
) -> MemberId {
    MemberId(secrets.digest(tenant, "member", &[customer.as_bytes(), external_id.as_bytes()]))
}

impl UnitOfWork {
    /// Prefetches the member that a command names, if it names one.
    pub fn prefetch_member(&mut self, customer: &Name, member: Option<&Name>) {
        if let Some(member) = member {
            let customer = self.derive_customer_id(customer);
            let id = derive_member_id(&self.context.secrets, self.context.tenant, customer, member);
            self.prefetch_rows(One::<Member>::new(customer, id));
        }
    }
}

impl LockedCustomer {
    /// The member's internal id. Their external id is recorded on first use.
    pub fn register_member(
        self,
        unit: &mut UnitOfWork,
        external_id: Option<&Name>,
    ) -> CommandResult<Option<MemberId>> {
        let Some(external_id) = external_id else { return Ok(None) };
        let id = derive_member_id(&unit.context.secrets, unit.context.tenant, self.id, external_id);
        match unit.get::<Member>(self.id, id)? {
            None => unit.put(Member::new(self.id, id, external_id)),
            Some(member) if member.removed => unit.put(Member { removed: false, ..member }),
            Some(_) => {}
        }
        Ok(Some(id))
    }

    pub fn load_member_name(
        self,
        unit: &mut UnitOfWork,
        id: Option<MemberId>,
    ) -> CommandResult<Option<Name>> {
        let Some(id) = id else { return Ok(None) };
        Ok(unit.get::<Member>(self.id, id)?.and_then(|member| member.external_id))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Customer)]
pub struct CustomerView {
    pub id: Option<Name>,
    pub name: Option<Name>,
    pub email: Option<Email>,
    /// Null before the customer's first write.
    pub created_at: Option<Timestamp>,
}

impl From<Customer> for CustomerView {
    fn from(Customer { external_id, name, email, created_at, .. }: Customer) -> Self {
        Self { id: external_id, name, email, created_at: Some(created_at) }
    }
}

/// The name and address by which a customer can be found. An absent field keeps its value, and
/// null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Example Ltd", "email": "billing@example.com"})))]
pub struct DescribeCustomer {
    #[serde(default)]
    #[schema(value_type = Option<Name>)]
    name: Patch<Name>,
    #[serde(default)]
    #[schema(value_type = Option<Email>)]
    email: Patch<Email>,
}

impl Command for DescribeCustomer {
    type Path = ByCustomer;
    type Response = CustomerView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<CustomerView> {
        let locked = unit.lock_customer(&path.customer)?;
        let stored = unit.get_customer(locked.id)?;
        let name = self.name.clone().apply_to(stored.name);
        let email = self.email.clone().apply_to(stored.email);
        // This is also how a customer who was erased comes back.
        let external_id = Some(path.customer.clone());
        let customer = Customer { external_id, name, email, ..stored };
        unit.put(customer.clone());
        unit.emit("customer.updated", Some(locked.id), locked.now, &serde_json::json!({}));
        Ok(customer.into())
    }
}
