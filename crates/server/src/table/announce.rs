//! Telling each viewer what they may know.

use parlor_engine::Seat;
use parlor_store::ProfileId;
use serde_json::value::RawValue;

use super::{Table, roster};
use crate::outbox::Outbox;
use crate::protocol::{SeatInfo, TableMessage, TableTeam, ToClient, ViewMessage};

impl Table {
    pub(super) fn announce_table(&self) {
        let seats = [false, true].map(|for_members| self.seat_infos(for_members));
        for viewer in self.viewers.iter() {
            let seats = &seats[usize::from(self.is_member(viewer.profile))];
            viewer.outbox.send(&self.table_message(viewer.profile, seats));
        }
    }

    pub(super) fn send_table(&self, profile: ProfileId, outbox: &Outbox) {
        outbox.send(&self.table_message(profile, &self.seat_infos(self.is_member(profile))));
    }

    pub(super) fn announce_views(&self) {
        for viewer in self.viewers.iter() {
            self.send_view(viewer.profile, &viewer.outbox, None);
        }
    }

    pub(super) fn send_first_view(&self, profile: ProfileId, outbox: &Outbox) {
        if let Some(play) = &self.play {
            self.send_view(profile, outbox, Some(&play.recap()));
        }
    }

    fn send_view(&self, profile: ProfileId, outbox: &Outbox, recap: Option<&RawValue>) {
        let Some(play) = &self.play else { return };
        let viewer = self.viewer(profile);
        let scene = play.scene(viewer);
        // Nothing has just happened to someone who arrives, and a secret is told only once.
        let no_events = serde_json::from_str("[]").expect("that is JSON");
        outbox.send(&ToClient::View(ViewMessage {
            seq: self.seq(),
            seat: viewer.seat(),
            acted: viewer.seat().map_or(self.record.first_seq, |seat| self.acted(seat)),
            now: play.deadline().map(|_| self.clock.now()),
            awaiting: play.awaiting(),
            actions: &scene.actions,
            view: &scene.view,
            events: if recap.is_some() { no_events } else { &scene.events },
            recap,
            outcome: play.outcome(),
        }));
    }

    fn seat_infos(&self, for_members: bool) -> Vec<SeatInfo> {
        let named = self.record.seats.iter().zip(roster::names(&self.record));
        named
            .map(|(seat, name)| SeatInfo {
                key: seat.key,
                name,
                online: !seat.left
                    && roster::person(seat).is_none_or(|person| self.viewers.count(person) > 0),
                bot: roster::skill(seat),
                team: seat.team,
                left: seat.left,
                guest: for_members
                    && roster::person(seat).is_some_and(|person| !self.is_member(person)),
            })
            .collect()
    }

    fn table_message<'a>(&'a self, profile: ProfileId, seats: &'a [SeatInfo]) -> ToClient<'a> {
        let (record, you) = (&self.record, roster::seat_of(&self.record, profile));
        ToClient::Table(TableMessage {
            id: record.id.to_string(),
            code: &record.code,
            game: &record.game,
            status: record.status.name(),
            host: roster::seat_of(record, record.host).unwrap_or(Seat(0)),
            you,
            seats,
            min_players: *self.terms.players.start(),
            max_players: *self.terms.players.end(),
            teams: record.teams,
            max_teams: self.max_teams(),
            seating: record.seating,
            settings: &record.settings,
            lifespan: record.lifespan,
            title: record.charter.title.as_deref(),
            keeper: roster::seat_of(record, self.keeper()).unwrap_or(Seat(0)),
            adjourned: record.adjourned,
            belongs_to: self.team.as_ref().map(|team| TableTeam {
                name: &team.name,
                id: self.is_member(profile).then(|| team.id.to_string()),
            }),
            team_invitation: self.team_invitation.as_ref().filter(|_| you.is_some()),
            drop_in: self.terms.drop_in,
            seats_bots: self.terms.seats_bots,
            keeps_seats: self.keeps_seats(),
            locked: record.locked,
        })
    }
}
