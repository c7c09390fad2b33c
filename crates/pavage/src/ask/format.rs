//! The forms that an answer is written in.

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a person.
    Text,
    /// One object with a `status`.
    Json,
    /// The same object, no larger than the web page can hold, and with the fields that only the page needs.
    Page,
    /// A picture.
    Svg,
    /// The same picture in pixels.
    Png,
    /// A puzzle file.
    Toml,
    /// An exact cover problem.
    Dlx,
    /// A table.
    Csv,
    /// BurrTools' puzzle file.
    Xmpuzzle,
    /// Triangles for a 3D printer.
    Stl,
    /// The same, with a name for each piece.
    ThreeMf,
}

impl Format {
    /// For an answer that has no picture.
    pub const PLAIN: &[Self] = &[Self::Text, Self::Json];
    /// For one that has.
    pub const DRAWN: &[Self] = &[Self::Text, Self::Json, Self::Svg, Self::Png];
    /// For solutions with their moves.
    pub(super) const TAKEN_APART: &[Self] = &[Self::Text, Self::Json, Self::Svg, Self::Png, Self::Xmpuzzle];

    /// Whether it is SVG or PNG.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub(super) fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Page)
    }

    /// How the name of such a file ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json | Self::Page => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Toml => "toml",
            Self::Dlx => "dlx",
            Self::Csv => "csv",
            Self::Xmpuzzle => "xmpuzzle",
            Self::Stl => "stl",
            Self::ThreeMf => "3mf",
        }
    }
}
