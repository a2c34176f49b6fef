//! A table's game night as an iCalendar file.

use ics::components::Property;
use ics::parameters::TzIDParam;
use ics::properties::{Description, DtStart, Location, RRule, Sequence, Summary, URL};
use ics::{Daylight, Event, ICalendar, Standard, TimeZone, escape_text};
use jiff::ZonedDateTime;
use jiff::tz::Offset;
use parlor_store::{TableRecord, Timestamp};
use parlor_table::nights;

/// Ten years' worth. Most calendars know the zone by its name, and read none of them.
const CLOCK_CHANGES: usize = 20;
const LOCAL: &str = "%Y%m%dT%H%M%S";

/// Unless no night is still to come.
pub fn write(record: &TableRecord, link: &str, now: Timestamp) -> Option<String> {
    let night = record.night.as_ref()?;
    let start = nights::current(night, now)?;
    let written_at = jiff::Timestamp::from_second(now.0).ok()?.strftime("%Y%m%dT%H%M%SZ");
    // With the same id and a higher sequence, a later file replaces this one.
    let mut event = Event::new(format!("table-{}@parlor", record.id), written_at.to_string());
    event.push(Sequence::new((now.0 / 60).to_string()));
    let mut begins = DtStart::new(start.strftime(LOCAL).to_string());
    begins.add(TzIDParam::new(&night.zone));
    event.push(begins);
    event.push(Property::new("DURATION", format!("PT{}H", nights::LENGTH.as_secs() / 3600)));
    if night.weekly {
        event.push(RRule::new("FREQ=WEEKLY"));
    }
    let name = record.name.as_ref();
    // It has no words of ours, so it suits any language.
    let title = name.map_or("Parlor".to_owned(), |name| format!("Parlor: {name}"));
    event.push(Summary::new(escape_text(title)));
    event.push(Description::new(escape_text(link)));
    event.push(Location::new(escape_text(link)));
    event.push(URL::new(link));

    let mut calendar = ICalendar::new("2.0", "-//Parlor//Game night//EN");
    calendar.add_timezone(clocks(&night.zone, &start));
    calendar.add_event(event);
    Some(calendar.to_string())
}

fn clocks<'a>(name: &'a str, from: &ZonedDateTime) -> TimeZone<'a> {
    let written = |offset: Offset| {
        jiff::Timestamp::UNIX_EPOCH
            .to_zoned_datetime(offset.to_time_zone())
            .strftime("%z")
            .to_string()
    };
    let mut offset = from.offset();
    let mut zone = TimeZone::standard(
        name,
        Standard::new("19700101T000000", written(offset), written(offset)),
    );
    for change in from.time_zone().following(from.timestamp()).take(CLOCK_CHANGES) {
        let at = offset.to_datetime(change.timestamp()).strftime(LOCAL).to_string();
        let (before, after) = (written(offset), written(change.offset()));
        match change.dst().is_dst() {
            true => zone.add_daylight(Daylight::new(at, before, after)),
            false => zone.add_standard(Standard::new(at, before, after)),
        }
        offset = change.offset();
    }
    zone
}
