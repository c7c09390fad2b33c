//! Lines and words, and whether they make a file that Knuth's programs would read.

use rustc_hash::FxHashSet;

/// What a word that starts with `//` is. Knuth's programs take it for a name, and others for a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slashes {
    Comment,
    Name,
}

impl Slashes {
    /// They are names if the whole file reads that way, and an option has one of them.
    pub(super) fn of(text: &str) -> Self {
        let mut lines = Self::Name.statements(text).map(|(_, line)| line);
        let header = lines.next().unwrap_or_default();
        let are_names = first_slashed_name(header).is_some()
            && !header.split_whitespace().any(|word| word == "//")
            && lines.any(|option| first_slashed_name(option).is_some())
            && Self::Name.reads(text);
        if are_names { Self::Name } else { Self::Comment }
    }

    /// The lines that are neither blank nor comments, with their numbers.
    pub(super) fn statements(self, text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
        let lines = (1..).zip(text.lines().map(str::trim));
        lines.filter(move |(_, line)| !line.is_empty() && !line.starts_with('|') && !self.starts_comment(line))
    }

    /// The words of a line, up to any comment.
    pub(super) fn words(self, line: &str) -> impl Iterator<Item = &str> {
        line.split_whitespace().take_while(move |word| !self.starts_comment(word))
    }

    /// Whether the text is a line of items and at least one option of them.
    fn reads(self, text: &str) -> bool {
        let mut lines = self.statements(text).map(|(_, line)| self.words(line));
        lines.next().is_some_and(|header| Items::of(header).allow(lines))
    }

    fn starts_comment(self, text: &str) -> bool {
        self == Self::Comment && text.starts_with("//")
    }
}

/// A word such as `//x`. Slashes that stand alone are nobody's name.
pub(super) fn first_slashed_name(line: &str) -> Option<&str> {
    line.split_whitespace().find(|word| word.starts_with("//")).filter(|word| word.len() > 2)
}

/// The names on a line of items.
pub(super) struct Items<'a> {
    names: FxHashSet<&'a str>,
    has_repeats: bool,
}

impl<'a> Items<'a> {
    pub(super) fn of(header: impl Iterator<Item = &'a str>) -> Self {
        let (mut names, mut has_repeats) = (FxHashSet::default(), false);
        for name in header.filter_map(|word| word.rsplit('|').next()) {
            has_repeats |= !names.insert(name);
        }
        Self { names, has_repeats }
    }

    pub(super) fn has_repeats(&self) -> bool {
        self.has_repeats
    }

    pub(super) fn count(&self) -> usize {
        self.names.len()
    }

    /// Whether an option may have this word: one of the items, or a cost.
    pub(super) fn know(&self, word: &str) -> bool {
        is_cost(word) || word.split(':').next().is_some_and(|name| self.names.contains(name))
    }

    /// Whether there are options, and each has only these items, once each.
    pub(super) fn allow(&self, options: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> bool {
        let mut options = options.peekable();
        !self.has_repeats
            && options.peek().is_some()
            && options.all(|mut words| {
                let mut seen = FxHashSet::default();
                words.all(|word| self.know(word) && (is_cost(word) || seen.insert(word)))
            })
    }
}

fn is_cost(word: &str) -> bool {
    word.starts_with('|')
}
