//! A turn: draw, lay down, hit, discard.

use parlor_engine::{Audience, Refusal, Seat, SeatSet};

use super::round::Tabled;
use super::settings::{GoOut, SkipTarget};
use super::{Card, Cards, End, Event, Group, Level10, Meld, Pile, Stage, Step, refusals};

/// This many turns in a row with nothing tabled, for each deck, block the round. A true deadlock is possible.
const STALEMATE_TURNS: u16 = 200;

impl Level10 {
    pub(super) fn draw(&mut self, seat: Seat, from: Pile, step: &mut Step) -> Result<(), Refusal> {
        self.check_turn(seat, Stage::Draw)?;
        let card = match from {
            Pile::Discard => {
                let card = self.round.top_discard().ok_or(refusals::NO_DISCARD)?;
                refusals::SKIP_ON_TOP.when(card == Card::SKIP)?;
                self.round.discards.pop();
                step.announce(Event::Took { seat, card });
                card
            }
            Pile::Deck => {
                if self.round.refill_deck(step.rng) {
                    step.announce(Event::Reshuffled);
                }
                let Some(card) = self.round.deck.pop() else {
                    self.end_round(None, step);
                    return Ok(());
                };
                step.announce(Event::Drew { seat });
                step.tell(Audience::Only(seat), Event::Received { card });
                card
            }
        };
        self.round.set_hand(seat, self.round.hand(seat).with(card));
        self.stage = Stage::Play;
        Ok(())
    }

    pub(super) fn lay_down(
        &mut self,
        seat: Seat,
        melds: &[Meld],
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.check_turn(seat, Stage::Play)?;
        refusals::ALREADY_DOWN.when(self.round.laid_down.contains(seat))?;
        let rest =
            self.hand_without(seat, &melds.iter().flat_map(|meld| meld.cards.iter()).collect())?;
        let groups = Group::form_level(self.level_of(seat), melds, self.settings.all_wild_groups)?;
        self.check_can_keep(&rest)?;

        self.round.groups.extend(groups.into_iter().map(|group| Tabled { owner: seat, group }));
        self.round.laid_down = self.round.laid_down.with(seat);
        step.announce(Event::LaidDown { seat });
        self.after_tabling(seat, rest, step);
        Ok(())
    }

    pub(super) fn hit(
        &mut self,
        seat: Seat,
        group: usize,
        cards: &Cards,
        wild_end: Option<End>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let target = self.reach_group(seat, group)?;
        let rest = self.hand_without(seat, cards)?;
        let grown = target.hit(cards, wild_end)?;
        self.check_can_keep(&rest)?;

        self.round.groups[group].group = grown;
        step.announce(Event::Hit { seat, group, cards: *cards });
        self.after_tabling(seat, rest, step);
        Ok(())
    }

    pub(super) fn swap(
        &mut self,
        seat: Seat,
        group: usize,
        card: Card,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        refusals::SWAPS_OFF.unless(self.settings.wild_swap.is_on())?;
        let target = self.reach_group(seat, group)?;
        let rest = self.hand_without(seat, &Cards::one(card))?;
        let swapped = target.swap(card).ok_or(refusals::NO_WILD_TO_SWAP)?;

        self.round.groups[group].group = swapped;
        step.announce(Event::Swapped { seat, group, card });
        self.after_tabling(seat, rest.with(Card::WILD), step);
        Ok(())
    }

    pub(super) fn discard(
        &mut self,
        seat: Seat,
        card: Card,
        named: Option<Seat>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.check_turn(seat, Stage::Play)?;
        let rest = self.hand_without(seat, &Cards::one(card))?;
        let targets = self.skip_targets(seat, card);
        // A skip that can hit nobody is an ordinary discard, whomever it names.
        let named = named.filter(|_| card != Card::SKIP || !targets.is_empty());
        refusals::BAD_TARGET.when(named.is_some_and(|named| !targets.contains(named)))?;
        refusals::TARGET_NEEDED.when(named.is_none() && targets.len() > 1)?;

        self.round.set_hand(seat, rest);
        self.round.discards.push(card);
        step.announce(Event::Discarded { seat, card });
        if let Some(target) = named.or(targets.sole()) {
            self.round.marked = self.round.marked.with(target);
            if target != self.lineup.after(seat, self.in_play()) {
                step.announce(Event::Marked { seat: target });
            }
        }

        let tabled = std::mem::take(&mut self.round.tabled_this_turn);
        self.round.quiet_turns = if tabled { 0 } else { self.round.quiet_turns + 1 };
        if rest.is_empty() {
            self.end_round(Some(seat), step);
        } else if self.round.quiet_turns >= STALEMATE_TURNS * self.settings.decks as u16 {
            self.end_round(None, step);
        } else {
            self.pass_turn(step);
        }
        Ok(())
    }

    /// Who could lose a turn if `seat` discarded `card`. A last card skips nobody.
    #[inline]
    pub(super) fn skip_targets(&self, seat: Seat, card: Card) -> SeatSet {
        if card != Card::SKIP || self.round.hand(seat).len() == 1 {
            return SeatSet::EMPTY;
        }
        match self.settings.skip_target {
            SkipTarget::Next => SeatSet::only(self.lineup.after(seat, self.in_play())),
            SkipTarget::Choose => self.in_play().without(seat).except(self.round.marked),
        }
    }

    /// Gives the turn to the next player who is not marked, and clears the marks on the way.
    pub(super) fn pass_turn(&mut self, step: &mut Step) {
        let mut next = self.lineup.after(self.round.turn, self.in_play());
        while self.round.marked.contains(next) {
            self.round.marked = self.round.marked.without(next);
            step.announce(Event::Skipped { seat: next });
            next = self.lineup.after(next, self.in_play());
        }
        self.round.turn = next;
        self.stage = Stage::Draw;
    }

    pub(super) fn check_can_keep(&self, rest: &Cards) -> Result<(), Refusal> {
        refusals::MUST_DISCARD.when(self.settings.go_out == GoOut::Discard && rest.is_empty())
    }

    fn check_turn(&self, seat: Seat, wanted: Stage) -> Result<(), Refusal> {
        self.stage.check_turn(self.round.turn == seat, wanted)
    }

    fn reach_group(&self, seat: Seat, index: usize) -> Result<&Group, Refusal> {
        self.check_turn(seat, Stage::Play)?;
        refusals::NOT_DOWN.unless(self.round.laid_down.contains(seat))?;
        self.round.groups.get(index).map(|tabled| &tabled.group).ok_or(refusals::NO_SUCH_GROUP)
    }

    fn hand_without(&self, seat: Seat, cards: &Cards) -> Result<Cards, Refusal> {
        self.round.hand(seat).minus(cards).ok_or(Refusal::CARD_NOT_HELD)
    }

    fn after_tabling(&mut self, seat: Seat, hand: Cards, step: &mut Step) {
        self.round.set_hand(seat, hand);
        self.round.tabled_this_turn = true;
        self.round.quiet_turns = 0;
        if hand.is_empty() {
            self.end_round(Some(seat), step);
        }
    }
}

impl Stage {
    /// Whether a move of the `wanted` stage can be made now, by someone who is `on_turn` or not.
    pub(super) fn check_turn(self, on_turn: bool, wanted: Self) -> Result<(), Refusal> {
        match self {
            Self::Scores | Self::Over => Err(refusals::ROUND_OVER),
            _ if !on_turn => Err(Refusal::NOT_YOUR_TURN),
            Self::Draw => refusals::DRAW_FIRST.unless(self == wanted),
            Self::Play => refusals::ALREADY_DRAWN.unless(self == wanted),
        }
    }
}
