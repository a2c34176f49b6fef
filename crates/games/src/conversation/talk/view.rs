//! What a side may see of a conversation, and what it is offered.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::row::{self, Laid};
use super::{Role, Talk};
use crate::conversation::{Action, Card, RowCard};

/// What one viewer may see. Nothing here tells the order of a deck.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct TalkView {
    /// The viewer's side, unless they are watching.
    pub role: Option<Role>,
    /// The side to move, until it has ended.
    pub turn: Option<Role>,
    /// The cards on the table, anchor first.
    pub row: Vec<RowCard>,
    /// How long each sequence must grow.
    pub lengths: Vec<u8>,
    /// How many sequences are complete.
    pub concordances: u8,
    /// How many have broken.
    pub discordances: u8,
    /// How many discordances fail it.
    pub discord_limit: u8,
    /// Whether the latest sequence to end was a concordance.
    pub last_closed: Option<bool>,
    /// The sizes of the player's hand and the partner's.
    pub hands: [usize; 2],
    /// The sizes of their decks.
    pub decks: [usize; 2],
    /// The viewer's hand.
    pub hand: Vec<HandCard>,
    /// The other side's cards that the viewer has observed.
    pub known: Vec<Card>,
    /// The viewer's deck, sorted, while their Prepare waits for a pick.
    pub choices: Option<Vec<Card>>,
    /// Whether it succeeded, once it has ended.
    pub success: Option<bool>,
}

/// A card in the viewer's hand, and what playing it at the end of the row would do.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct HandCard {
    /// As printed.
    pub card: Card,
    /// Whether the other side has observed it.
    pub known: bool,
    /// As it would lie in the row.
    pub becomes: Card,
    /// How many cards of the row would be left before it. Only a Backtrack shortens it.
    pub after: usize,
    /// What would come of it.
    pub verdict: Verdict,
    /// How many discordances that is certain to bring.
    pub discordances: u8,
    /// Where else a Clarify may go.
    pub gaps: Vec<usize>,
}

/// What comes of a play, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
pub enum Verdict {
    /// A mismatch that breaks the sequence.
    Discordance,
    /// A mismatch that an Accord catches.
    Collapse,
    /// The sequence goes on.
    Link,
    /// The sequence goes on, with a new Accord.
    Accord,
    /// The sequence is complete.
    Concordance,
}

impl RowCard {
    pub(super) fn of(laid: &Laid) -> Self {
        Self { card: Card { face: laid.face, ..laid.printed }, by: laid.owner, accord: laid.accord }
    }
}

pub(super) fn sorted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_by_cached_key(Card::to_string);
    cards
}

impl Talk {
    /// What `role`, or with `None` a spectator, may see.
    pub fn view(&self, role: Option<Role>) -> TalkView {
        let hand_of =
            |role: Option<Role>| role.map_or(&[][..], |role| &self.parties[role as usize].hand);
        let preview = |held: &super::party::Held| {
            let mut row = self.row.clone();
            let placed = row::place(&mut row, held.card, self.turn, None);
            HandCard {
                card: held.card,
                known: held.known,
                becomes: RowCard::of(&row[placed.index]).card,
                after: placed.index,
                verdict: self.judge(&row, &placed),
                discordances: self.cost(&row, &placed),
                gaps: row::gaps(&row::faces(&self.row), held.card).collect(),
            }
        };
        let is_picking = self.preparing.is_some() && role == Some(self.turn);
        TalkView {
            role,
            turn: self.to_move(),
            row: self.shown_row(),
            lengths: self.lengths.clone(),
            concordances: self.concordances,
            discordances: self.discordances,
            discord_limit: self.discord_limit,
            last_closed: self.last_closed,
            hands: self.parties.each_ref().map(|party| party.hand.len()),
            decks: self.parties.each_ref().map(|party| party.deck.len()),
            hand: hand_of(role).iter().map(preview).collect(),
            known: hand_of(role.map(Role::other))
                .iter()
                .filter(|held| held.known)
                .map(|held| held.card)
                .collect(),
            choices: is_picking.then(|| sorted(self.deck(self.turn).to_vec())),
            success: self.success,
        }
    }

    /// Every move of the side whose turn it is.
    pub fn offer(&self, actions: &mut Vec<Action>) {
        let view = self.view(Some(self.turn));
        if let Some(mut choices) = view.choices {
            choices.dedup();
            return actions.extend(choices.into_iter().map(|card| Action::Pick { card }));
        }
        for (card, held) in view.hand.into_iter().enumerate() {
            let places = std::iter::once(None).chain(held.gaps.into_iter().map(Some));
            actions.extend(places.map(|gap| Action::Play { card, gap }));
        }
    }

    pub(super) fn shown_row(&self) -> Vec<RowCard> {
        self.row.iter().map(RowCard::of).collect()
    }
}
