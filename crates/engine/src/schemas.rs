use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;

use crate::Game;

/// The JSON Schemas of a game's own types.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Schemas {
    /// Its house rules, as they may be sent.
    pub settings: Schema,
    /// What one viewer sees.
    pub view: Schema,
    /// One thing that happened.
    pub event: Schema,
    /// One action, as it is offered or may be sent.
    pub action: Schema,
}

impl Schemas {
    pub(crate) fn of<G>() -> Self
    where
        G: Game<Settings: JsonSchema, View: JsonSchema, Event: JsonSchema, Action: JsonSchema>,
    {
        let (read, written) =
            (SchemaSettings::draft2020_12, || SchemaSettings::draft2020_12().for_serialize());
        Self {
            settings: read().into_generator().into_root_schema_for::<G::Settings>(),
            view: written().into_generator().into_root_schema_for::<G::View>(),
            event: written().into_generator().into_root_schema_for::<G::Event>(),
            action: read().into_generator().into_root_schema_for::<G::Action>(),
        }
    }

    /// For a game that does not describe its types.
    pub(crate) fn of_anything() -> Self {
        let any = Schema::default;
        Self { settings: any(), view: any(), event: any(), action: any() }
    }
}
