//! What the conformance kit needs to know of Uno.

use parlor_engine::conformance::Audit;
use parlor_engine::{Rng, Seat, Time, Viewer};

use super::settings::{
    Backs, CatchWindow, FlipStyle, Opening, Preset, Scoring, Stacking, WildDraw,
};
use super::state::State;
use super::{Action, Card, Face, Settings, Side, Symbol, Uno, deck};

const RANDOM_MIXES: usize = 12;

impl<const TWO_SIDED: bool> Audit for Uno<TWO_SIDED> {
    fn presets(rng: &mut Rng) -> Vec<Settings> {
        let mixes = (0..RANDOM_MIXES).map(|_| random_mix(rng));
        [Settings::HOUSE, Settings::OFFICIAL].into_iter().chain(mixes).collect()
    }

    fn audit(&self) -> Result<(), String> {
        let (state, zones) = (&self.0, &self.0.zones);
        let held = zones.hands.iter().flat_map(|hand| &hand.cards).map(|held| &held.card);
        let cards: Vec<&Card> = zones.deck.iter().chain(&zones.discards).chain(held).collect();
        for side in [Side::Light, Side::Dark] {
            // This runs after every move of the kit, so it counts where it might have sorted.
            let mut surplus = [[0_i8; 32]; 16];
            let mut count = |face: Face, by| {
                surplus[face.color.map_or(0, |color| color as usize + 1)][face.symbol as usize] +=
                    by;
            };
            cards.iter().for_each(|card| count(card.face(side), 1));
            deck::faces(TWO_SIDED, side).into_iter().for_each(|face| count(face, -1));
            if surplus != [[0; 32]; 16] {
                return Err(format!("the {side:?} faces are not one whole deck"));
            }
        }
        let holders = state.lineup.seats().filter(|seat| !zones.hand(seat).is_empty());
        if state.in_round() && (holders != state.active || !holders.contains(state.turn.seat)) {
            return Err("the hands or the turn are with the wrong players".into());
        }
        Ok(())
    }

    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        let state = &mut self.0;
        let (front, sees_backs) =
            (state.zones.side, state.shows_backs() && viewer != Viewer::Spectator);
        let round_is_open = state.result.is_none();
        state.shuffle_faces(front, rng, |place| match place {
            Place::TopDiscard => false,
            Place::Hand(seat) => round_is_open && viewer != Viewer::Player(seat),
            Place::TopOfDeck | Place::Buried => true,
        });
        state.shuffle_faces(front.other(), rng, |place| match place {
            Place::TopOfDeck => !sees_backs,
            Place::Hand(seat) => !sees_backs || viewer == Viewer::Player(seat),
            Place::TopDiscard | Place::Buried => true,
        });

        for window in state.calls.windows.iter_mut().flatten() {
            window.closes = Time(rng.below(1 << 20) as u64);
        }
        if let Some(evidence) = state.penalty.as_mut().and_then(|penalty| penalty.evidence.as_mut())
        {
            evidence.honest = rng.below(2) == 0;
        }
    }

    fn reshuffle(&mut self, rng: &mut Rng) {
        let (front, shows_backs) = (self.0.zones.side, self.0.shows_backs());
        let mut deck = std::mem::take(&mut self.0.zones.deck);
        let seen = deck.last().map(|top| top.face(front.other())).filter(|_| shows_backs);
        rng.shuffle(&mut deck);
        // The back of the top card is on show, so it goes on top again.
        let back = front.other() as usize;
        if let Some(at) = deck.iter().position(|card| Some(card.0[back]) == seen) {
            let top = deck.len() - 1;
            (deck[at].0[back], deck[top].0[back]) = (deck[top].0[back], deck[at].0[back]);
        }
        self.0.zones.deck = deck;
    }

    fn is_discreet(&self, action: &Action) -> bool {
        let state = &self.0;
        let hunts = state.penalty.is_some_and(|penalty| penalty.kind == Symbol::WildDrawColor);
        match action {
            Action::Draw => !state.shows_backs() && !state.settings.draw_until_playable.is_on(),
            Action::Take => !state.shows_backs() && !hunts,
            Action::Pass => state.turn.drawn.is_some(),
            Action::Call | Action::Choose { .. } => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy)]
enum Place {
    TopDiscard,
    TopOfDeck,
    Buried,
    Hand(Seat),
}

impl State {
    /// Shuffles one side's faces among the cards for which `is_hidden` holds.
    fn shuffle_faces(&mut self, side: Side, rng: &mut Rng, is_hidden: impl Fn(Place) -> bool) {
        let zones = &mut self.zones;
        let piles = [(Place::TopOfDeck, &mut zones.deck), (Place::TopDiscard, &mut zones.discards)];
        let piled = piles.into_iter().flat_map(|(top, pile)| {
            std::iter::once(top).chain(std::iter::repeat(Place::Buried)).zip(pile.iter_mut().rev())
        });
        let held = (0..).map(Seat).zip(&mut zones.hands).flat_map(|(seat, hand)| {
            hand.cards.iter_mut().map(move |held| (Place::Hand(seat), &mut held.card))
        });
        let hidden: Vec<&mut Card> = piled
            .chain(held)
            .filter(|(place, _)| is_hidden(*place))
            .map(|(_, card)| card)
            .collect();

        let mut faces: Vec<Face> = hidden.iter().map(|card| card.face(side)).collect();
        rng.shuffle(&mut faces);
        hidden.into_iter().zip(faces).for_each(|(card, face)| card.0[side as usize] = face);
    }
}

fn random_mix(rng: &mut Rng) -> Settings {
    fn any<T: Copy>(values: &[T], rng: &mut Rng) -> T {
        values[rng.below(values.len())]
    }
    Settings {
        preset: any(Preset::ALL, rng),
        stacking: any(Stacking::ALL, rng),
        wild_draw: any(WildDraw::ALL, rng),
        opening: any(Opening::ALL, rng),
        catch_window: any(CatchWindow::ALL, rng),
        scoring: any(Scoring::ALL, rng),
        target: any(&[100, 250], rng),
        flip: any(FlipStyle::ALL, rng),
        backs: any(Backs::ALL, rng),
        false_catch: any(&[0, 2], rng),
        jump_in: any(&[false, true], rng).into(),
        seven_zero: any(&[false, true], rng).into(),
        draw_until_playable: any(&[false, true], rng).into(),
        forced_play: any(&[false, true], rng).into(),
    }
}
