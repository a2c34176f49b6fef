//! Telling each viewer what they may know.

use parlor_engine::{AnyMatch, ViewWriter, Viewer};
use parlor_protocol::{ToClient, ViewMessage, ViewerParts};

use crate::Table;
use crate::connections::{Connection, Outbox};
use crate::people::roster;

/// Why a view is sent.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Arrival,
    Move,
    /// Something beside the match has changed, such as the turn timer.
    Restatement,
}

impl Table {
    pub(crate) fn announce_table(&self) {
        self.send_tables(Outbox::send);
    }

    /// Likewise, when everyone's view comes straight after.
    pub(crate) fn announce_table_with_views(&self) {
        self.send_tables(Outbox::send_with_next);
    }

    fn send_tables(&self, send: fn(&Outbox, &ToClient)) {
        let everyone = self.everyone();
        for viewer in self.people.viewers.iter() {
            send(&viewer.outbox, &self.table_message(viewer, &everyone));
        }
    }

    pub(crate) fn send_table(&self, viewer: &Connection) {
        viewer.outbox.send(&self.table_message(viewer, &self.everyone()));
    }

    pub(crate) fn announce_views(&self) {
        self.send_views(self.people.viewers.iter(), Cause::Move);
    }

    pub(crate) fn restate_views(&self) {
        self.send_views(self.people.viewers.iter(), Cause::Restatement);
    }

    pub(crate) fn send_first_view(&self, viewer: &Connection) {
        self.send_views(std::iter::once(viewer), Cause::Arrival);
    }

    /// Brings a regular up to date with the chat and the voice call, if there is any.
    pub(crate) fn send_talk(&self, viewer: &Connection) {
        if !self.talk.chat.is_empty() {
            self.send_chat(viewer);
        }
        let peers = self.voice_peers();
        if !peers.is_empty() {
            self.send_voice(viewer, &peers);
        }
    }

    pub(crate) fn tell_regulars(&self, message: &ToClient) {
        self.regular_viewers().for_each(|viewer| viewer.outbox.send(message));
    }

    pub(crate) fn regular_viewers(&self) -> impl Iterator<Item = &Connection> {
        self.people
            .viewers
            .iter()
            .filter(|viewer| roster::regular(&self.record, viewer.profile()).is_some())
    }

    fn send_views<'a>(&self, viewers: impl Iterator<Item = &'a Connection>, cause: Cause) {
        let Some(playing) = &self.playing else { return };
        let (play, turn_ends) = (&*playing.game, self.turn_ends());
        let heading = ToClient::View(ViewMessage {
            // Never by whether there is a deadline: in Uno, that says a player has nothing to play.
            now: (self.terms().drop_in || turn_ends.is_some()).then(|| playing.clock.now()),
            turn_ends,
            time_waits: playing.time_waits(),
            ..ViewMessage::of(play, self.record.first_seq)
        });
        // Otherwise nothing has just happened, and a secret is told only once.
        let mut writer = play.view_writer(cause == Cause::Move).headed(&heading);
        // All are written first, which is quicker than writing each after a system call.
        let views: Vec<_> =
            viewers.map(|to| (to, self.view_for(to, play, &mut writer, cause))).collect();
        views.into_iter().for_each(|(to, json)| to.outbox.send_view(json));
    }

    fn view_for(
        &self,
        to: &Connection,
        play: &dyn AnyMatch,
        writer: &mut ViewWriter,
        cause: Cause,
    ) -> Vec<u8> {
        let seats = self.seats_in_match(to);
        let viewer = self.holder(to, seats).map_or(Viewer::Spectator, Viewer::Player);
        let sharing = Some(seats).filter(|seats| seats.len() > 1);
        let may_take_back = seats.filter(|seat| self.check_take_back(seat).is_ok());
        // Whoever picks up a shared phone has not been sent what others' moves told them.
        let recap = (cause == Cause::Arrival).then(|| play.recap(sharing.and(viewer.seat())));
        let (recap, lengths) = recap.unzip();
        let seq_at = |length| self.record.first_seq + length;
        let own = ViewerParts {
            may_take_back: Some(may_take_back).filter(|seats| !seats.is_empty()),
            sharing,
            ready: sharing.and_then(|_| play.ready()),
            recap: recap.as_deref(),
            recap_seqs: lengths.map(|lengths| lengths.into_iter().map(seq_at).collect()),
            ..ViewerParts::of(play, viewer.seat(), self.record.first_seq)
        };
        writer.write(&own, viewer)
    }
}
