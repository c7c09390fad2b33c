//! Text to records and fields.
//!
//! The `csv` crate cannot split at runs of spaces or allow a space before a quote, and after a quote that is never
//! closed it swallows the rows that follow. Here such a quote is an ordinary character.

use std::borrow::Cow;
use std::str::FromStr;

use crate::formats::quote;
use crate::{Error, Result};

/// What stands between the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// This character, such as a comma or a tab.
    Char(char),
    /// Any run of spaces and tabs.
    Spaces,
    /// A tab or at least two spaces, so that a field may hold several words.
    Aligned,
    /// Nothing: each line is one field.
    None,
}

impl FromStr for Delimiter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut chars = text.chars();
        Ok(match (text.to_lowercase().as_str(), chars.next(), chars.next()) {
            ("comma", ..) => Self::Char(','),
            ("semicolon", ..) => Self::Char(';'),
            ("tab" | "\\t", ..) => Self::Char('\t'),
            ("pipe", ..) => Self::Char('|'),
            (" " | "space" | "spaces" | "whitespace", ..) => Self::Spaces,
            ("aligned", ..) => Self::Aligned,
            ("none", ..) => Self::None,
            (_, Some(c), None) if !c.is_ascii_digit() && !matches!(c, '"' | '\n' | '\r') => Self::Char(c),
            _ => {
                return Err(Error::input(format!(
                    "{} is not a delimiter: give one character, or tab, space, aligned or none",
                    quote(text)
                )));
            }
        })
    }
}

const WIDE_SPACE: &str = "\u{3000}";

impl Delimiter {
    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Spaces | Self::Aligned)
    }

    /// The length of the delimiter that `bytes` starts with, if it does.
    #[inline]
    fn length_at(self, bytes: &[u8]) -> Option<usize> {
        match (self, bytes) {
            (Self::Char(c), [first, ..]) if c.is_ascii() => (*first == c as u8).then_some(1),
            (Self::Char(c), [0x80..=0xff, ..]) => {
                bytes.starts_with(c.encode_utf8(&mut [0; 4]).as_bytes()).then(|| c.len_utf8())
            }
            (Self::Spaces, [b' ' | b'\t', ..]) | (Self::Aligned, [b'\t', ..] | [b' ', b' ', ..]) => Some(1),
            (Self::Spaces, [0x80..=0xff, ..]) => bytes.starts_with(WIDE_SPACE.as_bytes()).then_some(WIDE_SPACE.len()),
            _ => None,
        }
    }

    /// `text` without the padding at its start.
    #[inline]
    fn unpadded(self, text: &str) -> &str {
        match text.as_bytes().first() {
            Some(b'!'..=b'~') => text,
            _ => text.trim_start_matches(|c: char| is_padding(c) && c != '\n' && self != Self::Char(c)),
        }
    }

    /// Just past the quote that closes the field at the start of `text`, if it is a quoted one.
    fn quoted_end(self, text: &str) -> Option<usize> {
        let (bytes, mut end) = (text.as_bytes(), 1);
        loop {
            end += memchr::memchr(b'"', &bytes[end..])? + 1;
            if bytes.get(end) != Some(&b'"') {
                break;
            }
            end += 1;
        }
        let next = self.unpadded(&text[end..]).as_bytes();
        let ends_field = matches!(next, [] | [b'\n', ..]) || self.length_at(next).is_some();
        (ends_field || self.length_at(&bytes[end..]).is_some()).then_some(end)
    }

    /// The first field of `text`, and what follows its delimiter; `Err` holds what follows the record's last field.
    #[inline]
    fn first_field(self, text: &str) -> (&str, Result<&str, &str>) {
        let text = self.unpadded(text);
        let bytes = text.as_bytes();
        let start = if bytes.first() == Some(&b'"') { self.quoted_end(text).unwrap_or(0) } else { 0 };
        if self == Self::None {
            let end = memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |length| start + length);
            return (&text[..end], Err(&text[end..]));
        }
        for end in start..bytes.len() {
            if bytes[end].is_ascii_digit() {
                continue;
            }
            if bytes[end] == b'\n' {
                return (&text[..end], Err(&text[end..]));
            }
            if let Some(length) = self.length_at(&bytes[end..]) {
                return (&text[..end], Ok(&text[end + length..]));
            }
        }
        (text, Err(""))
    }

    /// The fields of a record, without padding but still in their quotes.
    #[inline]
    pub(super) fn fields(self, record: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(record);
        std::iter::from_fn(move || {
            let (field, after) = self.first_field(rest?);
            rest = after.ok();
            Some(match field.as_bytes().last() {
                Some(b'!'..=b'~') => field,
                _ => field.trim_end_matches(is_padding),
            })
        })
    }

    /// The records of `text` from byte `start` on. A record is a line, or several if a quoted field holds a break.
    /// A run of empty lines is one empty record.
    pub(super) fn records(self, text: &str, mut start: usize) -> impl Iterator<Item = Span> {
        std::iter::from_fn(move || {
            let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
            let mut length = memchr::memchr2(b'\n', b'"', rest.as_bytes()).unwrap_or(rest.len());
            if rest.as_bytes().get(length) == Some(&b'"') {
                length = self.record_length(rest);
            }
            let span = Span { start: start as u32, end: (start + length) as u32 };
            start += if length == 0 { rest.bytes().take_while(|&byte| byte == b'\n').count() } else { length + 1 };
            Some(span)
        })
    }

    fn record_length(self, text: &str) -> usize {
        let mut rest = text;
        loop {
            match self.first_field(rest).1 {
                Ok(more) => rest = more,
                Err(after) => return text.len() - after.len(),
            }
        }
    }

    /// Whether a record holds nothing but delimiters. A lone `""` is how programs write a missing value.
    #[inline]
    pub(super) fn holds_nothing(self, record: &str) -> bool {
        !record.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
            && record != "\"\""
            && self.fields(self.without_empty_end(record)).all(|field| unquoted(field).is_empty())
    }

    /// Drops the empty fields that a record ends with, far faster than they could be split.
    pub(super) fn without_empty_end(self, record: &str) -> &str {
        let own = if let Self::Char(c @ ..'\u{80}') = self { c as u8 } else { b' ' };
        &record[..record.bytes().rposition(|byte| byte != own && byte != b' ').map_or(0, |last| last + 1)]
    }
}

/// Zero-width characters come along when text is pasted or files are joined, and Ctrl-Z ends old files.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// What a field says, without its quotes.
pub(super) fn unquoted(field: &str) -> Cow<'_, str> {
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if inside.contains('"') => inside.trim().replace("\"\"", "\"").into(),
        Some(inside) => inside.trim().into(),
        None => field.into(),
    }
}

/// Where a record lies in the text, whose size limit keeps offsets within 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    /// The place of `part`, which is a slice of `text`.
    pub(super) fn locate(part: &str, text: &str) -> Self {
        let start = (part.as_ptr().addr() - text.as_ptr().addr()) as u32;
        Self { start, end: start + part.len() as u32 }
    }

    #[inline]
    pub(super) fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// The line that it starts on, counted from 1.
    pub(super) fn line(self, text: &str) -> usize {
        memchr::memchr_iter(b'\n', &text.as_bytes()[..self.start as usize]).count() + 1
    }
}
