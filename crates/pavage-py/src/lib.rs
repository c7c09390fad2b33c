//! `pavage._native`: the library's `ask` layer, with requests going in as JSON and plain Python values coming out.
//!
//! The package in `python/pavage` checks arguments, names results and holds the documentation, and
//! `_native.pyi` there describes this module.
#![cfg(feature = "python")]

mod command;
mod errors;
mod picture;
mod questions;
mod reply;
mod run;
mod subject;
mod tables;
mod values;
mod wording;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::picture::Drawing;
    #[pymodule_export]
    use crate::questions::{ask, check_trominoes, count, disassemble, merge, pieces, refuse_old_levels};
    #[pymodule_export]
    use crate::reply::Reply;
    #[pymodule_export]
    use crate::run::Run;
    #[pymodule_export]
    use crate::tables::{closest, flowers, schedule, select, sort};
    #[pymodule_export]
    use crate::values::Subject;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
