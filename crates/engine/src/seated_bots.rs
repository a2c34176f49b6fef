use crate::checkpoints::Change;
use crate::{Bot, Game, Match, Rng, Seat, SeatSet, Skill};

/// The bots of one match, each fed only its own seat's events.
#[derive(Clone)]
pub(crate) struct SeatedBots<G: Game, B> {
    settings: G::Settings,
    /// By seat.
    bots: Vec<Option<B>>,
    /// The seats whose bots may act out of turn. It is kept, since every step asks.
    interrupting: SeatSet,
    /// The bots as they were before each seat's last move, while it can be taken back.
    earlier: Vec<(Seat, Vec<Option<B>>)>,
}

impl<G: Game, B: Bot<G>> SeatedBots<G, B> {
    pub fn new(settings: G::Settings, bots: impl IntoIterator<Item = (Seat, Skill)>) -> Self {
        let bots = bots.into_iter();
        let mut seated = Self {
            settings,
            bots: Vec::with_capacity(bots.size_hint().0),
            interrupting: SeatSet::EMPTY,
            earlier: Vec::new(),
        };
        bots.for_each(|(seat, skill)| seated.seat(seat, skill));
        seated
    }

    pub fn add(&mut self, seat: Seat, skill: Skill) {
        self.remove(seat);
        self.seat(seat, skill);
    }

    fn seat(&mut self, seat: Seat, skill: Skill) {
        self.bots.resize_with(self.bots.len().max(seat.index() + 1), || None);
        let bot = self.bots[seat.index()].insert(B::new(skill, seat, &self.settings));
        if bot.may_interrupt() {
            self.interrupting = self.interrupting.with(seat);
        }
    }

    pub fn remove(&mut self, seat: Seat) {
        let all = self.earlier.iter_mut().map(|(_, bots)| bots).chain([&mut self.bots]);
        all.filter_map(|bots| bots.get_mut(seat.index())).for_each(|bot| *bot = None);
        self.interrupting = self.interrupting.without(seat);
    }

    pub fn are_observant(&self) -> bool {
        self.bots.iter().flatten().any(B::is_observant)
    }

    /// Shows the bots what the latest entry did.
    #[inline(always)]
    pub fn observe(&mut self, game: &Match<G>, rng: &mut Rng) {
        if let Some(change) = game.latest_change_of_checkpoints() {
            self.follow(change);
        }
        if !game.all_events().is_empty() {
            self.show_events(game, rng);
        }
    }

    fn show_events(&mut self, game: &Match<G>, rng: &mut Rng) {
        for (audience, event) in game.all_events() {
            for seat in audience.seats(self.bots.len()).iter() {
                if let Some(Some(bot)) = self.bots.get_mut(seat.index()) {
                    bot.observe(event, game.now(), rng);
                }
            }
        }
        self.note_interrupting();
    }

    fn note_interrupting(&mut self) {
        let may_interrupt = |seat: Seat| self.bot(seat).is_some_and(B::may_interrupt);
        self.interrupting = SeatSet::first(self.bots.len()).filter(may_interrupt);
    }

    fn bot(&self, seat: Seat) -> Option<&B> {
        self.bots.get(seat.index())?.as_ref()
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
                self.note_interrupting();
            }
            Change::Dropped => self.earlier.clear(),
        }
    }

    /// The bots that may have something to do.
    #[inline]
    pub fn alert(&self, game: &Match<G>) -> impl Iterator<Item = (Seat, &B)> {
        let seats = self.interrupting.iter().fold(game.state().awaiting(), SeatSet::with);
        seats.iter().filter_map(|seat| Some((seat, self.bot(seat)?)))
    }
}
