//! Ways to explore a maze beyond its verdict.

mod dead_ends;
mod outer_wall;
mod regions;
mod repair;
mod repair_tiles;
mod route;
mod sets;
mod tunnels;
mod what_if;

pub use dead_ends::DeadEnds;
pub use repair::Repair;
pub use route::Route;
pub(super) use sets::Sets;
