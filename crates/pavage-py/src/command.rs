//! The `pavage` command, for the script that the package installs.

use std::ffi::OsString;
use std::{panic, process};

use pyo3::prelude::*;

/// What a Rust program exits with after a panic.
const PANICKED: u8 = 101;

/// Never returns: while Python shut down, the command's own threads could still report a limit.
#[pyfunction]
pub(crate) fn run_command(arguments: Vec<OsString>) {
    process::exit(panic::catch_unwind(|| pavage_cli::run(arguments)).unwrap_or(PANICKED).into())
}
