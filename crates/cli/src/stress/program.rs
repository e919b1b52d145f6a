//! One run of the program under test, which ends with all that the program started.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use gridproof::judge::{Ending, Run};
use gridproof::{Message, message};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The most that is kept of each stream. A right output has a few hundred bytes.
pub const MOST_OUTPUT: usize = 1 << 20;
/// A time-out, a flood or Ctrl-C is noticed within this long.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
/// How long to wait for streams that a process outside the group may be holding open.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(2);

/// How Ctrl-C ends a program on Unix, a shell or Java, and any program on Windows.
const INTERRUPTED_CAUSES: [&str; 3] = ["SIGINT", "130", "0xc000013a"];
const LARGEST_SEARCHED: u64 = 64 << 20;

/// A program and its arguments.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub name: &'a OsString,
    pub arguments: &'a [OsString],
}

/// A crash's cause is its exit status where that is a plain number, and otherwise the system's words.
fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) if cfg!(unix) => Ending::Crashed(code.to_string()),
        _ => Ending::Crashed(status.to_string().replace(':', "")),
    }
}

/// Whether it ended as programs do at Ctrl-C.
pub fn may_be_interrupted(run: &Run) -> bool {
    let Ending::Crashed(cause) = &run.ending else { return false };
    INTERRUPTED_CAUSES.iter().any(|sign| cause.contains(sign))
        || run.errors.contains("KeyboardInterrupt")
}

impl Program<'_> {
    /// Whether the program, or a file among its arguments, holds `text`. A compiled program keeps
    /// its strings as they were written.
    pub fn contains(&self, text: &str) -> bool {
        let paths = std::iter::once(self.name).chain(self.arguments).map(Path::new);
        let is_small = |path: &&Path| {
            path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_SEARCHED)
        };
        let mut files = paths.filter(is_small).flat_map(std::fs::read);
        files.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
    }

    /// Feeds it `input`. There is no run if `is_wanted` turns false first.
    pub fn run(
        &self,
        input: String,
        limit: Duration,
        is_wanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let mut group = self.spawn()?;
        let (start, child) = (Instant::now(), &mut group.0);
        if let Some(mut stdin) = child.stdin().take() {
            // A program is free to leave its input unread.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let (open, closed) = mpsc::channel();
        let output = Capture::of(child.stdout().take(), open.clone());
        let errors = Capture::of(child.stderr().take(), open);

        let mut pause = SHORTEST_PAUSE;
        let ending = loop {
            // The inner child is the program alone, whose children may outlive it.
            match child.inner_mut().try_wait()? {
                Some(status) => break ending_of(status),
                None if !is_wanted() => return Ok(None),
                None if output.is_full() => break Ending::Flooded,
                None if start.elapsed() > limit => break Ending::TimedOut,
                None => {}
            }
            // The streams close as the program exits, which ends this wait at once.
            if closed.recv_timeout(LONGEST_PAUSE) == Err(mpsc::RecvTimeoutError::Disconnected) {
                thread::sleep(pause);
                pause = LONGEST_PAUSE.min(2 * pause);
            }
        };
        let time = start.elapsed();
        drop(group);
        let _ = closed.recv_timeout(LAST_OUTPUT_WAIT);
        let ending = if output.is_full() { Ending::Flooded } else { ending };
        Ok(Some(Run { ending, output: output.text(), errors: errors.text(), time }))
    }

    fn spawn(&self) -> io::Result<Group> {
        let mut command = CommandWrap::with_new(self.name, |command| {
            command.args(self.arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group)
    }

    /// Why it could not be run, and what to do about that.
    pub fn explain(&self, error: &io::Error) -> Message {
        let (name, path) = (self.name.to_string_lossy(), Path::new(self.name));
        let refusal = match error.kind() {
            ErrorKind::NotFound if !path.exists() => {
                message!("stress-no-such-program", name = &*name)
            }
            _ => message!("stress-cannot-run", name = &*name, error = error.to_string()),
        };
        if path.is_file() {
            refusal.then(message!("stress-give-path"))
        } else if name.contains(' ') {
            refusal.then(message!("stress-no-shell"))
        } else {
            refusal
        }
    }
}

/// A process and all its descendants, which are killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // The group is usually empty already, and then cannot be killed. The program itself may
        // have left the group.
        let _ = self.0.start_kill();
        if let Ok(None) = self.0.inner_mut().try_wait() {
            let _ = self.0.inner_mut().start_kill();
        }
        let _ = self.0.wait();
    }
}

/// The end of what a stream has carried so far.
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// Reads `stream` on a thread of its own, which holds `open` until the stream ends.
    fn of(stream: Option<impl Read + Send + 'static>, open: Sender<()>) -> Self {
        let kept = Arc::default();
        let mut writer = Self(Arc::clone(&kept));
        thread::spawn(move || {
            let _open = open;
            stream.map(|mut stream| io::copy(&mut stream, &mut writer))
        });
        Self(kept)
    }

    fn is_full(&self) -> bool {
        self.0.lock().unwrap().len() >= MOST_OUTPUT
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock().unwrap()).into_owned()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.0.lock().unwrap();
        if kept.len() >= 2 * MOST_OUTPUT {
            kept.drain(..MOST_OUTPUT);
        }
        kept.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
