//! A game whose rules change while its matches, house rules and progress are stored.

use std::ops::RangeInclusive;

use parlor_engine::conformance::Audit;
use parlor_engine::optional::{SavedProgress, Upgrade};
use parlor_engine::*;
use serde_json::{Value, json};

use crate::rig::*;

/// Two players count up to a target together. Version 2 counts in twos, takes a third player, has no
/// replays, and writes both its settings and its progress in another way.
#[derive(Clone, Debug, PartialEq)]
struct Count<const VERSION: u32> {
    seats: SeatSet,
    count: u64,
    target: u64,
    matches_before: u64,
}

impl<const VERSION: u32> Count<VERSION> {
    const SETTING: &str = if VERSION == 1 { "target" } else { "goal" };
}

impl<const VERSION: u32> Game for Count<VERSION> {
    const ABOUT: About<Self> = {
        let about = About::new("count", "Count", VERSION).with_saved_progress();
        if VERSION == 1 { about.with_replays() } else { about.with_upgrade() }
    };

    type Settings = Value;
    type Action = ();
    type Event = ();
    type View = [u64; 3];

    fn players(_: &Value) -> RangeInclusive<usize> {
        2..=VERSION as usize + 1
    }

    fn set_up(settings: &Value, lineup: Lineup, _: &mut Step<()>) -> Self {
        let target = settings[Self::SETTING].as_u64().unwrap();
        Self { seats: lineup.seats(), count: 0, target, matches_before: 0 }
    }

    fn act(&mut self, _: Seat, (): &(), _: &mut Step<()>) -> Result<(), Refusal> {
        self.count += u64::from(VERSION);
        Ok(())
    }

    fn offer(&self, _: Seat, actions: &mut Vec<()>) {
        actions.push(());
    }

    fn view(&self, _: Viewer) -> [u64; 3] {
        [self.count, self.target, self.matches_before]
    }

    fn awaiting(&self) -> SeatSet {
        SeatSet::only(Seat(0)).filter(|_| self.count < self.target)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.awaiting().is_empty().then(|| Outcome::ranked(self.seats.len(), self.seats, |_| ()))
    }

    fn leave(&mut self, _: Seat, _: &mut Step<()>) -> Result<(), Refusal> {
        Ok(())
    }
}

impl<const VERSION: u32> SavedProgress for Count<VERSION> {
    fn restore(&mut self, _: Seat, progress: &Value) {
        let matches = if VERSION == 1 { progress } else { &progress["matches"] };
        self.matches_before = matches.as_u64().unwrap();
    }

    fn progress(&self, _: Seat) -> Option<Value> {
        let matches = self.matches_before + 1;
        Some(if VERSION == 1 { json!(matches) } else { json!({"matches": matches}) })
    }
}

impl<const VERSION: u32> Upgrade for Count<VERSION> {
    fn upgrade_settings(earlier: Value) -> Value {
        json!({"goal": earlier["target"]})
    }

    fn upgrade_progress(earlier: Value) -> Value {
        json!({"matches": earlier})
    }
}

impl<const VERSION: u32> Audit for Count<VERSION> {
    const HAS_SECRETS: bool = false;

    fn presets(_: &mut Rng) -> Vec<Value> {
        vec![json!({Self::SETTING: 3})]
    }

    fn audit(&self) -> Result<(), String> {
        Ok(())
    }

    fn redeal(&mut self, _: Viewer, _: &mut Rng) {}

    fn is_discreet(&self, (): &()) -> bool {
        true
    }
}

fn terms(tab: &Tab) -> Value {
    json!([tab.table["rules_version"], tab.table["max_players"], tab.table["settings"]])
}

#[tokio::test]
async fn a_match_keeps_its_rules_and_the_next_gets_upgraded_settings_and_progress() {
    let (first, second) = (Listing::<Count<1>>::of(), Listing::<Count<2>>::of());
    let parlor = Parlor::start(Catalog::new([first.clone()]), options()).await;
    let lobby = parlor.lobby("count", json!({"target": 5}), 2).await;
    let mut table = parlor.lobby("count", json!({"target": 3}), 2).await;
    table.start().await;
    table.act(0, Value::Null).await.unwrap();

    let parlor = parlor.restart_with(Catalog::new([second, first]), options()).await;
    let waiting = parlor.open(&lobby.people[0], &lobby.code).await;
    assert_eq!(terms(&waiting), json!([2, 3, {"goal": 5}]));

    table.tabs = vec![parlor.open(&table.people[0], &table.code).await];
    assert_eq!(terms(&table.tabs[0]), json!([1, 2, {"target": 3}]));
    table.act(0, Value::Null).await.unwrap();
    assert_eq!(*table.tabs[0].game(), json!([2, 3, 0]));
    table.act(0, Value::Null).await.unwrap();
    assert_eq!(terms(&table.tabs[0]), json!([1, 3, {"goal": 3}]));

    table.tabs.push(parlor.open(&table.people[1], &table.code).await);
    for matches_before in [1, 2] {
        table.start().await;
        assert_eq!(terms(&table.tabs[0]), json!([2, 3, {"goal": 3}]));
        table.play_to_the_end().await;
        assert_eq!(*table.tabs[0].game(), json!([4, 3, matches_before]));
    }

    let history = parlor.get(&table.people[0], "/api/matches").await.1["matches"].take();
    let kinds = history
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["rules_version"], one["replayable"]]));
    assert_eq!(kinds.collect::<Value>(), json!([[2, false], [2, false], [1, true]]));
    let path = format!("/api/matches/{}", history[2]["id"].as_str().unwrap());
    assert_eq!(parlor.get(&table.people[0], &path).await.1["moments"][3]["view"], json!([3, 3, 0]));
}
