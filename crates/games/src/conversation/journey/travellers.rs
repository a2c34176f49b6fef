//! Ways to play a Journey, which its numbers are tuned against. All go only by the view.

use parlor_engine::{Entry, Game, Match, Move, Rng, Seed, Setup, Time, Viewer};

use super::{Acquaintance, Ending, FULL_BOND, GUEST_BOND, JourneyView, SceneView, TRAVELLER};
use crate::conversation::content::CONTENT;
use crate::conversation::talk::{HandCard, TalkView, Verdict};
use crate::conversation::{
    Action, Card, Conversation, Deck, Effect, Mode, Settings, Symbols, View, swap,
};

/// Picks one of the offered actions.
pub trait Traveller: Fn(&JourneyView, &[Action], &mut Rng) -> Option<Action> {}

impl<F: Fn(&JourneyView, &[Action], &mut Rng) -> Option<Action>> Traveller for F {}

/// What a thoughtful traveller is after.
#[derive(Clone, Copy)]
struct Aim {
    /// They court nobody new once this many like them.
    friends: usize,
    /// They go back to each until they have this bond.
    bond: u8,
    /// Whether they walk away from the last talk with their neighbour.
    moves_away: bool,
}

const AS_MANY_GUESTS_AS_MAY_BE: Aim =
    Aim { friends: usize::MAX, bond: GUEST_BOND, moves_away: false };

/// Plays a whole Journey, and returns its ending and how many guests came.
pub fn journey(traveller: impl Traveller, is_hard: bool, seed: Seed) -> Option<(Ending, usize)> {
    let mut game =
        Match::<Conversation>::start(&Setup::new(Settings { mode: Mode::Journey }, 1, seed))
            .ok()?;
    let (mut rng, mut guests) = (Rng::stream(seed, 1), 0);
    loop {
        let View::Journey(view) = game.state().view(Viewer::Player(TRAVELLER)) else { return None };
        match &view.scene {
            SceneView::Over { ending, .. } => return Some(((*ending)?, guests)),
            SceneView::Map { people, .. } => guests = people.iter().filter(|who| who.guest).count(),
            _ => {}
        }
        let actions = game.actions(TRAVELLER);
        let act = |action| Move::Act { seat: TRAVELLER, action };
        let made = if game.is_thinking() {
            Move::Expire
        } else if is_hard && actions.contains(&Action::TakeHardRoad) {
            act(Action::TakeHardRoad)
        } else {
            act(traveller(&view, &actions, &mut rng)?)
        };
        game.apply(&Entry { at: Time::ZERO, made }).ok()?;
    }
}

/// Plays any card that fits and talks to whoever is there, but wanders and swaps without a thought.
pub fn careless(view: &JourneyView, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    let is_natural = |action: &&Action| match (action, &view.scene) {
        (Action::Play { card, gap: None }, SceneView::Talk { talk, .. }) => {
            talk.hand[*card].verdict >= Verdict::Link
        }
        _ => matches!(action, Action::Talk { .. }),
    };
    let is_conceivable = |action: &&Action| {
        !matches!(action, Action::WalkAway | Action::TakeHardRoad)
            && (view.day > 0 || **action != Action::EndTrip)
    };
    rng.pick(actions.iter().filter(is_natural))
        .or_else(|| rng.pick(actions.iter().filter(is_conceivable)))
        .cloned()
}

/// Leaves its partner something to say, shapes its deck for those it has yet to win, and plans its road.
pub fn thoughtful(view: &JourneyView, actions: &[Action], _: &mut Rng) -> Option<Action> {
    best_for(AS_MANY_GUESTS_AS_MAY_BE, view, actions)
}

/// Plays as thoughtfully, and picks its friends and its last words so as to reach `ending`.
pub fn aiming_for(ending: Ending) -> impl Traveller + Copy {
    let (usual, long_table) = (AS_MANY_GUESTS_AS_MAY_BE, CONTENT.world.guests_for_long_table);
    let few = Aim { friends: long_table - 1, ..usual };
    let aim = match ending {
        Ending::FullFair => usual,
        Ending::LongTable => Aim { friends: CONTENT.world.guests_for_full_fair - 1, ..usual },
        Ending::NewAddress => Aim { bond: FULL_BOND, moves_away: true, ..few },
        Ending::TwoLanterns => few,
        Ending::OpenRoad => Aim { moves_away: true, ..few },
    };
    move |view: &JourneyView, actions: &[Action], _: &mut Rng| best_for(aim, view, actions)
}

fn best_for(aim: Aim, view: &JourneyView, actions: &[Action]) -> Option<Action> {
    let is_last_talk = |with: &str| view.trip == view.trips && with == CONTENT.world.neighbour.id;
    let worth = |action: &Action| match (&view.scene, action) {
        (SceneView::Talk { with, .. }, Action::WalkAway)
            if aim.moves_away && is_last_talk(with.id) =>
        {
            i32::MAX
        }
        (SceneView::Talk { with, talk, .. }, _) => {
            let theirs = with.standing.as_ref().map_or([with.symbols; 2], |who| who.main);
            move_worth(talk, theirs, action)
        }
        (SceneView::Swap { offer, .. }, Action::Swap { take, replace }) => {
            swap::make(view.deck, offer, *take, *replace).map_or(0, |deck| deck_worth(&deck))
        }
        (SceneView::QuietMile { shown, .. }, Action::Copy { replace }) => {
            swap::make(view.deck, &view.deck, *shown, *replace)
                .map_or(0, |deck| deck_worth(&deck) - deck_worth(&view.deck))
        }
        (SceneView::Goat { .. }, Action::Talk { .. }) => 1,
        (SceneView::Map { people, days_home, .. }, _) => {
            errand_worth(aim, view, people, *days_home, action)
        }
        _ => 0,
    };
    actions.iter().rev().max_by_key(|action| worth(action)).cloned()
}

fn move_worth(talk: &TalkView, theirs: [Symbols; 2], action: &Action) -> i32 {
    let suits = |symbols: Symbols| {
        3 * i32::from(symbols.meets(theirs[0])) + 2 * i32::from(symbols.meets(theirs[1]))
    };
    let &Action::Play { card: index, gap } = action else {
        return if let Action::Pick { card } = action {
            usefulness(*card, theirs)
        } else {
            -1000 * i32::from(*action == Action::WalkAway)
        };
    };
    let HandCard { card, becomes, verdict, after, .. } = &talk.hand[index];
    let verdict = if gap.is_some() { Verdict::Link } else { *verdict };
    let last = if gap.is_some() { talk.row[talk.row.len() - 1].card.face } else { becomes.face };
    let can_follow = talk
        .hand
        .iter()
        .enumerate()
        .any(|(other, held)| other != index && held.card.fits_after(last));
    let handover = match verdict {
        Verdict::Collapse => 30,
        _ if card.has(Effect::Chatter) => 35 * i32::from(can_follow),
        _ if talk.known.iter().any(|known| known.fits_after(last)) => 40,
        _ => 10 * suits(last.output).min(3),
    };
    let outcome = [-60, -25, 20, 34, 45][verdict as usize];
    let lost = 4 * (talk.row.len() - after) as i32;
    outcome + handover + 4 * i32::from(can_follow) - lost - usefulness(*card, theirs)
}

/// How often a card can answer someone and leave them something to say.
fn usefulness(card: Card, theirs: [Symbols; 2]) -> i32 {
    let answers = |symbol: Symbols| {
        let said = Card::plain(symbol, symbol).face;
        i32::from(card.fits_after(said))
            * (1 + 2 * i32::from(card.after(said).output.meets(theirs[0].or(theirs[1]))))
    };
    answers(theirs[0]) + answers(theirs[1])
}

/// From 0 to 100: how well a deck can answer both of someone's symbols.
fn fluency(deck: &Deck, theirs: [Symbols; 2]) -> i32 {
    let answers = |symbol: Symbols| {
        let said = Card::plain(symbol, symbol).face;
        let quality = |card: &Card| {
            if card.after(said).output.meets(theirs[0].or(theirs[1])) { 45 } else { 15 }
        };
        100 - deck
            .iter()
            .filter(|card| card.fits_after(said))
            .fold(100, |lost, card| lost * (100 - quality(card)) / 100)
    };
    (3 * answers(theirs[0]) + 2 * answers(theirs[1])) / 5
}

fn deck_worth(deck: &Deck) -> i32 {
    CONTENT.world.characters.iter().map(|who| fluency(deck, who.symbols).pow(2)).sum()
}

fn errand_worth(
    aim: Aim,
    view: &JourneyView,
    people: &[Acquaintance],
    days_home: u8,
    action: &Action,
) -> i32 {
    const FLUENT: i32 = 60;
    let world = &CONTENT.world;
    let is_open = |road: &crate::conversation::content::Road| {
        road.opened_by
            .as_ref()
            .is_none_or(|id| people.iter().any(|who| who.id == id && who.bond > 0))
    };
    let wants_more = people.iter().filter(|who| who.bond > 0).count() < aim.friends;
    // A talk that will probably fail still teaches a card, if they have the patience for it.
    let is_wanted = |who: &Acquaintance| {
        let can_risk =
            who.patience > 1 || (who.patience == 1 && fluency(&view.deck, who.main) >= FLUENT);
        !who.talked
            && who.bond < aim.bond
            && can_risk
            && (who.bond > 0 || wants_more && view.trip < view.trips)
    };
    let from_home = world.days_from(0, is_open);
    match action {
        Action::Rest
            if view.fatigue >= 2
                && view.day + days_home + 1 < view.days
                && people.iter().any(is_wanted) =>
        {
            1000
        }
        Action::Talk { with } if people.iter().any(|who| who.id == with && is_wanted(who)) => 900,
        Action::Travel { to } => {
            let (Some(here), Some(next)) = (world.town(&view.town.id), world.town(to)) else {
                return 0;
            };
            let (leg, onward) =
                (world.days_from(here, is_open)[next].unwrap_or(0), world.days_from(next, is_open));
            let appeal = |who: &Acquaintance| {
                let town = world.town(who.town)?;
                let days = leg + onward[town]?;
                let is_in_time = view.day + days + 1 + from_home[town]? <= view.days;
                is_in_time.then(|| 500 - 20 * i32::from(days) + fluency(&view.deck, who.main) / 2)
            };
            let best = people.iter().filter(|who| is_wanted(who)).filter_map(appeal).max();
            best.unwrap_or(100 - i32::from(leg + from_home[next].unwrap_or(0)))
        }
        Action::EndTrip => 100,
        _ => -1,
    }
}
