//! Filing results and reading them. One is a single row, which names people only by their keys.

use async_trait::async_trait;
use parlor_engine::{Outcome, Seat};
use serde_json::to_string;

use super::{Backend, Db, Row, regulars};
use crate::{
    MatchResult, Placing, ProfileId, RESULTS_KEPT, Regular, Result, Results, Scorebook, SeatKey,
    TableId,
};

#[async_trait]
impl<B: Backend> Results for B {
    async fn scorebook(&self, table: TableId) -> Result<Scorebook> {
        self.read(move |db| {
            Ok(Scorebook { people: regulars::ever(db, table)?, results: of_table(db, table)? })
        })
        .await
    }

    async fn people(&self, table: TableId) -> Result<Vec<Regular>> {
        self.look_up(move |db| regulars::ever(db, table)).await
    }

    async fn own(&self, profile: ProfileId) -> Result<Vec<MatchResult>> {
        self.read(move |db| own(db, profile)).await
    }
}

fn of_table(db: &dyn Db, table: TableId) -> Result<Vec<MatchResult>> {
    let query = "SELECT season, game, finished_at, placings FROM results WHERE table_id = ?1 ORDER BY number";
    db.all(query, &[&table], |row| {
        Ok(MatchResult {
            season: row.get("season")?,
            game: row.get("game")?,
            finished_at: row.get("finished_at")?,
            placings: row.json("placings")?,
        })
    })
}

fn own(db: &dyn Db, profile: ProfileId) -> Result<Vec<MatchResult>> {
    let query = "SELECT table_id, key FROM regulars WHERE profile_id = ?1 AND has_played";
    let places = db.all(query, &[&profile], |row| Ok((row.get("table_id")?, row.get("key")?)))?;
    let mut own = Vec::new();
    for (table, key) in places {
        own.extend(of_table(db, table)?.into_iter().filter_map(|mut result| {
            result.placings.retain(|placing| placing.key == Some(key));
            (!result.placings.is_empty()).then_some(result)
        }));
    }
    own.sort_by_key(|result| result.finished_at);
    Ok(own)
}

/// Files the result of the table's match, unless it was one person's own story.
pub fn file(db: &dyn Db, table: TableId, outcome: &Outcome) -> Result<()> {
    // Whoever began in a seat has its result, even if a bot took over from them.
    let players = "SELECT seat, seats.team, seats.has_left, seats.profile_id AS finisher,
            players.profile_id AS player, (SELECT key FROM regulars
                WHERE table_id = ?1 AND profile_id = players.profile_id
                ORDER BY regulars.has_left LIMIT 1) AS key
        FROM match_players AS players JOIN seats USING (table_id, seat)
        WHERE table_id = ?1 AND match_number = (SELECT match_number FROM tables WHERE id = ?1)
        ORDER BY seat";
    let placings = db.all(players, &[&table], |row| placing(row, outcome))?;
    if placings.len() < 2 {
        return Ok(());
    }
    db.run(
        "INSERT INTO results (table_id, number, season, game, finished_at, placings)
         SELECT id, matches_played, season, game, active_at, ?2 FROM tables WHERE id = ?1",
        &[&table, &to_string(&placings)?],
    )?;
    db.run(
        "DELETE FROM results WHERE table_id = ?1
         AND number <= (SELECT matches_played FROM tables WHERE id = ?1) - ?2",
        &[&table, &RESULTS_KEPT],
    )
}

fn placing(row: &dyn Row, outcome: &Outcome) -> Result<Placing> {
    let seat: Seat = row.get("seat")?;
    let was_replaced = row.get::<Option<ProfileId>>("player")? != row.get("finisher")?;
    Ok(Placing {
        key: row.get::<Option<SeatKey>>("key")?,
        place: outcome.places.get(seat.index()).copied().unwrap_or(outcome.places.len() as u8),
        won: outcome.winners.contains(seat),
        partnership: row.get("team")?,
        left: row.get::<bool>("has_left")? || was_replaced,
    })
}
