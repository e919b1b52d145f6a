//! Answers on standard output, and messages on standard error.

use gridproof::message;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// The longest that a finished answer waits for others to share its write.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

/// Standard output, buffered so that quick answers are cheap but slow ones are not held back.
pub struct Output {
    pub lines: BufWriter<StdoutLock<'static>>,
    flushed: Instant,
}

impl Output {
    pub fn new() -> Self {
        Self { lines: BufWriter::new(io::stdout().lock()), flushed: Instant::now() }
    }

    pub fn flush_if_due(&mut self) -> io::Result<()> {
        if self.flushed.elapsed() < LONGEST_WAIT { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.lines.flush()
    }

    /// Says something about `source`, after the answers so far.
    pub fn tell_of(&mut self, source: &str, message: impl Display) -> io::Result<()> {
        self.flush()?;
        tell(message!("command-about", source, reason = message.to_string()));
        Ok(())
    }
}

pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    std::fs::write(path, text).map_err(writing(path))
}

/// Adds `path` to an error.
pub fn writing(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path_name(path)))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: impl Display) {
    let lines: Vec<_> = message.to_string().split('\n').map(printable).collect();
    let _ = io::stderr().write_all(format!("gridproof: {}\n", lines.join("\n")).as_bytes());
}

/// `text` on one line, with escapes for the characters that would drive a terminal or reorder it.
pub fn printable(text: &str) -> String {
    let shown = |sign: char| match sign {
        '\t' => sign.into(),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => sign.escape_default().to_string(),
        _ if sign.is_control() => sign.escape_default().to_string(),
        _ => sign.into(),
    };
    text.chars().map(shown).collect()
}

/// A path as messages give it.
pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
