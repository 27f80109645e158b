pub fn click(x: i32, y: i32, game: &mut rules::Game) {
    for at in 0..9 {
        let hole = picture::hole(at / 3, at % 3);
        if (x - hole.0).pow(2) + (y - hole.1).pow(2) <= 32 * 32 {
            game.click(at / 3, at % 3);
        }
    }
}
