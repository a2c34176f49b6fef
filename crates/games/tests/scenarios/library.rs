use std::collections::BTreeSet;

use parlor_games::scenarios::format::{Setting, Work};
use parlor_games::scenarios::{LIBRARY, pack};

fn works() -> Vec<Work> {
    let packs = LIBRARY.iter().map(|(name, text)| pack::read(name, text.as_bytes()));
    packs
        .inspect(|contents| assert_eq!(contents.faults, []))
        .flat_map(|contents| contents.works)
        .collect()
}

#[test]
fn the_library_is_sound_and_has_enough_for_every_setting() {
    let works = works();
    assert_eq!(works.iter().map(Work::id).collect::<BTreeSet<_>>().len(), works.len());
    let scenarios: Vec<_> = works
        .iter()
        .filter_map(|work| if let Work::Scenario(one) = work { Some(one) } else { None })
        .collect();
    let stories = works.iter().filter(|work| matches!(work, Work::Story(_))).count();
    assert!(scenarios.len() >= 40 && stories >= 3 && works.len() > scenarios.len() + stories);
    for setting in
        [Setting::Work, Setting::Volunteering, Setting::Study, Setting::Friends, Setting::Family]
    {
        assert!(
            scenarios.iter().filter(|scenario| scenario.settings.contains(&setting)).count() >= 6,
            "{setting:?}"
        );
    }
}
