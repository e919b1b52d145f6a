//! What the subcommands' options share.

use std::time::Duration;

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

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    let seconds = seconds.ok_or_else(|| message!("input-bad-seconds").to_string())?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
