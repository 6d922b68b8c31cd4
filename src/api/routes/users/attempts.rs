//! Throttles the requests that hash a password.

use std::net::IpAddr;

use axum::extract::Request;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::api::context::RequestContext;
use crate::api::input;
use crate::api::responses::ApiResult;
use crate::auth::{Permit, passwords};
use crate::domain::ApiError;
use crate::domain::error::TOO_MANY_ATTEMPTS;
use crate::domain::keys::Role;
use crate::domain::users::User;
use crate::domain::users::user::{INVALID_CREDENTIALS, digest_address};
use crate::domain::values::Email;
use crate::repository::users;
use crate::repository::users::throttles::{self, Throttle};

// Each in ten minutes. The first is low enough to stop guessing, and the second high enough that
// one client cannot lock a user out.
const FAILURES_OF_ADDRESS_FROM_NETWORK: i32 = 10;
const FAILURES_OF_ADDRESS: i32 = 100;
const FAILURES_FROM_NETWORK: i32 = 300;
const SIGN_UPS_FROM_NETWORK: i32 = 100;

const BODY_LIMIT: usize = 8 << 10;

/// A request that brings a password, and holds a permit from the tenant's share of hashing.
pub struct Attempt<'a> {
    context: &'a RequestContext,
    /// `None` for the backend, which sends the requests of all users.
    network: Option<Uuid>,
    _permit: Permit,
}

impl<'a> Attempt<'a> {
    pub async fn begin<B: DeserializeOwned>(
        context: &'a RequestContext,
        request: Request,
    ) -> ApiResult<(Self, B)> {
        let (app, tenant) = (&context.app, context.caller.tenant);
        let digest = |ip: IpAddr| app.secrets.digest(tenant, "network", &[ip.to_string().as_ref()]);
        let network =
            app.browsers.find_network(&request).filter(|_| context.caller.role == Role::Public);
        let body = input::parse_json(&context.read_body(request, BODY_LIMIT).await?)?;
        let _permit = app.acquire_password_permit(tenant, context.deadline).await?;
        Ok((Self { context, network: network.map(digest), _permit }, body))
    }

    pub async fn count_sign_up(&self) -> ApiResult<()> {
        let throttle = self.build_network_throttle("sign-ups", SIGN_UPS_FROM_NETWORK);
        self.count_attempt(throttle.as_slice()).await
    }

    /// The user whose credentials these are. An unknown address takes the same steps as a wrong
    /// password.
    pub async fn verify_password(&self, email: &Email, password: &str) -> ApiResult<User> {
        let context = self.context;
        let address = digest_address(&context.app.secrets, context.caller.tenant, email);
        let throttles = self.count_guess(address).await?;
        let user = context.run_query(|scope| users::find_user_by_address(scope, address)).await?;
        let stored = user.as_ref().map(|user| user.password_hash.as_str());
        let is_match = passwords::verify(password, stored, context.deadline).await?;
        let user = user.filter(|_| is_match).ok_or(INVALID_CREDENTIALS)?;
        context.run_query(|scope| throttles::uncount_attempt(scope, &throttles)).await?;
        Ok(user)
    }

    /// Each guess counts until it is uncounted, so parallel ones gain nothing.
    pub async fn count_guess(&self, subject: Uuid) -> ApiResult<Vec<Throttle>> {
        let network = self.network.unwrap_or(Uuid::max());
        let mut throttles = vec![
            Throttle { subject, network, max: FAILURES_OF_ADDRESS_FROM_NETWORK },
            Throttle { subject, network: Uuid::nil(), max: FAILURES_OF_ADDRESS },
        ];
        throttles.extend(self.build_network_throttle("sign-ins", FAILURES_FROM_NETWORK));
        self.count_attempt(&throttles).await.map(|()| throttles)
    }

    fn build_network_throttle(&self, purpose: &str, max: i32) -> Option<Throttle> {
        let subject = self.context.app.secrets.digest(self.context.caller.tenant, purpose, &[]);
        Some(Throttle { subject, network: self.network?, max })
    }

    async fn count_attempt(&self, throttles: &[Throttle]) -> ApiResult<()> {
        if throttles.is_empty() {
            return Ok(());
        }
        match self.context.run_query(|scope| throttles::count_attempt(scope, throttles)).await? {
            Some(seconds) => Err(ApiError::from(TOO_MANY_ATTEMPTS).with("retry_after", seconds)),
            None => Ok(()),
        }
    }
}
