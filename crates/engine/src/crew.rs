use crate::{Bot, Game, Match, Rng, Seat, Skill, Viewer};

/// The bots of one match, each fed only its own seat's events.
#[derive(Clone)]
pub(crate) struct Crew<G: Game> {
    settings: G::Settings,
    bots: Vec<(Seat, G::Bot)>,
}

impl<G: Game> Crew<G> {
    pub fn new(settings: G::Settings, bots: impl IntoIterator<Item = (Seat, Skill)>) -> Self {
        let mut crew = Self { settings, bots: Vec::new() };
        bots.into_iter().for_each(|(seat, skill)| crew.add(seat, skill));
        crew
    }

    pub fn add(&mut self, seat: Seat, skill: Skill) {
        self.remove(seat);
        self.bots.push((seat, G::Bot::new(skill, seat, &self.settings)));
    }

    pub fn remove(&mut self, seat: Seat) {
        self.bots.retain(|(held, _)| *held != seat);
    }

    /// Shows the bots what the latest entry did.
    pub fn observe(&mut self, game: &Match<G>, rng: &mut Rng) {
        for (audience, event) in game.all_events() {
            for (_, bot) in
                self.bots.iter_mut().filter(|(seat, _)| audience.includes(Viewer::Player(*seat)))
            {
                bot.observe(event, game.now(), rng);
            }
        }
    }

    /// The bots that may have something to do.
    pub fn alert(&self, game: &Match<G>) -> impl Iterator<Item = &(Seat, G::Bot)> {
        let awaiting = game.state().awaiting();
        self.bots.iter().filter(move |(seat, bot)| awaiting.contains(*seat) || bot.may_interrupt())
    }
}
