//! Which cards may be played, and when a player may draw or pass.

use parlor_engine::{Refusal, Seat};

use super::Symbol::{self, *};
use super::faces::Faces;
use super::settings::{Stacking, WildDraw};
use super::state::{Penalty, State};
use super::zones::Held;
use super::{Action, Color, Face, Stage, refusals};

/// Each side's draw cards, weakest first: Uno, the light side, the dark side.
const FAMILIES: [[Symbol; 2]; 3] = [[Draw2, WildDraw4], [Draw1, WildDraw2], [Draw5, WildDrawColor]];

/// Whether `played` may be stacked on a penalty whose last card was `pending`.
fn stacks(stacking: Stacking, pending: Symbol, played: Symbol) -> bool {
    match stacking {
        Stacking::Off => false,
        Stacking::Same => played == pending,
        Stacking::Upward => played == pending || FAMILIES.contains(&[pending, played]),
    }
}

/// A wild draw card is honest when its player holds nothing of the active colour. Others always are.
pub fn is_honest(face: Face, mut hand: impl Iterator<Item = Face>, active: Color) -> bool {
    !face.symbol.is_wild_draw() || !hand.any(|other| other.color == Some(active))
}

impl State {
    /// Checks that it is `seat`'s turn, and that no colour has to be named first.
    #[inline]
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        Refusal::NOT_YOUR_TURN.unless(self.turn.seat == seat)?;
        refusals::CHOOSE_FIRST.unless(self.stage == Stage::Play)
    }

    /// Checks a card of the player on turn.
    #[inline]
    pub fn check_card(&self, held: &Held) -> Result<(), Refusal> {
        let face = self.zones.front(held);
        if let Some(Penalty { kind, .. }) = self.penalty {
            return refusals::CANNOT_STACK.unless(stacks(
                self.settings.stacking,
                kind,
                face.symbol,
            ));
        }
        refusals::NOT_THE_DRAWN_CARD
            .when(self.turn.drawn.is_some_and(|drawn| drawn != held.handle))?;
        refusals::NO_MATCH.unless(self.matches(face))?;
        refusals::DISHONEST.when(self.is_barred(face))
    }

    /// Checks a card played out of turn on play number `answered`.
    pub fn check_jump(&self, held: &Held, answered: u32) -> Result<(), Refusal> {
        refusals::JUMP_IN_OFF.unless(self.settings.jump_in.is_on())?;
        refusals::JUMP_TOO_LATE
            .unless(self.jumpable && self.penalty.is_none() && answered == self.plays)?;
        refusals::NOT_IDENTICAL.unless(self.zones.front(held) == self.zones.top())
    }

    #[inline]
    pub fn check_draw(&self) -> Result<(), Refusal> {
        refusals::PENALTY_PENDING.when(self.penalty.is_some())?;
        refusals::ALREADY_DRAWN.when(self.turn.drawn.is_some())?;
        refusals::NOTHING_TO_DRAW.unless(self.zones.can_draw())?;
        refusals::MUST_PLAY.when(self.must_play())
    }

    #[inline]
    pub fn check_pass(&self) -> Result<(), Refusal> {
        refusals::PENALTY_PENDING.when(self.penalty.is_some())?;
        refusals::DRAW_FIRST.when(self.has_draw_left())?;
        refusals::MUST_PLAY.when(self.must_play())
    }

    #[inline]
    pub fn has_draw_left(&self) -> bool {
        self.turn.drawn.is_none() && self.zones.can_draw()
    }

    /// Whether the player on turn, who faces no penalty, may neither draw nor pass.
    #[inline]
    pub fn must_play(&self) -> bool {
        let had_nothing_to_draw = self.turn.drawn.is_none() && !self.zones.can_draw();
        (self.settings.forced_play.is_on() || had_nothing_to_draw) && self.has_fair_play()
    }

    /// `take` or `pass`, if the player on turn can do nothing else.
    #[inline(always)]
    pub fn only_move(&self) -> Option<Action> {
        let action = match &self.penalty {
            _ if self.stage != Stage::Play => return None,
            None if self.has_draw_left() => return None,
            Some(Penalty { evidence: Some(_), .. }) => return None,
            Some(_) => Action::Take,
            None => Action::Pass,
        };
        (self.playable_places() == 0).then_some(action)
    }

    /// The cards that the player on turn may play.
    #[inline]
    pub fn playable(&self) -> impl Iterator<Item = &Held> + Clone {
        let (hand, mut marks) = (self.zones.hand(self.turn.seat), self.playable_places());
        std::iter::from_fn(move || {
            let place = (marks != 0).then(|| marks.trailing_zeros())?;
            marks &= marks - 1;
            Some(&hand[place as usize])
        })
    }

    /// A bit for each place in the hand whose card passes [`Self::check_card`].
    #[inline(always)]
    fn playable_places(&self) -> u128 {
        let (hand, faces) = (self.zones.hand(self.turn.seat), self.playable_faces());
        if let Some(drawn) = self.turn.drawn {
            let Some(place) = hand.iter().rposition(|held| held.handle == drawn) else { return 0 };
            let face = self.zones.front(&hand[place]);
            return u128::from(faces.contains(face) && !self.is_barred(face)) << place;
        }
        let (marks, all) = self.places_of(hand, faces);
        let has_barred = self.penalty.is_none()
            & (self.settings.wild_draw == WildDraw::Enforced)
            & all.meets(Faces::WILD_DRAWS)
            & all.meets(Faces::of_color(self.color));
        if has_barred { self.places_of(hand, faces.except(Faces::WILD_DRAWS)).0 } else { marks }
    }

    /// The places in `hand` that hold one of `faces`, and every face that it holds.
    #[inline]
    fn places_of(&self, hand: &[Held], faces: Faces) -> (u128, Faces) {
        // No branch for each card, which could never be predicted.
        hand.iter().rfold((0, Faces::NONE), |(marks, all), held| {
            let face = Faces::only(self.zones.front(held));
            (marks * 2 + u128::from(faces.meets(face)), all | face)
        })
    }

    #[inline]
    fn is_barred(&self, face: Face) -> bool {
        self.settings.wild_draw == WildDraw::Enforced && !self.is_honest(face)
    }

    /// The faces that go on the top card, or on the penalty.
    #[inline]
    fn playable_faces(&self) -> Faces {
        let Some(Penalty { kind, .. }) = self.penalty else {
            return Faces::matching(self.color, self.zones.top().symbol);
        };
        match self.settings.stacking {
            Stacking::Off => Faces::NONE,
            Stacking::Same => Faces::of_symbol(kind),
            Stacking::Upward => Faces::of_symbol(kind) | Faces::WILD_DRAWS,
        }
    }

    #[inline]
    pub fn matches(&self, face: Face) -> bool {
        Faces::matching(self.color, self.zones.top().symbol).contains(face)
    }

    pub fn is_honest(&self, face: Face) -> bool {
        is_honest(face, self.zones.fronts(self.turn.seat), self.color)
    }

    /// Nobody is ever made to bluff.
    #[cold]
    fn has_fair_play(&self) -> bool {
        self.playable().any(|held| self.is_honest(self.zones.front(held)))
    }
}
