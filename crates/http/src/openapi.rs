//! Describing routes in OpenAPI. `aide` reads each operation off its handler's signature.

use aide::axum::ApiRouter;
use aide::generate::in_context;
use aide::openapi::{MediaType, OpenApi, Operation, Response, SchemaObject};
use aide::transform::TransformOperation;
use axum::{Json, Router};
use parlor_protocol::ErrorMessage;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::cookie;

/// Gives an operation its summary.
pub fn says(summary: &str) -> impl FnOnce(TransformOperation) -> TransformOperation {
    move |operation| operation.summary(summary)
}

/// Builds some routes, and returns them with their description.
pub fn describe<S: Clone + Send + Sync + 'static>(
    routes: impl FnOnce() -> ApiRouter<S>,
) -> (Router<S>, Value) {
    let mut replies = SchemaSettings::draft2020_12().for_serialize();
    replies.definitions_path = "/components/schemas".into();
    in_context(|context| context.schema = replies.into_generator());
    let mut api = OpenApi::default();
    let router = routes().finish_api_with(&mut api, |api| {
        api.title("Parlor")
            .version(env!("CARGO_PKG_VERSION"))
            .description(
                "The socket's messages are at /api/messages.schema.json. \
                 Later versions may add fields, and values of enumerations.",
            )
            .default_response::<Json<ErrorMessage>>()
    });
    let mut described = json!(api);
    described["components"]["securitySchemes"] = json!({
        "profile": {"type": "apiKey", "in": "cookie", "name": cookie::DEVICE},
        "operator_cookie": {"type": "apiKey", "in": "cookie", "name": cookie::OPERATOR},
        "operator": {"type": "http", "scheme": "bearer"},
    });
    // Our extractors read a path's parameters themselves, so `aide` does not see them.
    for (path, item) in described["paths"].as_object_mut().expect("there are routes") {
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
        item["parameters"] = names.map(parameter).collect();
    }
    (router, described)
}

/// Notes that an operation takes this security scheme.
pub fn require(operation: &mut Operation, scheme: &str) {
    operation.security.push([(scheme.to_owned(), Vec::new())].into());
}

/// A type may be read more leniently than it is written, so requests share no schema with replies.
pub(crate) fn request_schema<T: JsonSchema>() -> Schema {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>()
}

pub(crate) fn content(json_schema: Schema) -> MediaType {
    let schema = SchemaObject { json_schema, example: None, external_docs: None };
    MediaType { schema: Some(schema), ..MediaType::default() }
}

pub(crate) fn response(description: &str) -> Response {
    Response { description: description.into(), ..Response::default() }
}
