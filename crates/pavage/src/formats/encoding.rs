//! Bytes to text, whatever program saved them.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::quote;
use crate::{Error, Result, Run};

/// The detector is slow, and this much text after the first byte beyond ASCII is plenty for it.
const SAMPLE_BYTES: usize = 1 << 16;
const ADVICE: &str = "name the right one with --encoding, such as windows-1251, shift_jis or gb18030";

/// How a file's text is stored. It is parsed from a label of the WHATWG Encoding Standard, such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::input(format!("there is no encoding called {}", quote(label)))
                .with_help("give a label such as utf-8, utf-16le, windows-1251, shift_jis or gb18030")
        })
    }
}

/// As [`decode_as`], for a file whose encoding the user has no way to name.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    decode_as(bytes, None, &Run::new())
}

/// The text, with `\n` to end each line. A byte-order mark decides, then `named`, and then a guess that is told.
pub(crate) fn decode_as<'a>(bytes: &'a [u8], named: Option<Encoding>, run: &Run) -> Result<Cow<'a, str>> {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(named.map(|named| named.0)).unwrap_or_else(|| guess(bytes));
    if encoding != UTF_8 {
        run.check_memory(4 * bytes.len() as u64, "the text")?;
    }
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    let name = encoding.name();
    if text.contains('\0') {
        return Err(Error::input("this is a binary file, not text").with_help("save it as plain text or CSV"));
    }
    let text = with_unix_line_ends(text);
    if is_damaged {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        let error = Error::input(format!("this line has a byte that the encoding {name} does not allow")).at_line(line);
        return Err(if marked.is_some() { error } else { error.with_help(format!("correct it, or {ADVICE}")) });
    }
    match (named, marked) {
        (None, None) if encoding != UTF_8 => {
            let valid = &bytes[..encoding_rs::Encoding::utf8_valid_up_to(bytes)];
            let line = memchr::memchr_iter(b'\n', valid).count() + 1;
            let place = if valid.len() < bytes.len() { format!("line {line}") } else { "the file".into() };
            run.note(format!("{place} is not UTF-8, so took the encoding for {name}; if it is not, {ADVICE}"));
        }
        (Some(named), _) if named.0 != encoding => run.note(format!("read the file as {name}, as its first bytes say")),
        _ => {}
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    match bytes {
        // The detector knows no UTF-16.
        [1..=0xff, 0, ..] => UTF_16LE,
        [0, 1..=0xff, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}

/// `\r\r\n` is one line end too: a program on Windows makes it by writing `\r\n` to a file in text mode.
fn with_unix_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_owned().into_bytes();
    let (mut kept, mut next) = (0, 0);
    while next < bytes.len() {
        let (byte, length) = match bytes[next..] {
            [b'\r', b'\r', b'\n', ..] => (b'\n', 3),
            [b'\r', b'\n', ..] => (b'\n', 2),
            [b'\r', ..] => (b'\n', 1),
            _ => (bytes[next], 1),
        };
        bytes[kept] = byte;
        (kept, next) = (kept + 1, next + length);
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).expect("only ASCII bytes have changed").into()
}
