use serde_json::Value;

use crate::Seat;

/// A result that is kept apart from its match, such as one finished round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The ids of the content that it used, which its players have now seen.
    pub seen: Vec<String>,
    /// What belongs to nobody in particular.
    pub shared: Value,
    /// If that holds words which their author may erase.
    pub quotation: Option<Quotation>,
    /// What belongs to one player, and is erased with their profile.
    pub personal: Vec<(Seat, Value)>,
}

/// Says that the shared part of a [`Report`] quotes something that a person wrote.
#[derive(Clone, Debug, PartialEq)]
pub struct Quotation {
    /// The id of what they wrote.
    pub content: String,
    /// The shared part as it reads once they have erased their profile.
    pub without: Value,
}
