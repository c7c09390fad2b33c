//! Reading a file, or stdin for `-`, within a size limit.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use pavage::ask::{File, Limit};
use pavage::{Error, Result, message};

pub fn read(path: &Path, limit: Limit) -> Result<File> {
    let from_stdin = path == Path::new("-");
    let name = if from_stdin { "stdin".into() } else { path.display().to_string() };
    let too_large = || io::Error::other(limit.exceeded().message());
    let read_all = |source: &mut dyn Read, expected: u64| {
        if expected > limit.most {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(expected as usize + 1)?;
        source.take(limit.most + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit.most { Err(too_large()) } else { Ok(bytes) }
    };
    let bytes = if from_stdin {
        read_all(&mut io::stdin().lock(), 0)
    } else {
        fs::File::open(path).and_then(|file| read_all(&mut &file, file.metadata()?.len()))
    };
    let bytes = bytes.map_err(|cause| match cause.kind() {
        io::ErrorKind::OutOfMemory => Error::out_of_memory(message!("reading {name}", name)),
        _ => Error::input(message!("cannot read {name}: {cause}", name, cause)),
    })?;
    Ok(File { name: Some(name), bytes })
}

/// Whether an argument is a file and not pieces. No name in the catalogue has a dot or a slash.
pub fn is_path(name: &str) -> bool {
    name == "-" || name.contains(['.', '/']) || Path::new(name).is_file()
}
