//! Plays a match in which programs have seats, and treats them as a table would.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_engine::{
    AnyGame, AnyMatch, Entry, Move, Outcome, Seat, SeatSet, Seed, Setup, Skill, Time, Timing,
    Viewer,
};
use parlor_protocol::{ErrorMessage, ToClient, ViewMessage, ViewerParts};
use serde_json::Value;

use super::Entrant;
use super::program::Program;

pub struct Referee<'a> {
    game: &'a dyn AnyGame,
    settings: &'a Value,
    pub entrants: &'a [Entrant],
    patience: Duration,
    /// By entrant. A program stays for the next match, unless it has forfeited.
    idle: Vec<Mutex<Vec<Program>>>,
}

pub struct Refereed {
    pub winners: SeatSet,
    pub steps: u64,
    pub forfeits: Vec<(Seat, String)>,
}

struct Seated {
    seat: Seat,
    program: Program,
    /// The `seq` and the action of its move in flight.
    answer: Option<(u64, Value)>,
}

impl<'a> Referee<'a> {
    pub fn new(
        game: &'a dyn AnyGame,
        settings: &'a Value,
        entrants: &'a [Entrant],
        patience: Duration,
    ) -> Self {
        let idle = entrants.iter().map(|_| Mutex::default()).collect();
        Self { game, settings, entrants, patience, idle }
    }

    /// `seating` has the entrant in each seat. A random bot finishes the match for a program that forfeits.
    pub fn play(&self, seating: &[usize], seed: Seed) -> Result<Refereed> {
        let (mut play, mut programs) = self.start(seating, seed)?;
        let (mut steps, mut forfeits) = (0, Vec::new());
        let outcome = loop {
            programs.iter().for_each(|seated| seated.show(&*play));
            if let Some(outcome) = play.outcome() {
                break outcome;
            }
            loop {
                match self.advance(&mut *play, &mut programs)? {
                    Ok(Some(entry)) => {
                        break steps += u64::from(matches!(entry.made, Move::Act { .. }));
                    }
                    Ok(None) => {}
                    Err((seat, cause)) => {
                        programs.retain(|seated| seated.seat != seat);
                        play.add_bot(seat, Skill::Random);
                        forfeits.push((seat, cause));
                    }
                }
            }
        };
        for Seated { seat, mut program, .. } in programs {
            program.first_seq += play.length() + 1;
            self.idle[seating[seat.index()]].lock().expect("no holder panics").push(program);
        }
        let winners = winners(&outcome, forfeits.iter().map(|(seat, _)| *seat).collect());
        Ok(Refereed { winners, steps, forfeits })
    }

    fn start(&self, seating: &[usize], seed: Seed) -> Result<(Box<dyn AnyMatch>, Vec<Seated>)> {
        let (mut bots, mut programs) = (Vec::new(), Vec::new());
        for (seat, &entrant) in Seat::all(seating.len()).zip(seating) {
            match &self.entrants[entrant] {
                Entrant::Own(skill) => bots.push((seat, *skill)),
                Entrant::Program(_, words) => {
                    let idle = self.idle[entrant].lock().expect("no holder panics").pop();
                    let program = idle.map_or_else(|| Program::start(words), Ok)?;
                    programs.push(Seated { seat, program, answer: None });
                }
            }
        }
        let setup = Setup::new(self.settings.clone(), seating.len(), seed);
        Ok((self.game.start(&setup, &bots)?, programs))
    }

    /// Makes the next move: a program's, unless a bot or the rules are quicker.
    fn advance(&self, play: &mut dyn AnyMatch, programs: &mut [Seated]) -> Result<Advance> {
        for seated in programs.iter_mut() {
            if let Err(cause) = seated.await_answer(play, self.patience) {
                return Ok(Err((seated.seat, cause)));
            }
        }
        let (own, at) = (play.propose(), Timing::Considered(Time::ZERO).simulated(play.now()));
        let is_in_time = own.as_ref().is_none_or(|entry| at <= entry.at);
        match programs.iter_mut().find(|seated| is_in_time && seated.answer.is_some()) {
            Some(seated) => Ok(seated.make_move(play, at).map_err(|cause| (seated.seat, cause))),
            None => Ok(Ok(Some(
                play.apply(&own.context("the match is not over, yet nobody has a move")?)?,
            ))),
        }
    }
}

/// The entry that was made, none if a move was overtaken, or who forfeits and why.
type Advance = Result<Option<Entry<Value>>, (Seat, String)>;

impl Seated {
    fn show(&self, play: &dyn AnyMatch) {
        let first_seq = self.program.first_seq;
        let heading = ToClient::View(ViewMessage::of(play, first_seq));
        let own = ViewerParts::of(play, Some(self.seat), first_seq);
        let json = play.view_writer(true).headed(&heading).write(&own, Viewer::Player(self.seat));
        self.program.tell(String::from_utf8(json).expect("JSON is UTF-8"));
    }

    fn await_answer(&mut self, play: &dyn AnyMatch, patience: Duration) -> Result<(), String> {
        let acted = self.program.first_seq + play.last_moved(self.seat);
        self.answer.take_if(|(seq, _)| *seq < acted);
        if self.answer.is_none() && play.awaiting().contains(self.seat) {
            self.answer = Some(self.program.next_act(acted, patience)?);
        }
        Ok(())
    }

    fn make_move(
        &mut self,
        play: &mut dyn AnyMatch,
        at: Time,
    ) -> Result<Option<Entry<Value>>, String> {
        let Some((seq, action)) = self.answer.take() else { return Ok(None) };
        let latest = self.program.first_seq + play.length();
        if seq > latest {
            return Err(format!("it answered view {seq}, and the latest is {latest}"));
        }
        match play.apply(&Entry { at, made: Move::Act { seat: self.seat, action: action.clone() } })
        {
            Ok(entry) => Ok(Some(entry)),
            Err(refusal) if seq == latest => {
                Err(format!("its move {action} was refused. {refusal}"))
            }
            // Someone else's move came first, which is no fault of its own.
            Err(error) => {
                let refused = ToClient::Error(ErrorMessage { error, seq: Some(seq), id: None });
                self.program.tell(serde_json::json!(refused).to_string());
                Ok(None)
            }
        }
    }
}

/// If a winner has forfeited, the best placed of the others win.
fn winners(outcome: &Outcome, forfeited: SeatSet) -> SeatSet {
    let others = SeatSet::first(outcome.places.len()).except(forfeited);
    let best = others.iter().map(|seat| outcome.places[seat.index()]).min();
    others.filter(|seat| !outcome.winners.is_empty() && Some(outcome.places[seat.index()]) == best)
}
