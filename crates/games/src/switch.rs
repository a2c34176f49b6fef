use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A house rule that is `"off"` or `"on"`. `false` and `true` are read too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case", try_from = "Written")]
#[ts(export_to = "games/")]
pub enum Switch {
    /// The rule does not apply.
    #[default]
    Off,
    /// The rule applies.
    On,
}

impl Switch {
    /// Whether the rule applies.
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

impl From<bool> for Switch {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "WrittenSwitch")]
#[serde(untagged, expecting = "expected \"on\" or \"off\"")]
enum Written {
    Flag(bool),
    Word(#[schemars(regex(pattern = "^(on|off)$"))] String),
}

impl TryFrom<Written> for Switch {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        match written {
            Written::Flag(on) => Ok(on.into()),
            Written::Word(word) if word == "on" || word == "off" => Ok((word == "on").into()),
            Written::Word(_) => Err("expected \"on\" or \"off\""),
        }
    }
}
