use parlor_engine::Refusal;
use parlor_store::{Profile, ProfileId, TokenHash};
use serde_json::Value;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::viewers::{ConnectionId, Entrance, Link};
use crate::code::Code;
use crate::protocol::{Invitation, TableSummary, ToServer};

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// Something for a table's task to do. A request from outside carries the code that it came by,
/// because the host may have replaced that code since it was looked up.
pub enum Command {
    Describe { code: Code, visitor: Option<ProfileId>, reply: Reply<Invitation> },
    Sit { code: Code, profile: Profile, device: TokenHash, reply: Reply<TableSummary> },
    Claim { code: Code, profile: Profile, device: TokenHash, key: u32, reply: Reply<()> },
    Connect { code: Code, entrance: Entrance, reply: Reply<Link> },
    Message { from: ConnectionId, message: ToServer, read_at: Instant },
    Renamed(Profile),
    SignedOut(TokenHash),
    TeamChanged,
    Supply(Value),
    Forget { profile: ProfileId, reply: Reply<()> },
    Close { reason: Refusal, reply: Reply<()> },
    CloseIfIdle(Reply<()>),
}

impl Command {
    /// Answers on behalf of a table that has ended.
    pub fn refuse(self, refusal: Refusal) {
        match self {
            Self::Describe { reply, .. } => drop(reply.send(Err(refusal))),
            Self::Sit { reply, .. } => drop(reply.send(Err(refusal))),
            Self::Connect { reply, .. } => drop(reply.send(Err(refusal))),
            Self::Claim { reply, .. }
            | Self::Forget { reply, .. }
            | Self::Close { reply, .. }
            | Self::CloseIfIdle(reply) => drop(reply.send(Err(refusal))),
            Self::Message { .. }
            | Self::Renamed(_)
            | Self::SignedOut(_)
            | Self::TeamChanged
            | Self::Supply(_) => {}
        }
    }
}
