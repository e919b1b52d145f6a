//! `gridproof completions`: a script that lets a shell complete the command's arguments.

use std::io::Write;

use clap::Args;
use clap_complete::Shell;

use crate::output::Output;
use crate::request::command;
use crate::status::Failure;

const EXAMPLES: &str = "\
Examples, each a line for the shell's start-up file:
  eval \"$(gridproof completions bash)\"
  source <(gridproof completions zsh)
  gridproof completions fish | source
  gridproof completions powershell | Out-String | Invoke-Expression";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The shell
    shell: Shell,
}

impl Options {
    pub fn run(&self) -> Result<(), Failure> {
        // The generator panics if its writer fails, as a closed pipe does.
        let (mut script, mut output) = (Vec::new(), Output::new());
        clap_complete::generate(self.shell, &mut command(), "gridproof", &mut script);
        output.lines.write_all(&script)?;
        Ok(output.flush()?)
    }
}
