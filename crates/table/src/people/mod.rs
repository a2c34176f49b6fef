//! Who belongs to a table, who is here, and who may come in.

mod claims;
pub mod companions;
mod erasure;
mod invitation;
pub mod joining;
mod leaving;
mod newcomers;
pub mod owner;
mod presence;
pub mod quotas;
mod removals;
pub mod roles;
pub mod roster;

use std::time::Duration;

use parlor_protocol::{Standings, TeamInvitation};
use parlor_store::{SeatKey, TeamRecord, Timestamp};

use crate::connections::Viewers;
use claims::Claim;
use newcomers::Newcomer;

/// What is known of a table's people beyond its record.
pub struct People {
    pub viewers: Viewers,
    /// The team that its match counts for.
    pub team: Option<TeamRecord>,
    /// The team whose page shows it.
    pub listed_for: Option<TeamRecord>,
    pub team_invitation: Option<TeamInvitation>,
    /// In the server's uptime.
    pub host_away_since: Option<Duration>,
    /// Until when the host counts as having come this evening. A page that is left open does not renew it.
    pub host_counts_until: Timestamp,
    /// The regulars who have been connected since the latest match began.
    pub were_here: Vec<SeatKey>,
    /// Set when someone may have come or gone since the seats were last given out.
    pub may_need_seats: bool,
    /// What everyone is being shown of the evening or the season.
    pub recap: Option<Box<Standings>>,
    claims: Vec<Claim>,
    newcomers: Vec<Newcomer>,
}

impl People {
    /// Those of a table that has just been loaded.
    pub fn absent(
        team: Option<TeamRecord>,
        listed_for: Option<TeamRecord>,
        since: Duration,
    ) -> Self {
        Self {
            viewers: Viewers::default(),
            team,
            listed_for,
            host_counts_until: Timestamp(0),
            were_here: Vec::new(),
            may_need_seats: false,
            recap: None,
            team_invitation: None,
            host_away_since: Some(since),
            claims: Vec::new(),
            newcomers: Vec::new(),
        }
    }
}
