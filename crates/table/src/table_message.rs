//! The `table` message, as each viewer may have it.

use parlor_engine::Seat;
use parlor_protocol::{
    Deal, RegularInfo, SeatInfo, SetAsideInfo, TableMessage, TableTeam, TempoInfo, ToClient,
};
use parlor_store::{
    Dealing, MatchId, Occupant, ProfileId, SeatKey, SeatRecord, Status, TeamRecord, Timestamp,
};

use crate::Table;
use crate::connections::Connection;
use crate::lifecycle::expires_at;
use crate::people::roster;
use crate::season::nights;

/// The lists of people, which are worked out once for all viewers.
pub struct Everyone {
    /// For those outside the table's team, and for its members.
    seats: [Vec<SeatInfo>; 2],
    regulars: Vec<RegularInfo>,
    dealt_in: Vec<SeatKey>,
}

impl Table {
    pub(crate) fn everyone(&self) -> Everyone {
        let (record, names) = (&self.record, roster::names(&self.record));
        let seats = |for_members: bool| {
            let seats = (0..).map(Seat).zip(&record.seats);
            let info = |(seat, held): (Seat, &SeatRecord)| SeatInfo {
                key: held.key,
                name: names[&held.key].clone(),
                look: roster::look(held),
                program: roster::is_program(&held.occupant),
                erased: matches!(held.occupant, Occupant::Nobody),
                online: !held.left
                    && roster::person(held).is_none_or(|person| self.is_online(person)),
                bot: roster::skill(held),
                team: held.partnership,
                left: held.left,
                stand_in: self
                    .playing
                    .as_ref()
                    .is_some_and(|playing| playing.stand_ins.plays(seat)),
                wins: roster::keyed(record, held.key).map_or(held.wins, |regular| regular.wins),
                guest: for_members
                    && roster::person(held).is_some_and(|person| !self.is_member(person)),
                nudge_in: self.nudge_in(seat).map(|wait| wait.as_millis() as u32),
            };
            seats.map(info).collect()
        };
        let regulars = record.regulars.iter().map(|regular| RegularInfo {
            key: regular.key,
            name: names[&regular.key].clone(),
            look: regular.profile.look,
            language: regular.profile.language.clone(),
            program: regular.profile.is_program,
            online: self.is_online(regular.profile.id),
            was_here: self.people.were_here.contains(&regular.key),
            wins: regular.wins,
            sits_out: regular.dealing == Dealing::SitsOut,
            sent_away: regular.dealing == Dealing::SentAway,
            first_call: regular.wait > 0,
            wish: regular.wish.clone(),
            plays_on: regular.plays_on,
            no_phone: regular.guardian.is_some(),
            added_by: roster::key_of(record, regular.guardian),
        });
        Everyone {
            seats: [false, true].map(seats),
            regulars: regulars.collect(),
            dealt_in: self.dealt_in(),
        }
    }

    pub(crate) fn table_message<'a>(
        &'a self,
        to: &Connection,
        everyone: &'a Everyone,
    ) -> ToClient<'a> {
        let (record, terms, owner) = (&self.record, self.terms(), self.owner());
        let (profile, now) = (to.profile(), Timestamp::now());
        let regular = roster::regular(record, profile).map(|regular| regular.profile.id);
        let withholds_code = to.is_tv && (record.hides_invitation || record.locked);
        ToClient::Table(TableMessage {
            id: record.id.to_string(),
            code: if withholds_code { "" } else { &record.code },
            name: record.name.as_deref(),
            game: &record.game,
            rules_version: self
                .playing
                .as_ref()
                .map_or(record.rules_version, |playing| playing.rules.rules_version()),
            status: record.status,
            match_number: record.match_number.map(|number| number.0),
            host: roster::seat_of(record, record.host),
            host_key: roster::key_of(record, record.host),
            your_key: roster::key_of(record, profile),
            regulars: &everyone.regulars,
            dealt_in: &everyone.dealt_in,
            may_host: regular.is_some_and(|person| self.may_take_host(person)),
            may_abandon: record.status == Status::Playing
                && !terms.is_solo()
                && regular.is_some_and(|person| self.may_abandon(person, self.campaign())),
            you: roster::seat_of(record, profile),
            seats: &everyone.seats[usize::from(self.is_member(profile))],
            min_players: *terms.players.start(),
            max_players: *terms.players.end(),
            teams: record.partnerships,
            max_teams: self.max_partnerships(),
            seating: record.seating,
            settings: &record.settings,
            lifespan: record.lifespan,
            title: record.ownership.title.as_deref(),
            owner: roster::seat_of(record, owner),
            owner_key: roster::key_of(record, owner),
            lasts: record.lasts,
            kept_for: expires_at(record, now, &self.services.config.timings)
                .map(|time| (time.0 - now.0) as u32),
            guarded: self.is_guarded(),
            newcomers: regular.map(|regular| self.newcomer_infos(regular)).unwrap_or_default(),
            tv_code: regular.and(record.tv_code.as_deref()),
            night: nights::info(record, now),
            season: record.season.number,
            recap: self.people.recap.as_deref(),
            other_games: record.other_rules.keys().map(String::as_str).collect(),
            set_aside: self.set_aside_infos(regular),
            left_over: self.is_left_over(),
            picks_up: self.picks_up(),
            listed_for: self.people.listed_for.as_ref().map(|team| team_info(team, profile)),
            adjourned: record.adjourned,
            belongs_to: self.people.team.as_ref().map(|team| team_info(team, profile)),
            team_invitation: regular.and(self.people.team_invitation.as_ref()),
            drop_in: terms.drop_in,
            seats_bots: terms.seats_bots,
            graded_bots: terms.graded_bots,
            hints: record.hints && terms.graded_bots,
            take_backs: terms.take_backs.then_some(record.take_backs),
            take_back: self.take_back_request(),
            keeps_seats: self.keeps_seats(),
            locked: record.locked,
            tempo: self.has_stand_ins().then_some(TempoInfo {
                stand_ins: record.tempo.stand_ins,
                turn_seconds: record.tempo.turn_seconds,
                paused: record.tempo.paused,
            }),
            hides_invitation: record.hides_invitation,
            screen_sounds: self.people.viewers.has_sounding_screen(),
            matches_played: record.matches_played,
            deal: self.deal(),
            claims: regular.map(|regular| self.claim_infos(regular)).unwrap_or_default(),
            removed: self.removal_infos(profile),
        })
    }

    fn set_aside_infos(&self, viewer: Option<ProfileId>) -> Vec<SetAsideInfo<'_>> {
        let all = self.record.set_aside.iter();
        all.map(|aside| SetAsideInfo {
            match_number: aside.number.0,
            game: &aside.game,
            settings: &aside.rules.settings,
            title: aside.ownership.title.as_deref(),
            may_abandon: viewer
                .is_some_and(|person| self.may_abandon(person, Some(&aside.ownership))),
        })
        .collect()
    }

    fn deal(&self) -> Option<Deal> {
        let (playing, record) = (self.playing.as_ref()?, &self.record);
        let seed = playing.seed?;
        Some(Deal {
            id: MatchId { table: record.id, number: playing.number }.to_string(),
            commitment: seed.commitment(),
            seed: (record.status == Status::Finished).then_some(seed),
        })
    }
}

fn team_info(team: &TeamRecord, viewer: Option<ProfileId>) -> TableTeam<'_> {
    let member = viewer.and_then(|viewer| team.member(viewer));
    TableTeam { name: &team.name, id: member.map(|_| team.id.to_string()) }
}
