//! Reads the language folders beside this file, for the build scripts of the core and the command.
//! So a new file or a new language needs no change to the code.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folder that holds a folder for each language.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The tag of each language.
pub fn tags() -> io::Result<Vec<String>> {
    let folders = sorted_paths(FOLDER.as_ref())?.into_iter().filter(|it| it.join("core").is_dir());
    Ok(folders.filter_map(|folder| Some(folder.file_name()?.to_str()?.into())).collect())
}

/// The Fluent files of `part`, which is `core` or `command`, in the language `tag`, as one text.
pub fn words(tag: &str, part: &str) -> io::Result<String> {
    let mut paths = sorted_paths(&Path::new(FOLDER).join(tag).join(part))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    Ok(paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
