//! What the subcommands' options share.

use std::time::{Duration, Instant};

use clap::Args;
use gridproof::message;

/// The seed of a tool that makes random choices.
#[derive(Args)]
pub struct Seed {
    /// Make the same random choices as another run with this seed [default: a new seed]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u32>,
}

impl Seed {
    pub fn is_random(&self) -> bool {
        self.seed.is_none()
    }

    /// A new seed is short, as people type it again.
    pub fn or_random(&self) -> u32 {
        self.seed.unwrap_or_else(|| fastrand::u32(..1_000_000))
    }
}

/// The time that a tool may take.
#[derive(Args)]
pub struct TimeLimit {
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// Starts the clock, and gives a test of whether any time is left.
    pub fn start(&self) -> impl Fn() -> bool + Copy {
        let start = Instant::now();
        move || self.time_limit.is_none_or(|limit| start.elapsed() < limit)
    }
}

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    let seconds = seconds.ok_or_else(|| message!("input-bad-seconds").to_string())?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
