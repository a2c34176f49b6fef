use std::time::Duration;

/// Why a request came to nothing. It holds nothing of the request or the reply, so it can be logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unreachable,
    Silent,
    KeyRefused,
    /// With how long the endpoint asked us to wait, if it said.
    Busy(Option<Duration>),
    Failed(u16),
    CutOff,
    Malformed,
    /// With the check that it failed.
    Rejected(&'static str),
    HourlyLimit,
    OverBudget,
    NoOutline,
    NoRoom,
    Crowded,
    ContextChanged,
    NotStored,
}

impl Trouble {
    /// Its variant, such as `KeyRefused`, by which a page words it in another language.
    pub fn kind(self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Unreachable => "The model could not be reached.",
            Self::Silent => "The model did not answer in time.",
            Self::KeyRefused => "The model's server refused Parlor's key.",
            Self::Busy(_) => "The model's server is too busy.",
            Self::Failed(_) => "The model's server gave an error.",
            Self::CutOff => "The model's reply was cut off.",
            Self::Malformed => "The model's reply was empty, or not in the form asked for.",
            Self::Rejected(_) => "What the model wrote did not pass the checks.",
            Self::HourlyLimit => "This profile has used its 60 requests for the hour.",
            Self::OverBudget => {
                "This Parlor has used all of its requests to the model for the day."
            }
            Self::NoOutline => "Every outline is on a topic that this profile avoids.",
            Self::NoRoom => "There is no room for another draft.",
            Self::Crowded => "Too many others are waiting for the model.",
            Self::ContextChanged => "The profile or the model changed while it was writing.",
            Self::NotStored => "What the model wrote could not be saved.",
        }
    }

    /// Whether the very next request could go better.
    pub fn may_pass(self) -> bool {
        !matches!(
            self,
            Self::KeyRefused
                | Self::HourlyLimit
                | Self::OverBudget
                | Self::ContextChanged
                | Self::NotStored
        )
    }

    /// Whether trying again soon would only spend requests. A model that is not running costs none.
    pub fn would_recur(self) -> bool {
        self.is_a_bad_reply()
            || matches!(self, Self::Silent | Self::KeyRefused | Self::Busy(_) | Self::Failed(_))
    }

    /// Whether the endpoint works, and only this reply was bad.
    pub fn is_a_bad_reply(self) -> bool {
        matches!(self, Self::CutOff | Self::Malformed | Self::Rejected(_))
    }
}
