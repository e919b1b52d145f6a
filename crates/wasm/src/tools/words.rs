//! The caller's language, for what is worded here: figures, traces and step tables.

use std::cell::RefCell;

use gridproof::Catalogue;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::from_user;
use crate::boundary::Fallible;

/// A language's tag, and the Fluent text of what it says otherwise than the core's English.
#[derive(Deserialize, Tsify, PartialEq)]
pub struct Words {
    tag: String,
    source: String,
}

thread_local! {
    /// A worksheet asks for dozens of figures in one language.
    static LATEST: RefCell<Option<(Words, Catalogue)>> = const { RefCell::new(None) };
}

pub fn catalogue_of(words: JsValue) -> Fallible<Catalogue> {
    let words: Words = from_user(words, "the words")?;
    let known = LATEST.take().filter(|(latest, _)| *latest == words);
    let catalogue = known.map_or_else(|| Catalogue::new(&words.tag, &words.source), |it| it.1);
    LATEST.set(Some((words, catalogue.clone())));
    Ok(catalogue)
}
