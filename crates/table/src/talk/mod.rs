//! Chat, reactions and the voice call.

mod chat;
mod rooms;
mod voice;

use parlor_store::ChatLine;

/// What has been said. Who is in the call is a part of each connection, and so ends with it.
pub struct Talk {
    pub chat: Vec<ChatLine>,
}
