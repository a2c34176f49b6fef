//! One match of the conformance kit.

use std::collections::HashMap;
use std::time::Duration;

use super::checks::{self, require};
use super::{Audit, Violation};
use crate::{
    Attendance, Bot, Entry, Match, Move, News, Partnership, Rng, Seat, Seed, Setup, Simulation,
    Skill,
};

/// A match that runs longer than this is taken never to end.
const MAX_ENTRIES: u64 = 1_000_000;
/// The costly checks run on every entry up to here, and then on a sample.
const CLOSELY_WATCHED_ENTRIES: u64 = 150;
const SAMPLE_ONE_IN: usize = 60;
/// Writing JSON is slower still, in a test's build.
const SPLIT_VIEW_ONE_IN: u64 = 200;
/// Hard bots may think for milliseconds, so they play only some trials. It is odd, to reach every style.
const HARD_ONE_IN: u64 = 11;
/// After this many entries, a normal bot takes each hard one's seat.
const HARD_ENTRIES: u64 = 400;
const LEAVE_ONE_IN: usize = 150;
const NEWS_ONE_IN: usize = 25;
const TAKE_BACK_ONE_IN: usize = 12;
const MAX_PAUSE_MS: usize = 2500;

/// How the players of a trial behave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Bots of every skill.
    Bots,
    /// Bots in two partnerships.
    Partners,
    /// Always the first action offered.
    FirstAction,
    /// Bots, mixed with any offered action by anyone, pauses, take-backs, latecomers, absences and people leaving.
    Mixed,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Bots, Self::Partners, Self::FirstAction, Self::Mixed];
}

pub struct Trial<G: Audit> {
    pub settings: G::Settings,
    pub players: usize,
    pub style: Style,
    pub number: u64,
}

impl<G: Audit> Trial<G> {
    /// Returns whether a redeal for some player changed the state.
    pub fn run<B: Bot<G>>(&self) -> Result<bool, Violation> {
        let mut log = Vec::new();
        self.play::<B>(&mut log).map_err(|problem| Violation {
            game: G::ABOUT.id,
            trial: format!(
                "trial {} ({:?}, {} players, {:?})",
                self.number, self.style, self.players, self.settings
            ),
            entries: log.len() as u64,
            problem,
        })
    }

    fn play<B: Bot<G>>(&self, log: &mut Vec<Entry<G::Action>>) -> Result<bool, String> {
        let (setup, mut has_redealt) = (self.setup(), false);
        let has_time = self.number.is_multiple_of(HARD_ONE_IN);
        let skills = Skill::ALL.iter().rev().filter(|&&skill| has_time || skill != Skill::Hard);
        let skills: Vec<Skill> = skills.cycle().take(self.players).copied().collect();
        let start = if self.style == Style::Mixed {
            Simulation::<G, B>::start_with_take_backs
        } else {
            Simulation::start
        };
        let mut table = start(&setup, &skills).map_err(|no| no.to_string())?;
        let mut rng = Rng::new(Seed::numbered(2, self.number));
        // The match before each seat's last move, and the length of the log then.
        let mut before_move = HashMap::new();

        while table.game().state().outcome().is_none() {
            let length = table.game().length();
            require(length < MAX_ENTRIES, || "the match does not end".into())?;
            if length == HARD_ENTRIES {
                let hard =
                    Seat::all(self.players).filter(|seat| skills[seat.index()] == Skill::Hard);
                hard.for_each(|seat| table.seat_bot(seat, Skill::Normal));
            }
            let entry = self.choose(&mut table, &mut rng).ok_or("nobody has a move")?;
            if length < CLOSELY_WATCHED_ENTRIES || rng.below(SAMPLE_ONE_IN) == 0 {
                checks::offers(table.game())?;
                checks::refusals(table.game(), log, &mut rng)?;
                has_redealt |= checks::secrecy(table.game(), &entry, &mut rng)?;
            }
            if G::ABOUT.split_view && (self.number + length).is_multiple_of(SPLIT_VIEW_ONE_IN) {
                checks::split_view(table.game())?;
            }
            if let Move::TakeBack { seat } = entry.made {
                let (before, length) = &before_move[&seat];
                checks::take_back(before, &log[*length..], seat, &mut rng)?;
            } else if let Some(seat) =
                Match::<G>::mover(&entry).filter(|_| self.style == Style::Mixed)
            {
                before_move.insert(seat, (table.game().clone(), log.len()));
            }
            table.apply(&entry).map_err(|no| format!("{entry:?} was refused: {no}"))?;
            log.push(entry);
            table.game().state().audit()?;
        }
        checks::ending(table.game())?;
        checks::replay(table.game(), &setup, log).map(|()| has_redealt)
    }

    fn setup(&self) -> Setup<G::Settings> {
        let mut setup =
            Setup::new(self.settings.clone(), self.players, Seed::numbered(1, self.number));
        if self.style == Style::Partners && G::ABOUT.partnerships {
            setup.partnerships =
                Seat::all(self.players).map(|seat| Some(Partnership(seat.0 % 2))).collect();
        }
        setup
    }

    fn choose(
        &self,
        table: &mut Simulation<G, impl Bot<G>>,
        rng: &mut Rng,
    ) -> Option<Entry<G::Action>> {
        match self.style {
            Style::Bots | Style::Partners => table.propose(),
            Style::FirstAction => first_action(table.game()),
            Style::Mixed => random_entry(table.game(), rng)
                .or_else(|| table.propose())
                .or_else(|| first_action(table.game()))
                .or_else(|| return_of_players(table.game(), rng)),
        }
    }
}

fn first_action<G: Audit>(game: &Match<G>) -> Option<Entry<G::Action>> {
    let Some(seat) = game.state().awaiting().iter().next() else {
        return Some(Entry { at: game.deadline()?.max(game.now()), made: Move::Expire });
    };
    let action = game.actions(seat).into_iter().next()?;
    Some(Entry { at: game.now(), made: Move::Act { seat, action } })
}

fn random_entry<G: Audit>(game: &Match<G>, rng: &mut Rng) -> Option<Entry<G::Action>> {
    let at = game.now() + Duration::from_millis(rng.below(MAX_PAUSE_MS) as u64);
    if game.deadline().is_some_and(|due| due <= at) {
        return Some(Entry { at, made: Move::Expire });
    }
    let seat = Seat::at(rng.below(game.seats()));
    if rng.below(LEAVE_ONE_IN) == 0 {
        let newcomer = Seat(rng.below(game.seats() + 1) as u8);
        let made =
            if rng.below(2) == 0 { Move::Leave { seat } } else { Move::Join { seat: newcomer } };
        return accepted(game, Entry { at, made });
    }
    if game.check_take_back(seat).is_ok() && rng.below(TAKE_BACK_ONE_IN) == 0 {
        return Some(Entry { at, made: Move::TakeBack { seat } });
    }
    if G::ABOUT.drop_in && rng.below(NEWS_ONE_IN) == 0 {
        let present = Seat::all(game.seats()).filter(|_| rng.below(4) > 0).collect();
        let news = match rng.below(8) {
            0 => News::Adjourned,
            1 => News::Returned(seat),
            2 => News::Reopened,
            _ => News::Attendance(Attendance { present, host: seat }),
        };
        return accepted(game, Entry { at, made: Move::Tell { news } });
    }
    let action = rng.pick(game.actions(seat).into_iter()).filter(|_| rng.below(2) == 0)?;
    Some(Entry { at, made: Move::Act { seat, action } })
}

/// A drop-in game may wait for people to come back.
fn return_of_players<G: Audit>(game: &Match<G>, rng: &mut Rng) -> Option<Entry<G::Action>> {
    let seats = Seat::all(game.seats());
    let everyone = |host| News::Attendance(Attendance { present: seats.clone().collect(), host });
    let news = seats.clone().flat_map(|seat| [News::Returned(seat), everyone(seat)]);
    let entries = news.map(|news| Entry { at: game.now(), made: Move::Tell { news } });
    rng.pick(entries.filter_map(|entry| accepted(game, entry)))
}

fn accepted<G: Audit>(game: &Match<G>, entry: Entry<G::Action>) -> Option<Entry<G::Action>> {
    game.clone().apply(&entry).is_ok().then_some(entry)
}
