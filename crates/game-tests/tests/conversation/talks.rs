//! The row, the turn and the queue.

use parlor_games::conversation::Role::{Partner, Player};
use parlor_games::conversation::content::CONTENT;
use parlor_games::conversation::talk::{Opening, Talk, npc};
use parlor_games::conversation::{Action, Card};

use crate::table::{Pair, cards, stream};

fn tutorial() -> Opening {
    let (world, neighbour) = (&CONTENT.world, &CONTENT.world.neighbour);
    Opening {
        decks: [world.starting_deck.to_vec(), neighbour.deck.to_vec()],
        anchor: neighbour.anchor,
        lengths: neighbour.lengths[0].clone(),
        discord_limit: neighbour.discord_limit,
        first: Player,
    }
}

#[test]
fn the_worked_example_replays_card_for_card() {
    let mut pair = Pair { talk: Talk::open(tutorial(), None), rng: stream() };
    assert_eq!(
        [pair.hand(Player), pair.hand(Partner)],
        ["C>C T>T C>T T>C C>C", "C>C T>T T>C C>T T>C"]
    );
    for (role, card, row, deck, counters) in [
        (Player, 0, "C>C C>C!", "T>T C>C T>C C>T", (0, 0)),
        (Partner, 0, "C>C C>C! C>C!", "C>T T>C C>C T>T", (0, 0)),
        (Player, 0, "C>C C>C! C>C", "T>T T>T C>C T>C", (0, 0)),
        (Partner, 2, "C>T", "C>C C>T T>C C>C", (1, 0)),
        (Player, 1, "C>T T>C", "C>C T>T T>T C>C", (1, 0)),
        (Partner, 3, "C>T T>C C>T", "C>C C>T T>C", (1, 0)),
        (Player, 2, "T>T", "T>C C>C T>T T>T", (2, 0)),
    ] {
        let play = Action::Play { card, gap: None };
        assert_eq!(pair.talk.to_move(), Some(role));
        assert!(role == Player || npc::respond(&pair.view(Partner), true) == play);
        pair.act(play).unwrap();
        assert_eq!(
            (pair.row(), pair.deck(role), pair.counters()),
            (row.into(), deck.into(), counters)
        );
    }
    assert_eq!((pair.talk.success(), pair.rng), (Some(true), stream()));
}

#[test]
fn in_the_tutorial_every_way_of_playing_cards_that_fit_succeeds_without_a_discordance() {
    let (mut open, mut finished) = (vec![Talk::open(tutorial(), None)], 0);
    while let Some(talk) = open.pop() {
        let view = talk.view(talk.to_move());
        assert_eq!(view.discordances, 0);
        let last = view.row.last().unwrap().card.face;
        let fitting = (0..view.hand.len()).filter(|&index| view.hand[index].card.fits_after(last));
        let moves: Vec<Action> = match talk.to_move() {
            Some(Player) => fitting.map(|card| Action::Play { card, gap: None }).collect(),
            Some(Partner) => vec![npc::respond(&view, true)],
            None => Vec::new(),
        };
        assert_eq!(moves.is_empty(), view.success == Some(true));
        finished += usize::from(moves.is_empty());
        for action in moves {
            open.push(talk.clone());
            open.last_mut().unwrap().act(view.turn.unwrap(), &action, &mut stream()).unwrap();
        }
    }
    assert!(finished > 10);
}

#[test]
fn the_players_deck_is_shuffled_first_and_then_the_partners() {
    let (opening, mut by_hand) = (tutorial(), stream());
    let mut decks = opening.decks.clone();
    decks.iter_mut().for_each(|deck| by_hand.shuffle(deck));
    let mut rng = stream();
    let talk = Talk::open(opening, Some(&mut rng));
    assert_eq!([talk.deck(Player), talk.deck(Partner)], [&decks[0][..5], &decks[1][..5]]);
    assert_eq!(rng, by_hand);
}

#[test]
fn a_discordance_keeps_the_misfit_as_anchor_and_returns_the_rest_in_row_order() {
    let mut pair = Pair::new("C>C", &[4], "C>T D>S", "T>D T>T");
    pair.play("C>T T>D D>S T>T");
    assert_eq!((pair.row(), pair.counters(), pair.turn()), ("T>T".into(), (0, 1), Player));
    assert_eq!([pair.deck(Player), pair.deck(Partner)], ["D>S C>T W>W", "T>D W>W"]);
}

#[test]
fn fatigue_as_anchor_makes_the_next_play_a_discordance_even_for_a_star() {
    let mut pair = Pair::new("*>*", &[3], "_>_ *>*", "*>* *>*");
    assert_eq!(pair.play("_>_ *>*").counters(), (0, 2));
    assert_eq!(pair.play("W>W W>W *>*").talk.success(), Some(true));
}

#[test]
fn the_limit_fails_a_conversation_and_nothing_can_be_played_after() {
    let mut pair = Pair::new("C>C", &[3], "T>T S>S", "D>D");
    assert_eq!(pair.try_play("C>S"), Err("card_not_held"));
    assert_eq!(pair.play("T>T D>D S>S").talk.success(), Some(false));
    assert_eq!(pair.try_play("W>W"), Err("not_now"));
}

#[test]
fn a_collapse_spends_only_the_rightmost_accord_and_returns_cards_to_their_owners() {
    let mut pair = Pair::new("C>C", &[6], "C>C C>T S>S", "C>C T>D D>D");
    pair.play("C>C C>C C>T T>D S>S");
    assert_eq!(
        (pair.row(), pair.counters(), pair.turn()),
        ("C>C C>C! C>C".into(), (0, 0), Partner)
    );
    assert_eq!([pair.deck(Player), pair.deck(Partner)], ["S>S C>T", "T>D W>W"]);
    assert_eq!(pair.play("D>D").row(), "C>C C>C");
}

#[test]
fn two_hundred_cards_fail_a_conversation_that_goes_round_in_circles() {
    let backtracks = "C>T:backtrack ".repeat(8);
    let mut pair = Pair::new("C>C", &[3], &backtracks, &backtracks);
    assert_eq!(pair.play(&"C>T:backtrack ".repeat(199)).talk.success(), None);
    assert_eq!((pair.play("C>T:backtrack").talk.success(), pair.counters()), (Some(false), (0, 0)));
}

#[test]
fn cards_are_written_as_they_are_read() {
    for card in ["C>T", "CT>D:chatter", "*>*", "_>_", "?>?:accommodate", "?>W:elaborate"] {
        assert_eq!(cards(card)[0].to_string(), card);
    }
    for bad in ["", "C", "C>", "X>C", "?>C", "C>?:elaborate", "C>T:shout"] {
        assert!(bad.parse::<Card>().is_err(), "{bad}");
    }
}
