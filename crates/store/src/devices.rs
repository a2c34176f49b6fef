//! The browsers and programs that are signed in as a profile.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::{Profile, ProfileId, Result, Timestamp, TokenHash};

/// What a device runs, as far as its browser says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Platform {
    /// An iPhone or iPad.
    Ios,
    /// An Android phone or tablet.
    Android,
    /// Anything else.
    Web,
}

/// One holder of a profile's cookie.
#[derive(Clone, PartialEq)]
pub struct Device {
    /// Its cookie.
    pub token: TokenHash,
    /// What it runs.
    pub platform: Platform,
    /// When it was signed in.
    pub created_at: Timestamp,
    /// Roughly when it was last used.
    pub seen_at: Timestamp,
    /// Where to push to it.
    pub subscription: Option<Subscription>,
}

/// A Web Push subscription, as a browser gives it.
#[derive(Clone, PartialEq, Eq)]
pub struct Subscription {
    /// The push service's address for that browser.
    pub endpoint: String,
    /// Its public key, in base64url.
    pub p256dh: String,
    /// Its authentication secret, in base64url.
    pub auth: String,
}

/// A link that signs one more device in.
#[derive(Clone, Debug, PartialEq)]
pub struct Transfer {
    /// Whom it signs in as.
    pub profile: Profile,
    /// When it was made.
    pub created_at: Timestamp,
    /// Whether it has been used.
    pub used: bool,
}

/// The part of a [`Store`](crate::Store) that knows devices.
#[async_trait]
pub trait Devices: Send + Sync {
    /// A profile's devices, oldest first.
    async fn of(&self, profile: ProfileId) -> Result<Vec<Device>>;

    /// Notes that a device is in use. To save writes, the time is kept only to the hour.
    async fn note_use(&self, token: TokenHash, platform: Platform, now: Timestamp) -> Result<()>;

    /// Signs one more in.
    async fn add(&self, profile: ProfileId, token: TokenHash, now: Timestamp) -> Result<()>;

    /// Forgets a device, its subscription and its link.
    async fn sign_out(&self, token: TokenHash) -> Result<()>;

    /// Stores a device's link, in place of any earlier one.
    async fn offer_transfer(
        &self,
        from: TokenHash,
        secret: TokenHash,
        now: Timestamp,
    ) -> Result<()>;

    /// The link that has this secret.
    async fn transfer(&self, secret: TokenHash) -> Result<Option<Transfer>>;

    /// Uses a link up and signs `token` in. If it has been used or replaced, that is `Outdated`.
    async fn redeem(&self, secret: TokenHash, token: TokenHash, now: Timestamp) -> Result<()>;

    /// Gives a device a subscription, or takes its own away.
    async fn subscribe(&self, token: TokenHash, subscription: Option<Subscription>) -> Result<()>;

    /// Forgets a subscription that its push service no longer has.
    async fn drop_subscription(&self, endpoint: String) -> Result<()>;

    /// The server's key for signing pushes. The first `fresh` one that it is given is kept for good.
    async fn push_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>>;
}
