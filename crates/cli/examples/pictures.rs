//! Reads generated pictures of every style, and prints a line for each style: its name, and how many
//! were exact, unsure, refused and misread.
//!
//! `cargo run --release --example pictures -- [COUNT] [PART OF A NAME] [FOLDER FOR THE FAILURES]`

#[path = "../tests/pictures/gallery/mod.rs"]
mod gallery;

use std::path::Path;

use gallery::styles::{Outcome, STYLES};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let count = arguments.next().map_or(Ok(30), |count| count.parse())?;
    let (wanted, folder) = (arguments.next().unwrap_or_default(), arguments.next());
    for (number, style) in STYLES.iter().enumerate().filter(|(_, it)| it.name.contains(&wanted)) {
        let mut counts = [0; 4];
        for seed in 0..count {
            let outcome = style.outcome(seed);
            counts[outcome as usize] += 1;
            if let Some(folder) = folder.as_ref().filter(|_| outcome != Outcome::Exact) {
                let name = format!("{number}-{seed}-{outcome:?}.png");
                style.picture(seed).0.save(Path::new(folder).join(name))?;
            }
        }
        println!("{}\t{}", style.name, counts.map(|count| count.to_string()).join("\t"));
    }
    Ok(())
}
