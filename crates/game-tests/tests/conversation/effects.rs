//! Each effect, with its edge cases.

use parlor_games::conversation::Role::{Partner, Player};
use parlor_games::conversation::talk::npc;
use parlor_games::conversation::{Action, Event};

use crate::table::{Pair, cards, stream, written};

const ACCOMMODATE: &str = "?>?:accommodate";

#[test]
fn accommodate_mirrors_keeps_its_face_as_anchor_and_returns_as_printed() {
    let mut pair = Pair::new("C>T", &[3, 3], &format!("T>D {ACCOMMODATE} S>S"), "D>CS T>T");
    assert_eq!(pair.play(&format!("T>D D>CS {ACCOMMODATE}")).row(), "CS>D");
    pair.play("T>T");
    assert!(pair.deck(Player).starts_with(ACCOMMODATE));
    assert_eq!(Pair::new("C>C", &[3], ACCOMMODATE, "").play(ACCOMMODATE).row(), "C>C C>C!");
}

#[test]
fn accommodate_and_elaborate_fit_anything_but_an_empty_output() {
    assert_eq!(
        Pair::new("C>ST", &[3], "?>D:elaborate", "").play("?>D:elaborate").row(),
        "C>TS TS>D"
    );
    for (card, anchor) in [(ACCOMMODATE, "_>_"), ("?>D:elaborate", "_>D")] {
        let mut pair = Pair::new("_>_", &[3], card, "");
        assert_eq!((pair.play(card).row(), pair.counters()), (anchor.into(), (0, 1)));
    }
}

#[test]
fn clarify_goes_only_in_a_valid_gap_and_makes_accords_on_both_sides() {
    let mut pair = Pair::new("C>C", &[5], "C>CT C>C:clarify C>C", "T>D");
    pair.play("C>CT T>D");
    for bad in ["C>C:clarify@0", "C>C:clarify@2", "C>C:clarify@3", "C>C:clarify@99", "C>C@1"] {
        assert_eq!(pair.try_play(bad), Err("bad_gap"), "{bad}");
    }
    assert_eq!(pair.play("C>C:clarify@1").row(), "C>C C>C! C>CT! T>D");
}

#[test]
fn a_clarify_that_completes_a_sequence_is_the_anchor_and_cards_return_in_row_order() {
    let mut pair = Pair::new("C>T", &[3, 3], "T>D T>T:clarify", "D>S");
    assert_eq!((pair.play("T>D D>S T>T:clarify@1").row(), pair.counters()), ("T>T".into(), (1, 0)));
    assert_eq!([pair.deck(Player), pair.deck(Partner)], ["T>D W>W", "D>S W>W W>W"]);
}

#[test]
fn backtrack_returns_the_cards_after_the_rightmost_that_links() {
    let opened = |card: &str| {
        let mut pair = Pair::new("C>T", &[6], &format!("T>D {card}"), "D>D");
        pair.play("T>D D>D").play(card);
        (pair.row(), pair.counters().1, pair.deck(Partner))
    };
    assert_eq!(opened("T>S:backtrack"), ("C>T T>S".into(), 0, "D>D W>W W>W".into()));
    assert_eq!(opened("D>S:backtrack"), ("C>T T>D D>D D>S".into(), 0, "W>W W>W".into()));
    assert_eq!(opened("C>S:backtrack"), ("C>S".into(), 1, "D>D W>W W>W".into()));
}

#[test]
fn cards_that_backtrack_removes_lose_their_accords() {
    let mut pair = Pair::new("C>T", &[6], "T>D D>D T>S:backtrack", "D>D D>D C>C");
    assert_eq!(pair.play("T>D D>D D>D D>D T>S:backtrack C>C").counters(), (0, 1));
}

#[test]
fn chatter_chains_and_holds_through_a_mismatch_and_a_new_sequence() {
    let mut pair = Pair::new("C>C", &[3, 3], "C>T:chatter T>D:chatter D>S:chatter C>C:chatter", "");
    for (card, counters) in [("C>T", (0, 0)), ("T>D", (0, 0)), ("D>S", (1, 0)), ("C>C", (1, 1))] {
        assert_eq!(
            (pair.play(&format!("{card}:chatter")).turn(), pair.counters()),
            (Player, counters)
        );
    }
}

#[test]
fn observe_shows_the_cards_held_now_until_they_leave_and_even_on_a_mismatch() {
    let mut pair = Pair::new("C>C", &[6], "T>T:observe", "T>D C>C D>D S>S T>C C>S");
    assert_eq!(written(pair.play("T>T:observe").view(Player).known), "T>D C>C D>D S>S T>C");
    assert_eq!(written(pair.play("T>D").view(Player).known), "C>C D>D S>S T>C");
    let flags: Vec<bool> = pair.view(Partner).hand.iter().map(|held| held.known).collect();
    assert_eq!(flags, [true, true, true, true, false]);
    assert!(pair.view(Partner).known.is_empty() && pair.talk.view(None).known.is_empty());
}

#[test]
fn reconsider_returns_left_to_right_so_a_short_deck_brings_the_same_cards_back() {
    let mut pair = Pair::new("C>C", &[6], "C>T T>T C>C:reconsider D>D S>S C>D C>S C>W", "");
    pair.play("C>C:reconsider");
    assert_eq!([pair.hand(Player), pair.deck(Player)], ["C>D C>S C>W C>T T>T", "S>S D>D"]);
}

#[test]
fn prepare_waits_for_a_pick_from_the_sorted_deck_and_takes_the_topmost_twin() {
    let mut pair = Pair::new("C>C", &[6], "T>T:prepare W>W W>W W>W W>W T>D C>C S>S C>C D>D", "");
    assert_eq!(pair.act(Action::Pick { card: cards("C>C")[0] }), Err("not_now"));
    pair.play("T>T:prepare");
    assert_eq!(written(pair.view(Player).choices.unwrap()), "C>C C>C D>D S>S T>D");
    assert_eq!((pair.view(Partner).choices, pair.turn(), pair.counters()), (None, Player, (0, 0)));
    assert_eq!(pair.try_play("W>W"), Err("pick_first"));
    assert_eq!(pair.act(Action::Pick { card: cards("W>W")[0] }), Err("not_in_deck"));

    pair.act(Action::Pick { card: cards("C>C")[0] }).unwrap();
    assert_eq!(
        (pair.deck(Player), pair.turn(), pair.counters()),
        ("D>D C>C S>S T>D".into(), Partner, (0, 1))
    );
}

#[test]
fn prepare_with_an_empty_deck_does_nothing_and_short_hands_are_topped_up_later() {
    let chatter = "C>T:chatter T>D:chatter D>S:chatter";
    let mut pair = Pair::new("C>C", &[5, 5], &format!("{chatter} S>W:prepare"), "");
    pair.play(chatter).play("S>W:prepare");
    assert_eq!((pair.turn(), pair.view(Player).hands, &pair.rng), (Partner, [4, 5], &stream()));
    assert_eq!(pair.play("W>W").hand(Player), "W>W W>W W>W W>W C>T:chatter");
}

#[test]
fn an_npc_prepares_the_first_card_of_a_shuffled_copy_that_brings_a_new_symbol() {
    let (hand, mut copy) = (cards("C>T T>C"), cards("C>C T>T D>C C>S T>C C>T"));
    let deck = copy.clone();
    stream().shuffle(&mut copy);
    let fresh = *copy.iter().find(|card| cards("D>C C>S").contains(card)).unwrap();
    assert_eq!(npc::prepare(&hand, &deck, &mut stream()), fresh);
    assert_eq!(npc::prepare(&cards("*>*"), &deck, &mut stream()), copy[0]);
}

#[test]
fn listen_fetches_the_topmost_fit_only_for_a_hand_that_has_none() {
    let heard = |partner: &str| {
        let mut pair = Pair::new("C>C", &[6], "C>D:listen", partner);
        pair.play("C>D:listen");
        [pair.hand(Partner), pair.deck(Partner)]
    };
    assert_eq!(heard("C>C T>T T>T T>T T>T S>S D>C D>T"), ["T>T T>T T>T T>T D>C", "C>C D>T S>S"]);
    assert_eq!(
        heard("C>C T>T T>T T>T ?>T:elaborate S>S D>C D>T"),
        ["C>C T>T T>T T>T ?>T:elaborate", "D>T D>C S>S"]
    );
    assert_eq!(heard("C>C T>T T>T T>T T>T S>S S>C S>T"), ["C>C T>T T>T T>T T>T", "S>T S>C S>S"]);
}

#[test]
fn listen_goes_by_the_row_as_it_stands_after_a_collapse() {
    let mut pair = Pair::new("C>C", &[6], "C>C:chatter T>D:listen", "D>D D>D D>D D>D D>D D>T C>S");
    assert_eq!(pair.play("C>C:chatter T>D:listen").hand(Partner), "D>D D>D D>D D>D C>S");
}

#[test]
fn the_chatter_fallback_draws_once_from_the_generator() {
    let mut pair = Pair::new("C>C", &[6], "C>C C>T C>D C>S C>W", "");
    let (hand, mut expected) = (pair.view(Player).hand, stream());
    pair.act(Action::PlayAny).unwrap();
    assert_eq!(
        (pair.talk.view(None).row[1].card, &pair.rng),
        (hand[expected.below(5)].card, &expected)
    );
}

#[test]
fn listen_tells_the_other_side_what_it_took_or_that_nothing_fits() {
    let told = |partner: &str| {
        let mut pair = Pair::new("C>C", &[6], "C>D:listen", partner);
        let play = Action::Play { card: 0, gap: None };
        pair.talk.act(Player, &play, &mut pair.rng).unwrap().pop().unwrap()
    };
    let (card, returned) = (cards("D>C")[0], cards("C>C")[0]);
    assert_eq!(
        told("C>C T>T T>T T>T T>T S>S D>C"),
        (Some(Partner), Event::Helped { card, returned })
    );
    assert_eq!(told("C>C T>T T>T T>T T>T S>S S>C"), (Some(Partner), Event::Unhelped));
}

#[test]
fn fatigue_is_forecast_as_the_two_discordances_that_it_brings() {
    let mut pair = Pair::new("C>C", &[6], "_>_ T>T C>T", "*>* ?>?:accommodate C>C:backtrack");
    let forecasts: Vec<_> = pair.view(Player).hand.iter().map(|held| held.discordances).collect();
    assert_eq!(forecasts[..3], [2, 1, 0]);
    pair.play("_>_");
    assert!(pair.view(Partner).hand.iter().all(|held| held.discordances > 0));
    assert_eq!(pair.play("*>*").counters(), (0, 2));
}
