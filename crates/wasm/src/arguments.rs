//! The few kinds of argument that the light cores take, read field by field.
//!
//! The tools use serde for theirs. Its error messages can quote a float, which would add the code
//! that prints floats to every first download.

use gridproof::{Direction, Format, Move, PuzzleKind, Spot, Square};
use js_sys::{Array, Reflect};
use serde::Deserialize;
use serde::de::value::StrDeserializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Failure, Fallible};

pub trait FromJs: Sized {
    fn from_js(value: &JsValue) -> Option<Self>;
}

/// Reads an argument. If it has another shape, the error is the sentence `expected`.
pub fn argument<T: FromJs>(value: &JsValue, expected: &str) -> Fallible<T> {
    T::from_js(value).ok_or_else(|| Failure::Argument { message: expected.into() })
}

/// Reads an argument that the engine makes itself, so that no user can get it wrong.
pub fn own<T: Tsify + FromJs>(value: Ts<T>) -> Fallible<T> {
    argument(&value.js_value(), "The engine was given a value of the wrong shape.")
}

pub fn field<T: FromJs>(object: &JsValue, name: &str) -> Option<T> {
    T::from_js(&Reflect::get(object, &name.into()).ok()?)
}

macro_rules! from_js {
    ($($($type:ty),+ => |$value:ident| $read:expr;)+) => {
        $($(impl FromJs for $type {
            fn from_js($value: &JsValue) -> Option<Self> {
                $read
            }
        })+)+
    };
}

from_js! {
    bool => |value| value.as_bool();
    f64 => |value| value.as_f64();
    String => |value| value.as_string();
    usize => |value| value.as_f64().and_then(|n| (n as usize as f64 == n).then_some(n as usize));
    // Postcard's errors hold no text.
    PuzzleKind, Direction, Format => |value| {
        Self::deserialize(StrDeserializer::<postcard::Error>::new(&value.as_string()?)).ok()
    };
    Square => |value| {
        let [row, col] = Vec::from_js(value)?.try_into().ok()?;
        Some(Self::new(row, col))
    };
    Move => |value| Some(Self { from: field(value, "from")?, direction: field(value, "direction")? });
    Spot => |value| Some(Self { square: field(value, "square")?, side: field(value, "side")? });
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue) -> Option<Self> {
        value.dyn_ref::<Array>()?.iter().map(|item| T::from_js(&item)).collect()
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn from_js(value: &JsValue) -> Option<Self> {
        if value.is_null_or_undefined() { Some(None) } else { T::from_js(value).map(Some) }
    }
}
