//! Co-op: two people pick decks, and have three conversations with a swap between.

use parlor_engine::{Audience, Outcome, Refusal, Rng, Seat, SeatSet, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Role;
use super::content::CONTENT;
use super::journey::Progress;
use super::talk::{Opening, Talk, TalkView};
use super::{Action, Card, Deck, Event, Step, Symbols, refusals, swap};

/// Each conversation's sequences, discord limit and first mover.
const CONVERSATIONS: [(&[u8], u8, Role); 3] =
    [(&[3, 3], 3, Role::Player), (&[4, 4, 4], 3, Role::Partner), (&[5, 5, 5], 2, Role::Player)];

#[derive(Clone, Debug, PartialEq)]
pub struct Coop {
    host: Seat,
    pub rng: Rng,
    /// By role, as are the other pairs: the decks that each person has from their Journeys.
    brought: [Vec<DeckChoice>; 2],
    decks: [Option<Deck>; 2],
    /// The conversation under way, or the one just finished.
    pub talk: Option<Talk>,
    results: Vec<TalkResult>,
    pub swaps: Option<[PendingSwap; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PendingSwap {
    pub offer: Vec<Card>,
    /// The deck as it will be. It is secret until both are in.
    pub picked: Option<Deck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct TalkResult {
    pub success: bool,
    pub discordances: u8,
}

/// What one viewer may see of a co-op match.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct CoopView {
    /// The seats of the player and the partner.
    pub seats: [Seat; 2],
    /// The decks that the viewer may pick, until they have.
    pub choices: Vec<DeckChoice>,
    /// The viewer's ten cards.
    #[schemars(with = "Option<Vec<Card>>")]
    #[ts(as = "Option<Vec<Card>>")]
    pub deck: Option<Deck>,
    /// The symbols in the player's deck and the partner's, once picked.
    pub symbols: [Option<Symbols>; 2],
    /// The conversation under way, or the one just finished.
    pub talk: Option<TalkView>,
    /// How each conversation has gone.
    pub results: Vec<TalkResult>,
    /// The cards that the viewer may swap for, until they have.
    pub offer: Option<Vec<Card>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct DeckChoice {
    pub id: &'static str,
    pub name: String,
    #[schemars(with = "Vec<Card>")]
    #[ts(as = "Vec<Card>")]
    pub cards: Deck,
}

impl Coop {
    pub fn new(host: Seat, rng: Rng) -> Self {
        Self {
            host,
            rng,
            brought: Default::default(),
            decks: [None; 2],
            talk: None,
            results: Vec::new(),
            swaps: None,
        }
    }

    pub fn restore(&mut self, seat: Seat, progress: Progress) {
        let Progress { deck, finished_deck, .. } = progress;
        let best = finished_deck.unwrap_or(deck);
        let choice = |id, name: &str, cards| DeckChoice { id, name: name.into(), cards };
        let own = &mut self.brought[self.role(seat) as usize];
        own.push(choice("journey", "Your Journey", best));
        if deck != best && deck != CONTENT.world.starting_deck {
            own.push(choice("journey-so-far", "Your new Journey, so far", deck));
        }
    }

    pub fn role(&self, seat: Seat) -> Role {
        if seat == self.host { Role::Player } else { Role::Partner }
    }

    fn seat(&self, role: Role) -> Seat {
        Seat(self.host.0 ^ role as u8)
    }

    pub fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        let role = self.role(seat);
        match (action, &mut self.swaps, &mut self.talk) {
            (Action::ChooseDeck { deck }, _, None) => {
                refusals::ALREADY_CHOSEN.when(self.decks[role as usize].is_some())?;
                let found = self.choices(role).into_iter().find(|choice| choice.id == deck);
                self.decks[role as usize] = Some(found.ok_or(refusals::NO_SUCH_DECK)?.cards);
            }
            (Action::Swap { take, replace }, Some(swaps), _) => {
                let own = &mut swaps[role as usize];
                let deck = self.decks[role as usize].filter(|_| own.picked.is_none());
                own.picked = Some(swap::make(
                    deck.ok_or(refusals::ALREADY_CHOSEN)?,
                    &own.offer,
                    *take,
                    *replace,
                )?);
            }
            (_, None, Some(talk)) => {
                for (only, event) in talk.act(role, action, &mut self.rng)? {
                    step.tell(
                        only.map_or(Audience::Everyone, |role| Audience::Only(self.seat(role))),
                        event,
                    );
                }
                self.close_if_ended();
                return Ok(());
            }
            _ => return Err(refusals::NOT_NOW),
        }
        step.announce(Event::Chose { seat });
        self.open_if_ready(step);
        Ok(())
    }

    fn open_if_ready(&mut self, step: &mut Step) {
        let chosen = self
            .swaps
            .as_ref()
            .map_or(self.decks, |swaps| swaps.each_ref().map(|swap| swap.picked));
        let [Some(players), Some(partners)] = chosen else { return };
        (self.decks, self.swaps) = (chosen, None);

        let (lengths, discord_limit, first) = CONVERSATIONS[self.results.len()];
        let decks = [players.to_vec(), partners.to_vec()];
        let inputs = |symbol: &Symbols| {
            decks[first as usize].iter().filter(|card| card.face.input.meets(*symbol)).count()
        };
        // Of equals `max_by_key` takes the last, so going backwards gives the first in standard order.
        let commonest = Symbols::each().rev().max_by_key(inputs).unwrap_or_default();
        let anchor = Card::plain(commonest, commonest);
        let opening = Opening { decks, anchor, lengths: lengths.to_vec(), discord_limit, first };
        self.talk = Some(Talk::open(opening, Some(&mut self.rng)));
        step.announce(Event::Opened);
    }

    fn close_if_ended(&mut self) {
        let Some((talk, success)) =
            self.talk.as_ref().and_then(|talk| Some((talk, talk.success()?)))
        else {
            return;
        };
        self.results.push(TalkResult { success, discordances: talk.view(None).discordances });
        if self.results.len() < CONVERSATIONS.len() {
            self.swaps = Some(Role::BOTH.map(|role| {
                let theirs = self.decks[role.other() as usize].map_or(Vec::new(), Vec::from);
                PendingSwap { offer: swap::offer(&theirs, &mut self.rng), picked: None }
            }));
        }
    }

    pub fn is_talking(&self) -> bool {
        self.talk.as_ref().is_some_and(|talk| talk.to_move().is_some())
    }

    pub fn awaiting(&self) -> SeatSet {
        let is_awaited = |role: &Role| match (&self.swaps, &self.talk) {
            (Some(swaps), _) => swaps[*role as usize].picked.is_none(),
            (None, Some(talk)) => talk.to_move() == Some(*role),
            (None, None) => self.decks[*role as usize].is_none(),
        };
        Role::BOTH.iter().filter(|role| is_awaited(role)).map(|&role| self.seat(role)).collect()
    }

    pub fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        let role = self.role(seat);
        match (&self.swaps, &self.talk, &self.decks[role as usize]) {
            (Some(swaps), _, Some(deck)) => {
                actions.extend(swap::every_way(deck, &swaps[role as usize].offer))
            }
            (_, Some(talk), _) => talk.offer(actions),
            _ => actions.extend(
                self.choices(role)
                    .into_iter()
                    .map(|choice| Action::ChooseDeck { deck: choice.id.into() }),
            ),
        }
    }

    pub fn round(&self) -> u32 {
        (self.results.len() + 1).min(CONVERSATIONS.len()) as u32
    }

    /// Any success is a win for both.
    pub fn outcome(&self) -> Option<Outcome> {
        let won = self.results.iter().any(|result| result.success);
        let winners = Seat::all(2).filter(|_| won).collect();
        (self.results.len() == CONVERSATIONS.len()).then(|| Outcome::ranked(2, winners, |_| ()))
    }

    pub fn view(&self, viewer: Viewer) -> CoopView {
        let role = viewer.seat().map(|seat| self.role(seat));
        let deck = role.and_then(|role| self.decks[role as usize]);
        let own_swap = role.zip(self.swaps.as_ref()).map(|(role, swaps)| &swaps[role as usize]);
        CoopView {
            seats: Role::BOTH.map(|role| self.seat(role)),
            choices: role
                .filter(|_| deck.is_none())
                .map(|role| self.choices(role))
                .unwrap_or_default(),
            deck: own_swap.and_then(|swap| swap.picked).or(deck),
            symbols: self.decks.map(|deck| deck.map(|deck| Symbols::on(&deck))),
            talk: self.talk.as_ref().map(|talk| talk.view(role)),
            results: self.results.clone(),
            offer: own_swap.filter(|swap| swap.picked.is_none()).map(|swap| swap.offer.clone()),
        }
    }

    fn choices(&self, role: Role) -> Vec<DeckChoice> {
        let world = &CONTENT.world;
        let own = self.brought[role as usize].clone();
        let starting = DeckChoice {
            id: "starting",
            name: "The starting deck".into(),
            cards: world.starting_deck,
        };
        let borrowed = world.characters.iter().map(|who| DeckChoice {
            id: &who.id,
            name: who.name.clone(),
            cards: who.deck(),
        });
        [starting].into_iter().chain(own).chain(borrowed).collect()
    }
}
