//! One request from an operator who has signed in.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::fields::Fields;
use super::urls::url;
use crate::api::{Api, App, InProcessClient, Problem, RequestContext};
use crate::auth::Caller;
use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::assets::Asset;
use crate::domain::operators::{OperatorRole, digest_token};
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::domain::values::TenantId;
use crate::repository::operators::{ActiveOperator, SignInRepository};
use crate::repository::{Page, Scope};

pub const SESSION_COOKIE: &str = "spendonce_session";
/// Carries "Credit granted" and the like across a redirect.
pub const DONE_COOKIE: &str = "spendonce_done";
/// The tenant id of unauthenticated requests.
pub const NO_TENANT: TenantId = 0;
pub const TIMEOUT: Duration = Duration::from_secs(10);
const PAGE_SIZE: &str = "25";

#[derive(Clone)]
pub struct OperatorRequest(Arc<RequestState>);

pub struct RequestState {
    pub active_operator: ActiveOperator,
    pub client: InProcessClient,
    pub session: Uuid,
    /// Every form must send this back, and another site cannot know it.
    pub token: String,
    /// The scheme and host at which the browser reached the console.
    pub origin: String,
    pub path: String,
    pub query: Fields,
    pub done: Option<String>,
    /// The form was sent by the script, which shows the answer in place.
    pub is_scripted: bool,
    /// Each asset's decimal places.
    pub scales: BTreeMap<String, u32>,
}

impl Deref for OperatorRequest {
    type Target = RequestState;

    fn deref(&self) -> &RequestState {
        &self.0
    }
}

/// Runs a query that anyone can cause, within the share of connections that all such visitors have.
pub async fn query_sign_in<'a, T, F>(
    app: &'a App,
    query: impl FnOnce(SignInRepository<'a>) -> F,
) -> Result<T, ApiError>
where
    F: Future<Output = crate::db::Result<T>>,
{
    let open = |Scope { database, deadline, .. }| query(SignInRepository { database, deadline });
    app.run_query(NO_TENANT, Deadline::after(TIMEOUT), open).await
}

pub fn create_context(app: &Arc<App>, active_operator: &ActiveOperator) -> RequestContext {
    let actor = Actor { kind: ActorKind::Operator, id: Some(active_operator.operator.id) };
    let caller = Caller {
        tenant: active_operator.tenant,
        test: active_operator.test,
        role: active_operator.operator.role.to_key_role(),
        actor,
    };
    RequestContext { app: app.clone(), caller, signed_in: None, deadline: Deadline::after(TIMEOUT) }
}

fn read_cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut pairs = lines.flat_map(|line| line.split("; ")).filter_map(|it| it.split_once('='));
    let (_, value) = pairs.find(|(known, _)| *known == name)?;
    Some(percent_decode_str(value).decode_utf8_lossy().into())
}

/// A browser names it with every form, whatever a proxy does to `Host`.
pub fn get_origin(headers: &HeaderMap) -> String {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let by_host = || format!("http://{}", text(header::HOST).unwrap_or_default());
    text(header::ORIGIN).map_or_else(by_host, String::from)
}

impl OperatorRequest {
    pub(super) async fn open(
        request: &Parts,
        api: &Api,
        is_scripted: bool,
    ) -> Result<Option<Self>, Problem> {
        let app = &api.app;
        let Some(secret) = read_cookie(&request.headers, SESSION_COOKIE) else { return Ok(None) };
        let session = digest_token(&app.secrets, &secret);
        let Some(active_operator) =
            query_sign_in(app, |repository| repository.find_by_session(session)).await?
        else {
            return Ok(None);
        };
        let client = InProcessClient {
            api: api.clone(),
            caller: create_context(app, &active_operator).caller,
        };
        let assets: Page<Asset> = client.get("/v1/assets?limit=1000").await?;
        let scale = |asset: &Asset| (asset.name.to_string(), asset.scale.0 as u32);
        Ok(Some(Self(Arc::new(RequestState {
            token: app
                .secrets
                .digest(active_operator.tenant, "form", &[session.as_bytes()])
                .to_string(),
            origin: get_origin(&request.headers),
            path: request.uri.path().into(),
            query: Fields::parse(request.uri.query().unwrap_or_default().as_bytes()),
            done: read_cookie(&request.headers, DONE_COOKIE),
            scales: assets.data.iter().map(scale).collect(),
            active_operator,
            client,
            session,
            is_scripted,
        }))))
    }

    pub fn has_role(&self, role: OperatorRole) -> bool {
        self.active_operator.operator.role >= role
    }

    pub fn is_admin(&self) -> bool {
        self.has_role(OperatorRole::Admin)
    }

    /// The id that the page's path ends in.
    pub fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// For the few reads that only the console needs.
    pub fn create_context(&self) -> RequestContext {
        create_context(&self.client.api.app, &self.active_operator)
    }

    /// The page of a list that the query's `cursor` points at.
    pub async fn get_page<T: DeserializeOwned>(
        &self,
        path: &str,
        filters: &[(&str, &str)],
    ) -> Result<Page<T>, Problem> {
        let paging = [("cursor", self.query.get("cursor")), ("limit", PAGE_SIZE)];
        self.client.get(&url(path, &[filters, &paging].concat())).await
    }

    /// The first page of a list.
    pub async fn get_first_page<T: DeserializeOwned>(
        &self,
        path: &str,
        filters: &[(&str, &str)],
    ) -> Result<Page<T>, Problem> {
        self.client.get(&url(path, &[filters, &[("limit", PAGE_SIZE)]].concat())).await
    }

    /// This page's address with one parameter changed, from the start of its list.
    pub fn current_url_with(&self, name: &str, value: &str) -> String {
        let kept = self.query.pairs().filter(|(known, _)| ![name, "cursor"].contains(known));
        url(&self.path, &kept.chain([(name, value)]).collect::<Vec<_>>())
    }

    pub fn current_url(&self) -> String {
        self.current_url_with("cursor", self.query.get("cursor"))
    }

    pub fn scale(&self, asset: &str) -> u32 {
        self.scales.get(asset).copied().unwrap_or(0)
    }

    /// The asset that the query names, or else the usual one.
    pub fn asset(&self) -> &str {
        let known = [self.query.get("asset"), "credits"].into_iter();
        let mut known = known.chain(self.scales.keys().map(String::as_str));
        known.find(|asset| self.scales.contains_key(*asset)).unwrap_or("credits")
    }
}
