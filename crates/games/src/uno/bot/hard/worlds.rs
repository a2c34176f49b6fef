//! Making up whole states that agree with a view and a memory.

use arrayvec::ArrayVec;
use parlor_engine::{Lineup, Partnership, PerSeat, Rng, Seat};

use super::Memory;
use crate::uno::bot::normal::Table;
use crate::uno::deck::{self, MAX_CARDS};
use crate::uno::faces::Faces;
use crate::uno::legality::is_honest;
use crate::uno::state::{Evidence, Penalty, State};
use crate::uno::zones::Hand;
use crate::uno::{Card, Face, Side};

/// A guess is dropped after this many cards fail it, since people do not always play when they can.
const TRIES: usize = 16;
/// How many of those who could bluff are taken to do so.
const BLUFFS_ONE_IN: usize = 25;

type Pool = ArrayVec<Face, MAX_CARDS>;

#[derive(Clone, Copy)]
enum Place {
    Hand(Seat, usize),
    Discards(usize),
    Deck(usize),
}

/// What is not known of one side of the cards.
struct Unknown {
    side: Side,
    faces: Pool,
    /// With what each could be. Hands come first, while the faces that suit them are still there.
    places: Vec<(Place, Faces)>,
}

pub struct Worlds {
    /// Right in all that is known, and overwritten in the rest with each sample.
    state: State,
    unknown: Vec<Unknown>,
}

impl Worlds {
    pub fn new(table: &Table, two_sided: bool, memory: &Memory, rng: &mut Rng) -> Self {
        let mut worlds = Self { state: outline(table, two_sided, rng), unknown: Vec::new() };
        let front = table.view.public.side;
        for side in [front, front.other()].into_iter().take(1 + usize::from(two_sided)) {
            worlds.fill_in(table, memory, side);
        }
        worlds
    }

    pub fn sample(&mut self, rng: &mut Rng) -> &State {
        loop {
            self.deal(rng);
            let (top, zones) = (self.state.zones.top(), &self.state.zones);
            let Some(Penalty { evidence: Some(evidence), .. }) = &mut self.state.penalty else {
                break;
            };
            evidence.honest = is_honest(top, zones.fronts(evidence.accused), evidence.color);
            if evidence.honest || rng.below(BLUFFS_ONE_IN) == 0 {
                break;
            }
        }
        &self.state
    }

    fn deal(&mut self, rng: &mut Rng) {
        for Unknown { side, faces, places } in &self.unknown {
            let mut pool = faces.clone();
            for &(place, could_be) in places.iter().take(faces.len()) {
                let mut index = rng.below(pool.len());
                for _ in 0..TRIES {
                    if could_be.contains(pool[index]) {
                        break;
                    }
                    index = rng.below(pool.len());
                }
                card_at(&mut self.state, place).0[*side as usize] = pool.swap_remove(index);
            }
        }
    }

    /// Writes in each face of `side` that is known, and lists the rest.
    fn fill_in(&mut self, &Table { me, view, .. }: &Table, memory: &Memory, side: Side) {
        let is_front = side == view.public.side;
        let backs = view.private.backs.as_ref().filter(|_| !is_front);
        let mut unknown =
            Unknown { side, faces: deck::faces(self.state.two_sided, side), places: Vec::new() };
        let mut note = |place, known: Option<Face>, could_be| match known {
            Some(face) => {
                card_at(&mut self.state, place).0[side as usize] = face;
                unknown
                    .faces
                    .iter()
                    .position(|&other| other == face)
                    .map(|index| unknown.faces.swap_remove(index));
            }
            None => unknown.places.push((place, could_be)),
        };

        for seat in Seat::all(view.public.cards.len()) {
            for index in 0..view.public.cards[seat.index()].into() {
                let known = match seat == me {
                    true => is_front.then(|| view.private.hand[index].1),
                    false => backs.map(|backs| backs.hands[seat.index()][index]),
                };
                let guess = memory.hands[seat.index()].get(index);
                note(
                    Place::Hand(seat, index),
                    known,
                    guess.map_or(Faces::ALL, |guess| guess[side as usize]),
                );
            }
        }
        let (deck, discards) = view.public.piles;
        let mut remembered = memory.discards.iter().rev().map(|seen| seen[side as usize]);
        for index in (0..discards).rev() {
            let top = Some(view.public.top).filter(|_| is_front && index + 1 == discards);
            note(Place::Discards(index), top.or(remembered.next().flatten()), Faces::ALL);
        }
        for index in 0..deck {
            note(
                Place::Deck(index),
                backs.and_then(|backs| backs.deck).filter(|_| index + 1 == deck),
                Faces::ALL,
            );
        }
        self.unknown.push(unknown);
    }
}

fn card_at(state: &mut State, place: Place) -> &mut Card {
    match place {
        Place::Hand(seat, index) => &mut state.zones.hand_mut(seat).cards[index].card,
        Place::Discards(index) => &mut state.zones.discards[index],
        Place::Deck(index) => &mut state.zones.deck[index],
    }
}

/// The state as the view has it, on the viewer's turn, with a placeholder for every card.
fn outline(&Table { me, settings, view }: &Table, two_sided: bool, rng: &mut Rng) -> State {
    let teams: PerSeat<_> = Seat::all(view.public.order.len())
        .map(|seat| view.private.allies.contains(seat).then_some(Partnership(0)))
        .collect();
    let mut state =
        State::undealt(two_sided, *settings, Lineup::new(view.public.order.clone(), &teams), rng);
    state.start_turn(me);
    state.active = state.active.except(view.public.left.unwrap_or_default());
    (state.stage, state.clockwise, state.turn.drawn) =
        (view.public.stage, view.public.clockwise, view.private.drawn);
    state.color = view.public.color.unwrap_or(view.public.side.colors()[0]);
    state.penalty = view.public.penalty.map(|pending| Penalty {
        kind: pending.kind,
        amount: pending.amount,
        evidence: pending.claim.map(|(accused, color)| Evidence {
            accused,
            honest: true,
            color,
            held: 0,
        }),
    });

    let (zones, card) = (&mut state.zones, Card([view.public.top; 2]));
    zones.side = view.public.side;
    zones.deck.extend(std::iter::repeat_n(card, view.public.piles.0));
    zones.discards.extend(std::iter::repeat_n(card, view.public.piles.1));
    for (seat, &count) in
        Seat::all(view.public.cards.len()).zip(&view.public.cards).filter(|(seat, _)| *seat != me)
    {
        zones.give(seat, std::iter::repeat_n(card, count.into()));
    }
    *zones.hand_mut(me) = Hand::imagined(view.private.hand.iter().map(|&(handle, _)| handle), card);
    state
}
