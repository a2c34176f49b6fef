use parlor_games::level10::Card;

#[test]
fn the_deck_has_108_cards_worth_860_points() {
    assert_eq!(Card::deck().count(), 108);
    assert_eq!(Card::deck().map(Card::points).sum::<u32>(), 72 * 5 + 24 * 10 + 4 * 15 + 8 * 25);
}

#[test]
fn only_real_cards_can_be_written() {
    for card in Card::faces() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for code in ["", "R", "R0", "R13", "R05", "R+5", "R-1", "r5", "X5", "WW", "R256", "é5"] {
        assert!(code.parse::<Card>().is_err(), "{code}");
    }
}
