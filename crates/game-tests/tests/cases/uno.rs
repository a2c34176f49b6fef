use std::time::Duration;

use parlor_engine::{Entry, Game, Match, Move, Partnership, Seat, Seed, Setup, Time, Viewer};
use parlor_games::uno::{Action, Card, Color, Face, Play, Position, Side, Uno, View};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{expect, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    game: String,
    preset: String,
    #[serde(default)]
    options: Map<String, Value>,
    #[serde(default)]
    partnerships: Vec<Vec<usize>>,
    side: Option<Side>,
    top: String,
    colour: Option<Color>,
    pending: Option<Pending>,
    /// With `card`, a question of legality.
    hand: Option<Vec<String>>,
    card: Option<String>,
    hands: Option<Vec<Vec<String>>>,
    draw_pile: Option<Vec<String>>,
    #[serde(default)]
    under_top: Vec<String>,
    #[serde(default)]
    actions: Vec<Deed>,
    expect: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pending {
    kind: String,
    amount: u8,
    colour: Option<Color>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Deed {
    seat: u8,
    r#do: String,
    card: Option<String>,
    colour: Option<Color>,
    target: Option<Seat>,
    uno: bool,
    ms: u64,
}

pub fn judge(case: Value) -> Result<(), String> {
    let case: Case = read(case)?;
    match case.game.as_str() {
        "uno" => judge_as::<false>(&case),
        "uno-flip" => judge_as::<true>(&case),
        other => Err(format!("unknown game {other}")),
    }
}

fn judge_as<const TWO_SIDED: bool>(case: &Case) -> Result<(), String> {
    let mut table = Table::<TWO_SIDED>::of(case)?;
    let mut facts = Map::new();
    if let Some(card) = &case.card {
        let colour = card.starts_with("wild").then(|| table.view(0).public.side.colors()[0]);
        let play = Deed {
            r#do: "play".into(),
            card: Some(card.clone()),
            colour,
            target: Some(Seat(1)),
            ..Deed::default()
        };
        facts.insert("legal".into(), table.carry_out(&play)?.into());
    }
    let mut refused = Vec::new();
    for (index, deed) in case.actions.iter().enumerate() {
        if !table.carry_out(deed)? {
            refused.push(index);
        }
    }
    facts.insert("refused".into(), refused.into());
    facts.extend(table.facts());

    case.expect.iter().try_for_each(|(key, wanted)| {
        let mut got = facts.get(key).ok_or(format!("unknown field `{key}`"))?.clone();
        // A hunt's colour is the active one, which a case need not repeat.
        if let (Some(pending), None) = (got.as_object_mut(), wanted.get("colour")) {
            pending.remove("colour");
        }
        expect(key, Some(wanted.to_string()), got.to_string())
    })
}

struct Table<const TWO_SIDED: bool> {
    game: Match<Uno<TWO_SIDED>>,
    now: Time,
    plays: u32,
}

impl<const TWO_SIDED: bool> Table<TWO_SIDED> {
    fn of(case: &Case) -> Result<Self, String> {
        let cards = |names: &[String]| {
            names.iter().map(|name| name.parse()).collect::<Result<Vec<Card>, _>>()
        };
        let bystander = vec![case.top.clone(); 3];
        let alone = case.hand.clone().map(|hand| vec![hand, bystander.clone(), bystander]);
        let hands = case.hands.clone().or(alone).ok_or("the case has no hands")?;
        let pending = case.pending.as_ref();
        let position = Position {
            side: case.side.unwrap_or_default(),
            hands: hands.iter().map(|hand| cards(hand)).collect::<Result<_, _>>()?,
            discards: cards(&[&case.under_top[..], std::slice::from_ref(&case.top)].concat())?,
            deck: case.draw_pile.as_deref().map(cards).transpose()?,
            color: case.colour.or(pending.and_then(|pending| pending.colour)),
            penalty: pending
                .map(|pending| pending.kind.parse().map(|kind| (kind, pending.amount)))
                .transpose()?,
        };

        let mut settings = case.options.clone();
        settings.insert("preset".into(), case.preset.clone().into());
        let mut setup = Setup::new(read(settings.into())?, hands.len(), Seed::numbered(0, 0));
        for (team, seats) in (0..).zip(&case.partnerships) {
            seats.iter().for_each(|&seat| setup.partnerships[seat] = Some(Partnership(team)));
        }
        let mut game = Match::<Uno<TWO_SIDED>>::start(&setup).map_err(|no| no.to_string())?;
        game.state_mut().arrange(&position);
        Ok(Self { game, now: Time::ZERO, plays: 0 })
    }

    fn view(&self, seat: u8) -> View {
        self.game.state().view(Viewer::Player(Seat(seat)))
    }

    fn turn(&self) -> Option<Seat> {
        self.game.state().awaiting().sole()
    }

    /// Returns whether the deed was accepted.
    fn carry_out(&mut self, deed: &Deed) -> Result<bool, String> {
        let seat = Seat(deed.seat);
        let made = match deed.r#do.as_str() {
            "wait" => {
                self.now = self.now + Duration::from_millis(deed.ms);
                return Ok(true);
            }
            "leave" => Move::Leave { seat },
            "play" => Move::Act { seat, action: Action::Play(self.play(deed)?) },
            other => {
                Move::Act { seat, action: read(json!({"type": other, "color": deed.colour}))? }
            }
        };
        let accepted = self.game.apply(&Entry { at: self.now, made }).is_ok();
        self.plays += u32::from(accepted && deed.r#do == "play");
        Ok(accepted)
    }

    /// Cases name a card by its front. Of twins, the one just drawn is meant.
    fn play(&self, deed: &Deed) -> Result<Play, String> {
        let front: Face = deed.card.as_deref().ok_or("a play needs a card")?.parse()?;
        let view = self.view(deed.seat);
        let twins =
            view.private.hand.iter().filter(|(_, face)| *face == front).map(|(handle, _)| *handle);
        let nobodys = read(json!(u32::MAX))?;
        Ok(Play {
            card: twins.max_by_key(|&handle| Some(handle) == view.private.drawn).unwrap_or(nobodys),
            color: deed.colour,
            target: deed.target,
            uno: deed.uno,
            jump: (self.turn() != Some(Seat(deed.seat))).then_some(self.plays),
        })
    }

    /// Everything that a case may expect, under its key.
    fn facts(&self) -> Map<String, Value> {
        let view = self.view(self.turn().map_or(0, |seat| seat.0));
        let result = view.public.result.as_ref();
        let outcome = self.game.state().outcome();
        let facts = json!({
            "turn": self.turn(),
            "direction": if view.public.clockwise { 1 } else { -1 },
            "side": view.public.side,
            "top": view.public.top,
            "colour": view.public.color,
            "pending": view.public.penalty.map(|p| json!({"kind": p.kind, "amount": p.amount, "colour": view.public.color})),
            "hand_sizes": view.public.cards,
            "draw_size": view.public.piles.0,
            "discard_size": view.public.piles.1,
            "drawn": view.private.hand.iter().find(|(handle, _)| Some(*handle) == view.private.drawn).map(|(_, face)| face),
            "winners": outcome.map(|outcome| outcome.winners).or(result.map(|result| result.winners)).unwrap_or_default(),
            "points": result.and_then(|result| Some(result.lines[result.winners.iter().next()?.index()].scored)),
        });
        facts.as_object().cloned().unwrap_or_default()
    }
}
