use crate::checkpoints::Change;
use crate::{Bot, Game, Match, Rng, Seat, SeatSet, Skill};

/// The bots of one match, each fed only its own seat's events.
#[derive(Clone)]
pub(crate) struct SeatedBots<G: Game, B> {
    settings: G::Settings,
    /// By seat.
    bots: Vec<Option<B>>,
    /// The bots as they were before each seat's last move, while it can be taken back.
    earlier: Vec<(Seat, Vec<Option<B>>)>,
}

impl<G: Game, B: Bot<G>> SeatedBots<G, B> {
    pub fn new(settings: G::Settings, bots: impl IntoIterator<Item = (Seat, Skill)>) -> Self {
        let mut seated = Self { settings, bots: Vec::new(), earlier: Vec::new() };
        bots.into_iter().for_each(|(seat, skill)| seated.add(seat, skill));
        seated
    }

    pub fn add(&mut self, seat: Seat, skill: Skill) {
        self.remove(seat);
        self.bots.resize(self.bots.len().max(seat.index() + 1), None);
        self.bots[seat.index()] = Some(B::new(skill, seat, &self.settings));
    }

    pub fn remove(&mut self, seat: Seat) {
        let all = self.earlier.iter_mut().map(|(_, bots)| bots).chain([&mut self.bots]);
        all.filter_map(|bots| bots.get_mut(seat.index())).for_each(|bot| *bot = None);
    }

    /// Shows the bots what the latest entry did.
    #[inline]
    pub fn observe(&mut self, game: &Match<G>, rng: &mut Rng) {
        if let Some(change) = game.latest_change_of_checkpoints() {
            self.follow(change);
        }
        for (audience, event) in game.all_events() {
            for seat in audience.seats(self.bots.len()).iter() {
                if let Some(Some(bot)) = self.bots.get_mut(seat.index()) {
                    bot.observe(event, game.now(), rng);
                }
            }
        }
    }

    /// Keeps the bots' memories in step with the match, so that they forget what is taken back.
    fn follow(&mut self, change: Change) {
        match change {
            Change::Kept(mover) => {
                self.earlier.retain(|(seat, _)| *seat != mover);
                self.earlier.push((mover, self.bots.clone()));
            }
            Change::Used(mover) => {
                let Some(place) = self.earlier.iter().position(|(seat, _)| *seat == mover) else {
                    return;
                };
                for (bot, earlier) in self.bots.iter_mut().zip(self.earlier.remove(place).1) {
                    *bot = earlier.or(bot.take());
                }
            }
            Change::Dropped => self.earlier.clear(),
        }
    }

    /// The bots that may have something to do.
    #[inline]
    pub fn alert(&self, game: &Match<G>) -> impl Iterator<Item = (Seat, &B)> {
        let bot = |seat: Seat| self.bots.get(seat.index())?.as_ref();
        Seat::all(self.bots.len())
            .filter(|&seat| bot(seat).is_some_and(B::may_interrupt))
            .fold(game.state().awaiting(), SeatSet::with)
            .iter()
            .filter_map(move |seat| Some((seat, bot(seat)?)))
    }
}
