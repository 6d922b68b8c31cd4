use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use crate::db::Database;
use crate::db::Result;
use crate::deadline::Deadline;
use crate::domain::operators::Operator;
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::{Page, Paging, Scope};

pub async fn find_operator(scope: Scope<'_>, id: Uuid) -> Result<Option<Operator>> {
    let query = query_scalar!(
        r#"SELECT operators AS "operator!: Operator" FROM operators
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}

pub async fn list_operators(scope: Scope<'_>, paging: Paging) -> Result<Page<Operator>> {
    let query = query_scalar!(
        r#"SELECT operators AS "operator!: Operator" FROM operators
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |operator| (operator.id, operator)).await
}

/// An operator who is not disabled, and their tenant.
pub struct ActiveOperator {
    pub operator: Operator,
    pub tenant: TenantId,
    pub tenant_name: String,
    pub test: bool,
    /// The tenant's time.
    pub now: Timestamp,
}

/// The queries of signing in, which come before any tenant is known.
#[derive(Clone, Copy)]
pub struct SignInRepository<'a> {
    pub database: &'a Database,
    pub deadline: Deadline,
}

impl SignInRepository<'_> {
    pub async fn find_by_name(
        self,
        name: &str,
        tenant: Option<&str>,
    ) -> Result<Option<ActiveOperator>> {
        self.find_only(Some(name), tenant, None, None).await
    }

    pub async fn find_by_link(self, link: Uuid) -> Result<Option<ActiveOperator>> {
        self.find_only(None, None, Some(link), None).await
    }

    pub async fn find_by_session(self, session: Uuid) -> Result<Option<ActiveOperator>> {
        self.find_only(None, None, None, Some(session)).await
    }

    /// `None` unless exactly one operator has the `name`, the `link` or the `session`.
    async fn find_only(
        self,
        name: Option<&str>,
        tenant: Option<&str>,
        link: Option<Uuid>,
        session: Option<Uuid>,
    ) -> Result<Option<ActiveOperator>> {
        let query = query_as!(
            ActiveOperator,
            r#"SELECT operators AS "operator!: Operator", operators.tenant,
                      tenants.name AS tenant_name, is_test AS test,
                      coalesce(test_clock, now()) AS "now!"
               FROM operators JOIN tenants ON tenants.id = operators.tenant
               WHERE NOT disabled AND (
                   operators.name = $1 AND tenants.name = coalesce($2, tenants.name)
                   OR link_digest = $3 AND link_expires_at > now()
                   OR $4::uuid IS NOT NULL AND (operators.tenant, operators.id, epoch) = (
                       SELECT tenant, operator, epoch FROM operator_sessions
                       WHERE digest = $4 AND expires_at > now())
               ) LIMIT 2"#,
            name,
            tenant,
            link,
            session,
        );
        let mut operators = self.database.read(self.deadline, query).await?;
        Ok(operators.pop().filter(|_| operators.is_empty()))
    }

    /// Returns whether the link was still unused.
    pub async fn use_link(self, link: Uuid, password_hash: &str) -> Result<bool> {
        let update = query!(
            "UPDATE operators SET password_hash = $2, link_digest = NULL, link_expires_at = NULL
             WHERE link_digest = $1",
            link,
            password_hash,
        );
        Ok(self.database.execute(self.deadline, update).await? > 0)
    }

    pub async fn open_session(
        self,
        session: Uuid,
        active: &ActiveOperator,
        seconds: i64,
    ) -> Result<()> {
        let insert = query!(
            "INSERT INTO operator_sessions (digest, tenant, operator, epoch, expires_at)
             VALUES ($1, $2, $3, $4, now() + $5::bigint * interval '1 s')",
            session,
            active.tenant,
            active.operator.id,
            active.operator.epoch,
            seconds,
        );
        self.database.execute(self.deadline, insert).await.map(drop)
    }

    pub async fn close_session(self, session: Uuid) -> Result<()> {
        let delete = query!("DELETE FROM operator_sessions WHERE digest = $1", session);
        self.database.execute(self.deadline, delete).await.map(drop)
    }
}
