use std::collections::BTreeMap;

use parlor_engine::optional::SavedProgress;
use parlor_engine::{Entry, Game, Move, Seat, Seed, Time};
use parlor_games::conversation::Action;
use parlor_games::conversation::content::Ending;
use parlor_games::conversation::journey::travellers::{
    Traveller, aiming_for, careless, journey, thoughtful,
};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::table::{Table, Verdict};

impl Table {
    /// A Journey that has had its tutorial and first swap.
    fn setting_out(seed: u64) -> Self {
        let mut table = Self::new("journey", seed);
        table.finish_talk(true);
        table
    }

    fn scene(&self) -> Value {
        self.view(0)["scene"].clone()
    }

    fn does(&mut self, kind: &str) -> Verdict {
        self.act(0, json!({"type": kind}))
    }

    fn talk(&mut self, with: &str) -> Verdict {
        self.act(0, json!({"type": "talk", "with": with}))
    }

    /// Plays the conversation out or walks away, and makes any swap. Returns whether it succeeded.
    fn finish_talk(&mut self, tries: bool) -> bool {
        while self.scene()["talk"]["success"].is_null() {
            if tries { self.play_well() } else { self.does("walk_away").unwrap() }
        }
        let success = self.scene()["talk"]["success"] == true;
        self.does("continue").unwrap();
        if self.scene()["kind"] == "swap" {
            self.act(0, json!({"type": "swap", "take": 0, "replace": 0})).unwrap();
        }
        success
    }

    /// Follows roads, and declines whatever happens on them.
    fn walk(&mut self, towns: &str) -> Verdict {
        for town in towns.split_whitespace() {
            self.act(0, json!({"type": "travel", "to": town}))?;
            if self.scene()["kind"] != "map" {
                self.does("continue")?;
            }
        }
        Ok(())
    }

    fn clock(&self) -> Value {
        json!([self.view(0)["day"], self.view(0)["fatigue"]])
    }
}

#[test]
fn fatigue_comes_with_the_days_and_an_inn_takes_two_once_a_trip() {
    let mut table = Table::setting_out(0);
    table.walk("quillmarket").unwrap();
    assert_eq!((table.does("rest"), table.does("end_trip")), (Err("no_inn"), Err("not_home")));
    table.walk("kiln-cross").unwrap();
    assert_eq!(table.does("rest"), Err("not_tired"));
    table.walk("gantry kiln-cross").unwrap();
    assert_eq!(table.clock(), json!([10, 1]));
    table.walk("wrenhollow").unwrap();
    table.talk("bruna").unwrap();
    table.finish_talk(false);
    assert_eq!(table.clock(), json!([14, 2]));
    table.walk("tallow-ford wrenhollow sedge-landing").unwrap();
    table.does("rest").unwrap();
    assert_eq!((table.clock(), table.does("rest")), (json!([21, 1]), Err("already_rested")));

    table.talk("hob").unwrap();
    let talk = &table.scene()["talk"];
    assert_eq!((&talk["hands"][0], &talk["decks"][0]), (&json!(5), &json!(6)));
    table.does("walk_away").unwrap();
    table.does("continue").unwrap();
    assert_eq!(
        table.act(0, json!({"type": "swap", "take": 0, "replace": 10})),
        Err("not_ordinary")
    );
    assert_eq!(table.act(0, json!({"type": "swap", "take": 3, "replace": 0})), Err("not_offered"));
    assert_eq!(table.does("continue"), Err("not_now"));
}

#[test]
fn a_partner_holds_back_only_while_a_row_is_seen_to_end() {
    let pause_after = |card| {
        let mut game = Table::new("journey", 0).0;
        let made = Move::Act { seat: Seat(0), action: Action::Play { card, gap: None } };
        game.apply(&Entry { at: Time(100), made }).unwrap();
        game.deadline().unwrap().since(Time(100)).as_millis()
    };
    assert_eq!([pause_after(0), pause_after(1)], [0, 1900]);
}

#[test]
fn nobody_can_be_stranded() {
    let mut table = Table::setting_out(0);
    assert_eq!((table.walk("gantry"), table.walk("atlantis")), (Err("no_road"), Err("no_road")));
    table.walk(&"quillmarket tallow-ford ".repeat(6)).unwrap();
    table.walk("quillmarket").unwrap();
    assert_eq!((table.clock(), table.walk("kiln-cross")), (json!([26, 5]), Err("no_way_home")));
    for who in ["odalys", "fenwick"] {
        table.talk(who).unwrap();
        table.finish_talk(false);
    }
    assert_eq!(table.scene()["way_home"], json!(["quillmarket", "tallow-ford"]));
    table.walk("tallow-ford").unwrap();
    assert_eq!((table.clock(), table.walk("wrenhollow")), (json!([30, 6]), Err("no_way_home")));
    table.does("end_trip").unwrap();
    table.finish_talk(false);
    assert_eq!((table.clock(), &table.view(0)["trip"]), (json!([0, 0]), &json!(2)));
}

#[test]
fn one_talk_a_trip_and_failures_use_up_patience() {
    let mut table = Table::setting_out(0);
    for _ in 0..2 {
        table.walk("quillmarket").unwrap();
        assert_eq!(table.talk("bruna"), Err("not_here"));
        table.talk("fenwick").unwrap();
        table.finish_talk(false);
        assert!(matches!(table.talk("fenwick"), Err("already_talked" | "estranged")));
        table.walk("tallow-ford").unwrap();
        table.does("end_trip").unwrap();
        table.finish_talk(false);
    }
    table.walk("quillmarket").unwrap();
    assert_eq!(table.talk("fenwick"), Err("estranged"));
}

#[test]
fn a_first_success_opens_a_shortcut_and_a_failure_does_not() {
    let mut seen = [false; 2];
    for seed in 0..40 {
        let mut table = Table::setting_out(seed);
        table.walk("wrenhollow").unwrap();
        table.talk("ilse").unwrap();
        let success = table.finish_talk(true);
        assert_eq!(table.walk("kiln-cross sedge-landing").is_ok(), success);
        seen[usize::from(success)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_third_of_roads_bring_an_event_which_costs_no_days() {
    let mut kinds = BTreeMap::new();
    for seed in 0..300 {
        let mut table = Table::setting_out(seed);
        table.walk("quillmarket kiln-cross gantry").unwrap();
        table.act(0, json!({"type": "travel", "to": "farlight"})).unwrap();
        let (scene, deck) = (table.scene(), table.view(0)["deck"].clone());
        let mut fatigue = 1;
        if let Some(shown) = scene["shown"].as_u64().map(|shown| shown as usize) {
            assert_eq!(table.act(0, json!({"type": "copy", "replace": shown})), Err("same_card"));
            table.act(0, json!({"type": "copy", "replace": (shown + 1) % 10})).unwrap();
            assert_eq!(table.view(0)["deck"][(shown + 1) % 10], deck[shown]);
        } else if scene["kind"] == "goat" {
            table.talk("thimble").unwrap();
            fatigue -= u8::from(table.finish_talk(true));
            assert_eq!(table.view(0)["deck"], deck);
        }
        assert_eq!((table.clock(), &table.scene()["kind"]), (json!([11, fatigue]), &json!("map")));
        *kinds.entry(scene["kind"].to_string()).or_insert(0) += 1;
    }
    assert!(
        kinds
            .values()
            .zip([50, 200, 50])
            .all(|(count, usual)| (usual - 25..usual + 25).contains(count)),
        "{kinds:?}"
    );
}

fn endings(traveller: impl Traveller + Copy + Sync, is_hard: bool, count: u64) -> Vec<Ending> {
    let play = |index| journey(traveller, is_hard, Seed::numbered(0, index)).unwrap().0;
    (0..count).into_par_iter().map(play).collect()
}

#[test]
fn each_ending_of_the_hard_road_is_reached_by_playing_for_it() {
    for ending in Ending::ALL.into_iter().filter(|ending| *ending != Ending::FullFair) {
        let reached = endings(aiming_for(ending), true, 10);
        assert!(reached.iter().filter(|other| **other == ending).count() >= 9, "{ending:?}");
    }
    assert!(endings(aiming_for(Ending::FullFair), true, 80).contains(&Ending::FullFair));
}

#[test]
fn the_hard_road_is_taken_before_setting_out_and_leaves_less_patience() {
    let mut table = Table::setting_out(0);
    table.does("take_hard_road").unwrap();
    assert_eq!(table.view(0)["hard"], true);
    assert!(table.does("take_hard_road").is_err());
    table.walk("quillmarket").unwrap();
    table.talk("fenwick").unwrap();
    table.finish_talk(false);
    assert_eq!(table.talk("fenwick"), Err("estranged"));

    let mut table = Table::setting_out(0);
    table.walk("quillmarket").unwrap();
    assert!(table.does("take_hard_road").is_err());
}

#[test]
fn care_decides_the_ending_and_all_five_are_reached() {
    let (carelessly, thoughtfully) =
        (endings(careless, false, 200), endings(thoughtful, false, 200));
    let count =
        |endings: &[Ending], wanted| endings.iter().filter(|ending| **ending == wanted).count();
    assert!(count(&carelessly, Ending::LongTable) < 20);
    assert!(count(&thoughtfully, Ending::LongTable) > 130);
    assert!((1..30).contains(&count(&thoughtfully, Ending::FullFair)));
    assert!(
        Ending::ALL
            .iter()
            .all(|ending| carelessly.contains(ending) || thoughtfully.contains(ending))
    );
}

fn bringing(mode: &str, progress: Value) -> Table {
    let mut setup = Table::setup(mode, 0);
    setup.progress = vec![(Seat(0), progress)];
    Table(parlor_engine::Match::start(&setup).unwrap())
}

#[test]
fn beginning_again_keeps_the_finished_deck_for_co_op_and_the_ending_to_reread() {
    let mut first = Table::setting_out(0);
    while first.0.state().outcome().is_none() {
        first.does("end_trip").unwrap();
        first.finish_talk(true);
    }
    let (deck, tale) = (first.view(0)["deck"].clone(), first.scene()["tale"].clone());
    let kept = first.0.state().progress(Seat(0)).unwrap();
    let as_released = json!({"deck": kept["deck"], "endings": kept["endings"]});

    for kept in [kept, as_released] {
        let mut second = bringing("journey", kept);
        second.finish_talk(true);
        assert_eq!(second.scene()["endings"], json!([tale]));
        let choices =
            bringing("coop", second.0.state().progress(Seat(0)).unwrap()).view(0)["choices"].take();
        assert_eq!((&choices[1]["id"], &choices[1]["cards"]), (&json!("journey"), &deck));
        assert_eq!(choices[2]["cards"], second.view(0)["deck"]);
    }
}

#[test]
fn a_keepsake_that_cannot_be_read_is_carried_on_as_it_was() {
    let damaged = json!({"deck": ["C>T"], "endings": ["full_fair"]});
    let kept = bringing("journey", damaged.clone()).0.state().progress(Seat(0)).unwrap();
    assert_eq!(bringing("journey", kept).0.state().progress(Seat(0)).unwrap()["unread"], damaged);
}

#[test]
fn the_map_says_why_talk_and_rest_are_not_offered() {
    let mut table = Table::setting_out(0);
    table.walk("quillmarket kiln-cross").unwrap();
    assert_eq!(table.scene()["no_rest"]["code"], "not_tired");
    let local = |table: &Table| {
        let people = table.scene()["people"].as_array().unwrap().clone();
        people.into_iter().find(|who| who["town"] == "kiln-cross").unwrap()
    };
    assert_eq!(local(&table)["no_talk"], Value::Null);
    table.talk(local(&table)["id"].as_str().unwrap()).unwrap();
    table.finish_talk(true);
    assert!(local(&table)["no_talk"]["message"].is_string());
}
