//! The event feed.

use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::Limit;
use crate::api::policy::READ;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::ApiError;
use crate::domain::command::ById;
use crate::domain::events::{CURSOR_EXPIRED, Event};
use crate::domain::ids::get_sequence;
use crate::repository::Page;
use crate::repository::events::feed::{self, FeedPage};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Events");
    router.add_route(handler!(list_events), READ);
    router.add_route(handler!(read_event), READ);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
struct FeedQuery {
    /// The `next_cursor` of the page before, or an event's `sequence`. Without one, the feed starts
    /// at the oldest event that is kept.
    cursor: Option<String>,
    limit: Option<Limit>,
}

/// List events
#[utoipa::path(get, path = "/v1/events", operation_id = "list_events")]
async fn list_events(
    context: RequestContext,
    Query(query): Query<FeedQuery>,
) -> ApiResult<Page<Event>> {
    let unknown = || ApiError::invalid("cursor", "this feed has not given out such a cursor");
    let parse = |cursor: String| cursor.parse().ok().filter(|it| *it >= 0).ok_or_else(unknown);
    let after = query.cursor.filter(|cursor| !cursor.is_empty()).map(parse).transpose()?;
    let limit = query.limit.map_or(100, |limit| limit.0);
    let FeedPage { trimmed, head, events } =
        context.run_query(|scope| feed::read_feed(scope, after, limit)).await?;

    let after = after.unwrap_or(trimmed);
    if after < trimmed {
        let detail = format!("cursor: the {} events after it are no longer kept", trimmed - after);
        return Err(CURSOR_EXPIRED.with_detail(detail).with("oldest_cursor", trimmed.to_string()));
    }
    if after > head {
        return Err(unknown());
    }
    let next_cursor = Some(events.last().map_or(after, |event| event.sequence).to_string());
    Ok(Page { data: events, next_cursor })
}

/// Read an event
#[utoipa::path(get, path = "/v1/events/{id}", operation_id = "read_event")]
async fn read_event(context: RequestContext, Path(path): Path<ById>) -> ApiResult<Json<Event>> {
    let after = Some((get_sequence(path.id) - 1).max(0));
    let found = context.run_query(|scope| feed::read_feed(scope, after, 1)).await?.events.pop();
    found.filter(|event| event.id == path.id).ok_or_else(|| ApiError::not_found("event")).map(Json)
}
