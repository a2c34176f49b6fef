//! Plain functions over who belongs to a table, and who sits where.

use std::collections::BTreeMap;

use parlor_engine::{Partnership, Refusal, Seat, Skill};
use parlor_protocol::name::tell_apart;
use parlor_protocol::refusals;
use parlor_store::{Look, Occupant, ProfileId, Regular, SeatKey, SeatRecord, TableRecord};

/// Each has a face in `web/src/ui/faces/bots`.
const BOT_NAMES: &[&str] =
    &["Pip", "Dot", "Moss", "Juno", "Fig", "Wren", "Tock", "Olive", "Clover", "Biscuit", "Bramble"];

pub fn regular(record: &TableRecord, profile: impl Into<Option<ProfileId>>) -> Option<&Regular> {
    let profile = profile.into()?;
    record.regulars.iter().find(|regular| regular.profile.id == profile)
}

/// The regular that a message names by their key.
pub fn keyed(record: &TableRecord, key: SeatKey) -> Result<&Regular, Refusal> {
    record.regulars.iter().find(|regular| regular.key == key).ok_or(refusals::NO_SUCH_SEAT)
}

pub fn keyed_mut(record: &mut TableRecord, key: SeatKey) -> Result<&mut Regular, Refusal> {
    record.regulars.iter_mut().find(|regular| regular.key == key).ok_or(refusals::NO_SUCH_SEAT)
}

pub fn key_of(record: &TableRecord, profile: impl Into<Option<ProfileId>>) -> Option<SeatKey> {
    regular(record, profile).map(|regular| regular.key)
}

/// The seats that have not been left, in order.
pub fn taken(record: &TableRecord) -> impl Iterator<Item = (Seat, &SeatRecord)> {
    (0..).map(Seat).zip(&record.seats).filter(|(_, seat)| !seat.left)
}

/// The people who have seats, in order.
pub fn people(record: &TableRecord) -> impl Iterator<Item = (Seat, ProfileId)> {
    taken(record).filter_map(|(seat, held)| Some((seat, person(held)?)))
}

/// The seats of those who have erased their profiles.
pub fn erased(record: &TableRecord) -> impl Iterator<Item = Seat> {
    (0..)
        .map(Seat)
        .zip(&record.seats)
        .filter(|(_, held)| held.occupant == Occupant::Nobody)
        .map(|(seat, _)| seat)
}

/// Whether a seat is that of a bot or a regular.
pub fn is_held(record: &TableRecord, seat: &SeatRecord) -> bool {
    skill(seat).is_some() || regular(record, person(seat)).is_some()
}

pub fn bots(record: &TableRecord) -> Vec<(Seat, Skill)> {
    taken(record).filter_map(|(seat, held)| Some((seat, skill(held)?))).collect()
}

/// The seat that a message names by its key.
pub fn find(record: &TableRecord, key: SeatKey) -> Result<(Seat, &SeatRecord), Refusal> {
    taken(record).find(|(_, seat)| seat.key == key).ok_or(refusals::NO_SUCH_SEAT)
}

pub fn seat_of(record: &TableRecord, profile: impl Into<Option<ProfileId>>) -> Option<Seat> {
    let profile = profile.into()?;
    people(record).find(|&(_, person)| person == profile).map(|(seat, _)| seat)
}

pub fn person(seat: &SeatRecord) -> Option<ProfileId> {
    match &seat.occupant {
        Occupant::Person(profile) => Some(profile.id),
        Occupant::Bot { .. } | Occupant::Nobody => None,
    }
}

pub fn look(seat: &SeatRecord) -> Look {
    if let Occupant::Person(profile) = &seat.occupant { profile.look } else { Look::default() }
}

pub fn is_program(occupant: &Occupant) -> bool {
    matches!(occupant, Occupant::Person(profile) if profile.is_program)
}

pub fn skill(seat: &SeatRecord) -> Option<Skill> {
    match seat.occupant {
        Occupant::Person(_) | Occupant::Nobody => None,
        Occupant::Bot { skill, .. } => Some(skill),
    }
}

/// The name of every seat and regular as the table shows it, by key.
pub fn names(record: &TableRecord) -> BTreeMap<SeatKey, String> {
    let seated = record.seats.iter().map(|seat| (seat.key, name_of(&seat.occupant)));
    let regulars = record.regulars.iter().map(|one| (one.key, one.profile.name.as_str()));
    let typed: BTreeMap<_, _> = seated.chain(regulars).collect();
    typed.keys().copied().zip(tell_apart(typed.values().copied())).collect()
}

/// The names of these occupants as a table shows them.
pub fn names_of<'a>(occupants: impl Iterator<Item = &'a Occupant> + Clone) -> Vec<String> {
    tell_apart(occupants.map(name_of))
}

fn name_of(occupant: &Occupant) -> &str {
    match occupant {
        Occupant::Person(profile) => &profile.name,
        Occupant::Bot { name, .. } => name,
        Occupant::Nobody => "Former player",
    }
}

pub fn new_key(record: &mut TableRecord) -> SeatKey {
    record.seats_given += 1;
    SeatKey(record.seats_given - 1)
}

/// Gives a regular the seat that they left, or else the next. Returns whether it is the one that they left.
pub fn seat(record: &mut TableRecord, key: SeatKey) -> Result<bool, Refusal> {
    let profile = keyed(record, key)?.profile.clone();
    let own = record.seats.iter_mut().find(|seat| seat.key == key);
    let Some(own) = own else {
        add(record, key, Occupant::Person(profile));
        return Ok(false);
    };
    (own.left, own.occupant) = (false, Occupant::Person(profile));
    Ok(true)
}

pub fn seat_bot(record: &mut TableRecord, skill: Skill) {
    let (bot, key) = (new_bot(record, skill), new_key(record));
    add(record, key, bot);
}

/// Adds a seat, in the smallest partnership.
fn add(record: &mut TableRecord, key: SeatKey, occupant: Occupant) {
    let size = |partnership: &Partnership| {
        taken(record).filter(|(_, seat)| seat.partnership == Some(*partnership)).count()
    };
    let partnership = (0..record.partnerships).map(Partnership).min_by_key(size);
    record.seats.push(SeatRecord { key, occupant, partnership, left: false, wins: 0 });
}

/// The bot gets the hand and the partnership, but not the leaver's key, which their chat and results go by.
pub fn hand_to_bot(record: &mut TableRecord, seat: Seat, skill: Skill) {
    let (occupant, key) = (new_bot(record, skill), new_key(record));
    let seat = &mut record.seats[seat.index()];
    (seat.key, seat.occupant) = (key, occupant);
}

fn new_bot(record: &TableRecord, skill: Skill) -> Occupant {
    let in_use = names(record);
    let free = BOT_NAMES.iter().find(|name| !in_use.values().any(|used| used == *name));
    Occupant::Bot { name: (*free.unwrap_or(&BOT_NAMES[0])).to_owned(), skill }
}
