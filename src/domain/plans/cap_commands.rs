//! The commands that set and read a member's caps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Cap;
use super::period::Period;
use crate::domain::assets::credits;
use crate::domain::command::{ByMember, Empty};
use crate::domain::customers::{LockedCustomer, Member, derive_member_id};
use crate::domain::ids::{CustomerId, MemberId};
use crate::domain::unit_of_work::{Key, RowQuery, owned_by};
use crate::domain::values::{Name, Quantity, Slug, Timestamp};
use crate::domain::wallets::{Hold, WalletUpdate};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

const MAX_CAPS: usize = 50;

impl ByMember {
    fn get_member_id(&self, unit: &UnitOfWork, customer: LockedCustomer) -> MemberId {
        derive_member_id(&unit.context.secrets, unit.context.tenant, customer.id, &self.member)
    }

    pub fn load_member(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<Option<Member>> {
        unit.get(customer.id, self.get_member_id(unit, customer))
    }

    /// A member who has not been seen yet has no caps.
    fn find(&self, unit: &mut UnitOfWork, customer: LockedCustomer) -> CommandResult<Member> {
        let id = self.get_member_id(unit, customer);
        let member = self.load_member(unit, customer)?;
        let mut member = member.unwrap_or_else(|| Member::new(customer.id, id, &self.member));
        member.apply_new_anchor(&unit.get_customer(customer.id)?.get_calendar(), customer.now);
        Ok(member)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OpenHoldsByMember {
    pub customer: CustomerId,
    pub member: MemberId,
}

impl RowQuery for OpenHoldsByMember {
    type Row = Hold;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.customer)
    }

    fn accepts(&self, hold: &Hold) -> bool {
        hold.due_at.is_some() && hold.member == Some(self.member)
    }
}

#[derive(Serialize, ToSchema)]
pub struct CapStanding {
    pub asset: Slug,
    pub period: Period,
    pub max: i64,
    /// What was spent in this period since the cap was set, and what is held.
    pub used: i64,
    pub held: i64,
    pub remaining: i64,
    pub resets_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub struct MemberCaps {
    pub member: Name,
    pub caps: Vec<CapStanding>,
}

impl LockedCustomer {
    fn list_cap_usage(
        self,
        unit: &mut UnitOfWork,
        member: Member,
    ) -> CommandResult<Vec<CapStanding>> {
        let calendar = unit.get_customer(self.id)?.get_calendar();
        let usage = |mut cap: Cap| {
            cap.advance_period(&calendar, self.now, cap.counted_after);
            let (remaining, resets_at) = (cap.remaining(), cap.get_reset_time(&calendar));
            let Cap { asset, period, max, spent, held, .. } = cap;
            let used = spent.saturating_add(held);
            CapStanding { asset, period, max, used, held, remaining, resets_at }
        };
        Ok(member.caps.into_iter().map(usage).collect())
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CapTerms {
    /// `credits` by default.
    #[serde(default = "credits")]
    asset: Slug,
    max: Quantity,
    period: Period,
}

impl CapTerms {
    /// A cap that the member already has keeps its count.
    fn build_cap(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        member: &Member,
    ) -> CommandResult<Cap> {
        let (asset, period, max) = (self.asset.clone(), self.period, self.max.0);
        if let Some(cap) = member.caps.iter().find(|it| it.asset == asset && it.period == period) {
            return Ok(Cap {
                max,
                accepted_use: if max == cap.max { cap.accepted_use } else { cap.get_use() },
                ..cap.clone()
            });
        }
        let holds =
            unit.find_rows(OpenHoldsByMember { customer: customer.id, member: member.id })?;
        let wallet = WalletUpdate::open(unit, customer, &asset)?.wallet().clone();
        let held = holds.iter().filter(|it| it.wallet == wallet.id).map(|it| it.amount).sum();
        let ends_at =
            unit.get_customer(customer.id)?.get_calendar().get_window(period, customer.now).end;
        Ok(Cap {
            asset,
            period,
            max,
            ends_at,
            spent: 0,
            counted_after: wallet.sequence,
            held,
            accepted_use: held,
        })
    }
}

/// Replaces a member's caps.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"caps": [{"max": 200, "period": "month"}]})))]
pub struct CapMember {
    /// At most one for each asset and period. All of them must allow a spend or a hold.
    #[schema(max_items = 50)]
    caps: Vec<CapTerms>,
}

impl Command for CapMember {
    type Path = ByMember;
    type Response = MemberCaps;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByMember, unit: &mut UnitOfWork) -> CommandResult<MemberCaps> {
        let reject = |message: String| Err(ApiError::invalid("caps", message).into());
        if self.caps.len() > MAX_CAPS {
            return reject(format!("must have at most {MAX_CAPS} items, got {}", self.caps.len()));
        }
        let customer = unit.lock_customer(&path.customer)?;
        let mut member = path.find(unit, customer)?;
        let mut caps: Vec<Cap> = Vec::new();
        for terms @ CapTerms { asset, period, .. } in &self.caps {
            if caps.iter().any(|cap| (&cap.asset, &cap.period) == (asset, period)) {
                return reject(format!("{asset} has more than one per {period}"));
            }
            caps.push(terms.build_cap(unit, customer, &member)?);
        }
        if member.caps != caps {
            let data = serde_json::json!({"id": member.id, "caps": self.caps});
            unit.emit("member.capped", Some(customer.id), customer.now, &data);
        }
        (member.caps, member.removed) = (caps, false);
        unit.put(member.clone());
        Ok(MemberCaps { member: path.member.clone(), caps: customer.list_cap_usage(unit, member)? })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadCaps(Empty);

impl Command for ReadCaps {
    type Path = ByMember;
    type Response = MemberCaps;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByMember, unit: &mut UnitOfWork) -> CommandResult<MemberCaps> {
        let customer = unit.lock_customer(&path.customer)?;
        let member = path.find(unit, customer)?;
        Ok(MemberCaps { member: path.member.clone(), caps: customer.list_cap_usage(unit, member)? })
    }
}
