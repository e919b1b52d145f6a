//! Random inputs, made to order.

use std::iter::{repeat_n, repeat_with};

use super::{Case, Dice, Input, Kind, Scale};
use crate::{Budget, GenerateError, Message, Size, message};

/// The kinds that every puzzle has, and the answer that each demands.
const COMMON_KINDS: [(&str, &str, Option<bool>); 3] = [
    ("any", "A mixture of the kinds below", None),
    ("yes", "Any whose answer is yes", Some(true)),
    ("no", "Any whose answer is no", Some(false)),
];
/// After so many failed attempts, a size is taken to have no room for a kind.
const ATTEMPTS: usize = 200;
const USUAL_BOARDS: usize = 10;
/// A board may take a good part of a second, so each is charged enough for a pause.
const STEPS_PER_BOARD: u64 = 100_000;

/// What an input should be like. Whatever is left out is chosen by the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order<'a> {
    /// A name from [`kinds`].
    pub kind: Option<&'a str>,
    /// The height of each board.
    pub rows: Option<usize>,
    /// The width of each board.
    pub cols: Option<usize>,
    /// How many boards.
    pub boards: Option<usize>,
}

/// The name of each kind that can be ordered, and what it is like.
pub fn kinds<C: Case>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let common = COMMON_KINDS.into_iter().map(|(name, about, _)| (name, about));
    common.chain(C::KINDS.iter().map(|kind| (kind.name, kind.about)))
}

impl<C: Case> Input<C> {
    /// The input for `order` and `seed`, which is the same on every platform.
    pub async fn generate(
        order: &Order<'_>,
        seed: u32,
        budget: &Budget,
    ) -> Result<Self, GenerateError> {
        let boards = order.board_count::<C>().map_err(GenerateError::Recipe)?;
        let (mut dice, mut cases) = (Dice::new(seed), Vec::new());
        while cases.len() < boards {
            budget.set_done(cases.len(), boards);
            budget.spend(STEPS_PER_BOARD).await?;
            cases.push(order.case(Scale::Medium, &mut dice).map_err(GenerateError::Recipe)?);
        }
        Ok(Self { cases })
    }
}

impl Order<'_> {
    pub(super) fn make<C: Case>(&self, scale: Scale, dice: &mut Dice) -> Result<Input<C>, Message> {
        let cases = repeat_with(|| self.case(scale, dice)).take(self.board_count::<C>()?);
        Ok(Input { cases: cases.collect::<Result<_, _>>()? })
    }

    fn board_count<C: Case>(&self) -> Result<usize, Message> {
        let boards = self.boards.unwrap_or(USUAL_BOARDS.min(C::MOST_BOARDS));
        if !(1..=C::MOST_BOARDS).contains(&boards) {
            return Err(message!("judge-board-count", most = C::MOST_BOARDS));
        }
        Ok(boards)
    }

    pub(super) fn case<C: Case>(&self, scale: Scale, dice: &mut Dice) -> Result<C, Message> {
        let name = self.kind.unwrap_or("any");
        let (choices, answer) = choices::<C>(name)?;
        // Some kinds seldom fit any but the largest sizes.
        for scale in [scale, Scale::Large].into_iter().flat_map(|it| repeat_n(it, ATTEMPTS)) {
            let size = self.size::<C>(scale, dice)?;
            let case = dice.pick(&choices).and_then(|kind| (kind.make)(size, dice));
            if let Some(case) = case.filter(|case| answer.is_none_or(|yes| case.is_yes() == yes)) {
                return Ok(case);
            }
        }
        Err(message!("judge-no-room", name))
    }

    fn size<C: Case>(&self, scale: Scale, dice: &mut Dice) -> Result<Size, Message> {
        let random = C::random_size(scale, dice);
        // If only one side is given, a random other side may not be legal. A domino board must be
        // square and a long maze must be narrow, so those are tried next.
        let side = self.rows.or(self.cols).unwrap_or(1);
        [random, Size::new(side, side), Size::new(2, 2), Size::new(1, 1)]
            .map(|size| Size::new(self.rows.unwrap_or(size.rows), self.cols.unwrap_or(size.cols)))
            .into_iter()
            .find(|&size| C::allows(size))
            .ok_or_else(|| message!("judge-size-refused", limits = C::LIMITS))
    }
}

/// The kinds that `name` stands for, and the answer that it demands.
fn choices<C: Case>(name: &str) -> Result<(Vec<&'static Kind<C>>, Option<bool>), Message> {
    if let Some(&(.., answer)) = COMMON_KINDS.iter().find(|common| common.0 == name) {
        return Ok((C::KINDS.iter().filter(|kind| !kind.is_rare).collect(), answer));
    }
    let kind = C::KINDS.iter().find(|kind| kind.name == name);
    kind.map(|kind| (vec![kind], None)).ok_or_else(|| {
        let names: Vec<_> = kinds::<C>().map(|(name, _)| name).collect();
        message!("judge-unknown-kind", name, kinds = names.join(", "))
    })
}
