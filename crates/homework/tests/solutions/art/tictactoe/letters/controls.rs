pub fn click(x: i32, y: i32, game: &mut rules::Game) {
    if (62..572).contains(&y) {
        game.click((y as usize - 62) / 170, x as usize / 200);
    }
}
