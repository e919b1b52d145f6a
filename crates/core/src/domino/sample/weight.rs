//! Positive numbers with the precision of an `f64`, and a range that no board can exhaust.
//!
//! There is no subtraction, so no operation loses more than its own rounding.

use std::ops::{Add, Div, Mul};

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const BIAS: i64 = f64::MAX_EXP as i64 - 1;

/// `mantissa * 2^exponent`, with a mantissa from 1 to under 2.
#[derive(Clone, Copy)]
pub struct Weight {
    mantissa: f64,
    exponent: i64,
}

impl Weight {
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };
    /// Stands in for zero. It is so far below 1 over any count of tilings that whatever it weighs
    /// gets a [`chance`](Self::chance) of exactly 0.
    pub const NEVER: Self = Self { mantissa: 1.0, exponent: -(1 << 32) };
    /// Stands in for infinity, likewise.
    pub const ALWAYS: Self = Self { mantissa: 1.0, exponent: 1 << 32 };

    fn new(mantissa: f64, exponent: i64) -> Self {
        let bits = mantissa.to_bits();
        Self {
            mantissa: f64::from_bits(bits & ((1 << FRACTION_BITS) - 1) | 1f64.to_bits()),
            exponent: exponent + (bits >> FRACTION_BITS) as i64 - BIAS,
        }
    }

    /// A weight of at most 1 as an ordinary number.
    pub fn chance(self) -> f64 {
        self.in_units(0)
    }

    /// As a multiple of `2^unit`, which is no smaller than its own power of two.
    fn in_units(self, unit: i64) -> f64 {
        let biased = (self.exponent - unit + BIAS).max(0);
        self.mantissa * f64::from_bits((biased as u64) << FRACTION_BITS)
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let unit = self.exponent.max(other.exponent);
        Self::new(self.in_units(unit) + other.in_units(unit), unit)
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Weight {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}
