//! A walkthrough as Markdown: the pseudocode, then a row for each step.

use super::Walkthrough;
use crate::{Budget, Message, message};

impl Walkthrough {
    /// The table of the steps that [`visit`](Self::visit) sees.
    pub async fn table(&mut self, most: usize, budget: &Budget) -> String {
        let mut table = self.table_head();
        let is_whole = self.visit(most, budget, |walk| table += &walk.table_row()).await;
        if is_whole { table } else { table + &self.table_cut() }
    }

    /// The numbered pseudocode and the head of the step table.
    pub fn table_head(&self) -> String {
        let numbered = |(line, number): (&String, usize)| format!("{number:2}  {line}\n");
        let code: String = self.algorithm().code_in_words().iter().zip(1..).map(numbered).collect();
        let [step, line, says] = [
            message!("trace-column-step"),
            message!("trace-column-line"),
            message!("trace-column-says"),
        ];
        let state = self.run().state_heading();
        format!(
            "```text\n{code}```\n\n| {step} | {line} | {says} | {state} |\n|---:|---:|---|---|\n"
        )
    }

    /// The table's row for the present step. Its lines of pseudocode count from 1.
    pub fn table_row(&self) -> String {
        let step = self.step();
        let state = self.run().state();
        format!("| {} | {} | {} | {state} |\n", self.position(), step.line + 1, step.says)
    }

    /// What ends a table that stops before the present step.
    pub fn table_cut(&self) -> String {
        format!("\n{}\n", message!("trace-table-cut", step = self.position().to_string()))
    }
}

/// The last few of `count` names, for a cell of the table.
pub(crate) fn last_few(count: usize, name: impl Fn(usize) -> Message) -> Message {
    let hidden = count.saturating_sub(5);
    let names = (hidden..count).map(name).reduce(|first, next| message!("trace-then", first, next));
    let names = names.unwrap_or(Message::nothing());
    if hidden > 0 { message!("trace-last-few", names) } else { names }
}
