//! The commands that take and free a slot for one of the caller's own resources.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::limit::{Limit, build_wrong_type_error};
use super::limit_usage::LimitUsage;
use super::slots::{Slot, SlotCount};
use crate::domain::command::Empty;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::CustomerId;
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::values::{Name, Patch, Seconds, Slug, Timestamp};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

#[derive(Deserialize)]
pub struct ByResource {
    pub customer: Name,
    pub limit: Slug,
    pub resource: Name,
}

impl ByResource {
    fn derive_slot_id(&self, unit: &UnitOfWork, customer: CustomerId) -> Uuid {
        let parts = [customer.as_bytes(), self.limit.as_bytes(), self.resource.as_bytes()];
        unit.context.digest("resource", &parts)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&self.customer);
        Slot::prefetch(unit, customer, &self.limit, self.derive_slot_id(unit, customer));
    }

    /// A limit that the plan no longer counts allows no more, and keeps what is there.
    fn load_limit_usage(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<LimitUsage> {
        let max = match unit.get_customer(customer.id)?.load_limit(unit, &self.limit)? {
            Some(Limit::Count { max }) => max.map(|max| max.0),
            _ => Some(0),
        };
        Ok(LimitUsage::new(max, SlotCount::find(unit, customer.id, &self.limit)?.used, None))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Resource)]
pub struct ResourceView {
    /// The caller's id. Null for the seat of an invitation or a member.
    pub id: Option<Name>,
    /// What events call it.
    pub slot: Uuid,
    pub limit: Slug,
    pub created_at: Timestamp,
    /// When the lease ends.
    pub expires_at: Option<Timestamp>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl ResourceView {
    pub fn new(slot: Slot, annotations: Annotations) -> Self {
        let Slot { id, external_id, limit_name, created_at, due_at, .. } = slot;
        Self {
            id: external_id,
            slot: id,
            limit: limit_name,
            created_at,
            expires_at: due_at,
            annotations,
        }
    }
}

annotated_request! {
    /// A repeat takes no further slot. It keeps the first `reference`, `reason` and `metadata`.
    #[schema(examples(json!({"expires_in": 600})))]
    pub struct TakeResource {
        /// Starts or renews a lease, which frees the slot when it ends. Absent keeps the lease's
        /// end, and null holds the slot until it is freed.
        #[serde(default)]
        #[schema(value_type = Option<Seconds>)]
        pub expires_in: Patch<Seconds>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct ResourceTaken {
    #[serde(flatten)]
    pub resource: ResourceView,
    /// False if the resource already held its slot.
    pub created: bool,
    #[serde(flatten)]
    pub limit_usage: LimitUsage,
}

impl Command for TakeResource {
    type Path = ByResource;
    type Response = ResourceTaken;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByResource, unit: &mut UnitOfWork) {
        path.prefetch(unit);
    }

    fn execute(&self, path: &ByResource, unit: &mut UnitOfWork) -> CommandResult<ResourceTaken> {
        let customer = unit.lock_customer(&path.customer)?;
        let id = path.derive_slot_id(unit, customer.id);
        let held = unit.get::<Slot>(customer.id, id)?;
        let until = self.expires_in.map(|lease| customer.now.plus_seconds(lease.0));
        let until = until.apply_to(held.as_ref().and_then(|slot| slot.due_at));
        let created = held.is_none();
        let slot = if let Some(slot) = held {
            customer.renew_slot(unit, slot, until)?
        } else {
            let note = customer.store_note(unit, "resource", id, self.annotations())?;
            let limit = unit.get_customer(customer.id)?.load_limit(unit, &path.limit)?;
            let Some(Limit::Count { max }) = limit else {
                return Err(build_wrong_type_error(&path.limit, limit, "count").into());
            };
            let external_id = Some(path.resource.clone());
            let slot = Slot { external_id, note, ..Slot::new(customer, &path.limit, id, until) };
            customer.take_slot(unit, slot.clone(), max.map(|max| max.0))?;
            slot
        };
        let (annotations, limit_usage) =
            (customer.load_annotations(unit, slot.note)?, path.load_limit_usage(unit, customer)?);
        Ok(ResourceTaken { resource: ResourceView::new(slot, annotations), created, limit_usage })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct FreeResource(Empty);

#[derive(Serialize, ToSchema)]
pub struct ResourceFreed {
    /// False if the resource held no slot.
    pub freed: bool,
    #[serde(flatten)]
    pub limit_usage: LimitUsage,
}

impl Command for FreeResource {
    type Path = ByResource;
    type Response = ResourceFreed;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByResource, unit: &mut UnitOfWork) {
        path.prefetch(unit);
    }

    fn execute(&self, path: &ByResource, unit: &mut UnitOfWork) -> CommandResult<ResourceFreed> {
        let customer = unit.lock_customer(&path.customer)?;
        let freed =
            customer.free_slot(unit, path.derive_slot_id(unit, customer.id), "resource.freed")?;
        Ok(ResourceFreed { freed, limit_usage: path.load_limit_usage(unit, customer)? })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadResource(Empty);

impl Command for ReadResource {
    type Path = ByResource;
    type Response = ResourceView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByResource, unit: &mut UnitOfWork) -> CommandResult<ResourceView> {
        let customer = unit.lock_customer(&path.customer)?;
        let slot = unit.get::<Slot>(customer.id, path.derive_slot_id(unit, customer.id))?;
        let slot = slot.ok_or_else(|| ApiError::not_found("resource"))?;
        let annotations = customer.load_annotations(unit, slot.note)?;
        Ok(ResourceView::new(slot, annotations))
    }
}
