use parlor_games::uno::deck::{self, faces, points};
use parlor_games::uno::faces::Faces;
use parlor_games::uno::zones::{HANDLES, Hand};
use parlor_games::uno::{Card, Face, Handle, Side};

#[test]
fn each_side_has_its_size_and_worth_and_can_be_written() {
    for (two_sided, side, size, worth) in [
        (false, Side::Light, 108, 1240),
        (true, Side::Light, 112, 1280),
        (true, Side::Dark, 112, 1480),
    ] {
        let faces = faces(two_sided, side);
        let total: u32 = faces.iter().map(|face| points(face.symbol, two_sided)).sum();
        assert_eq!((faces.len(), total), (size, worth));
        faces.iter().for_each(|face| assert_eq!(face.to_string().parse(), Ok(*face)));
    }
    for text in ["red", "red-wild", "skip", "red-10", "5", "mauve-5"] {
        assert!(text.parse::<Face>().is_err(), "{text}");
    }
}

#[test]
fn the_bits_agree_with_the_rule_for_every_pair_of_faces() {
    for (two_sided, side) in [(false, Side::Light), (true, Side::Light), (true, Side::Dark)] {
        let faces = deck::faces(two_sided, side);
        for (top, face) in faces.iter().flat_map(|top| faces.iter().map(move |face| (*top, *face)))
        {
            assert_eq!(Faces::only(top).contains(face), top == face);
            for active in side.colors() {
                let matches =
                    face.color.is_none_or(|color| color == active) || face.symbol == top.symbol;
                assert_eq!(Faces::matching(active, top.symbol).contains(face), matches);
            }
        }
    }
}

#[test]
fn an_imagined_hand_gives_no_handle_twice() {
    let card: Card = deck::faces(false, Side::Light)[0].to_string().parse().unwrap();
    let real: [Handle; 5] =
        serde_json::from_value(serde_json::json!([0, 2, 1, HANDLES - 1, HANDLES - 3])).unwrap();
    let mut hand = Hand::imagined(real.into_iter(), card);
    assert!((0..100).all(|_| !real.contains(&hand.receive(card).handle)));
}
