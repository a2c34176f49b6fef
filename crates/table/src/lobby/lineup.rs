//! Who is dealt in, when a table has more regulars than its game has seats.

use std::cmp::Reverse;

use parlor_store::{Dealing, ProfileId, Regular, SeatKey, TableRecord};

use crate::people::roster;

/// Why someone should have a seat. The strongest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    Chosen,
    HasWaited,
    Seated,
    Bot,
    Arrived,
    /// They keep their seat in the lobby while nobody needs it, but are not dealt in.
    Away,
}

/// Those who get the seats of the next match.
pub struct Lineup {
    /// The strongest call first.
    called: Vec<(Call, SeatKey)>,
    /// How many of those get a seat.
    seats: usize,
}

impl Lineup {
    pub fn of(record: &TableRecord, seats: usize, is_online: impl Fn(ProfileId) -> bool) -> Self {
        let people = record.regulars.iter().filter_map(|regular| {
            let call = call_of(record, regular, is_online(regular.profile.id))?;
            Some((call, Reverse(regular.wait), regular.key))
        });
        let bots = roster::taken(record).filter(|(_, seat)| roster::skill(seat).is_some());
        let mut all: Vec<_> =
            people.chain(bots.map(|(_, seat)| (Call::Bot, Reverse(0), seat.key))).collect();
        all.sort_unstable();
        Self { called: all.into_iter().map(|(call, _, key)| (call, key)).collect(), seats }
    }

    /// The keys of the people and bots who would play if the match began now.
    pub fn dealt_in(&self) -> Vec<SeatKey> {
        let mut keys: Vec<_> = self.present().take(self.seats).collect();
        keys.sort_unstable();
        keys
    }

    /// Gives out the seats of a lobby.
    pub fn arrange(&self, record: &mut TableRecord) {
        let mut keys: Vec<_> = self.called.iter().take(self.seats).map(|(_, key)| *key).collect();
        keys.sort_unstable();
        seat_only(record, &keys);
    }

    /// Gives out the seats of a match, and notes who has had to wait.
    pub fn deal(&self, record: &mut TableRecord) {
        let dealt_in = self.dealt_in();
        seat_only(record, &dealt_in);
        for regular in &mut record.regulars {
            if dealt_in.contains(&regular.key) {
                regular.wait = regular.wait.min(0).saturating_sub(1);
            } else if self.present().any(|key| key == regular.key) {
                regular.wait = regular.wait.max(0).saturating_add(1);
            } else {
                regular.wait = regular.wait.max(0);
            }
            if matches!(regular.dealing, Dealing::Chosen | Dealing::Expected) {
                regular.dealing = Dealing::IfHere;
            }
            regular.wish.take_if(|wish| *wish == record.game);
        }
    }

    fn present(&self) -> impl Iterator<Item = SeatKey> {
        self.called.iter().filter(|(call, _)| *call != Call::Away).map(|(_, key)| *key)
    }
}

fn call_of(record: &TableRecord, regular: &Regular, is_online: bool) -> Option<Call> {
    let has_seat = roster::find(record, regular.key).is_ok();
    match regular.dealing {
        Dealing::SitsOut | Dealing::SentAway => None,
        Dealing::Chosen => Some(Call::Chosen),
        Dealing::IfHere if !is_online => has_seat.then_some(Call::Away),
        Dealing::IfHere | Dealing::Expected if regular.wait > 0 => Some(Call::HasWaited),
        Dealing::IfHere | Dealing::Expected if has_seat => Some(Call::Seated),
        Dealing::IfHere | Dealing::Expected => Some(Call::Arrived),
    }
}

fn seat_only(record: &mut TableRecord, keys: &[SeatKey]) {
    record.seats.retain(|seat| !seat.left && keys.contains(&seat.key));
    for &key in keys {
        if roster::find(record, key).is_err() {
            roster::seat(record, key).expect("a key without a seat is a regular's");
        }
    }
}
