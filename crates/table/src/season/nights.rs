//! When a table meets, and reminding its regulars.

use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{ToSpan, ZonedDateTime};
use parlor_engine::Refusal;
use parlor_protocol::{NewNight, NightInfo};
use parlor_store::{Night, TableRecord, Timestamp};

use crate::Table;
use crate::people::roles::Owner;
use crate::services::{Note, Reason};

const HOUR: Duration = Duration::from_secs(60 * 60);
const WEEK_SECONDS: i64 = 7 * 24 * 60 * 60;
/// How long a game night is taken to last.
pub const LENGTH: Duration = HOUR.saturating_mul(2);
const REMINDED_BEFORE: Duration = HOUR;
const FURTHEST_AHEAD: Duration = HOUR.saturating_mul(366 * 24);

const BAD_TIME: Refusal =
    Refusal::new("bad_night.time", "Give a date and a time, such as 2027-01-08T19:30.");
const BAD_ZONE: Refusal =
    Refusal::new("bad_night.zone", "Give a time zone by its name, such as Europe/London.");
const OUT_OF_RANGE: Refusal =
    Refusal::new("bad_night.range", "Pick a time between now and a year from now.");

/// The first of these nights to begin after `time`. A weekly one keeps its hour when the clocks change.
pub fn after(night: &Night, time: Timestamp) -> Option<ZonedDateTime> {
    let first = jiff::Timestamp::from_second(night.first.0).ok()?.in_tz(&night.zone).ok()?;
    let weeks = match night.weekly {
        true => (time.0 - night.first.0).max(0) / WEEK_SECONDS..i64::MAX,
        false => 0..1,
    };
    let mut starts = weeks.map_while(|weeks| first.checked_add(weeks.weeks()).ok());
    starts.find(|start| start.timestamp().as_second() > time.0)
}

/// The night that is under way, or else the next.
pub fn current(night: &Night, now: Timestamp) -> Option<ZonedDateTime> {
    after(night, now.less(LENGTH))
}

pub(crate) fn info(record: &TableRecord, now: Timestamp) -> Option<NightInfo> {
    let night = record.night.as_ref()?;
    Some(NightInfo { at: current(night, now)?.timestamp().as_second(), weekly: night.weekly })
}

fn check(wanted: &NewNight, now: Timestamp) -> Result<Night, Refusal> {
    let zone = TimeZone::get(&wanted.zone).or(Err(BAD_ZONE))?;
    let name = zone.iana_name().ok_or(BAD_ZONE)?.to_owned();
    let at = wanted
        .at
        .parse::<DateTime>()
        .and_then(|at| at.to_zoned_datetime(zone))
        .or(Err(BAD_TIME))?;
    let first = Timestamp(at.timestamp().as_second());
    OUT_OF_RANGE.unless(now < first && first <= now.plus(FURTHEST_AHEAD))?;
    // The news goes out as a reminder does, so several corrections in a row make one notification.
    Ok(Night { first, zone: name, weekly: wanted.weekly, remind_at: Some(now) })
}

impl Table {
    pub(crate) async fn set_night(
        &mut self,
        _: Owner,
        wanted: Option<&NewNight>,
    ) -> Result<(), Refusal> {
        let night = wanted.map(|wanted| check(wanted, Timestamp::now())).transpose()?;
        self.amend(TableRecord { night, ..self.record.clone() }).await
    }

    /// Tells those who are not here when the next night is, if that is due. It does not count as use.
    pub(crate) async fn remind_of_night(&mut self) -> Result<(), Refusal> {
        let (mut record, now) = (self.record.clone(), Timestamp::now());
        let is_due = |night: &&mut Night| night.remind_at.is_some_and(|due| due <= now);
        let Some(night) = record.night.as_mut().filter(is_due) else { return Ok(()) };
        let start = night.remind_at.and_then(|due| after(night, due));
        night.remind_at = after(night, now.plus(REMINDED_BEFORE))
            .map(|next| Timestamp(next.timestamp().as_second()).less(REMINDED_BEFORE));
        self.store(record, Vec::new()).await?;
        // The server may have been off until the night had begun.
        if let Some(start) = start.filter(|start| start.timestamp().as_second() > now.0) {
            self.notify_absent(&start);
        }
        Ok(())
    }

    fn notify_absent(&self, start: &ZonedDateTime) {
        let (record, Some(notifier)) = (&self.record, &self.services.notifier) else { return };
        for regular in record.regulars.iter().filter(|regular| !self.is_online(regular.profile.id))
        {
            let note = Note {
                reason: Reason::Night { at: start.timestamp().as_second() },
                title: record.name.clone().unwrap_or_else(|| "Parlor".into()),
                url: format!("/join/{}", record.code),
                tag: format!("night-{}", record.id),
            };
            notifier.clone().notify(regular.profile.id, note);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        Timestamp(text.parse::<jiff::Timestamp>().unwrap().as_second())
    }

    fn night(time: &str, zone: &str, weekly: bool) -> Result<Night, Refusal> {
        check(&NewNight { at: time.into(), zone: zone.into(), weekly }, at("2027-03-01T00:00Z"))
    }

    #[test]
    fn a_weekly_night_keeps_its_hour_when_the_clocks_change() {
        let fridays = night("2027-03-19T19:30", "Europe/London", true).unwrap();
        let next = |now| after(&fridays, at(now)).unwrap().timestamp().to_string();
        assert_eq!(next("2027-03-01T00:00Z"), "2027-03-19T19:30:00Z");
        assert_eq!(next("2027-03-26T19:30Z"), "2027-04-02T18:30:00Z");
        assert_eq!(next("2027-04-02T18:45Z"), "2027-04-09T18:30:00Z");
        assert_eq!(next("2027-11-05T19:00Z"), "2027-11-05T19:30:00Z");
    }

    #[test]
    fn a_single_night_is_shown_until_it_is_over() {
        let once = night("2027-03-19T19:30", "UTC", false).unwrap();
        assert!(current(&once, at("2027-03-19T21:00Z")).is_some());
        assert!(current(&once, at("2027-03-19T22:00Z")).is_none());
    }

    #[test]
    fn a_night_needs_a_real_time_and_zone() {
        assert_eq!(night("Friday", "UTC", false), Err(BAD_TIME));
        assert_eq!(night("2027-03-19T19:30", "../etc/passwd", false), Err(BAD_ZONE));
        assert_eq!(night("2027-02-19T19:30", "UTC", true), Err(OUT_OF_RANGE));
        assert_eq!(night("2029-02-19T19:30", "UTC", true), Err(OUT_OF_RANGE));
    }
}
