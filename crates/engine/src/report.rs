use serde_json::Value;

use crate::Seat;

/// A result that is kept apart from its match, such as one finished round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The ids of the content that it used, which its players have now seen.
    pub seen: Vec<String>,
    /// What belongs to nobody in particular.
    pub shared: Value,
    /// What belongs to one player, and is erased with their profile.
    pub personal: Vec<(Seat, Value)>,
}
