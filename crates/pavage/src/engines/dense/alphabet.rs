//! The labels that a link can have, as few as the pieces allow, and the segments that can be laid between them.
//!
//! Label 0 is no link. Then come the classes of fragments that hang above, by rising size, and those that hang below,
//! by falling size. So every label under a segment, but for 0, is greater than every label over it.

use std::collections::BTreeMap;

use super::fragments::{ABOVE, BELOW, Classes, Fragments, Link, Links};
use super::weights::{ONCE, Roots, Shapes, Weight, solve};

/// With more fragments, the alphabet is too large unless it needs only one label for each size.
const MOST_FRAGMENTS: usize = 40;
const MOST_ROOTS: usize = 4000;
/// No further labels are merged once so many trees have been listed.
const MOST_EFFORT: usize = 100_000;
/// In larger pieces, a fragment can bend back to the row of its parent.
const LARGEST_FOLDED_PIECE: usize = 5;

/// Cells side by side, with the label over and under each.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub(super) labels: Vec<[u8; 2]>,
    pub(super) weight: Weight,
}

/// The weighted ways to fill a region with segments whose labels match add up to its number of tilings.
pub(super) struct Alphabet {
    pub(super) letters: usize,
    pub(super) segments: Vec<Segment>,
    /// Every weight is to be divided by this.
    pub(super) divisor: i32,
    /// The trees that were listed to find it.
    pub(super) effort: usize,
    fragments: Fragments,
    leaders: Vec<usize>,
    /// The label of each fragment that stands for a class.
    labels: Vec<u8>,
}

impl Alphabet {
    /// For connected shapes. `None` if they are too varied.
    pub(super) fn new(shapes: &Shapes) -> Option<Self> {
        let (mut fragments, mut effort) = (Fragments::default(), 0);
        for shape in shapes.keys() {
            fragments.add_piece(shape);
            if fragments.all.len() > MOST_FRAGMENTS {
                return None;
            }
        }
        let (leaders, roots) = fewest_classes(&fragments, shapes, &mut effort)?;
        let classes = Classes::new(&fragments.all, &leaders);
        let mut order = Vec::from_iter(classes.leaders());
        order.sort_by_key(|&class| match &fragments.all[class] {
            own if own.side == ABOVE => own.size,
            own => usize::MAX - own.size,
        });
        let mut labels = vec![0; leaders.len()];
        (1..).zip(&order).for_each(|(label, &class)| labels[class] = label);
        let hanging = classes.segments.iter().map(|(class, links)| labelled(links, labels[*class], &labels, ONCE));
        let segments =
            hanging.chain(roots.iter().map(|(links, weight)| labelled(links, 0, &labels, *weight))).collect();
        let letters = order.len().max(1) + 1;
        let mut alphabet = Self { letters, segments, divisor: 1, effort, fragments, leaders, labels };
        alphabet.make_room();
        Some(alphabet)
    }

    /// A single cell turns a label into the next one for free. A longer segment that did so with its greatest label
    /// would write where its like have yet to read, so an unused label goes between the two.
    fn make_room(&mut self) {
        for greatest in (0..self.letters as u8).rev() {
            let next = (greatest + 1) % self.letters as u8;
            let clashes = |Segment { labels, .. }: &Segment| {
                labels.len() > 1
                    && labels.iter().map(|both| both[ABOVE]).max() == Some(greatest)
                    && labels.iter().any(|both| both[BELOW] == next)
            };
            if self.segments.iter().any(clashes) {
                let all =
                    self.segments.iter_mut().flat_map(|own| own.labels.as_flattened_mut()).chain(&mut self.labels);
                all.for_each(|label| *label += u8::from(*label > greatest));
                self.letters += 1;
            }
        }
    }

    fn can_fold(&self) -> bool {
        self.fragments.largest.len() <= LARGEST_FOLDED_PIECE + 1
    }

    /// What a label becomes when the board is upside down.
    fn turned_label(&self, label: u8) -> u8 {
        (self.letters as u8 - label) % self.letters as u8
    }

    /// One whose weights a half turn leaves as they are, for pieces that it leaves as they are.
    ///
    /// If the turned segments differ only in the weights of roots, they solve the same equations, and so does the mean.
    pub(super) fn evened_out(self) -> Option<Self> {
        let mut sums = BTreeMap::<Vec<[u8; 2]>, [Weight; 2]>::new();
        for Segment { labels, weight } in &self.segments {
            let turned = labels.iter().rev().map(|&[above, below]| [below, above].map(|own| self.turned_label(own)));
            sums.entry(turned.collect()).or_default()[1] = *weight;
            sums.entry(labels.clone()).or_default()[0] = *weight;
        }
        let hangs_on = |side: usize, label: u8| {
            label == 0 || self.labels.iter().zip(&self.fragments.all).any(|(&own, it)| own == label && it.side == side)
        };
        let is_root =
            |labels: &[[u8; 2]]| labels.iter().all(|both| hangs_on(ABOVE, both[0]) && hangs_on(BELOW, both[1]));
        if !self.can_fold() || sums.iter().any(|(labels, [own, turned])| own != turned && !is_root(labels)) {
            return None;
        }
        let mean = |(labels, [own, turned]): (_, [Weight; 2])| Segment {
            labels,
            weight: [0, 1].map(|part| own[part] + turned[part]),
        };
        Some(Self { segments: sums.into_iter().map(mean).collect(), divisor: 2, ..self })
    }

    /// The segments that make these shapes with what hangs above them, in a row where the board ends.
    pub(super) fn ends(&self, shapes: &Shapes) -> Option<Vec<Segment>> {
        let classes = self.can_fold().then(|| Classes::new(&self.fragments.all, &self.leaders))?;
        let roots = (1..=LARGEST_FOLDED_PIECE).map(|size| classes.roots(size, [size, 0], MOST_ROOTS));
        let roots = solve(&classes, roots.collect::<Option<Vec<_>>>()?.concat(), shapes, &mut 0)?;
        Some(roots.iter().map(|(links, weight)| labelled(links, 0, &self.labels, *weight)).collect())
    }

    pub(super) fn segments_without_links_below(&self) -> Vec<Segment> {
        self.segments.iter().filter(|own| own.labels.iter().all(|both| both[BELOW] == 0)).cloned().collect()
    }
}

fn labelled(links: &Links, own: u8, labels: &[u8], weight: Weight) -> Segment {
    let label = |link| match link {
        Link::None => 0,
        Link::Parent => own,
        Link::Child(class) => labels[class],
    };
    Segment { labels: links.iter().map(|both| both.map(label)).collect(), weight }
}

/// The fragment that stands for the class of each, and the roots that go with those classes.
///
/// It first tries one class for each size and side. Failing that, each fragment joins the first class that it can.
fn fewest_classes(
    Fragments { all, largest }: &Fragments,
    shapes: &Shapes,
    effort: &mut usize,
) -> Option<(Vec<usize>, Roots)> {
    let roots_for = |leaders: &[usize], effort: &mut usize| {
        let (classes, mut roots) = (Classes::new(all, leaders), Vec::new());
        for (size, largest) in largest.iter().enumerate().filter_map(|(size, own)| Some((size, (*own)?))) {
            roots.extend(classes.roots(size, largest, MOST_ROOTS)?);
        }
        solve(&classes, roots, shapes, effort)
    };
    let alike =
        |own: usize| (0..=own).filter(move |&it| (all[it].size, all[it].side) == (all[own].size, all[own].side));
    let by_size = Vec::from_iter((0..all.len()).map(|own| alike(own).next().expect("it is like itself")));
    if let Some(roots) = roots_for(&by_size, effort) {
        return Some((by_size, roots));
    }
    let mut leaders = Vec::from_iter(0..all.len());
    let mut roots = roots_for(&leaders, effort)?;
    for own in 0..all.len() {
        for other in alike(own) {
            leaders[own] = other;
            if other < own
                && leaders[other] == other
                && *effort < MOST_EFFORT
                && let Some(found) = roots_for(&leaders, effort)
            {
                roots = found;
                break;
            }
        }
    }
    Some((leaders, roots))
}
