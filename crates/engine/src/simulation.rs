use crate::seated_bots::SeatedBots;
use crate::{Bot, Entry, Game, Match, Move, Outcome, Refusal, Rng, Seat, Setup, Sight, Skill};

/// The bots' own stream, so that their choices never move a shuffle.
const BOT_STREAM: u64 = 1;

const USUAL_ACTIONS: usize = 32;

const STUCK: Refusal = Refusal::new("stuck", "The match is not over, yet nobody has a move.");

/// The result of a match between bots.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// How it ended.
    pub outcome: Outcome,
    /// How many decisions the players made.
    pub steps: u64,
}

/// A match between bots, in game time alone. The same setup always plays out the same way.
pub struct Simulation<G: Game, B> {
    game: Match<G>,
    bots: SeatedBots<G, B>,
    rng: Rng,
    actions: Vec<G::Action>,
}

impl<G: Game, B: Bot<G>> Simulation<G, B> {
    /// Starts a match with one of `skills` in each seat. No move of it can be taken back.
    pub fn start(setup: &Setup<G::Settings>, skills: &[Skill]) -> Result<Self, Refusal> {
        let mut started = Self::start_with_take_backs(setup, skills)?;
        started.game.forgo_take_backs();
        Ok(started)
    }

    pub(crate) fn start_with_take_backs(
        setup: &Setup<G::Settings>,
        skills: &[Skill],
    ) -> Result<Self, Refusal> {
        let game = Match::start(setup)?;
        let mut rng = Rng::stream(setup.seed, BOT_STREAM);
        let mut bots = SeatedBots::new(
            setup.settings.clone(),
            Seat::all(game.seats()).zip(skills.iter().copied()),
        );
        bots.observe(&game, &mut rng);
        Ok(Self { game, bots, rng, actions: Vec::with_capacity(USUAL_ACTIONS) })
    }

    pub(crate) fn seat_bot(&mut self, seat: Seat, skill: Skill) {
        self.bots.add(seat, skill);
    }

    /// The match so far.
    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    /// What would happen next: the earliest of the bots' moves and the game's deadline.
    #[inline(always)]
    pub fn propose(&mut self) -> Option<Entry<G::Action>> {
        let (state, now) = (self.game.state(), self.game.now());
        let (mut earliest, mut first) = (self.game.deadline().map(|due| due.max(now)), None);
        for (seat, bot) in self.bots.alert(&self.game) {
            self.actions.clear();
            state.offer(seat, &mut self.actions);
            if self.actions.is_empty() {
                continue;
            }
            let sight = Sight::new(state, seat, &self.actions);
            let Some(intent) = bot.decide(sight, &mut self.rng) else { continue };
            let at = intent.timing.simulated(now);
            if earliest.is_none_or(|earliest| at < earliest) {
                (earliest, first) = (Some(at), Some((seat, intent.action)));
            }
        }
        let made = first.map_or(Move::Expire, |(seat, action)| Move::Act { seat, action });
        Some(Entry { at: earliest?, made })
    }

    /// Applies an entry and lets the bots see it.
    #[inline(always)]
    pub fn apply(&mut self, entry: &Entry<G::Action>) -> Result<(), Refusal> {
        self.game.apply(entry)?;
        self.bots.observe(&self.game, &mut self.rng);
        Ok(())
    }

    /// Plays to the end.
    ///
    /// # Errors
    /// If a bot's move is refused or nobody has one. Either is a fault in the game.
    pub fn finish(mut self) -> Result<Played, Refusal> {
        if !self.bots.are_observant() {
            self.game.forgo_events();
        }
        let mut steps = 0;
        loop {
            if let Some(outcome) = self.game.state().outcome() {
                return Ok(Played { outcome, steps });
            }
            let Some(entry) = &self.propose() else { return Err(STUCK) };
            self.apply(entry)?;
            steps += u64::from(matches!(entry.made, Move::Act { .. }));
        }
    }
}
