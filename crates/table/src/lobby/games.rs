//! Choosing the game, and its house rules.

use parlor_engine::{Lifespan, Refusal, Terms};
use parlor_protocol::{TeamPick, refusals};
use parlor_store::{HouseRules, Ownership, Status, TableRecord};
use serde_json::Value;

use crate::people::owner::find_team;
use crate::people::roles::{Host, Sender};
use crate::people::{quotas, roster};
use crate::services::Occasion;
use crate::{Table, house_rules};

impl Table {
    /// Without `settings`, the game has the rules that it last had here.
    pub(crate) async fn set_game(
        &mut self,
        host: Host,
        game: &str,
        settings: Option<&Value>,
        team: &TeamPick,
    ) -> Result<(), Refusal> {
        let mut record = match self.record.adjourned {
            true => self.with_match_set_aside()?,
            false => self.between_matches()?,
        };
        let rules = self.services.catalog.newest(game)?;
        let last =
            HouseRules { rules_version: record.rules_version, settings: record.settings.take() };
        record.other_rules.insert(record.game.clone(), last);
        let remembered = record.other_rules.remove(game).map(|rules| rules.settings);
        let (settings, terms) =
            rules.check(settings.or(remembered.as_ref()).unwrap_or(&Value::Null))?;
        refusals::OTHER_KIND.when(terms.is_solo() || self.terms().is_solo())?;
        if record.game != game {
            record.ownership = Ownership::default();
        }
        (record.game, record.rules_version) = (game.to_owned(), rules.rules_version());
        (record.host, record.settings) = (host.profile, settings);
        self.adopt_rules(record, &terms, Occasion::GameChosen(team)).await?;
        (self.playing, self.people.recap) = (None, None);
        self.announce_table();
        Ok(())
    }

    pub(crate) async fn set_rules(&mut self, _: Host, settings: &Value) -> Result<(), Refusal> {
        refusals::ALREADY_STARTED.when(self.record.status == Status::Playing)?;
        let (settings, terms) = self.services.catalog.newest(&self.record.game)?.check(settings)?;
        refusals::OTHER_KIND.when(terms.is_solo() != self.terms().is_solo())?;
        // A finished match must not pass for a Campaign, or the other way round.
        let record = match terms.lifespan == self.record.lifespan {
            true => self.record.clone(),
            false => self.between_matches()?,
        };
        self.adopt_rules(TableRecord { settings, ..record }, &terms, Occasion::RulesChanged)
            .await?;
        self.playing.take_if(|_| self.record.status == Status::Lobby);
        self.announce_table();
        Ok(())
    }

    /// Stores a record that has new rules, without whatever they do not allow.
    async fn adopt_rules(
        &mut self,
        mut record: TableRecord,
        terms: &Terms,
        occasion: Occasion<'_>,
    ) -> Result<(), Refusal> {
        record.lifespan = terms.lifespan;
        if record.status == Status::Lobby {
            record.seats.retain(|seat| terms.seats_bots || roster::skill(seat).is_none());
            super::partnerships::fit(&mut record, terms);
        }
        if let Some(aside) = house_rules::set_aside_under(&record) {
            record.ownership = aside.ownership.clone();
        } else {
            if terms.lifespan == Lifespan::Campaign {
                quotas::check_table(&self.services, record.host, &record).await?;
            }
            self.services.prepare(&mut record, occasion).await?;
        }
        let team = find_team(&self.services, record.ownership.team).await?;
        self.save(record, Vec::new()).await?;
        self.people.team = team;
        Ok(())
    }

    pub(crate) async fn suggest(
        &mut self,
        sender: Sender,
        game: Option<&str>,
    ) -> Result<(), Refusal> {
        let game = game.map(|game| self.services.catalog.newest(game)).transpose()?;
        let mut record = self.record.clone();
        roster::keyed_mut(&mut record, sender.key)?.wish = game.map(|game| game.id().to_owned());
        self.amend(record).await
    }
}
