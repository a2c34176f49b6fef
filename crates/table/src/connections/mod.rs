//! The connections to a table. Whatever carries one holds its [`Link`].

mod outbox;
mod sound;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::{Refusal, Seat};
use parlor_protocol::ToClient;
use parlor_store::{MatchNumber, ProfileId, SeatKey, TokenHash};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::services::Slot;

pub use outbox::{Carrier, Outbox};
pub use sound::{Frame, SoundLink};
use sound::{Membership, SoundRelay};

/// Tells one of a table's connections from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(pub u64);

/// Whose a socket is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Identity {
    /// The person.
    pub profile: ProfileId,
    /// Which of their devices.
    pub device: TokenHash,
}

/// How someone asks to come in.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrance {
    /// As a regular.
    Player(Identity),
    /// To watch, until they are one.
    Spectator(Identity),
    /// To show what everyone may see, even in a player's own browser.
    Screen(Option<Identity>),
    /// As a screen, by the TV's own code.
    Tv,
}

impl Entrance {
    /// Whose the connection will be. A screen is nobody's.
    pub(crate) fn identity(self) -> Option<Identity> {
        match self {
            Self::Player(identity) | Self::Spectator(identity) => Some(identity),
            Self::Screen(_) | Self::Tv => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Microphone {
    pub muted: bool,
    /// Someone who is in the same room.
    pub beside: Option<SeatKey>,
}

pub struct Connection {
    pub id: ConnectionId,
    /// A screen is nobody's.
    pub identity: Option<Identity>,
    pub is_tv: bool,
    /// Whether it is a screen that plays the table's sounds.
    pub is_sounding: bool,
    pub outbox: Outbox,
    /// Set while it is in the voice call.
    pub voice: Option<Microphone>,
    pub reacted_at: Option<Instant>,
    /// The `seq` of the view that it last had a hint for.
    pub hinted: Option<u64>,
    /// Who has a shared phone in their hands, and in which match.
    pub held_by: Option<(MatchNumber, Seat)>,
    sound: Option<Membership>,
    hung_up: Arc<AtomicBool>,
}

impl Connection {
    pub fn profile(&self) -> Option<ProfileId> {
        self.identity.map(|identity| identity.profile)
    }
}

/// A table that ends, in any way, ends its sockets.
impl Drop for Connection {
    fn drop(&mut self) {
        self.outbox.close();
    }
}

/// A socket's end of a connection. Dropping it hangs up, so presence cannot outlive a socket, or a
/// handshake that never finished.
pub struct Link {
    id: ConnectionId,
    outbox: Outbox,
    hung_up: Arc<AtomicBool>,
    hang_ups: Arc<Notify>,
    _slot: Slot,
}

impl Link {
    /// What its messages must name.
    pub fn id(&self) -> ConnectionId {
        self.id
    }

    /// What the table has to say to it.
    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.outbox.detach();
        self.hung_up.store(true, Ordering::Release);
        self.hang_ups.notify_one();
    }
}

#[derive(Default)]
pub struct Viewers {
    connections: Vec<Connection>,
    opened: u64,
    voices_changed: bool,
    /// Made when it is first needed.
    sound: Option<SoundRelay>,
    hang_ups: Arc<Notify>,
}

impl Viewers {
    pub fn open(&mut self, entrance: Entrance, slot: Slot) -> Link {
        self.opened += 1;
        let (id, outbox, hung_up) = (ConnectionId(self.opened), Outbox::default(), Arc::default());
        self.connections.push(Connection {
            id,
            identity: entrance.identity(),
            is_tv: matches!(entrance, Entrance::Tv),
            is_sounding: false,
            outbox: outbox.clone(),
            voice: None,
            reacted_at: None,
            hinted: None,
            held_by: None,
            sound: None,
            hung_up: Arc::clone(&hung_up),
        });
        Link { id, outbox, hung_up, hang_ups: self.hang_ups.clone(), _slot: slot }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Connection> {
        self.connections.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn count(&self, profile: ProfileId) -> usize {
        self.iter().filter(|connection| connection.profile() == Some(profile)).count()
    }

    pub fn has_sounding_screen(&self) -> bool {
        self.iter().any(|connection| connection.is_sounding)
    }

    pub fn get(&self, id: ConnectionId) -> Option<&Connection> {
        self.iter().find(|connection| connection.id == id)
    }

    pub fn get_mut(&mut self, id: ConnectionId) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.id == id)
    }

    /// A person is in the call once, from whichever of their devices joined last.
    pub fn set_voice(&mut self, id: ConnectionId, profile: ProfileId, voice: Option<Microphone>) {
        for connection in &mut self.connections {
            if connection.id == id {
                connection.voice = voice;
            } else if voice.is_some() && connection.profile() == Some(profile) {
                connection.voice = None;
            }
            connection.sound.take_if(|_| connection.voice.is_none());
        }
        self.voices_changed = true;
    }

    /// Gives a connection that is in the call a link for its sound, in place of any earlier one.
    pub fn open_sound(
        &mut self,
        id: ConnectionId,
        device: TokenHash,
        slot: Slot,
    ) -> Option<SoundLink> {
        let connection = self.connections.iter_mut().find(|connection| connection.id == id)?;
        connection.voice.and(connection.identity).filter(|identity| identity.device == device)?;
        connection.sound = None;
        let (membership, link) = self.sound.get_or_insert_default().join(id, slot);
        connection.sound = Some(membership);
        Some(link)
    }

    /// Whether the call has changed since this was last asked.
    pub fn take_voice_change(&mut self) -> bool {
        std::mem::take(&mut self.voices_changed)
    }

    pub async fn some_hung_up(&self) {
        self.hang_ups.notified().await;
    }

    pub fn drop_hung_up(&mut self) {
        for connection in
            self.connections.extract_if(.., |connection| connection.hung_up.load(Ordering::Acquire))
        {
            self.voices_changed |= connection.voice.is_some();
        }
    }

    /// Ends the sockets of everyone for whom `goes` holds, and tells them not to come back.
    pub fn dismiss(&mut self, reason: &Refusal, goes: impl Fn(&Connection) -> bool) {
        for connection in self.connections.extract_if(.., |connection| goes(connection)) {
            self.voices_changed |= connection.voice.is_some();
            connection.outbox.send(&ToClient::Gone { reason: reason.clone() });
        }
    }
}
