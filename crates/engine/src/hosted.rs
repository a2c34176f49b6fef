use std::collections::{HashMap, VecDeque};

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::allowance::Allowance;
use crate::json::{read, to_raw, to_value};
use crate::recent::Recent;
use crate::sealed::Sealed;
use crate::seated_bots::SeatedBots;
use crate::waits::Waits;
use crate::{
    Attendance, Bot, Entry, Game, Match, Move, News, Outcome, Refusal, Report, Rng, Seat, SeatSet,
    Skill, Speech, Terms, Thinking, Time, ViewWriter, Viewer, refusal,
};

/// How many events of a stand-in's moves are kept for the person that it played for.
const STOOD_IN_EVENTS: usize = 48;

/// What one viewer receives of a match, as JSON.
#[derive(Debug)]
#[non_exhaustive]
pub struct ViewParts {
    /// The game's view.
    pub view: Box<RawValue>,
    /// The actions open to the viewer.
    pub actions: Box<RawValue>,
    /// What the latest entry did.
    pub events: Box<RawValue>,
}

/// A [`Match`] of any game, with its bots, spoken to in JSON.
pub trait AnyMatch: Sealed + Send + Sync {
    /// Applies an entry and returns it as it should be stored, or refuses it and changes nothing.
    fn apply(&mut self, entry: &Entry<Value>) -> Result<Entry<Value>, Refusal>;
    /// What its own rules allow under its own settings.
    fn terms(&self) -> &Terms;
    /// What `viewer` receives now.
    fn view(&self, viewer: Viewer) -> ViewParts;
    /// The quick way to write several viewers' views. Unless `with_events`, their `events` is empty.
    fn view_writer(&self, with_events: bool) -> ViewWriter<'_>;
    /// The last few events, oldest first, for a viewer who has just arrived. They are the public ones,
    /// and with `own` also what others' moves told only that seat. Beside them is the log's length when each happened.
    fn recap(&self, own: Option<Seat>) -> (Box<RawValue>, Vec<u64>);
    /// See [`Questions::answer`](crate::optional::Questions::answer).
    fn answer(&self, viewer: Viewer, question: &Value) -> Result<Value, Refusal>;
    /// Hands `seat` to a bot.
    fn add_bot(&mut self, seat: Seat, skill: Skill);
    /// Has a stand-in play each of `seats`, and no others.
    fn set_stand_ins(&mut self, seats: SeatSet);
    /// What the bots have to think about, if anything.
    fn think(&mut self) -> Option<Thinking>;
    /// See [`Simulation::propose`](crate::Simulation::propose).
    fn propose(&mut self) -> Option<Entry<Value>>;
    /// See [`Game::awaiting`].
    fn awaiting(&self) -> SeatSet;
    /// When `seat`'s turn began, if it is awaited.
    fn awaited_since(&self, seat: Seat) -> Option<Time>;
    /// Whether `seat` has caused as many entries as a server should store for one player.
    fn has_spent_allowance(&self, seat: Seat) -> bool;
    /// See [`AtTable::forget`](crate::optional::AtTable::forget).
    fn forget(&mut self, seat: Seat);
    /// See [`AtTable::keeps_seats`](crate::optional::AtTable::keeps_seats).
    fn keeps_seats(&self) -> bool;
    /// What the game was last told of who is at the table.
    fn attendance(&self) -> Option<Attendance>;
    /// See [`Match::check_take_back`].
    fn check_take_back(&self, seat: Seat) -> Result<SeatSet, Refusal>;
    /// See [`AtTable::ready`](crate::optional::AtTable::ready).
    fn ready(&self) -> Option<Value>;
    /// See [`AtTable::speech`](crate::optional::AtTable::speech).
    fn speech(&self) -> Speech;
    /// See [`Match::report`].
    fn report(&self) -> Option<&Report>;
    /// See [`Match::deadline`].
    fn deadline(&self) -> Option<Time>;
    /// See [`Match::is_thinking`].
    fn is_thinking(&self) -> bool;
    /// See [`SavedProgress::progress`](crate::optional::SavedProgress::progress).
    fn progress(&self, seat: Seat) -> Option<Value>;
    /// See [`AtTable::round`](crate::optional::AtTable::round).
    fn round(&self) -> u32;
    /// See [`Game::outcome`].
    fn outcome(&self) -> Option<Outcome>;
    /// See [`Match::now`].
    fn now(&self) -> Time;
    /// See [`Match::length`].
    fn length(&self) -> u64;
    /// See [`Match::seats`].
    fn seats(&self) -> usize;
    /// See [`Match::last_moved`].
    fn last_moved(&self, seat: Seat) -> u64;
}

impl dyn AnyMatch + '_ {
    /// [`ViewWriter::write`], for one viewer alone.
    pub fn headed_view(
        &self,
        heading: &impl Serialize,
        viewer: Viewer,
        with_events: bool,
    ) -> String {
        let json = self.view_writer(with_events).write(heading, viewer);
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

pub(crate) struct Hosted<G: Game, B> {
    game: Match<G>,
    terms: Terms,
    bots: SeatedBots<G, B>,
    bot_rng: Rng,
    recent: Recent<G::Event>,
    attendance: Option<Attendance>,
    waits: Waits,
    allowance: Allowance,
    stand_ins: SeatSet,
    stood_in: HashMap<Seat, VecDeque<G::Event>>,
}

impl<G: Game, B: Bot<G>> Hosted<G, B> {
    pub fn new(game: Match<G>, terms: Terms, bots: SeatedBots<G, B>, bot_rng: Rng) -> Self {
        let mut hosted = Self {
            game,
            terms,
            bots,
            bot_rng,
            recent: Recent::new(),
            attendance: None,
            waits: Waits::default(),
            allowance: Allowance::default(),
            stand_ins: SeatSet::EMPTY,
            stood_in: HashMap::new(),
        };
        hosted.take_note();
        hosted
    }

    fn take_note(&mut self) {
        self.bots.observe(&self.game, &mut self.bot_rng);
        self.waits.note(&self.game);
        self.recent.note(&self.game);
    }

    fn note_stand_ins(&mut self, made: &Move<G::Action>) {
        match made {
            Move::Act { seat, .. } => drop(self.stood_in.remove(seat)),
            Move::StandIn { seat, .. } => drop(self.stood_in.entry(*seat).or_default()),
            _ => {}
        }
        // This takes in moves that the rules made for the seat, too.
        for (seat, events) in &mut self.stood_in {
            if self.game.last_moved(*seat) == self.game.length() {
                keep_latest(events, self.game.events(Viewer::Player(*seat)), STOOD_IN_EVENTS);
            }
        }
    }
}

fn keep_latest<'a, E: Clone + 'a>(
    kept: &mut VecDeque<E>,
    new: impl Iterator<Item = &'a E>,
    limit: usize,
) {
    for event in new {
        if kept.len() == limit {
            kept.pop_front();
        }
        kept.push_back(event.clone());
    }
}

impl<G: Game, B> Sealed for Hosted<G, B> {}

impl<G: Game, B: Bot<G>> AnyMatch for Hosted<G, B> {
    fn apply(&mut self, entry: &Entry<Value>) -> Result<Entry<Value>, Refusal> {
        let entry = entry
            .try_map(read)
            .map_err(|cause| refusal!("bad_action", "That is not a move here: {cause}.", cause))?;
        self.game.apply(&entry)?;
        self.allowance.count(&entry.made, self.attendance);
        if matches!(entry.made, Move::Leave { .. }) && self.keeps_seats() {
            // Events name seats, so the leaver's moves would be told as the bot's.
            self.recent.clear();
        }
        if let Move::Tell { news: News::Attendance(attendance) } = entry.made {
            self.attendance = Some(attendance);
        }
        self.take_note();
        self.note_stand_ins(&entry.made);
        entry.try_map(|action| Ok(to_value(action)))
    }

    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn view(&self, viewer: Viewer) -> ViewParts {
        let actions = viewer.seat().map(|seat| self.game.actions(seat)).unwrap_or_default();
        ViewParts {
            view: to_raw(&self.game.state().view(viewer)),
            actions: to_raw(&actions),
            events: to_raw(&self.game.events(viewer).collect::<Vec<_>>()),
        }
    }

    fn view_writer(&self, with_events: bool) -> ViewWriter<'_> {
        ViewWriter::new(&self.game, &self.stood_in, with_events)
    }

    fn recap(&self, own: Option<Seat>) -> (Box<RawValue>, Vec<u64>) {
        let (lengths, events): (_, Vec<_>) = self.recent.for_seat(own).unzip();
        (to_raw(&events), lengths)
    }

    fn answer(&self, viewer: Viewer, question: &Value) -> Result<Value, Refusal> {
        (G::ABOUT.answer)(&self.game.state().view(viewer), question)
    }

    fn add_bot(&mut self, seat: Seat, skill: Skill) {
        self.stand_ins = self.stand_ins.without(seat);
        self.bots.add(seat, skill);
    }

    fn set_stand_ins(&mut self, seats: SeatSet) {
        self.stand_ins.except(seats).iter().for_each(|seat| self.bots.remove(seat));
        seats.except(self.stand_ins).iter().for_each(|seat| self.bots.add(seat, Skill::Normal));
        self.stand_ins = seats;
    }

    fn think(&mut self) -> Option<Thinking> {
        Thinking::about(&self.game, self.bots.alert(&self.game), &mut self.bot_rng)
    }

    fn propose(&mut self) -> Option<Entry<Value>> {
        let now = self.now();
        let moves =
            self.think().map(Thinking::run).unwrap_or_default().into_iter().map(|bot| Entry {
                at: bot.timing.simulated(now),
                made: Move::Act { seat: bot.seat, action: bot.action },
            });
        let due = self.deadline().map(|due| Entry { at: due.max(now), made: Move::Expire });
        due.into_iter().chain(moves).min_by_key(|entry| entry.at)
    }

    fn awaiting(&self) -> SeatSet {
        self.game.state().awaiting()
    }

    fn awaited_since(&self, seat: Seat) -> Option<Time> {
        self.waits.since(seat)
    }

    fn has_spent_allowance(&self, seat: Seat) -> bool {
        self.allowance.is_spent(seat, self.round())
    }

    fn forget(&mut self, seat: Seat) {
        if seat.index() < self.seats() {
            (G::ABOUT.forget)(self.game.state_mut(), seat);
        }
    }

    fn keeps_seats(&self) -> bool {
        (G::ABOUT.keeps_seats)(self.game.state())
    }

    fn attendance(&self) -> Option<Attendance> {
        self.attendance
    }

    fn check_take_back(&self, seat: Seat) -> Result<SeatSet, Refusal> {
        self.game.check_take_back(seat)
    }

    fn ready(&self) -> Option<Value> {
        (G::ABOUT.ready)(self.game.state()).as_ref().map(to_value)
    }

    fn speech(&self) -> Speech {
        (G::ABOUT.speech)(self.game.state())
    }

    fn report(&self) -> Option<&Report> {
        self.game.report()
    }

    fn deadline(&self) -> Option<Time> {
        self.game.deadline()
    }

    fn is_thinking(&self) -> bool {
        self.game.is_thinking()
    }

    fn progress(&self, seat: Seat) -> Option<Value> {
        (G::ABOUT.progress)(self.game.state(), seat)
    }

    fn round(&self) -> u32 {
        (G::ABOUT.round)(self.game.state())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.state().outcome()
    }

    fn now(&self) -> Time {
        self.game.now()
    }

    fn length(&self) -> u64 {
        self.game.length()
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn last_moved(&self, seat: Seat) -> u64 {
        self.game.last_moved(seat)
    }
}
