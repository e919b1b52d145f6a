//! Joins the files of the command's catalogue into one, so that a new file needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales/en");
    let mut paths = Vec::new();
    for entry in fs::read_dir("locales/en")? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let files = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("en.ftl"), files.join("\n"))
}
