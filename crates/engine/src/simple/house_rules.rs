//! A simple game's settings, which are checked, filled in and varied by their schema.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use crate::json::{read, to_value};

/// The settings of a game that has no house rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct NoSettings {}

/// Settings in which what is left out has its default, and every number is within its range.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Checked<S>(pub S);

/// Each house rule's name and schema, in the order that the struct lists them.
pub fn described<S: JsonSchema + Serialize + Default>() -> Vec<(String, Schema)> {
    let inlined = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    let schema = inlined.into_generator().into_root_schema_for::<S>();
    let properties = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
    let mut rules: Vec<_> = properties
        .filter_map(|(name, rule)| Some((name.clone(), rule.clone().try_into().ok()?)))
        .collect();
    // A schema's properties are sorted, and only the JSON text keeps their order.
    let written = serde_json::to_string(&S::default()).expect("settings serialize to JSON");
    rules.sort_by_key(|(name, _)| written.find(&format!("{name:?}:")));
    rules
}

fn bound(rule: &Schema, which: &str) -> Option<i64> {
    rule.get(which)?.as_i64()
}

/// The values of a rule that are worth testing.
fn values(rule: &Schema) -> Vec<Value> {
    let listed = |name| rule.get(name).and_then(Value::as_array).cloned().unwrap_or_default();
    let branches = listed("oneOf").into_iter().filter_map(|branch| Schema::try_from(branch).ok());
    let mut values = listed("enum");
    values.extend(branches.flat_map(|branch| self::values(&branch)));
    values.extend(rule.get("const").cloned());
    // Every unsigned number has a minimum of 0, whether or not that makes a game.
    values.extend(bound(rule, "minimum").filter(|least| *least > 0).map(Value::from));
    if rule.get("type") == Some(&json!("boolean")) {
        values.extend([json!(true), json!(false)]);
    }
    values
}

/// The defaults, and a few more that between them have every option.
pub fn presets<S: JsonSchema + Serialize + DeserializeOwned + Default>() -> Vec<Checked<S>> {
    let rules: Vec<_> =
        described::<S>().into_iter().map(|(name, rule)| (name, values(&rule))).collect();
    let count = rules.iter().map(|(_, values)| values.len()).max().unwrap_or(0);
    let preset = |number: usize| {
        let chosen = rules.iter().filter_map(|(name, values)| {
            Some((name.clone(), values.iter().cycle().nth(number)?.clone()))
        });
        read(&Value::Object(chosen.collect())).expect("a schema's own values are settings")
    };
    [Checked::default()].into_iter().chain((0..count).map(preset)).collect()
}

impl<'de, S: JsonSchema + Serialize + DeserializeOwned + Default> Deserialize<'de> for Checked<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rules, mut whole) = (described::<S>(), to_value(&S::default()));
        for (name, value) in Map::deserialize(deserializer)? {
            let found = rules.iter().find(|(known, _)| *known == name);
            let (_, rule) =
                found.ok_or_else(|| D::Error::custom(format!("there is no rule called {name}")))?;
            let least = bound(rule, "minimum").unwrap_or(i64::MIN);
            let most = bound(rule, "maximum").unwrap_or(i64::MAX);
            if value.as_i64().is_some_and(|number| !(least..=most).contains(&number)) {
                return Err(D::Error::custom(format!("{name} is from {least} to {most}")));
            }
            whole[name] = value;
        }
        read(&whole).map(Self).map_err(D::Error::custom)
    }
}

impl<S: JsonSchema> JsonSchema for Checked<S> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        S::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> Schema {
        let mut schema = S::json_schema(generator);
        schema.remove("required");
        schema.insert("additionalProperties".into(), false.into());
        schema
    }
}
