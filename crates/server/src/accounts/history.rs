//! Finished matches, for those who played them: the list, a replay, and the file.

use std::sync::Arc;

use parlor_engine::transcript::Transcript;
use parlor_engine::{AnyGame, AnyMatch, Entry, Move, Refusal, Viewer};
use parlor_protocol::{Departure, History, MatchSummary, Moment, PastPlayer, Replay};
use parlor_store::{FinishedMatch, MatchId, Occupant, ProfileId, StoredMatch};
use parlor_table::{Services, is_checkable, names_of, storage};

const MATCHES_A_PAGE: u32 = 30;
const MOMENTS_A_PAGE: usize = 100;

/// Also the answer for someone else's match and for one that is still going, so that neither shows.
const UNKNOWN_MATCH: Refusal =
    Refusal::new("unknown_match", "You have not finished any such match.");
const NO_REPLAY: Refusal = Refusal::new("no_replay", "Only a card match can be replayed.");

pub async fn list(services: &Services, caller: ProfileId, skip: u32) -> Result<History, Refusal> {
    let found = services.store.archive().history(caller, skip, MATCHES_A_PAGE + 1).await;
    let found = found.map_err(storage::unavailable)?;
    let page = found.iter().take(MATCHES_A_PAGE as usize);
    Ok(History {
        more: found.len() > page.len(),
        matches: page.map(|one| summarize(services, one)).collect(),
    })
}

/// A card match that the caller played to its end.
pub struct Past {
    summary: MatchSummary,
    rules: Arc<dyn AnyGame>,
    stored: StoredMatch,
}

impl Past {
    pub async fn find(services: &Services, caller: ProfileId, name: &str) -> Result<Self, Refusal> {
        let found =
            services.store.archive().finished(caller, MatchId::read(name).ok_or(UNKNOWN_MATCH)?);
        let (finished, stored) = services.long_reads.read(found).await?.ok_or(UNKNOWN_MATCH)?;
        let summary = summarize(services, &finished);
        NO_REPLAY.unless(summary.replayable)?;
        let rules = services.catalog.version(&finished.game, finished.rules_version)?;
        Ok(Self { summary, rules, stored })
    }

    /// A page of the match as the caller saw it, from the moment after entry `from`.
    pub fn replay(self, from: usize) -> Result<Replay, Refusal> {
        let Self { summary, rules, stored: StoredMatch { record, log } } = self;
        let viewer = Viewer::Player(summary.seat);
        let moment = |play: &dyn AnyMatch, made: Option<&Move<_>>| {
            let parts = play.view(viewer);
            Moment {
                awaiting: play.awaiting(),
                actions: parts.actions,
                view: parts.view,
                events: parts.events,
                outcome: play.outcome(),
                stand_in: if let Some(Move::StandIn { seat, .. }) = made {
                    Some(*seat)
                } else {
                    None
                },
            }
        };
        let mut play = rules.start(&record.setup, &[])?;
        let mut moments = Vec::from_iter((from == 0).then(|| moment(play.as_ref(), None)));
        for (number, entry) in (1..from.saturating_add(MOMENTS_A_PAGE)).zip(&log) {
            play.apply(entry)?;
            moments.extend((number >= from).then(|| moment(play.as_ref(), Some(&entry.made))));
        }
        let setup = record.setup;
        let departure = |(entry, logged): (usize, &Entry<_>)| match logged.made {
            Move::Leave { seat } => Some(Departure { seat, entry }),
            _ => None,
        };
        Ok(Replay {
            summary,
            commitment: setup.seed.commitment(),
            seed: setup.seed,
            teams: setup.partnerships,
            settings: setup.settings,
            entries: log.len(),
            departures: (1..).zip(&log).filter_map(departure).collect(),
            moments,
        })
    }

    pub fn transcript(self) -> Transcript {
        let Self { summary, stored: StoredMatch { record, log }, .. } = self;
        Transcript {
            game: summary.game,
            rules_version: record.rules_version,
            players: summary.players.into_iter().map(|player| player.name).collect(),
            commitment: record.setup.seed.commitment(),
            setup: record.setup,
            outcome: summary.outcome,
            log,
        }
    }
}

fn summarize(services: &Services, finished: &FinishedMatch) -> MatchSummary {
    let named = finished.players.iter().zip(names_of(finished.players.iter()));
    let players = named.map(|(occupant, name)| PastPlayer {
        name,
        program: matches!(occupant, Occupant::Person(profile) if profile.is_program),
        erased: matches!(occupant, Occupant::Nobody),
        bot: if let Occupant::Bot { skill, .. } = occupant { Some(*skill) } else { None },
    });
    let game = services.catalog.version(&finished.game, finished.rules_version);
    MatchSummary {
        id: finished.id.to_string(),
        game: finished.game.clone(),
        rules_version: finished.rules_version,
        finished_at: finished.finished_at.0,
        players: players.collect(),
        seat: finished.seat,
        outcome: finished.outcome.clone(),
        replayable: game.is_ok_and(|game| is_checkable(game.as_ref(), finished.players.len())),
    }
}
