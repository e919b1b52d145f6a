//! Paints, named for what they show. A theme gives them their colours.

use serde::{Deserialize, Serialize};

/// What a colour is for. In a page, each but the last two is the property `--gridproof-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[repr(u8)]
#[allow(missing_docs)]
pub enum Role {
    Page,
    /// What the board stands on.
    Panel,
    Ink,
    Muted,
    Line,
    Accent,
    Yes,
    No,
    Floor,
    Wall,
    LightSquare,
    DarkSquare,
    Piece,
    SecondPiece,
    Mark,
    SecondMark,
    ThirdMark,
    FourthMark,
    /// Black in every theme.
    Shadow,
    /// White in every theme.
    Shine,
}

impl Role {
    /// Every role, in the order of their numbers.
    pub const ALL: [Role; 20] = {
        use Role::*;
        [
            Page,
            Panel,
            Ink,
            Muted,
            Line,
            Accent,
            Yes,
            No,
            Floor,
            Wall,
            LightSquare,
            DarkSquare,
            Piece,
            SecondPiece,
            Mark,
            SecondMark,
            ThirdMark,
            FourthMark,
            Shadow,
            Shine,
        ]
    };

    /// The role for the `index`th of several things that must be told apart.
    pub const fn series(index: usize) -> Self {
        use Role::*;
        [Piece, Mark, SecondPiece, SecondMark, ThirdMark, FourthMark][index % 6]
    }

    /// This role with `percent` of `other` mixed in.
    pub const fn mixed(self, other: Role, percent: u8) -> Paint {
        Paint { base: self, tint: other, share: percent, opacity: 100 }
    }

    /// This role at an opacity of `percent`.
    pub const fn faded(self, percent: u8) -> Paint {
        self.mixed(self, 0).faded(percent)
    }
}

/// A role, or a mix of two. A [`Role`] converts to its plain paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    /// The main role.
    pub base: Role,
    /// The role that is mixed in.
    pub tint: Role,
    /// How much of the mix is `tint`, in percent.
    pub share: u8,
    /// In percent.
    pub opacity: u8,
}

impl Paint {
    /// This paint at `percent` of its opacity.
    pub const fn faded(self, percent: u8) -> Self {
        Self { opacity: (self.opacity as u16 * percent as u16 / 100) as u8, ..self }
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        role.mixed(role, 0)
    }
}
