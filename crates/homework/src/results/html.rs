//! Pieces of a page. Whatever a student has written goes through [`text`].

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use checker::printable;

pub(super) fn text(text: &str) -> String {
    let lines =
        Vec::from_iter(text.lines().map(|line| printable(&line.replace('\t', "    "), 2000)));
    lines
        .join("\n")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Nothing, if the text is empty.
pub(super) fn block(content: &str) -> String {
    if content.trim().is_empty() {
        String::new()
    } else {
        format!("<pre>{}</pre>\n", text(content))
    }
}

/// A failure's explanation. Its lines were broken for a terminal, and here the browser breaks them.
pub(super) fn explanation(lines: &str) -> String {
    let mut list = String::from("<dl>");
    let mut is_printed = false;
    for line in lines.lines() {
        let (label, words) = line.split_at_checked(12).unwrap_or((line, ""));
        if !label.trim().is_empty() {
            is_printed = label.trim() == "Printed";
            list += &format!("\n<dt>{}<dd>", text(label.trim()));
        }
        list += &(text(words) + if is_printed { "<br>" } else { " " });
    }
    list + "</dl>"
}

/// Nothing, if the picture is empty.
pub(super) fn picture(png: &[u8], about: &str) -> String {
    if png.is_empty() {
        return String::new();
    }
    let data = STANDARD.encode(png);
    format!("<img alt=\"{}\" loading=lazy src=\"data:image/png;base64,{data}\">\n", text(about))
}

/// The start of a page that may run no script, and fetch nothing.
pub(super) fn head(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n",
        include_str!("style.css"),
        title = text(title)
    )
}
