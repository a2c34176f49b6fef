use crate::{Attendance, MAX_SEATS, Move, News, Seat};

/// Several times what any player needs, even on a line that drops all evening.
const ENTRIES_A_MATCH: u32 = 5_000;
const ENTRIES_A_ROUND: u32 = 200;

/// How many log entries each seat has caused: by moving, and by coming and going.
#[derive(Default)]
pub(crate) struct Allowance([u32; MAX_SEATS]);

impl Allowance {
    /// Counts an entry that was made when the game had been told `attendance`.
    pub fn count<A>(&mut self, made: &Move<A>, attendance: Option<Attendance>) {
        let mut charge =
            |seat: Seat| self.0.get_mut(seat.index()).into_iter().for_each(|used| *used += 1);
        match *made {
            Move::Act { seat, .. }
            | Move::TakeBack { seat }
            | Move::Join { seat }
            | Move::Leave { seat }
            | Move::Tell { news: News::Returned(seat) } => charge(seat),
            Move::Tell { news: News::Adjourned | News::Reopened } => {
                charge(attendance.map_or(Seat(0), |told| told.host));
            }
            Move::Tell { news: News::Attendance(now) } => {
                let before = attendance.map_or(now.present, |told| told.present);
                let (come, gone) = (now.present.except(before), before.except(now.present));
                come.iter().chain(gone.iter()).for_each(charge);
            }
            Move::StandIn { .. } | Move::Expire | Move::Tell { .. } => {}
        }
    }

    pub fn is_spent(&self, seat: Seat, round: u32) -> bool {
        self.0
            .get(seat.index())
            .is_some_and(|&used| used >= ENTRIES_A_MATCH + ENTRIES_A_ROUND * round)
    }
}
