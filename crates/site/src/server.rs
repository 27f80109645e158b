//! Serves a site from memory, to this computer only.

use std::io::Cursor;

use tiny_http::{Header, Response, Server};

use crate::{Result, Site};

pub(crate) fn open(port: u16) -> Result<Server> {
    let opened = Server::http(("127.0.0.1", port));
    opened.map_err(|error| format!("port {port}: {error}; choose another with --port").into())
}

pub(crate) fn serve(server: &Server, site: &Site) {
    for request in server.incoming_requests() {
        let answer = answer(request.url(), site);
        // A browser that has gone is no reason to stop.
        let _ = request.respond(answer);
    }
}

/// A path as a browser sends it, where `ê` is `%C3%AA`.
fn encode(path: &str) -> String {
    let mut encoded = String::new();
    for byte in path.bytes() {
        if byte.is_ascii_graphic() {
            encoded.push(byte.into());
        } else {
            encoded += &format!("%{byte:02X}");
        }
    }
    encoded
}

fn answer(url: &str, site: &Site) -> Response<Cursor<Vec<u8>>> {
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("plain text");
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let mut name = path.trim_start_matches('/').to_owned();
    let find = |name: &str| site.iter().find(|file| encode(file.0) == name).map(|file| file.1);
    if find(&format!("{name}/index.html")).is_some() && url.is_ascii() {
        // Without the last slash, the page's relative links would miss.
        return Response::from_string("")
            .with_status_code(302)
            .with_header(header("Location", &format!("/{name}/{query}")));
    }
    if path.ends_with('/') {
        name += "index.html";
    }
    let Some(bytes) = find(&name) else {
        return Response::from_string("There is no such page.").with_status_code(404);
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        _ => "application/wasm",
    };
    Response::from_data(bytes.clone()).with_header(header("Content-Type", kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_own_files_are_served() {
        let site = Site::from([("index.html".into(), vec![]), ("ê/index.html".into(), vec![])]);
        let urls = ["/", "/%C3%AA/?seed=1", "/%C3%AA?seed=1", "/b/", "/../Cargo.toml"];
        assert_eq!(urls.map(|url| answer(url, &site).status_code().0), [200, 200, 302, 404, 404]);
    }
}
