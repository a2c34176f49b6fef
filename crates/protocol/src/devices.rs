//! A profile's devices, the links that add one, and Web Push.

use parlor_store::Platform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One entry in the reply to `GET /api/profile/devices`. Times are in Unix seconds.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct DeviceInfo {
    pub id: String,
    #[schemars(with = "String", extend("enum" = ["ios", "android", "web"]))]
    #[ts(type = "'ios' | 'android' | 'web'")]
    pub platform: Platform,
    pub added_at: i64,
    pub seen_at: i64,
    /// Whether it is the caller.
    pub current: bool,
    /// Whether it gets notifications.
    pub subscribed: bool,
}

/// The reply to `POST /api/transfers`, and to the operator's requests for links.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct NewTransfer {
    /// What follows `/carry/` or `/welcome/` in the link.
    pub secret: String,
    /// How long it works for.
    pub seconds: u64,
}

/// The reply to `GET /api/transfers/{secret}`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TransferPage {
    /// Whom it signs in as.
    pub name: String,
    /// Whether the caller is that person already.
    pub yours: bool,
}

/// The reply to `GET /api/profile/push`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct PushStatus {
    /// The key to subscribe with, unless the operator has not turned Web Push on.
    pub key: Option<String>,
    pub subscribed: bool,
}

/// The body of `PUT /api/profile/push`: a browser's `PushSubscription`, as JSON.
#[derive(Deserialize, JsonSchema)]
pub struct NewSubscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
}

#[derive(Deserialize, JsonSchema)]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

/// The reply to `POST /api/profile/key`, and the body of `POST /api/sign-in`.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Key {
    pub key: String,
}
