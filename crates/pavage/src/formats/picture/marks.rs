//! The characters that people draw boards with.

/// What a character in the picture of a board or a piece stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Cell,
    Optional,
    Up,
    Down,
    /// A place that is held but has no cell.
    Empty,
}

impl Mark {
    #[inline]
    pub(super) fn of(character: char) -> Option<Self> {
        Some(match character {
            '#' | 'X' | 'x' | '1' | 'O' | 'o' | '*' | '@' | '×' | '█' | '▓' | '■' | '◼' | '▪' => Self::Cell,
            '⬛' | '●' | '⬢' | '⬣' | '🟥'..='🟫' => Self::Cell,
            '?' => Self::Optional,
            '^' | '▲' | '△' => Self::Up,
            'v' | 'V' | '▼' | '▽' => Self::Down,
            '.' | '0' | '_' | '-' | '·' | '・' | '。' | '░' | '□' | '◻' | '▫' | '⬜' | '○' => Self::Empty,
            _ => return None,
        })
    }
}

/// What a spreadsheet puts between cells.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The ASCII form of a full-width character or an unusual space.
#[inline]
pub(super) fn narrow(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Characters that take up no room: zero-width spaces, and the selectors that follow an emoji.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Whether a character only lays a row out.
#[inline]
pub(super) fn is_layout(character: char) -> bool {
    let character = narrow(character);
    matches!(character, ' ' | '"' | '\n') || SEPARATORS.contains(&character) || is_invisible(character)
}

/// The characters of a text that stand for something.
pub(super) fn ink(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_layout(character)).map(narrow)
}
