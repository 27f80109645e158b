//! Makes the site's files. Each page has a folder that holds all it needs, with relative links only.

use std::hash::{DefaultHasher, Hash, Hasher};

use pixbuf::{Canvas, Rect};
use playkit::theme::{self, GOLD, NIGHT, TITLE};

use crate::games::Game;
use crate::{Result, Site};

/// Tells a folder that we wrote from somebody else's.
pub(crate) const MARK: &str = r#"<meta name="generator" content="playkit site">"#;

const FRONT_PAGE: &str = include_str!("../web/front.html");
const CARD: &str = include_str!("../web/card.html");
const GAME_PAGE: &str = include_str!("../web/game.html");
const STYLE: &str = include_str!("../web/style.css");
const LOADER: &str = include_str!("../web/loader.js");
const WORKER: &str = include_str!("../web/worker.js");

pub(crate) fn site(games: &[Game]) -> Result<Site> {
    let (mut site, mut front, mut cards) = (Site::new(), Site::new(), String::new());
    for game in games {
        if site.contains_key(&format!("{}/index.html", game.name)) {
            return Err(format!("two games are named {}", game.name).into());
        }
        let fill = |page: &str| {
            page.replace("{{name}}", &escape(&game.name)).replace("{{line}}", &escape(&game.line))
        };
        let files = Site::from([
            ("game.js".into(), game.glue.clone()),
            ("game.wasm".into(), game.module.clone()),
        ]);
        for (name, bytes) in folder(&fill(GAME_PAGE), files, &game.name)? {
            site.insert(format!("{}/{name}", game.name), bytes);
        }
        front.insert(format!("{}.png", game.name), game.picture.clone());
        front.insert(format!("{}.title.png", game.name), lettering(&game.name)?);
        cards += &fill(CARD);
    }
    front.insert("front.logo.png".into(), lettering("Classic games")?);
    site.extend(folder(&FRONT_PAGE.replace("{{cards}}", &cards), front, "games")?);
    Ok(site)
}

/// Adds a page, and what every page has, to its own files.
///
/// The page asks for each file with `?v=` and a hash of them all, so that no cache can mix two
/// builds. The hash also changes the service worker, which makes a browser fetch the new build.
fn folder(page: &str, mut files: Site, name: &str) -> Result<Site> {
    files.insert("style.css".into(), STYLE.into());
    files.insert("loader.js".into(), LOADER.into());
    files.insert("page.icon.png".into(), icon(name)?);
    let mut hasher = DefaultHasher::new();
    (page, WORKER, &files).hash(&mut hasher);
    let version = format!("{:x}", hasher.finish());

    let names = files.keys().cloned().collect::<Vec<_>>().join(" ");
    let worker = WORKER.replace("{{version}}", &version).replace("{{files}}", &names);
    files.insert("worker.js".into(), worker.into());
    files.insert("index.html".into(), page.replace("{{version}}", &version).into());
    Ok(files)
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('{', "&#123;")
}

/// Words in the games' own letters. The style sheet enlarges them.
fn lettering(words: &str) -> Result<Vec<u8>> {
    let (words, style) = (words.to_uppercase(), TITLE.size(1));
    let (width, height) = style.measure(&words);
    let mut canvas = Canvas::new(width as u16 + 2, height as u16);
    canvas.fill(NIGHT);
    canvas.text(&words, (width / 2 + 1, 0), style);
    png(&canvas)
}

fn icon(name: &str) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(32, 32);
    canvas.fill(NIGHT);
    theme::panel(&mut canvas, Rect::new(0, 0, 32, 32), NIGHT, GOLD);
    let initial: String = name.to_uppercase().chars().take(1).collect();
    canvas.text(&initial, (16, 9), TITLE.size(2));
    png(&canvas)
}

fn png(canvas: &Canvas) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    canvas.write_png(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(name: &str, line: &str, module: &[u8]) -> Game {
        Game {
            name: name.into(),
            line: line.into(),
            picture: vec![],
            module: module.into(),
            glue: vec![],
        }
    }

    fn text(site: &Site, name: &str) -> String {
        String::from_utf8(site[name].clone()).unwrap()
    }

    #[test]
    fn a_games_words_stay_text_and_every_link_is_to_a_file_beside_the_page() {
        let site = site(&[game("pong", "<b>\"Fast\" & {{version}}", b"1")]).unwrap();
        for folder in ["", "pong/"] {
            let page = text(&site, &format!("{folder}index.html"));
            assert!(page.contains("&lt;b&gt;&quot;Fast&quot; &amp;") && !page.contains("{{"));
            for link in page
                .split(" src=\"")
                .chain(page.split(" href=\""))
                .filter(|part| !part.starts_with("<!"))
            {
                let name = link.split(['"', '?']).next().unwrap();
                assert!(
                    ["../", "pong/"].contains(&name)
                        || site.contains_key(&format!("{folder}{name}")),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_new_build_of_one_game_changes_its_worker_and_no_other() {
        let [old, new] =
            [b"1", b"2"].map(|module| site(&[game("a", "", module), game("b", "", b"1")]).unwrap());
        let is_same = |name| text(&old, name) == text(&new, name);
        assert_eq!(
            ["a/worker.js", "a/index.html", "b/worker.js"].map(is_same),
            [false, false, true]
        );
        assert!(site(&[game("a", "", b"1"), game("a", "", b"2")]).is_err());
    }
}
