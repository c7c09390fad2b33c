//! Pieces as trees of segments, and the shapes that the branches of those trees can make when they are recombined.
//!
//! A *segment* is cells side by side in one row. A vertical *link* joins it to each segment that hangs from it, above or
//! below. The root is the segment in the middle of the piece, so that the *fragments* that hang are small and few.

use std::cmp::Reverse;

/// A row and a column.
pub(super) type Square = (i8, i8);
/// Sorted, with the first at the origin.
pub(super) type Squares = Vec<Square>;

/// The two sides of a segment, as indices.
pub(super) const ABOVE: usize = 0;
pub(super) const BELOW: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    None,
    Parent,
    /// To any fragment of the class that this one stands for.
    Child(usize),
}

/// What is linked to each side of each cell of a segment.
pub(super) type Links = Vec<[Link; 2]>;

#[derive(PartialEq)]
pub(super) struct Fragment {
    pub(super) size: usize,
    /// The side of its parent that it hangs on.
    pub(super) side: usize,
    pub(super) links: Links,
}

/// The fragments of one tree of each piece. Each comes after those that hang from it.
#[derive(Default)]
pub(super) struct Fragments {
    pub(super) all: Vec<Fragment>,
    /// For each size of piece, the largest fragment that may hang on each side of a root.
    pub(super) largest: Vec<Option<[usize; 2]>>,
}

/// What hangs on one side of one cell of a segment, with the square by which it hangs first.
struct Branch {
    cell: usize,
    side: usize,
    squares: Vec<Square>,
}

impl Fragments {
    pub(super) fn add_piece(&mut self, squares: &[Square]) {
        let centrality =
            |&&at: &&Square| (branches(squares, at).1.iter().map(|branch| branch.squares.len()).max(), Reverse(at.0));
        let (size, root) = (squares.len(), *squares.iter().min_by_key(centrality).expect("a piece has a cell"));
        let (_, hanging) = branches(squares, root);
        self.largest.resize(self.largest.len().max(size + 1), None);
        let largest = self.largest[size].get_or_insert([size / 2, (size - 1) / 2]);
        hanging.iter().for_each(|own| largest[own.side] = largest[own.side].max(own.squares.len()));
        hanging.iter().for_each(|own| _ = self.add(own));
    }

    fn add(&mut self, Branch { side, squares, .. }: &Branch) -> usize {
        let (columns, hanging) = branches(squares, squares[0]);
        let mut links = vec![[Link::None; 2]; columns.len()];
        links[(squares[0].1 - columns.start) as usize][1 - side] = Link::Parent;
        hanging.iter().for_each(|own| links[own.cell][own.side] = Link::Child(self.add(own)));
        let fragment = Fragment { size: squares.len(), side: *side, links };
        self.all.iter().position(|known| *known == fragment).unwrap_or_else(|| {
            self.all.push(fragment);
            self.all.len() - 1
        })
    }
}

fn neighbour((row, column): Square, side: usize) -> Square {
    (if side == ABOVE { row - 1 } else { row + 1 }, column)
}

/// The columns of the longest segment through a square, and what hangs from it.
fn branches(squares: &[Square], (row, column): Square) -> (std::ops::Range<i8>, Vec<Branch>) {
    let reach = |step: i8| (1..).take_while(|far| squares.contains(&(row, column + step * far))).count() as i8;
    let (columns, mut hanging) = (column - reach(-1)..column + reach(1) + 1, Vec::new());
    let mut rest = Vec::from_iter(squares.iter().copied().filter(|own| own.0 != row || !columns.contains(&own.1)));
    for (cell, column) in columns.clone().enumerate() {
        for side in [ABOVE, BELOW] {
            let first = neighbour((row, column), side);
            let (mut squares, mut done) = (Vec::from_iter(rest.extract_if(.., |own| *own == first)), 0);
            while let Some(&(row, column)) = squares.get(done) {
                squares.extend(rest.extract_if(.., |own| (own.0 - row).abs() + (own.1 - column).abs() == 1));
                done += 1;
            }
            hanging.extend((done > 0).then_some(Branch { cell, side, squares }));
        }
    }
    (columns, hanging)
}

pub(super) fn normalised(mut squares: Vec<Square>) -> Squares {
    squares.sort_unstable();
    let first = squares[0];
    squares.iter_mut().for_each(|own| *own = (own.0 - first.0, own.1 - first.1));
    squares
}

/// Fragments that are sorted into classes, of which any member can take the place of any other.
pub(super) struct Classes<'a> {
    pub(super) fragments: &'a [Fragment],
    /// The first segment of each fragment, without repeats, after the class that it makes.
    pub(super) segments: Vec<(usize, Links)>,
    /// For the fragment that stands for a class, all that the class can be, with the linked square at the origin.
    shapes: Vec<Vec<Vec<Square>>>,
}

impl<'a> Classes<'a> {
    /// `leaders` has the fragment that stands for the class of each, which is of the same size and side.
    pub(super) fn new(fragments: &'a [Fragment], leaders: &[usize]) -> Self {
        let merged = |link| if let Link::Child(own) = link { Link::Child(leaders[own]) } else { link };
        let segment =
            |(own, &leader): (&Fragment, _)| (leader, own.links.iter().map(|both| both.map(merged)).collect());
        let mut segments: Vec<(usize, Links)> = fragments.iter().zip(leaders).map(segment).collect();
        segments.sort_by_key(|segment| (fragments[segment.0].size, segment.clone()));
        segments.dedup();
        let mut classes = Self { fragments, segments: Vec::new(), shapes: vec![Vec::new(); fragments.len()] };
        for (class, links) in &segments {
            let shapes = classes.shapes_of(links);
            classes.shapes[*class].extend(shapes);
        }
        Self { segments, ..classes }
    }

    /// The fragments that stand for a class.
    pub(super) fn leaders(&self) -> impl Iterator<Item = usize> {
        (0..self.fragments.len()).filter(|&own| !self.shapes[own].is_empty())
    }

    /// Each way to hang fragments on a segment so that none overlap.
    pub(super) fn shapes_of(&self, links: &Links) -> Vec<Vec<Square>> {
        let origin = links.iter().position(|both| both.contains(&Link::Parent)).unwrap_or(0) as i8;
        let mut shapes = vec![Vec::from_iter((-origin..).map(|column| (0, column)).take(links.len()))];
        for (column, both) in (-origin..).zip(links) {
            for (side, &link) in both.iter().enumerate() {
                let (Link::Child(class), at) = (link, neighbour((0, column), side)) else { continue };
                let joined = |so_far: &Vec<Square>, branch: &Vec<Square>| {
                    let moved = branch.iter().map(|own| (own.0 + at.0, own.1 + at.1));
                    moved
                        .clone()
                        .all(|own| !so_far.contains(&own))
                        .then(|| so_far.iter().copied().chain(moved).collect())
                };
                let longer = |so_far| self.shapes[class].iter().filter_map(move |branch| joined(so_far, branch));
                shapes = shapes.iter().flat_map(longer).collect();
            }
        }
        shapes
    }

    /// Each segment that makes up so many cells with what hangs on it, the longest first. `None` if there are over `most`.
    pub(super) fn roots(&self, size: usize, largest: [usize; 2], most: usize) -> Option<Vec<Links>> {
        let mut roots = Vec::new();
        for length in (1..=size).rev() {
            let mut drafts = vec![(vec![[Link::None; 2]; length], size - length)];
            for (cell, side) in (0..length).flat_map(|cell| [(cell, ABOVE), (cell, BELOW)]) {
                let earlier = drafts.len();
                for class in self.leaders() {
                    let fragment = &self.fragments[class];
                    for nth in (0..earlier).take_while(|_| fragment.side == side && fragment.size <= largest[side]) {
                        if let Some(left) = drafts[nth].1.checked_sub(fragment.size) {
                            let mut links = drafts[nth].0.clone();
                            links[cell][side] = Link::Child(class);
                            drafts.push((links, left));
                        }
                    }
                    if roots.len() + drafts.len() > most {
                        return None;
                    }
                }
            }
            roots.extend(drafts.into_iter().filter(|&(_, left)| left == 0).map(|(links, _)| links));
        }
        Some(roots)
    }
}
