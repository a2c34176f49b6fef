//! Who is in the voice call, and the signals between them. The sound itself never comes here.

use parlor_engine::Refusal;
use parlor_protocol::{ToClient, VoiceMessage, VoicePeer};
use parlor_store::TokenHash;
use serde_json::Value;

use super::rooms::shared_phone;
use crate::Table;
use crate::connections::{Connection, ConnectionId, Microphone, SoundLink};
use crate::people::roster;

const NOT_IN_VOICE: Refusal = Refusal::new("not_in_voice", "Join the voice call first.");
const NO_SUCH_PEER: Refusal =
    Refusal::new("no_such_peer", "Nobody in this table's voice call has that id.");
const ELSEWHERE: Refusal =
    Refusal::new("voice_elsewhere", "You have joined the call somewhere else.");

impl Table {
    pub(crate) fn set_voice(
        &mut self,
        from: ConnectionId,
        voice: Option<Microphone>,
        resuming: bool,
    ) -> Result<(), Refusal> {
        let Some(own) = self.people.viewers.get(from).and_then(|viewer| viewer.identity) else {
            return Ok(());
        };
        let is_elsewhere = self
            .people
            .viewers
            .iter()
            .filter_map(|viewer| viewer.voice.and(viewer.identity))
            .any(|caller| caller.profile == own.profile && caller.device != own.device);
        ELSEWHERE.when(resuming && is_elsewhere)?;
        self.people.viewers.set_voice(from, own.profile, voice);
        Ok(())
    }

    pub(crate) fn signal(&self, from: ConnectionId, to: u64, data: &Value) -> Result<(), Refusal> {
        let in_call = |id| self.people.viewers.get(id).filter(|viewer| viewer.voice.is_some());
        in_call(from).ok_or(NOT_IN_VOICE)?;
        let peer = in_call(ConnectionId(to)).filter(|peer| peer.id != from).ok_or(NO_SUCH_PEER)?;
        peer.outbox.send(&ToClient::Signal { from: from.0, data });
        Ok(())
    }

    pub(crate) fn relay_sound(
        &mut self,
        id: ConnectionId,
        device: TokenHash,
    ) -> Result<SoundLink, Refusal> {
        // The reserve is for coming back to a game.
        let slot = self.services.admission.admit_connection(false)?;
        self.people.viewers.open_sound(id, device, slot).ok_or(NOT_IN_VOICE)
    }

    pub(crate) fn announce_voice(&self) {
        let peers = self.voice_peers();
        self.regular_viewers().for_each(|viewer| self.send_voice(viewer, &peers));
    }

    pub(crate) fn send_voice(&self, viewer: &Connection, peers: &[VoicePeer]) {
        let you = viewer.voice.map(|_| viewer.id.0);
        // Credentials go only to those who need them.
        let relays = &self.services.config.relays;
        let routes = you.map(|id| relays.routes(&format!("{}-{id}", self.record.id)));
        viewer.outbox.send(&ToClient::Voice(VoiceMessage {
            peers,
            you,
            routes,
            direct: !relays.relay_only,
        }));
    }

    pub(crate) fn voice_peers(&self) -> Vec<VoicePeer> {
        let caller = |viewer: &Connection| {
            Some((viewer.id.0, viewer.voice?, roster::key_of(&self.record, viewer.profile())?))
        };
        let callers: Vec<_> = self.people.viewers.iter().filter_map(caller).collect();
        let rooms: Vec<_> = callers.iter().map(|&(_, voice, key)| (key, voice.beside)).collect();
        let peer = |(id, Microphone { muted, .. }, key)| VoicePeer {
            id,
            key,
            muted,
            through: shared_phone(&rooms, key),
        };
        callers.into_iter().map(peer).collect()
    }
}
