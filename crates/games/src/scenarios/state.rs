//! The state of a match, and what can be read from it.

use std::sync::Arc;

use parlor_engine::{Lineup, Rng, Seat, SeatSet, Time, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::round::Round;
use super::script::Script;
use super::solo::Solo;
use super::{Library, Mode, Pace, Preferences, Selection, Settings};

/// A Campaign ranks only those who have made this many reads.
const READS_TO_BE_RANKED: u32 = 9;

/// A match of Scenarios.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenarios {
    pub(super) mode: Mode,
    pub(super) is_timed: bool,
    pub(super) script: Script,
    pub(super) solo: Option<Solo>,
    pub(super) players: Vec<Player>,
    /// Everyone who has ever sat down, in ring order.
    pub(super) ring: Vec<Seat>,
    pub(super) host: Seat,

    pub(super) phase: Phase,
    /// From Decide to Result.
    pub(super) round: Option<Round>,
    /// Who has locked in, answered or tapped Ready in this phase.
    pub(super) done: SeatSet,
    /// Who has been gone too long for this phase to wait for.
    pub(super) lapsed: SeatSet,
    /// When the phase opened, or last resumed.
    pub(super) waiting_since: Time,
    pub(super) timer: Option<Timer>,
    /// Why the clock has stopped, and when it did.
    pub(super) pause: Option<(Pause, Time)>,

    pub(super) past: Vec<Arc<Past>>,
    pub(super) sync: Score,
}

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Phase {
    /// Reading a story's or chapter's introduction.
    Prologue,
    /// Choosing, and making reads.
    Decide,
    /// Seeing choices, reads and points.
    Reveal,
    /// Hearing the twist, and talking.
    Discuss,
    /// Standing or changing.
    Stand,
    /// Seeing what came of it.
    Result,
    /// Reading the ending of a chapter that is not the last.
    Epilogue,
    /// The match has ended.
    Over,
}

/// Why the game stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Pause {
    /// The host asked.
    Host,
    /// Fewer than two players have a first choice.
    TooFew,
    /// Nobody was connected, or the server restarted.
    Deserted,
    /// A Campaign is between sittings.
    Recess,
}

/// Whether someone is in the ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Standing {
    /// They are.
    #[default]
    Playing,
    /// They sat out two rounds in a row, and must say that they are back.
    Away,
    /// They were not there when this sitting began.
    Absent,
    /// They have given up their seat.
    Left,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub standing: Standing,
    pub disconnected_at: Option<Time>,
    pub rounds_sat_out: u8,
    pub has_skipped: bool,
    /// They have erased their profile.
    pub is_forgotten: bool,
    pub points: i32,
    pub reads: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    pub ends_at: Time,
    pub seconds: u64,
}

/// How well the players have read each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Score {
    /// Reads that named the first choice.
    pub hits: u32,
    /// Reads that were not void.
    pub reads: u32,
    /// How many hits guessing at random would get.
    pub chance: f64,
}

/// A finished round.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub struct Past {
    /// Counted from 0.
    pub chapter: usize,
    pub title: String,
    pub choice: String,
    pub outcome: String,
    /// Final choices for the group's choice, and for its nearest rival.
    pub votes: (usize, usize),
    /// Whose final choice was another.
    pub dissent: SeatSet,
}

impl Scenarios {
    pub(super) fn new(settings: &Settings, lineup: &Lineup, rng: &mut Rng) -> Self {
        let Selection { works, habits } = match &settings.selection {
            Some(selection) => Selection::clone(selection),
            None => Self::default_selection(settings, rng),
        };
        Self {
            mode: settings.mode,
            is_timed: settings.pace == Pace::Live && !settings.solo,
            script: Script::new(works, settings),
            solo: settings.solo.then(|| Solo::new(habits, rng)),
            players: vec![Player::default(); lineup.order().len()],
            ring: lineup.order().to_vec(),
            host: lineup.host(),
            phase: Phase::Prologue,
            round: None,
            done: SeatSet::EMPTY,
            lapsed: SeatSet::EMPTY,
            waiting_since: Time::ZERO,
            timer: None,
            pause: None,
            past: Vec::new(),
            sync: Score::default(),
        }
    }

    fn default_selection(settings: &Settings, rng: &mut Rng) -> Selection {
        let (library, anyone) = (Library::built_in(), Preferences::default());
        let any_title = Settings { title: None, ..settings.clone() };
        let works = library
            .choose(settings, &anyone, rng)
            .or_else(|_| library.choose(&any_title, &anyone, rng));
        Selection { works: works.expect("the library has enough for any mode"), habits: Vec::new() }
    }

    pub(super) fn seats(&self) -> SeatSet {
        Seat::all(self.players.len()).collect()
    }

    pub(super) fn standing(&self, standing: Standing) -> SeatSet {
        self.seats().filter(|seat| self.players[seat.index()].standing == standing)
    }

    /// Everyone who has not left.
    pub(super) fn roster(&self) -> SeatSet {
        self.seats().except(self.standing(Standing::Left))
    }

    pub(super) fn connected(&self) -> SeatSet {
        self.roster().filter(|seat| self.players[seat.index()].disconnected_at.is_none())
    }

    /// Who has a part in this phase.
    pub(super) fn cast(&self) -> SeatSet {
        let playing = self.standing(Standing::Playing);
        match (&self.round, self.phase) {
            (_, Phase::Over) => SeatSet::EMPTY,
            (Some(round), Phase::Decide) => playing.filter(|seat| round.seats().contains(seat)),
            (Some(round), phase) if round.is_carried_over && phase != Phase::Stand => playing,
            (Some(round), _) => playing.filter(|seat| round.choosers().contains(seat)),
            (None, _) => playing,
        }
    }

    pub(super) fn is_played_alone_by(&self, viewer: Viewer) -> bool {
        self.solo.is_some() && viewer != Viewer::Spectator
    }

    /// Whom this phase still waits for.
    pub(super) fn pending(&self) -> SeatSet {
        self.cast().except(self.done).except(self.lapsed)
    }

    /// Whether enough people are here to go on after a pause.
    pub(super) fn has_quorum(&self) -> bool {
        self.solo.is_some() || self.connected().except(self.standing(Standing::Away)).len() >= 2
    }

    /// What a player is ranked by, if they are: points, or in a Campaign points for each read.
    pub(super) fn merit(&self, seat: Seat) -> Option<i64> {
        let Player { standing, points, reads, .. } = self.players[seat.index()];
        match self.mode {
            _ if standing == Standing::Left => None,
            // Fine enough to tell any two of these fractions apart.
            Mode::Campaign => (reads >= READS_TO_BE_RANKED)
                .then(|| i64::from(points) * 1_000_000 / i64::from(reads)),
            Mode::Quick | Mode::Story => (reads > 0).then_some(points.into()),
        }
    }

    /// Those who have erased their profiles.
    pub(super) fn forgotten(&self) -> SeatSet {
        self.seats().filter(|seat| self.players[seat.index()].is_forgotten)
    }

    /// Those of whom nothing is shown again. A leaver may have erased their profile since.
    pub(super) fn unshown(&self) -> SeatSet {
        self.seats().except(self.roster().except(self.forgotten()))
    }

    pub(super) fn best_readers(&self) -> SeatSet {
        let best = self.seats().iter().filter_map(|seat| self.merit(seat)).max();
        self.seats().filter(|seat| best.is_some() && self.merit(seat) == best)
    }
}
