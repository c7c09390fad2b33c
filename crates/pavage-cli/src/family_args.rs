//! The arguments that say what a family of boards is, shared by `sequence` and `smallest`.

use std::path::PathBuf;

use pavage::Result;
use pavage::ask::{PUZZLE_BYTES, Source, Subject};

use crate::context::Context;
use crate::input;
use crate::puzzle_args::StatementArgs;

#[derive(clap::Args)]
pub struct FamilyArgs {
    /// A board with n in its sizes, such as nxn, 3x2n, 'nx(n+1)', mxn, 2x2xn, aztec:n or hexagon:n
    #[arg(value_name = "FAMILY")]
    boards: String,

    /// Take the pieces and rules of this puzzle file, and leave its board
    #[arg(long, help_heading = "The puzzle", value_name = "FILE")]
    pieces: Option<PathBuf>,

    #[command(flatten)]
    statement: StatementArgs,
}

impl FamilyArgs {
    pub fn load(&self, context: &Context) -> Result<Subject> {
        let file = self.pieces.as_ref().map(|path| input::read(path, PUZZLE_BYTES)).transpose()?;
        self.statement.statement().family(&self.boards, file.map(Source::File), &context.run)
    }
}
