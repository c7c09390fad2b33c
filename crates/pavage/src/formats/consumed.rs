//! Bytes that give their memory back as they are read, so that a large file is not held twice while it is converted.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

/// How much is read between two releases, each of which moves the rest.
const STEP: usize = 4 << 20;

pub(super) struct Consumed<'a> {
    bytes: Cow<'a, [u8]>,
    position: usize,
}

impl<'a> Consumed<'a> {
    pub(super) fn new(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { bytes: bytes.into(), position: 0 }
    }

    /// What is left to read.
    fn rest(&self) -> &[u8] {
        &self.bytes[self.position..]
    }
}

impl BufRead for Consumed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let rest = self.rest();
        Ok(&rest[..rest.len().min(STEP)])
    }

    fn consume(&mut self, amount: usize) {
        self.position += amount;
        if let Cow::Owned(bytes) = &mut self.bytes
            && self.position >= STEP.max(bytes.len() / 16)
        {
            bytes.drain(..std::mem::take(&mut self.position));
            bytes.shrink_to_fit();
        }
    }
}

impl Read for Consumed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.rest().read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
