//! The voice call.

use parlor_store::SeatKey;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// Who is in the call. Sent to those who have seats, whenever it changes.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct VoiceMessage<'a> {
    #[ts(as = "Vec<VoicePeer>")]
    pub peers: &'a [VoicePeer],
    /// The receiver's id, if this socket is in the call.
    pub you: Option<u64>,
    pub routes: Option<VoiceRoutes<'a>>,
    /// Whether phones call each other directly if they can, and so learn each other's addresses.
    pub direct: bool,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct VoicePeer {
    /// It is new with each socket. Of two peers, the one with the lower id makes the offer.
    pub id: u64,
    /// The key of their seat.
    pub key: SeatKey,
    pub muted: bool,
    /// The key of someone in the same room whose phone carries their sound. Nobody calls them meanwhile.
    pub through: Option<SeatKey>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct VoiceRoutes<'a> {
    pub ice_servers: Vec<IceServer<'a>>,
    pub relay_only: bool,
}

/// As WebRTC's `RTCIceServer`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/", optional_fields)]
pub struct IceServer<'a> {
    #[ts(as = "Vec<String>")]
    pub urls: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credential: Option<String>,
}
