//! Showing everyone how the evening or the season went.

use parlor_engine::Refusal;
use parlor_protocol::{Period, Standings, StandingsQuery, refusals};
use parlor_store::{Season, Status, TableRecord};

use super::standings;
use crate::Table;
use crate::people::roles::{Host, Owner};

const NOTHING_TONIGHT: Refusal =
    Refusal::new("no_results.tonight", "No match has been finished this evening.");
const EMPTY_SEASON: Refusal =
    Refusal::new("no_results.season", "No match has been finished in this season.");
const CLOSED_ALREADY: Refusal =
    Refusal::new("season_closed", "That season has been closed already.");

impl Table {
    pub(crate) async fn show_recap(&mut self, _: Host, shown: bool) -> Result<(), Refusal> {
        self.people.recap = match shown {
            true => Some(self.recap_of(Period::Tonight, NOTHING_TONIGHT).await?),
            false => None,
        };
        self.announce_table();
        Ok(())
    }

    /// It names the season, so that a second tap cannot close the next.
    pub(crate) async fn close_season(&mut self, _: Owner, number: u32) -> Result<(), Refusal> {
        CLOSED_ALREADY.unless(number == self.record.season.number)?;
        let recap = self.recap_of(Period::Season, EMPTY_SEASON).await?;
        let season = Season { number: number + 1, began_after: self.record.matches_played };
        self.save(TableRecord { season, ..self.record.clone() }, Vec::new()).await?;
        self.people.recap = Some(recap);
        self.announce_table();
        Ok(())
    }

    async fn recap_of(&self, period: Period, if_empty: Refusal) -> Result<Box<Standings>, Refusal> {
        let record = &self.record;
        refusals::ALREADY_STARTED.when(record.status == Status::Playing && !record.adjourned)?;
        let query = StandingsQuery { period, ..StandingsQuery::default() };
        let mut recap = standings::read(&self.services, record.clone(), query).await?;
        if_empty.when(recap.matches == 0)?;
        // It goes out with every `table` message, so it holds no more than it shows.
        recap.people.retain(|person| person.played > 0);
        for person in &mut recap.people {
            (person.head_to_head, person.wins_by_evening) = Default::default();
        }
        (recap.past_seasons, recap.evenings) =
            (Vec::new(), recap.evenings.pop().into_iter().collect());
        Ok(Box::new(recap))
    }
}
