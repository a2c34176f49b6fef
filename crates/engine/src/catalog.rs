use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::Value;

use crate::conformance::{self, Audit, Violation};
use crate::crew::Crew;
use crate::hosted::{Hosted, read, to_value};
use crate::sealed::Sealed;
use crate::{
    AnyMatch, Lifespan, Match, Played, Refusal, Rng, Seat, Seed, Setup, Simulation, Skill,
};

/// Hosted bots draw from a stream of their own, so that their choices never move a shuffle.
const HOSTED_BOT_STREAM: u64 = 2;

/// Settings that a game has accepted.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Terms {
    /// The settings with every option spelled out.
    pub settings: Value,
    /// How many may play under them.
    pub players: RangeInclusive<usize>,
    /// Whether they may play in partnerships.
    pub partnerships: bool,
    /// See [`Game::DROP_IN`](crate::Game::DROP_IN).
    pub drop_in: bool,
    /// See [`Game::SEATS_BOTS`](crate::Game::SEATS_BOTS).
    pub seats_bots: bool,
    /// See [`Game::GRADED_BOTS`](crate::Game::GRADED_BOTS).
    pub graded_bots: bool,
    /// How long an idle match is kept.
    pub lifespan: Lifespan,
}

/// Plays a whole match from a seed, with a bot of each skill.
pub type Simulator = Box<dyn Fn(Seed, &[Skill]) -> Result<Played, Refusal> + Send + Sync>;

/// Any [`Game`](crate::Game), spoken to in JSON. Only a [`Listing`] is one.
pub trait AnyGame: Sealed + Send + Sync {
    /// See [`Game::ID`](crate::Game::ID).
    fn id(&self) -> &'static str;
    /// See [`Game::NAME`](crate::Game::NAME).
    fn name(&self) -> &'static str;
    /// See [`Game::RULES_VERSION`](crate::Game::RULES_VERSION).
    fn rules_version(&self) -> u32;
    /// See [`Game::REVEALS_DEAL`](crate::Game::REVEALS_DEAL).
    fn reveals_deal(&self) -> bool;
    /// Checks settings. `null` stands for the defaults.
    fn terms(&self, settings: &Value) -> Result<Terms, Refusal>;
    /// Starts a match with `bots` in some of its seats.
    fn start(
        &self,
        setup: &Setup<Value>,
        bots: &[(Seat, Skill)],
    ) -> Result<Box<dyn AnyMatch>, Refusal>;
    /// Reads settings once, for any number of matches between bots.
    fn simulator(&self, settings: &Value) -> Result<Simulator, Refusal>;
    /// Runs the [`conformance`] kit.
    fn check_conformance(&self) -> Result<(), Violation>;
}

type Arrangement<G> = Box<dyn Fn(&mut G) + Send + Sync>;

/// A game's line in a [`Catalog`]. Only a game that can be audited can be listed.
pub struct Listing<G> {
    arrangement: Option<Arrangement<G>>,
}

impl<G: Audit> Listing<G> {
    /// The game as its rules deal it.
    pub fn of() -> Arc<dyn AnyGame> {
        Arc::new(Self { arrangement: None })
    }

    /// The game with every hosted match put in a chosen position first, to test a server with.
    pub fn arranged(arrange: impl Fn(&mut G) + Send + Sync + 'static) -> Arc<dyn AnyGame> {
        Arc::new(Self { arrangement: Some(Box::new(arrange)) })
    }

    fn settings(json: &Value) -> Result<G::Settings, Refusal> {
        match json {
            Value::Null => Ok(G::Settings::default()),
            Value::Object(_) => read(json, "bad_settings", "Those house rules will not do"),
            _ => Err(Refusal::new("bad_settings", "House rules are written as a JSON object.")),
        }
    }
}

impl<G> Sealed for Listing<G> {}

impl<G: Audit> AnyGame for Listing<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn name(&self) -> &'static str {
        G::NAME
    }

    fn rules_version(&self) -> u32 {
        G::RULES_VERSION
    }

    fn reveals_deal(&self) -> bool {
        G::REVEALS_DEAL
    }

    fn terms(&self, settings: &Value) -> Result<Terms, Refusal> {
        let settings = Self::settings(settings)?;
        Ok(Terms {
            settings: to_value(&settings),
            players: G::players(&settings),
            partnerships: G::PARTNERSHIPS,
            drop_in: G::DROP_IN,
            seats_bots: G::SEATS_BOTS,
            graded_bots: G::GRADED_BOTS,
            lifespan: G::lifespan(&settings),
        })
    }

    fn start(
        &self,
        setup: &Setup<Value>,
        bots: &[(Seat, Skill)],
    ) -> Result<Box<dyn AnyMatch>, Refusal> {
        let setup = setup.with_settings(Self::settings(&setup.settings)?);
        let mut game = Match::<G>::start(&setup)?;
        if let Some(arrange) = &self.arrangement {
            arrange(game.state_mut());
        }
        let bot_rng = Rng::stream(setup.seed, HOSTED_BOT_STREAM);
        Ok(Box::new(Hosted::new(game, Crew::new(setup.settings, bots.iter().copied()), bot_rng)))
    }

    fn simulator(&self, settings: &Value) -> Result<Simulator, Refusal> {
        let settings = Self::settings(settings)?;
        Ok(Box::new(move |seed, skills| {
            Simulation::<G>::start(&Setup::new(settings.clone(), skills.len(), seed), skills)?
                .finish()
        }))
    }

    fn check_conformance(&self) -> Result<(), Violation> {
        conformance::check::<G>()
    }
}

/// The games on offer, each under every rules version that stored matches may need.
#[derive(Clone)]
pub struct Catalog(Vec<Arc<dyn AnyGame>>);

impl Catalog {
    /// A catalog of these listings.
    pub fn new(listings: impl IntoIterator<Item = Arc<dyn AnyGame>>) -> Self {
        Self(listings.into_iter().collect())
    }

    /// Every listing, older rules included.
    pub fn listings(&self) -> &[Arc<dyn AnyGame>] {
        &self.0
    }

    /// The newest rules of a game, which new matches use.
    pub fn newest(&self, id: &str) -> Result<Arc<dyn AnyGame>, Refusal> {
        let versions = self.0.iter().filter(|game| game.id() == id);
        versions.max_by_key(|game| game.rules_version()).cloned().ok_or_else(|| {
            let mut ids: Vec<&str> = self.0.iter().map(|game| game.id()).collect();
            ids.dedup();
            let message = format!("There is no such game. The games are: {}.", ids.join(", "));
            Refusal::explained("unknown_game", message)
        })
    }

    /// The rules that a stored match began under.
    pub fn version(&self, id: &str, rules_version: u32) -> Option<Arc<dyn AnyGame>> {
        self.0.iter().find(|game| game.id() == id && game.rules_version() == rules_version).cloned()
    }
}
