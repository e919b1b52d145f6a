//! Embeds the command's English words.

use std::path::Path;
use std::{env, fs, io};

use gridproof_locales::{FOLDER, words};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}/en/command");
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("en.ftl"), words("en", "command")?)
}
