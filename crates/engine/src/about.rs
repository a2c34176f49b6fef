use std::convert::identity;

use schemars::JsonSchema;
use serde_json::Value;

use crate::json::{read, to_value, write};
use crate::optional::{
    AtTable, Deadlines, DropIn, Questions, SavedProgress, SplitView, TakeBacks, Upgrade,
};
use crate::tile::{Guide, Tile};
use crate::view_writer::write_split;
use crate::{Game, Lifespan, News, Refusal, Schemas, Seat, Speech, Step, Time, Viewer, refusal};

const NO_QUESTIONS: Refusal = Refusal::new("bad_question.none", "This game takes no questions.");

/// Changes the state, or refuses to.
type Change<G, T> = fn(&mut G, T, &mut Step<<G as Game>::Event>) -> Result<(), Refusal>;

/// All that is fixed for a game: its names, and which [`optional`](crate::optional) traits it has.
pub struct About<G: Game> {
    /// Its name in routes, flags and storage.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Rises whenever a stored log would replay differently. The older rules stay in the catalog.
    pub rules_version: u32,
    pub(crate) partnerships: bool,
    pub(crate) seats_bots: bool,
    pub(crate) reveals_deal: bool,
    pub(crate) drop_in: bool,
    pub(crate) take_backs: bool,
    pub(crate) split_view: bool,
    pub(crate) schemas: fn() -> Schemas,
    pub(crate) tile: Option<Tile>,
    pub(crate) guide: fn() -> Option<Guide>,

    // The optional traits' functions, or what stands in for them. They are constants, so calling
    // one costs no more than calling it by name.
    pub(crate) deadline: fn(&G) -> Option<Time>,
    pub(crate) expire: fn(&mut G, &mut Step<G::Event>),
    pub(crate) is_thinking: fn(&G) -> bool,
    pub(crate) join: Change<G, Seat>,
    #[expect(clippy::type_complexity, reason = "an alias cannot leave the news's lifetime open")]
    pub(crate) hear: fn(&mut G, &News, &mut Step<G::Event>) -> Result<(), Refusal>,
    pub(crate) answer: fn(&G::View, &Value) -> Result<Value, Refusal>,
    pub(crate) write_public: fn(&mut Vec<u8>, &G),
    /// It is given what `write_public` wrote.
    pub(crate) write_view: fn(&mut Vec<u8>, &[u8], &G, Viewer),
    pub(crate) is_a_move: fn(&G::Action) -> bool,
    pub(crate) makes_final: fn(&G::Event) -> Option<Refusal>,
    pub(crate) taken_back: fn(&mut G, Seat, &mut Step<G::Event>),
    pub(crate) restore: fn(&mut G, Seat, &Value),
    pub(crate) progress: fn(&G, Seat) -> Option<Value>,
    pub(crate) upgrade_settings: fn(Value) -> Value,
    pub(crate) upgrade_progress: fn(Value) -> Value,
    pub(crate) lifespan: fn(&G::Settings) -> Lifespan,
    pub(crate) round: fn(&G) -> u32,
    pub(crate) ends_turn: fn(&G::Event) -> bool,
    pub(crate) ready: fn(&G) -> Option<G::Action>,
    pub(crate) speech: fn(&G) -> Speech,
    pub(crate) keeps_seats: fn(&G) -> bool,
    pub(crate) forget: fn(&mut G, Seat),
}

impl<G: Game> About<G> {
    /// A game that is its rules and nothing more.
    pub const fn new(id: &'static str, name: &'static str, rules_version: u32) -> Self {
        Self {
            id,
            name,
            rules_version,
            partnerships: false,
            seats_bots: true,
            reveals_deal: false,
            drop_in: false,
            take_backs: false,
            split_view: false,
            schemas: Schemas::of_anything,
            tile: None,
            guide: || None,
            deadline: |_| None,
            expire: |_, _| {},
            is_thinking: |_| false,
            join: |_, _, _| Err(Refusal::UNDER_WAY),
            hear: |_, _, _| Err(Refusal::UNDER_WAY),
            answer: |_, _| Err(NO_QUESTIONS),
            write_public: |_, _| {},
            write_view: |json, _, state, viewer| write(json, &state.view(viewer)),
            is_a_move: |_| false,
            makes_final: |_| None,
            taken_back: |_, _, _| {},
            restore: |_, _, _| {},
            progress: |_, _| None,
            upgrade_settings: identity,
            upgrade_progress: identity,
            lifespan: |_| Lifespan::default(),
            round: |_| 1,
            ends_turn: |_| false,
            ready: |_| None,
            speech: |_| Speech::Free,
            keeps_seats: |_| false,
            forget: |_, _| {},
        }
    }

    /// It can be played in partnerships.
    pub const fn with_partnerships(self) -> Self {
        Self { partnerships: true, ..self }
    }

    /// Its players may have its seed and log once it is over, which show every secret.
    pub const fn with_replays(self) -> Self {
        Self { reveals_deal: true, ..self }
    }

    /// No bot sits with people. Bots play it only in simulations.
    pub const fn for_people_only(self) -> Self {
        Self { seats_bots: false, ..self }
    }
}

impl<G> About<G>
where
    G: Game<Settings: JsonSchema, View: JsonSchema, Event: JsonSchema, Action: JsonSchema>,
{
    /// Programs can ask for the [`Schemas`] of its types.
    pub const fn with_schemas(self) -> Self {
        Self { schemas: Schemas::of::<G>, ..self }
    }
}

impl<G: Deadlines> About<G> {
    /// It has [`Deadlines`].
    pub const fn with_deadlines(self) -> Self {
        Self { deadline: G::deadline, expire: G::expire, is_thinking: G::is_thinking, ..self }
    }
}

impl<G: DropIn> About<G> {
    /// It has [`DropIn`].
    pub const fn with_drop_in(self) -> Self {
        Self { drop_in: true, join: G::join, hear: G::hear, ..self }
    }
}

impl<G: Questions> About<G> {
    /// It has [`Questions`].
    pub const fn with_questions(self) -> Self {
        Self { answer: answer_in_json::<G>, ..self }
    }
}

impl<G: SplitView> About<G> {
    /// It has [`SplitView`].
    pub const fn with_split_view(self) -> Self {
        Self {
            split_view: true,
            write_public: |json, state| write(json, &state.public()),
            write_view: write_split::<G>,
            ..self
        }
    }
}

impl<G: TakeBacks> About<G> {
    /// It has [`TakeBacks`].
    pub const fn with_take_backs(self) -> Self {
        Self {
            take_backs: true,
            is_a_move: G::is_a_move,
            makes_final: G::makes_final,
            taken_back: G::taken_back,
            ..self
        }
    }
}

impl<G: SavedProgress> About<G> {
    /// It has [`SavedProgress`].
    pub const fn with_saved_progress(self) -> Self {
        Self { restore: G::restore, progress: G::progress, ..self }
    }
}

impl<G: Upgrade> About<G> {
    /// It has [`Upgrade`].
    pub const fn with_upgrade(self) -> Self {
        Self {
            upgrade_settings: G::upgrade_settings,
            upgrade_progress: G::upgrade_progress,
            ..self
        }
    }
}

impl<G: AtTable> About<G> {
    /// It has [`AtTable`].
    pub const fn at_table(self) -> Self {
        Self {
            lifespan: G::lifespan,
            round: G::round,
            ends_turn: G::ends_turn,
            ready: G::ready,
            speech: G::speech,
            keeps_seats: G::keeps_seats,
            forget: G::forget,
            ..self
        }
    }
}

fn answer_in_json<G: Questions>(view: &G::View, question: &Value) -> Result<Value, Refusal> {
    let question = read(question).map_err(|cause| {
        refusal!("bad_question", "That is not a question here: {cause}.", cause)
    })?;
    Ok(to_value(&G::answer(view, &question)))
}
