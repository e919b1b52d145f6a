//! The option `--lang`.

use clap::{Arg, ArgMatches};
use gridproof::Catalogue;

/// Each language's tag and Fluent text, which `build.rs` gathers.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

const NAME: &str = "lang";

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
    let option = Arg::new(NAME).long(NAME).value_name("TAG").help(help);
    option.global(true).default_value("en").value_parser(find)
}

pub fn catalogue(matches: &ArgMatches) -> Catalogue {
    let (tag, words): &(&str, &str) = matches.get_one(NAME).expect("it has a default");
    Catalogue::new(tag, words)
}
