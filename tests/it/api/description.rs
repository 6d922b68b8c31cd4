//! The OpenAPI description, and the page that shows it.

use crate::harness::*;

async fn description() -> Value {
    App::start().await.with_key("").get("/openapi.json").await.ok()
}

fn operations(description: &Value) -> impl Iterator<Item = (String, &Value)> {
    description["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        let methods = item.as_object().unwrap().iter();
        methods.map(move |(method, operation)| {
            (format!("{} {path}", method.to_uppercase()), operation)
        })
    })
}

/// A change to this snapshot is a change to what callers' programs rely on.
#[tokio::test]
async fn the_routes_and_shapes_are_as_published() {
    let description = description().await;
    let names = |members: &Value| {
        members
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, _)| name.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let routes =
        operations(&description).map(|(route, it)| format!("{route} {}", it["operationId"].text()));
    let schemas =
        description["components"]["schemas"].as_object().unwrap().iter().map(|(name, schema)| {
            let parts = schema["allOf"].as_array().into_iter().flatten().chain([schema]);
            let fields: Vec<_> = parts.map(|part| names(&part["properties"])).collect();
            format!("{name}: {}", fields.concat()).trim_end().to_owned()
        });
    insta::assert_snapshot!(routes.chain(schemas).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn every_reference_resolves_and_every_body_has_an_example() {
    let description = description().await;
    let text = description.to_string();
    for rest in text.split(r##""$ref":"#"##).skip(1) {
        let pointer = rest.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer} is missing");
    }
    for (route, operation) in operations(&description) {
        let Some(body) =
            operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str()
        else {
            continue;
        };
        let schema = description.pointer(&body[1..]).unwrap();
        assert!(
            schema["examples"][0].is_object() || schema["properties"].is_null(),
            "{route} has no example"
        );
    }
}

#[tokio::test]
async fn a_body_is_optional_where_the_server_accepts_none() {
    let description = description().await;
    let is_required = |path: &str| {
        let path = format!("/v1/customers/{{customer}}/{path}");
        description["paths"][&path]["post"]["requestBody"]["required"].as_bool()
    };
    let paths = ["holds/{id}/release", "purchases/{id}/confirm", "spends"];
    assert_eq!(paths.map(is_required), [Some(false), Some(false), Some(true)]);
}

#[tokio::test]
async fn the_docs_page_needs_no_key_and_nothing_from_outside() {
    let app = App::start().await;
    let visitor = app.with_key("");
    let page = visitor.get("/docs/").await;
    assert!(page.status == 200 && !page.text.contains("https://"), "{}", page.text);
    assert_eq!(visitor.get("/docs/swagger-ui-bundle.js").await.status, 200);
    assert!(visitor.get("/docs/swagger-initializer.js").await.text.contains("/openapi.json"));
    assert_eq!(visitor.get("/docs").await.headers["location"], "/docs/");
}
