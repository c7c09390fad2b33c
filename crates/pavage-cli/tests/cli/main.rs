//! Runs the `pavage` binary as a user would. One test program, because linking many is slow.

mod boards;
mod burrs;
mod designing;
mod examples;
mod families;
mod files;
mod grids;
mod harness;
mod install;
mod long;
#[cfg(unix)]
mod manual;
mod pieces;
mod plane;
mod proofs;
mod sample;
mod saving;
mod series;
mod serve;
mod solving;
mod stored;
mod tables;
