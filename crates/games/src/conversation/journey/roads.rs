//! A trip: days, roads, inns and what happens on the way.

use parlor_engine::Refusal;

use super::{HOME, Journey, Partner, Scene};
use crate::conversation::content::{CONTENT, Road};
use crate::conversation::{Action, Event, Step, refusals};

const ROAD_EVENT_ONE_IN: usize = 3;
/// How much Fatigue an inn or the goat removes.
const REFRESHMENT: u8 = 2;

impl Journey {
    pub(super) fn travel(&mut self, to: &str, step: &mut Step) -> Result<(), Refusal> {
        let (town, days) = self.check_travel(to)?;
        self.pass_days(days, step);
        self.town = town;
        if self.rng.below(ROAD_EVENT_ONE_IN) == 0 {
            self.scene = match self.rng.below(2) {
                0 => Scene::Goat,
                _ => Scene::QuietMile(self.rng.below(self.deck.len())),
            };
        }
        Ok(())
    }

    pub(super) fn visit(&mut self, id: &str, step: &mut Step) -> Result<(), Refusal> {
        let index = self.check_visit(id)?;
        self.pass_days(1, step);
        self.standings[index].talked_this_trip = true;
        self.open(Partner::Character { index, chapter: self.standings[index].bond.into() }, step);
        Ok(())
    }

    pub(super) fn rest(&mut self, step: &mut Step) -> Result<(), Refusal> {
        self.check_rest()?;
        self.pass_days(1, step);
        self.rested.insert(self.town);
        self.refresh(step);
        Ok(())
    }

    pub(super) fn end_trip(&mut self, step: &mut Step) -> Result<(), Refusal> {
        refusals::NOT_HOME.unless(self.town == HOME)?;
        self.fatigue = 0;
        self.open(Partner::Neighbour, step);
        Ok(())
    }

    pub(super) fn start_trip(&mut self) {
        (self.trip, self.day) = (self.trip + 1, 0);
        self.rested.clear();
        self.standings.iter_mut().for_each(|standing| standing.talked_this_trip = false);
    }

    pub(super) fn refresh(&mut self, step: &mut Step) {
        let fatigue = self.fatigue.min(REFRESHMENT);
        self.fatigue -= fatigue;
        step.announce(Event::Refreshed { fatigue });
    }

    pub(super) fn offer_on_the_map(&self, actions: &mut Vec<Action>) {
        let world = &CONTENT.world;
        let people = world.characters.iter().filter(|who| self.check_visit(&who.id).is_ok());
        actions.extend(people.map(|who| Action::Talk { with: who.id.clone() }));
        actions.extend(self.check_rest().is_ok().then_some(Action::Rest));
        let towns = world.towns.iter().filter(|town| self.check_travel(&town.id).is_ok());
        actions.extend(towns.map(|town| Action::Travel { to: town.id.clone() }));
        actions.extend((self.town == HOME).then_some(Action::EndTrip));
        actions.extend(self.may_take_hard_road().then_some(Action::TakeHardRoad));
    }

    pub(super) fn is_open(&self, road: &Road) -> bool {
        let opener = road.opened_by.as_ref().and_then(|id| CONTENT.world.character(id));
        opener.is_none_or(|index| self.standings[index].bond > 0)
    }

    /// The fewest days from each town to home.
    pub(super) fn days_home(&self) -> Vec<u8> {
        CONTENT.world.days_from(HOME, |road| self.is_open(road)).into_iter().flatten().collect()
    }

    /// Nobody is ever stranded: after `days` more, `town` must still be within reach of home.
    pub(super) fn check_way_home(&self, town: usize, days: u8) -> Result<(), Refusal> {
        refusals::STRANDED.when(self.day + days + self.days_home()[town] > CONTENT.world.days)
    }

    fn check_travel(&self, to: &str) -> Result<(usize, u8), Refusal> {
        let world = &CONTENT.world;
        let here = world.towns[self.town].id.as_str();
        let joins = |road: &&Road| road.between == [here, to] || road.between == [to, here];
        let road = world.roads.iter().filter(joins).find(|road| self.is_open(road));
        let (road, town) = road.zip(world.town(to)).ok_or(refusals::NO_ROAD)?;
        self.check_way_home(town, road.days).map(|()| (town, road.days))
    }

    pub(super) fn check_visit(&self, id: &str) -> Result<usize, Refusal> {
        let world = &CONTENT.world;
        let is_here = |&index: &usize| world.characters[index].town == world.towns[self.town].id;
        let index = world.character(id).filter(is_here).ok_or(refusals::NOT_HERE)?;
        refusals::ESTRANGED.when(self.is_estranged(index))?;
        refusals::ALREADY_TALKED.when(self.standings[index].talked_this_trip)?;
        self.check_way_home(self.town, 1).map(|()| index)
    }

    pub(super) fn check_rest(&self) -> Result<(), Refusal> {
        refusals::NO_INN.unless(CONTENT.world.towns[self.town].inn)?;
        refusals::ALREADY_RESTED.when(self.rested.contains(&self.town))?;
        refusals::NOT_TIRED.when(self.fatigue == 0)?;
        self.check_way_home(self.town, 1)
    }

    fn pass_days(&mut self, days: u8, step: &mut Step) {
        let passed = self.day + 1..=self.day + days;
        let fatigue =
            CONTENT.world.fatigue_days.iter().filter(|day| passed.contains(day)).count() as u8;
        self.day += days;
        self.fatigue += fatigue;
        step.announce(Event::DaysPassed { days, fatigue });
    }
}
