//! Queries on a wallet's entries that several routes share.

use uuid::Uuid;

use crate::api::context::RequestContext;
use crate::api::pagination::list_query;
use crate::api::responses::ApiResult;
use crate::domain::assets::credits;
use crate::domain::command::ByCustomerAndId;
use crate::domain::values::{Name, Slug};
use crate::domain::wallets::EntryKind;
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::wallet::{derive_wallet_id, get_wallet_id};
use crate::repository::wallets::entries;
use crate::repository::{Page, Paging};

/// Matches every entry of one wallet.
pub async fn build_wallet_filter(
    context: &RequestContext,
    customer: &Name,
    asset: &Slug,
) -> ApiResult<entries::Filter> {
    let customer = context.refresh_customer(customer).await?;
    let wallet = derive_wallet_id(&context.app.secrets, context.caller.tenant, customer, asset);
    Ok(entries::Filter { customer, wallet, ..Default::default() })
}

list_query! {
    pub struct KindQuery {
        /// `credits` by default.
        asset: Option<Slug>,
        reference: Option<Name>,
    }
}

pub async fn list_entries_of_kind(
    context: RequestContext,
    customer: Name,
    query: KindQuery,
    kind: EntryKind,
) -> ApiResult<Page<EntryView>> {
    let paging = query.paging();
    let all =
        build_wallet_filter(&context, &customer, &query.asset.unwrap_or_else(credits)).await?;
    let filter = entries::Filter { kind: Some(kind), reference: query.reference, ..all };
    context.run_query(|scope| entries::list_entries(scope, filter, paging)).await
}

/// Matches the entries of one kind in the wallet that an entry's id belongs to.
pub fn build_kind_filter(
    context: &RequestContext,
    customer: &Name,
    id: Uuid,
    kind: EntryKind,
) -> entries::Filter {
    let (customer, wallet) = (context.derive_customer_id(customer), get_wallet_id(id.into()));
    entries::Filter { customer, wallet, kind: Some(kind), ..Default::default() }
}

pub async fn find_entry(
    context: &RequestContext,
    path: &ByCustomerAndId,
    kind: EntryKind,
) -> ApiResult<Page<EntryView>> {
    let filter = entries::Filter {
        id: Some(path.id),
        ..build_kind_filter(context, &path.customer, path.id, kind)
    };
    context.run_query(|scope| entries::list_entries(scope, filter, Paging::ONE)).await
}
