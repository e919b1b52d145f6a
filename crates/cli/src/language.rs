//! The option `--lang`.

use std::ffi::OsString;

use clap::Arg;
use gridproof::Catalogue;

/// Each language's tag and Fluent text, which `build.rs` gathers.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

const FLAG: &str = "--lang";

fn tags() -> String {
    LANGUAGES.iter().map(|(tag, _)| *tag).collect::<Vec<_>>().join(", ")
}

/// The language of a tag such as `es-MX`, or of a locale such as `zh_CN.UTF-8`.
fn find(asked: &str) -> Result<(&'static str, &'static str), String> {
    let asked = asked.to_lowercase().replace(['_', '.'], "-") + "-";
    let fitting =
        LANGUAGES.iter().filter(|(tag, _)| asked.starts_with(&(tag.to_lowercase() + "-")));
    let closest = fitting.max_by_key(|(tag, _)| tag.len());
    closest.copied().ok_or_else(|| format!("the languages are {}", tags()))
}

pub fn option() -> Arg {
    let help = format!("The language of reports, refusals and figures: {}", tags());
    let option = Arg::new("lang").long("lang").value_name("TAG").help(help);
    option.global(true).default_value("en").value_parser(find)
}

/// The catalogue that `arguments` ask for. It is needed before they are parsed, because the parser's
/// refusals are worded too. The parser then refuses a tag that is not known.
pub fn catalogue(arguments: &[OsString]) -> Catalogue {
    let own = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut words = own.flat_map(|it| it.splitn(2, '=')).skip_while(|&it| it != FLAG);
    let (tag, source) = words.nth(1).and_then(|asked| find(asked).ok()).unwrap_or(english());
    Catalogue::new(tag, source)
}

fn english() -> (&'static str, &'static str) {
    find("en").expect("English is always there")
}

/// Only the first word can name a tool, so a `--lang` before it is moved behind it.
pub fn put_tool_first(arguments: &mut [OsString]) {
    let taken = match arguments.get(1).and_then(|it| it.to_str()?.strip_prefix(FLAG)) {
        Some("") => 2,
        Some(rest) if rest.starts_with('=') => 1,
        _ => return,
    };
    if arguments.get(1 + taken).is_some_and(|next| !next.as_encoded_bytes().starts_with(b"-")) {
        arguments[1..=1 + taken].rotate_right(1);
    }
}
