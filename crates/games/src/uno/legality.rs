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
        refusals::DISHONEST
            .when(self.settings.wild_draw == WildDraw::Enforced && !self.is_honest(face))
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
        refusals::MUST_PLAY.when(self.settings.forced_play.is_on() && self.has_fair_play())
    }

    #[inline]
    pub fn check_pass(&self) -> Result<(), Refusal> {
        refusals::PENALTY_PENDING.when(self.penalty.is_some())?;
        let has_drawn = self.turn.drawn.is_some();
        refusals::DRAW_FIRST.when(!has_drawn && self.zones.can_draw())?;
        let is_bound = !has_drawn || self.settings.forced_play.is_on();
        refusals::MUST_PLAY.when(is_bound && self.has_fair_play())
    }

    /// `take` or `pass`, if the player on turn can do nothing else.
    #[inline]
    pub fn only_move(&self) -> Option<Action> {
        let action = match &self.penalty {
            _ if self.stage != Stage::Play => return None,
            None if self.turn.drawn.is_none() && self.zones.can_draw() => return None,
            Some(penalty) => penalty.evidence.is_none().then_some(Action::Take),
            None => self.check_pass().is_ok().then_some(Action::Pass),
        };
        action.filter(|_| self.playable().next().is_none())
    }

    /// The cards that the player on turn may play.
    #[inline]
    pub fn playable(&self) -> impl Iterator<Item = &Held> + Clone {
        let hand = self.zones.hand(self.turn.seat);
        let mut marks = self.playable_places(hand);
        std::iter::from_fn(move || {
            let held = hand.get(marks.trailing_zeros() as usize)?;
            marks &= marks - 1;
            Some(held)
        })
    }

    /// A bit for each place in the hand whose card passes [`Self::check_card`].
    #[inline]
    fn playable_places(&self, hand: &[Held]) -> u128 {
        let faces = self.playable_faces();
        // One pass, with no branch for each card, which could never be predicted.
        let mark = |(marks, all): (u128, Faces), held: &Held| {
            let face = Faces::only(self.zones.front(held));
            (marks << 1 | u128::from(faces.meets(face)), all | face)
        };
        let (mut marks, all) = hand.iter().rfold((0, Faces::NONE), mark);
        if self.penalty.is_some() {
            return marks;
        }
        if let Some(drawn) = self.turn.drawn {
            marks &=
                hand.iter().rposition(|held| held.handle == drawn).map_or(0, |place| 1 << place);
        }
        if self.settings.wild_draw == WildDraw::Enforced
            && all.meets(Faces::WILD_DRAWS) & all.meets(Faces::of_color(self.color))
        {
            let is_wild_draw =
                |held: &Held| u128::from(self.zones.front(held).symbol.is_wild_draw());
            marks &= !hand.iter().rfold(0, |places, held| places << 1 | is_wild_draw(held));
        }
        marks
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
