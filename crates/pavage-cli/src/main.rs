//! The `pavage` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    pavage_cli::run(std::env::args_os()).into()
}
