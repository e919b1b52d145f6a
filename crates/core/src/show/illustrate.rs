//! A figure of a board, its answer, a layer or a step of a walkthrough, with its text alternative.
//!
//! ```
//! use gridproof::{Budget, Illustration, Size, domino};
//!
//! let (board, budget) = (domino::Board::full(Size::new(2, 2))?, Budget::unlimited());
//! let figure = budget.run(Illustration::default().of(&board, &budget))?;
//! assert_eq!(figure.title, "Domino board, 2 rows by 2 columns: Can be tiled");
//! assert!(figure.svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::figure::{Annotations, Drawing, Layout, Plate, Theme, TooLarge};
use crate::trace::{Moment, Trace, UnknownAlgorithm, Unreached};
use crate::{
    Budget, Draw, Explore, InputError, Message, Move, Question, SolveOptions, Square, Stopped,
    Verdict, message,
};

/// What a figure shows on its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// The evidence for the verdict.
    #[default]
    Answer,
    /// Nothing.
    Board,
    /// The game after these moves.
    Game(Vec<Move>),
    /// The answer that goes on from these moves or, if there is none, from the start.
    AnswerAfter(Vec<Move>),
    /// What a layer finds, as for a [`Question`].
    #[allow(missing_docs)]
    Layer { id: String, picks: Vec<Square>, seed: u32 },
    /// A step of the named algorithm, by default its key moment.
    Algorithm(String),
}

/// A request for a figure. Start from the default, and set the fields that matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illustration {
    /// What it shows.
    pub subject: Subject,
    /// How many steps have happened. Without it, all of an answer is shown.
    pub step: Option<Moment>,
    /// Its colours.
    pub theme: Theme,
    /// The author's own marks, in the notation of [`Annotations`].
    pub marks: String,
    /// Leaves out the chequer, unless the evidence needs it.
    pub hides_chequer: bool,
    /// Leaves out the labels of the rows and columns.
    pub hides_rulers: bool,
    /// The side of a square in CSS pixels, kept from 4 to 200. Labels keep their own size.
    pub square_size: Option<u32>,
}

/// Why there is no figure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FigureError {
    TooLarge(#[from] TooLarge),
    Marks(InputError),
    UnknownLayer {
        asked: String,
        known: Vec<&'static str>,
    },
    PickOffBoard(Square),
    /// The layer's own words say why.
    NothingDrawn(Message),
    UnknownAlgorithm(#[from] UnknownAlgorithm),
    Unreached(Unreached),
    Stopped(#[from] Stopped),
}

impl From<Unreached> for FigureError {
    fn from(error: Unreached) -> Self {
        match error {
            Unreached::TooLong { .. } => Self::Unreached(error),
            Unreached::Stopped(stopped) => Self::Stopped(stopped),
        }
    }
}

impl FigureError {
    /// The cause and, where there is one, the cure.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge(error) => error.message(),
            Self::Marks(InputError { line, column, message, .. }) => {
                let (line, column) = (line.to_string(), column.to_string());
                message!(
                    "figure-in-marks",
                    reason = message!("error-at-place", line, column, reason = message)
                )
            }
            Self::UnknownLayer { asked, known } => {
                message!("figure-unknown-layer", asked = asked.as_str(), known = known.join(", "))
            }
            Self::PickOffBoard(Square { row, col }) => {
                message!("figure-pick-off-board", pick = format!("{row},{col}"))
            }
            Self::NothingDrawn(why) => message!("figure-nothing-drawn", why),
            Self::UnknownAlgorithm(UnknownAlgorithm(message)) => message.clone(),
            Self::Unreached(error) => error.message(),
            Self::Stopped(_) => message!("figure-stopped"),
        }
    }
}

/// A drawing, with a few words for the title and whole sentences for the description.
struct Captioned<B> {
    drawing: Box<dyn Drawing<B>>,
    headline: Option<Message>,
    words: Vec<Message>,
}

impl Illustration {
    /// This figure of `board`. A step past the end is the last one.
    pub async fn of<B: Explore + Trace>(
        &self,
        board: &B,
        budget: &Budget,
    ) -> Result<Plate, FigureError> {
        let size = board.size();
        Plate::check_size(size)?;
        let marks = Annotations::read(&self.marks, size, B::LABELS).map_err(FigureError::Marks)?;
        let Captioned { drawing, headline, mut words } = self.captioned(board, budget).await?;
        let step = match (self.step, drawing.steps()) {
            _ if matches!(self.subject, Subject::Algorithm(_)) => None,
            (Some(moment), Some(steps)) => {
                let step = match moment {
                    Moment::Step(step) => step.min(steps.count as u64) as usize,
                    Moment::Key => steps.rest,
                    Moment::End => steps.count,
                };
                words.push(message!("figure-shown-after", step, steps = steps.count));
                Some(step)
            }
            _ => None,
        };
        words.push(marks.in_words());
        let Self { theme, hides_chequer, hides_rulers, square_size, .. } = *self;
        let layout = Layout { theme, step, hides_chequer, hides_rulers, square_size, marks };
        let mut plate = Plate::new(board, &*drawing, &layout)?;
        let (puzzle, rows, columns) = (B::KIND.name(), size.rows, size.cols);
        let name = message!("figure-board", puzzle, rows, columns);
        plate.title = match headline {
            Some(headline) => message!("figure-title", name, headline),
            None => name,
        }
        .to_string();
        let contents = board.in_words();
        if !words.contains(&contents) {
            words.insert(0, contents);
        }
        words.retain(|sentence| !sentence.is_nothing());
        plate.description = Message::sentences(words).to_string();
        Ok(plate)
    }

    async fn captioned<B: Explore + Trace>(
        &self,
        board: &B,
        budget: &Budget,
    ) -> Result<Captioned<B>, FigureError> {
        let (drawing, headline, words) = match &self.subject {
            Subject::Answer => return Ok(answer(board, &[], budget).await?),
            Subject::AnswerAfter(played) => return Ok(answer(board, played, budget).await?),
            Subject::Board => (B::plain_drawing(), None, Vec::new()),
            Subject::Game(played) => {
                let headline = message!("figure-game", moves = played.len());
                (board.game_drawing(played), Some(headline), Vec::new())
            }
            Subject::Layer { id, picks, seed } => {
                if let Some(&pick) = picks.iter().find(|&&pick| !board.size().contains(pick)) {
                    return Err(FigureError::PickOffBoard(pick));
                }
                let label =
                    B::LAYERS.iter().find(|layer| layer.id == id).map(|layer| layer.label.clone());
                let found = board
                    .explore(Question { layer: id, picks, seed: *seed }, budget, &mut drop)
                    .await;
                let (label, (finding, marks)) = label.zip(found).ok_or_else(|| {
                    let known =
                        B::LAYERS.iter().filter(|layer| !layer.words_only).map(|layer| layer.id);
                    FigureError::UnknownLayer { asked: id.clone(), known: known.collect() }
                })?;
                budget.spend(0).await?;
                let marks =
                    marks.ok_or_else(|| FigureError::NothingDrawn(finding.summary.clone()))?;
                (board.marks_drawing(marks), Some(label), vec![finding.summary])
            }
            Subject::Algorithm(name) => {
                let mut walk = board.walkthrough(name)?;
                walk.go_to(self.step.unwrap_or(Moment::Key), budget).await?;
                let (algorithm, step) = (walk.algorithm().title, walk.position().to_string());
                let headline = Some(message!("figure-algorithm-step", algorithm, step));
                let words = vec![walk.step().says];
                (Box::new(walk) as Box<dyn Drawing<B>>, headline, words)
            }
        };
        Ok(Captioned { drawing, headline, words })
    }
}

async fn answer<B: Draw>(
    board: &B,
    played: &[Move],
    budget: &Budget,
) -> Result<Captioned<B>, Stopped> {
    let (explanation, evidence) = match board.explain_from(played, budget).await {
        Some(explained) => explained,
        None => board.explain(&board.solve(SolveOptions::default(), budget).await, budget).await,
    };
    if explanation.verdict == Verdict::Unknown {
        return Err(Stopped);
    }
    let words = vec![explanation.summary, board.evidence_in_words(&evidence)];
    Ok(Captioned {
        drawing: board.evidence_drawing(evidence),
        headline: Some(explanation.headline),
        words,
    })
}
