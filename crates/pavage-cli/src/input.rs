//! Reading a file, or stdin for `-`, within a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use pavage::limits::Limit;
use pavage::{Error, Result};

/// The bytes of a file, and what to call it in a message.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path, most_bytes: u64) -> Result<Self> {
        Self::read_or_refuse(path, most_bytes, &format!("it is past the limit of {most_bytes} bytes"))
    }

    /// As [`Self::read`], where the refusal must say which limit it is.
    pub fn read_within(path: &Path, limit: Limit) -> Result<Self> {
        Self::read_or_refuse(path, limit.most, limit.exceeded().message())
    }

    fn read_or_refuse(path: &Path, most_bytes: u64, refusal: &str) -> Result<Self> {
        let from_stdin = path == Path::new("-");
        let name = if from_stdin { "stdin".into() } else { path.display().to_string() };
        let too_large = || io::Error::other(refusal);
        let read_all = |source: &mut dyn Read, expected: u64| {
            if expected > most_bytes {
                return Err(too_large());
            }
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(expected as usize + 1)?;
            source.take(most_bytes + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > most_bytes { Err(too_large()) } else { Ok(bytes) }
        };
        let bytes = if from_stdin {
            read_all(&mut io::stdin().lock(), 0)
        } else {
            File::open(path).and_then(|file| read_all(&mut &file, file.metadata()?.len()))
        };
        let bytes = bytes.map_err(|cause| match cause.kind() {
            io::ErrorKind::OutOfMemory => Error::out_of_memory(&format!("reading {name}")),
            _ => Error::input(format!("cannot read {name}: {cause}")),
        })?;
        Ok(Self { name, bytes })
    }

    /// Parses the bytes, naming this file in any fault of theirs.
    pub fn parse<'a, T>(&'a self, parser: impl FnOnce(&'a [u8]) -> Result<T>) -> Result<T> {
        parser(&self.bytes).map_err(|error| match error.kind() {
            pavage::ErrorKind::Input => error.in_file(&self.name),
            _ => error,
        })
    }
}
