//! Completes the operation of `#[utoipa::path]` from the handler's signature and the route's policy.

use std::collections::BTreeMap;

use axum::http::Method;
use serde::de::DeserializeOwned;
use utoipa::openapi::path::{Operation, Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::SecurityRequirement;
use utoipa::openapi::{ArrayBuilder, Content, ObjectBuilder, Ref, RefOr, Required};
use utoipa::openapi::{ResponseBuilder, Schema, Type};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::policy::RoutePolicy;
use super::registry::CommandParser;
use crate::domain::error::Problem;
use crate::domain::values::Name;

pub const JSON: &str = "application/json";
pub const SECURITY_SCHEME: &str = "key";

/// What an extractor or a response type adds to the operation of a handler that uses it.
pub trait Describe {
    fn describe(_: &mut OperationBuilder) {}
}

/// An async function whose arguments and result are all [`Describe`].
pub trait DescribeHandler<Arguments> {
    fn describe(operation: &mut OperationBuilder);
}

macro_rules! impl_describe_handler {
    ($(($($argument:ident),*))*) => {$(
        impl<H, F, $($argument: Describe),*> DescribeHandler<($($argument,)*)> for H
        where
            H: Fn($($argument),*) -> F,
            F: Future<Output: Describe>,
        {
            fn describe(operation: &mut OperationBuilder) {
                $($argument::describe(operation);)*
                F::Output::describe(operation);
            }
        }
    )*};
}
impl_describe_handler!(()(A)(A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, G));

/// The named schemas that operations refer to.
#[derive(Default)]
pub struct Schemas(pub BTreeMap<String, RefOr<Schema>>);

impl Schemas {
    /// Adds `T` and the schemas that it uses, and returns a reference to it.
    pub fn add_type<T: ToSchema>(&mut self) -> RefOr<Schema> {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        self.add_all(schemas);
        Ref::from_schema_name(T::name()).into()
    }

    pub fn add_all(&mut self, schemas: Vec<(String, RefOr<Schema>)>) {
        for (name, schema) in schemas {
            let known = self.0.entry(name.clone()).or_insert_with(|| schema.clone());
            assert!(*known == schema, "two schemas have the name {name}");
        }
    }
}

pub struct OperationBuilder<'a> {
    pub method: Method,
    pub path: &'a str,
    pub operation: &'a mut Operation,
    pub schemas: &'a mut Schemas,
    pub has_query: bool,
    pub parse_command: Option<CommandParser>,
}

impl OperationBuilder<'_> {
    pub fn add_path_parameters(&mut self) {
        for name in self.path.split('/').filter_map(|part| part.strip_circumfix('{', '}')) {
            let schema =
                if name == "id" { utoipa::schema!(uuid::Uuid).into() } else { Name::schema() };
            self.add_parameter(build_parameter(name, ParameterIn::Path, true, schema).into());
        }
    }

    pub fn add_query<Q: IntoParams>(&mut self) {
        self.has_query = true;
        for parameter in Q::into_params(|| Some(ParameterIn::Query)) {
            self.add_parameter(parameter);
        }
    }

    pub fn add_idempotency_key(&mut self) {
        let is_required = self.method == Method::POST && self.path.contains("{customer}");
        // Any text is accepted, and an empty key counts as none.
        let text = ObjectBuilder::new().schema_type(Type::String);
        let text = text.min_length(is_required.then_some(1)).max_length(Some(255));
        let key = build_parameter("Idempotency-Key", ParameterIn::Header, is_required, text.into());
        self.add_parameter(
            key.description(Some("Repeat it to get the first answer again.")).into(),
        );
    }

    /// An absent body stands for `{}`, so the body is optional if `B` accepts that.
    pub fn add_json_body<B: DeserializeOwned + ToSchema>(&mut self) {
        let schema = self.schemas.add_type::<B>();
        self.add_body(JSON, schema, serde_json::from_slice::<B>(b"{}").is_err());
    }

    pub fn add_body(&mut self, media_type: &str, schema: RefOr<Schema>, is_required: bool) {
        let body = RequestBodyBuilder::new().content(media_type, Content::new(Some(schema)));
        self.operation.request_body =
            Some(body.required(Some(to_required(is_required))).build().into());
    }

    pub fn add_response<T: ToSchema>(&mut self, status: u16) {
        let schema = self.schemas.add_type::<T>();
        self.insert_response(&status.to_string(), "Success", JSON, schema);
    }

    pub fn add_page_response<T: ToSchema>(&mut self) {
        let item = self.schemas.add_type::<T>();
        self.insert_page_response(format!("{}Page", T::name()), item);
    }

    /// Adds the error responses, and who may call the operation.
    pub fn add_policy(&mut self, policy: &RoutePolicy) {
        for (status, description) in
            [("4XX", "Refused; `code` says why"), ("5XX", "Retry with the same key")]
        {
            let problem = Ref::from_schema_name(Problem::name()).into();
            self.insert_response(status, description, "application/problem+json", problem);
        }
        if !policy.is_anonymous {
            self.operation.description = Some(format!("Needs {}.", policy.describe_callers()));
            self.operation.security =
                Some(vec![SecurityRequirement::new(SECURITY_SCHEME, [""; 0])]);
        }
    }

    fn insert_page_response(&mut self, name: String, item: RefOr<Schema>) {
        let page = ObjectBuilder::new()
            .property("data", ArrayBuilder::new().items(item))
            .required("data")
            .property("next_cursor", Option::<String>::schema())
            .required("next_cursor");
        self.schemas.add_all(vec![(name.clone(), page.into())]);
        self.insert_response("200", "Success", JSON, Ref::from_schema_name(name).into());
    }

    fn insert_response(
        &mut self,
        status: &str,
        description: &str,
        media_type: &str,
        schema: RefOr<Schema>,
    ) {
        let response = ResponseBuilder::new().description(description);
        let response = response.content(media_type, Content::new(Some(schema)));
        self.operation.responses.responses.insert(status.into(), response.into());
    }

    fn add_parameter(&mut self, parameter: Parameter) {
        self.operation.parameters.get_or_insert_default().push(parameter.into());
    }
}

fn build_parameter(
    name: &str,
    location: ParameterIn,
    is_required: bool,
    schema: RefOr<Schema>,
) -> ParameterBuilder {
    let parameter = ParameterBuilder::new().name(name).parameter_in(location);
    parameter.required(to_required(is_required)).schema(Some(schema))
}

fn to_required(is_required: bool) -> Required {
    if is_required { Required::True } else { Required::False }
}
