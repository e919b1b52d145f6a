//! What goes with a maze that was traced from its walls, and not read on a grid.

use serde::{Deserialize, Serialize};

/// A traced maze's board is a fine grid with the picture's regions and loops.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tracing {
    /// The usual width of a wall, in pixels.
    pub wall_width: f32,
    /// The usual width of a corridor, in pixels.
    pub corridor_width: f32,
    /// For each of the reading's questions, the stroke that answers it once `is_wall` is set.
    pub patches: Vec<Stroke>,
    /// The cells in reading order, as the lengths of runs that lie off the floor and on it in turn.
    pub floor: Vec<usize>,
}

/// A wall or a gap that a person paints on a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stroke {
    /// Its path as `[x, y]` in pixels. One point makes a dot.
    pub points: Vec<[f32; 2]>,
    /// In pixels.
    pub width: f32,
    /// False for a gap.
    pub is_wall: bool,
}
