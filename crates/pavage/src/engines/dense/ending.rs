//! How the count is read from the array: at the board's edge, or at the fold of a board that has a symmetry.
//!
//! A symmetric tiling is decided by the upper half of the board. There each piece stands for a pair of pieces, but for
//! one that is its own image.

use super::alphabet::{Alphabet, Segment};
use super::arithmetic::Arithmetic;
use super::fragments::{ABOVE, Square, normalised};
use super::layout::{Layout, Prefix, Site};
use super::weights::{ONCE, Shapes};
use super::{Boards, Sites};

#[derive(Debug)]
pub(super) enum Ending {
    /// No link leaves the last row.
    Edge { after_each_row: bool },
    /// Each link goes on, upside down, in the opposite column.
    HalfTurn,
    /// The row that meets the mirror is not swept, but filled with the halves of pieces and with whole segments.
    Mirror { row: Vec<Site>, halves: Vec<Segment>, wholes: Vec<Segment> },
}

/// The alphabet, the weighted boards and the ending for the tilings that a half turn fixes, or a mirror along the rows.
/// `own_images` has those of the `shapes` that are of a piece which the symmetry turns into itself.
pub(super) fn folded(
    alphabet: Alphabet,
    mut sites: Sites,
    shapes: &Shapes,
    own_images: &Shapes,
    is_mirror: bool,
) -> Option<(Alphabet, Boards, Ending)> {
    let (rows, columns) = (sites.len(), sites[0].len());
    let image = |shape: &[Square]| {
        normalised(shape.iter().map(|own| (-own.0, if is_mirror { own.1 } else { -own.1 })).collect())
    };
    if shapes.iter().any(|(shape, weight)| shapes.get(&image(shape)) != Some(weight)) {
        return None;
    }
    let symmetric = own_images.iter().filter(|&(shape, _)| image(shape) == *shape);
    if is_mirror {
        let is_through = rows % 2 == 1;
        let half = |shape: &[Square]| {
            let last = shape[shape.len() - 1].0;
            let upper = shape.iter().copied().filter(|own| 2 * own.0 <= last);
            ((last % 2 == 0) == is_through).then(|| normalised(upper.collect()))
        };
        let halves = alphabet.ends(&symmetric.filter_map(|(shape, &weight)| Some((half(shape)?, weight))).collect())?;
        let wholes = if is_through { Vec::new() } else { alphabet.segments_without_links_below() };
        sites.truncate(rows.div_ceil(2));
        let row = sites.pop()?;
        return Some((alphabet, vec![(sites, ONCE)], Ending::Mirror { row, halves, wholes }));
    }

    // A piece that is its own image lies on the centre. Each such piece, and none, is a board of its own.
    let is_on_a_cell = rows % 2 == 1 && columns % 2 == 1;
    let must_be_covered = is_on_a_cell && sites[rows / 2][columns / 2] == Site::Required;
    let mut boards = Vec::from_iter((!must_be_covered).then(|| (sites.clone(), ONCE)));
    for (shape, &weight) in symmetric {
        let (last, mut rest) = (shape[shape.len() - 1], sites.clone());
        let centred = |own: i8, last: i8, length: usize| {
            let twice = (length - 1).checked_add_signed(isize::from(2 * own - last))?;
            (twice % 2 == 0).then_some(twice / 2)
        };
        let mut take = |&(row, column): &Square| {
            let site = rest.get_mut(centred(row, last.0, rows)?)?.get_mut(centred(column, last.1, columns)?)?;
            (std::mem::replace(site, Site::Hole) != Site::Hole).then_some(())
        };
        if shape.iter().all(|own| take(own).is_some()) {
            boards.push((rest, weight));
        }
    }
    for (sites, _) in &mut boards {
        sites.truncate(rows.div_ceil(2));
        sites.iter_mut().skip(rows / 2).for_each(|middle| middle[columns / 2..].fill(Site::Beyond));
    }
    Some((alphabet.evened_out()?, boards, Ending::HalfTurn))
}

/// An array, after each column has `passed` so many cells.
pub(super) struct Reading<'a> {
    pub(super) layout: &'a Layout,
    pub(super) entries: &'a [u32],
    pub(super) passed: &'a [usize],
    /// That of a piece which stands for itself alone.
    pub(super) arithmetic: Arithmetic,
}

impl Ending {
    /// The arithmetic of the pieces in the rows that are swept.
    pub(super) fn for_sweeping(&self, arithmetic: Arithmetic) -> Arithmetic {
        if matches!(self, Self::Edge { .. }) { arithmetic } else { arithmetic.for_pairs() }
    }

    /// Whether the area of these rows leaves it any entry to read.
    pub(super) fn can_follow(&self, sites: &Sites, layout: &Layout) -> bool {
        !matches!(self, Self::HalfTurn) || layout.index(unlinked(layout, &layout.passed(sites))).is_some()
    }

    /// How many entries it reads at most.
    pub(super) fn readings(&self, letters: usize, width: usize) -> f64 {
        match self {
            Self::Edge { .. } => 1.0,
            Self::HalfTurn => (0..width / 2).map(|_| letters as f64).product(),
            Self::Mirror { row, halves, wholes } => {
                let mut ways = vec![1.0];
                for (end, &site) in (1_usize..).zip(row) {
                    let before = |own: &Segment| end.checked_sub(own.labels.len()).map_or(0.0, |start| ways[start]);
                    let laid: f64 = halves.iter().chain(wholes).filter(|_| site.is_cell()).map(before).sum();
                    ways.push(laid + if site == Site::Required { 0.0 } else { ways[end - 1] });
                }
                ways[row.len()]
            }
        }
    }

    pub(super) fn read(&self, reading: &Reading<'_>) -> u32 {
        let Reading { layout, passed, arithmetic, .. } = *reading;
        match self {
            Self::Edge { .. } => reading.entry(unlinked(layout, passed)),
            Self::HalfTurn => {
                let (letters, width) = (layout.letters, layout.width);
                let paired = |left_half: usize| {
                    let own = |column: usize| left_half / letters.pow(column as u32) % letters;
                    let label = |column| {
                        if 2 * column < width { own(column) } else { (letters - own(width - 1 - column)) % letters }
                    };
                    let next = |so_far, column| layout.extended(so_far, column, label(column) as u8, passed[column]);
                    reading.entry((0..width).fold(Prefix::default(), next))
                };
                let entries = (0..letters.pow(width as u32 / 2)).map(paired);
                entries.fold(0, |sum, entry| arithmetic.add_multiple(sum, entry, arithmetic.entry(ONCE, 1)))
            }
            Self::Mirror { row, halves, wholes } => {
                let halves = halves.iter().map(|own| (&own.labels[..], arithmetic.entry(own.weight, 1)));
                let wholes = wholes.iter().map(|own| (&own.labels[..], arithmetic.for_pairs().entry(own.weight, 1)));
                reading.filled(row, &Vec::from_iter(halves.chain(wholes)), 0, Prefix::default())
            }
        }
    }
}

fn unlinked(layout: &Layout, passed: &[usize]) -> Prefix {
    (0..layout.width).fold(Prefix::default(), |so_far, column| layout.extended(so_far, column, 0, passed[column]))
}

impl Reading<'_> {
    fn entry(&self, whole: Prefix) -> u32 {
        self.layout.index(whole).map_or(0, |index| self.entries[index])
    }

    /// The sum over the ways to fill a last row from this column on, with segments that have these labels and factors.
    fn filled(&self, row: &[Site], segments: &[(&[[u8; 2]], u32)], start: usize, prefix: Prefix) -> u32 {
        let Some(&site) = row.get(start) else { return self.entry(prefix) };
        let fits = |length: usize| row.get(start..start + length).is_some_and(|sites| !sites.contains(&Site::Hole));
        let bare = (site != Site::Required).then(|| (&[[0; 2]][..], self.arithmetic.entry(ONCE, 1)));
        segments.iter().copied().filter(|own| fits(own.0.len())).chain(bare).fold(0, |sum, (labels, factor)| {
            let next = |so_far, (column, both): (usize, &[u8; 2])| {
                self.layout.extended(so_far, column, both[ABOVE], self.passed[column])
            };
            let rest = self.filled(row, segments, start + labels.len(), (start..).zip(labels).fold(prefix, next));
            self.arithmetic.add_multiple(sum, rest, factor)
        })
    }
}
