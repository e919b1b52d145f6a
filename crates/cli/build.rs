//! Embeds the words of every language. The core has its own English.

use std::path::Path;
use std::{env, fs, io};

use gridproof_locales::{FOLDER, tags, words};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut languages = Vec::new();
    for tag in tags()? {
        let core = if tag == "en" { String::new() } else { words(&tag, "core")? };
        languages.push((tag.clone(), core + "\n" + &words(&tag, "command")?));
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("languages.rs"), format!("&{languages:?}"))
}
