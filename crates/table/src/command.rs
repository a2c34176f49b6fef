use parlor_engine::Refusal;
use parlor_protocol::{Code, ToServer};
use parlor_store::{Profile, ProfileId, SeatKey, TeamId, TokenHash};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::oneshot;
use tokio::time::Instant;

use crate::connections::{ConnectionId, Entrance, Link, SoundLink};

/// Where a table sends its answer.
pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// Something for a table's task to do. One from a visitor carries the code that it came by, because
/// the host may have replaced that code since it was looked up.
pub enum Command {
    /// Something that is asked from outside the table.
    Request(Request, Reply<Box<RawValue>>),
    /// Someone wants a connection.
    Connect(Code, Entrance, Reply<Link>),
    /// The device that has this connection in the call wants its sound passed on.
    RelaySound(ConnectionId, TokenHash, Reply<SoundLink>),
    /// A message, with the connection that it came by and when it was read.
    Message(ConnectionId, ToServer, Instant),
    /// News that needs no answer.
    Tell(Notification),
}

/// What is answered in JSON. Each may come twice, if a node dies before its answer gets out.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields' names say all that there is")]
pub enum Request {
    /// What an invitation shows.
    Describe { code: Code, visitor: Option<ProfileId> },
    /// Makes a regular of someone, with a seat if there is one.
    Sit { code: Code, profile: Profile, device: TokenHash },
    /// Asks the regulars for the place that has this key.
    Claim { code: Code, profile: Profile, device: TokenHash, key: SeatKey },
    /// Gives someone who has signed in their own place back, if it has gone to a profile that is away.
    TakePlaceBack { profile: Profile, device: TokenHash },
    /// Takes back a request for a place, or to come in.
    WithdrawClaim(ProfileId),
    /// Removes every trace of someone who is erasing their profile.
    Forget(ProfileId),
    /// Takes someone who is being removed from a team out of its matches.
    Expel { team: TeamId, person: ProfileId },
    /// Deletes one of a team's Campaigns for its owner. One with no number is the whole table.
    DeleteCampaign { team: TeamId, match_number: Option<u64> },
    /// The names of the regulars who are connected.
    WhoIsHere,
    /// Tells the regulars of their game night, if that is due.
    Remind,
    /// Closes it for whoever runs the server.
    CloseForOperator,
    /// Closes it if nobody has used it for too long.
    CloseIfIdle,
}

/// News of something that has been stored.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notification {
    /// Someone has a new name or look.
    ProfileChanged(Profile),
    /// A device has been signed out.
    SignedOut(TokenHash),
    /// The table's team has been changed or deleted.
    TeamChanged,
    /// Someone whose words are in its match's settings has been erased.
    AuthorErased,
}

impl Command {
    /// Answers on behalf of a table that has ended.
    pub fn refuse(self, refusal: Refusal) {
        match self {
            Self::Request(_, reply) => drop(reply.send(Err(refusal))),
            Self::Connect(.., reply) => drop(reply.send(Err(refusal))),
            Self::RelaySound(.., reply) => drop(reply.send(Err(refusal))),
            Self::Message(..) | Self::Tell(_) => {}
        }
    }
}
