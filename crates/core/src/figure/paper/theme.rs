//! The colours of figures on paper. In a page they come from CSS instead.

use std::str::FromStr;

use serde::Deserialize;

use crate::figure::{Paint, Role, Run};
use crate::message;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The page's colours on white.
    #[default]
    Light,
    /// The page's colours on near black.
    Dark,
    /// Black and white with no grey, which a photocopier would lose. Tints become hatching.
    Print,
}

/// A name that no theme has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("figure-unknown-theme"))]
pub struct UnknownTheme;

impl FromStr for Theme {
    type Err = UnknownTheme;

    fn from_str(name: &str) -> Result<Self, UnknownTheme> {
        match name {
            "light" => Ok(Self::Light),
            "dark" => Ok(Self::Dark),
            "print" => Ok(Self::Print),
            _ => Err(UnknownTheme),
        }
    }
}

/// `0xRRGGBB`.
pub type Colour = u32;
pub const BLACK: Colour = 0x000000;
pub const WHITE: Colour = 0xffffff;

/// What a run of shapes is painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// With its opacity in percent.
    Colour(Colour, u8),
    /// Thin black lines, through which the ground shows.
    Hatch(Hatch),
}

/// A pattern of lines or dots, which stands for a tint in black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hatch {
    /// Lines like `/`.
    Rising,
    /// Lines like `\`.
    Falling,
    /// Lines like `-`.
    Level,
    /// Lines like `|`.
    Upright,
    /// Lines like `x`.
    Crossed,
    /// Dots.
    Dotted,
}

impl Hatch {
    /// A tile of 5 by 5 pixels: how far it is turned in degrees, its SVG path, and that line's width.
    pub fn tile(self) -> (i32, &'static str, f64) {
        match self {
            Self::Rising => (-45, "M0 2.5h5", 0.8),
            Self::Falling => (45, "M0 2.5h5", 0.8),
            Self::Level => (0, "M0 2.5h5", 0.8),
            Self::Upright => (90, "M0 2.5h5", 0.8),
            Self::Crossed => (45, "M0 2.5h5M2.5 0v5", 0.7),
            // A canvas would drop a line of no length.
            Self::Dotted => (45, "M2.5 2.5h.01", 1.6),
        }
    }
}

/// `base` with `percent` of `tint`.
pub fn mix(base: Colour, tint: Colour, percent: u8) -> Colour {
    let share = u32::from(percent.min(100));
    let channel = |shift: u32| {
        (((base >> shift & 255) * (100 - share) + (tint >> shift & 255) * share + 50) / 100)
            << shift
    };
    channel(16) | channel(8) | channel(0)
}

impl Theme {
    /// The colour of `role`, as `0xRRGGBB`.
    pub fn colour(self, role: Role) -> u32 {
        let [light, dark] = match role {
            Role::Page => [0xf5f3ee, 0x131519],
            Role::Panel => [WHITE, 0x1d2026],
            Role::Ink => [0x1f2430, 0xe9ebf0],
            Role::Muted => [0x5a6170, 0xa2a9b8],
            Role::Line => [0xe2ded4, 0x31363f],
            Role::Accent => [0x2456c4, 0x8fb4ff],
            Role::Yes => [0x16703d, 0x62cf8e],
            Role::No => [0xb8380f, 0xff9a70],
            Role::Floor => [0xfbf8f0, 0x252a33],
            Role::Wall => [0x2b3140, 0xc3cad8],
            Role::LightSquare => [0xf2e9d6, 0x778091],
            Role::DarkSquare => [0xc2a274, 0x2f3540],
            Role::Piece => [0x2f63cf, 0x6c9bf5],
            Role::SecondPiece => [0x12837b, 0x45bfb2],
            Role::Mark => [0xd4480b, 0xff8f52],
            Role::SecondMark => [0x7440c9, 0xc3a2ff],
            Role::ThirdMark => [0xa06c00, 0xecc04c],
            Role::FourthMark => [0xc22f78, 0xf78dbf],
            Role::Shadow => [BLACK; 2],
            Role::Shine => [WHITE; 2],
        };
        match self {
            Self::Light => light,
            Self::Dark => dark,
            Self::Print if is_ground(role) => WHITE,
            Self::Print => BLACK,
        }
    }

    /// How `run` is painted, unless it is left out.
    pub(super) fn ink(self, run: &Run) -> Option<Ink> {
        let Paint { base, tint, share, opacity } = run.paint;
        if self != Self::Print {
            return Some(Ink::Colour(mix(self.colour(base), self.colour(tint), share), opacity));
        }
        // The role that gives the paint its hue, and how much of it there is.
        let (role, part) =
            if is_ground(base) && share > 0 { (tint, share) } else { (base, 100 - share.min(100)) };
        let strength = u32::from(part) * u32::from(opacity) / 100;
        match strength {
            ..10 => None,
            _ if is_ground(role) => (strength >= 50).then_some(Ink::Colour(WHITE, 100)),
            _ if run.stroke.is_some() => Some(Ink::Colour(BLACK, 100)),
            60.. if role != Role::DarkSquare => Some(Ink::Colour(BLACK, 100)),
            _ => Some(Ink::Hatch(hatch(role))),
        }
    }
}

fn is_ground(role: Role) -> bool {
    matches!(role, Role::Page | Role::Panel | Role::Floor | Role::LightSquare | Role::Shine)
}

fn hatch(role: Role) -> Hatch {
    match role {
        Role::DarkSquare | Role::Piece | Role::Accent => Hatch::Rising,
        Role::Mark | Role::No | Role::FourthMark => Hatch::Crossed,
        Role::SecondPiece => Hatch::Falling,
        Role::Yes => Hatch::Level,
        Role::ThirdMark => Hatch::Upright,
        _ => Hatch::Dotted,
    }
}
