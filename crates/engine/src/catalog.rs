use std::marker::PhantomData;
use std::sync::Arc;

use serde_json::Value;

use crate::conformance::{self, Audit, Violation};
use crate::hosted::Hosted;
use crate::json::{read, to_value};
use crate::sealed::Sealed;
use crate::seated_bots::SeatedBots;
use crate::{
    AnyMatch, Bot, Guide, Match, Played, RandomBot, Refusal, Rng, Schemas, Seat, Seed, Setup,
    Simulation, Skill, Terms, Tile, refusal,
};

/// Hosted bots draw from a stream of their own, so that their choices never move a shuffle.
const HOSTED_BOT_STREAM: u64 = 2;

const UNKNOWN_RULES: Refusal = Refusal::new("unknown_rules", "These rules are not in the catalog.");

/// Plays a whole match from a seed, with a bot of each skill.
pub type Simulator = Box<dyn Fn(Seed, &[Skill]) -> Result<Played, Refusal> + Send + Sync>;

/// Any [`Game`](crate::Game), spoken to in JSON. Only a [`Listing`] is one.
pub trait AnyGame: Sealed + Send + Sync {
    /// See [`About::id`](crate::About::id).
    fn id(&self) -> &'static str;
    /// See [`About::name`](crate::About::name).
    fn name(&self) -> &'static str;
    /// See [`About::rules_version`](crate::About::rules_version).
    fn rules_version(&self) -> u32;
    /// See [`About::with_replays`](crate::About::with_replays).
    fn reveals_deal(&self) -> bool;
    /// See [`About::with_schemas`](crate::About::with_schemas).
    fn schemas(&self) -> Schemas;
    /// Its tile, if it is a [`simple`](crate::simple) game.
    fn tile(&self) -> Option<Tile>;
    /// Likewise its guide.
    fn guide(&self) -> Option<Guide>;
    /// Checks settings, and returns them with every option spelled out. `null` stands for the defaults.
    fn check(&self, settings: &Value) -> Result<(Value, Terms), Refusal>;
    /// See [`Upgrade::upgrade_settings`](crate::optional::Upgrade::upgrade_settings).
    fn upgrade_settings(&self, earlier: Value) -> Value;
    /// See [`Upgrade::upgrade_progress`](crate::optional::Upgrade::upgrade_progress).
    fn upgrade_progress(&self, earlier: Value) -> Value;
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

/// A game's line in a [`Catalog`], with its bot. Only a game that can be audited can be listed.
pub struct Listing<G, B = RandomBot> {
    arrangement: Option<Arrangement<G>>,
    bot: PhantomData<B>,
}

impl<G: Audit, B: Bot<G>> Listing<G, B> {
    /// The game as its rules deal it.
    pub fn of() -> Arc<dyn AnyGame> {
        Arc::new(Self { arrangement: None, bot: PhantomData })
    }

    /// The game with every hosted match put in a chosen position first, to test a server with.
    pub fn arranged(arrange: impl Fn(&mut G) + Send + Sync + 'static) -> Arc<dyn AnyGame> {
        Arc::new(Self { arrangement: Some(Box::new(arrange)), bot: PhantomData })
    }

    fn settings(json: &Value) -> Result<G::Settings, Refusal> {
        match json {
            Value::Null => Ok(G::Settings::default()),
            Value::Object(_) => read(json).map_err(|cause| {
                refusal!("bad_settings", "Those house rules will not do: {cause}.", cause)
            }),
            _ => Err(Refusal::new(
                "bad_settings.not_an_object",
                "House rules are written as a JSON object.",
            )),
        }
    }
}

impl<G, B> Sealed for Listing<G, B> {}

impl<G: Audit, B: Bot<G>> AnyGame for Listing<G, B> {
    fn id(&self) -> &'static str {
        G::ABOUT.id
    }

    fn name(&self) -> &'static str {
        G::ABOUT.name
    }

    fn rules_version(&self) -> u32 {
        G::ABOUT.rules_version
    }

    fn reveals_deal(&self) -> bool {
        G::ABOUT.reveals_deal
    }

    fn schemas(&self) -> Schemas {
        (G::ABOUT.schemas)()
    }

    fn tile(&self) -> Option<Tile> {
        G::ABOUT.tile
    }

    fn guide(&self) -> Option<Guide> {
        (G::ABOUT.guide)()
    }

    fn check(&self, settings: &Value) -> Result<(Value, Terms), Refusal> {
        let settings = Self::settings(settings)?;
        Ok((to_value(&settings), Terms::of::<G, B>(&settings)))
    }

    fn upgrade_settings(&self, earlier: Value) -> Value {
        (G::ABOUT.upgrade_settings)(earlier)
    }

    fn upgrade_progress(&self, earlier: Value) -> Value {
        (G::ABOUT.upgrade_progress)(earlier)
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
        let terms = Terms::of::<G, B>(&setup.settings);
        let bots = SeatedBots::<G, B>::new(setup.settings, bots.iter().copied());
        Ok(Box::new(Hosted::new(game, terms, bots, bot_rng)))
    }

    fn simulator(&self, settings: &Value) -> Result<Simulator, Refusal> {
        let settings = Self::settings(settings)?;
        Ok(Box::new(move |seed, skills| {
            Simulation::<G, B>::start(&Setup::new(settings.clone(), skills.len(), seed), skills)?
                .finish()
        }))
    }

    fn check_conformance(&self) -> Result<(), Violation> {
        conformance::check::<G, B>()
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

    /// The same with one more.
    ///
    /// # Panics
    /// If it has that game under that rules version already.
    #[must_use]
    pub fn with(mut self, game: Arc<dyn AnyGame>) -> Self {
        let id = game.id();
        assert!(self.version(id, game.rules_version()).is_err(), "two games have the id {id:?}");
        self.0.push(game);
        self
    }

    /// Each game under its newest rules.
    pub fn games(&self) -> impl Iterator<Item = &dyn AnyGame> {
        let all = self.0.iter().map(Arc::as_ref);
        all.filter(|game| self.after(game.id(), game.rules_version()).next().is_none())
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
            let games = ids.join(", ");
            refusal!("unknown_game", "There is no such game. The games are: {games}.", games)
        })
    }

    /// The rules that a stored match began under.
    pub fn version(&self, id: &str, rules_version: u32) -> Result<Arc<dyn AnyGame>, Refusal> {
        let is_wanted =
            |game: &&Arc<dyn AnyGame>| (game.id(), game.rules_version()) == (id, rules_version);
        self.0.iter().find(is_wanted).cloned().ok_or(UNKNOWN_RULES)
    }

    /// Every later version of a game, in order. What was stored is upgraded by each in turn.
    pub fn after(&self, id: &str, rules_version: u32) -> impl Iterator<Item = &dyn AnyGame> {
        let mut later: Vec<_> = self.0.iter().map(Arc::as_ref).collect();
        later.retain(|game| game.id() == id && game.rules_version() > rules_version);
        later.sort_by_key(|game| game.rules_version());
        later.into_iter()
    }
}
