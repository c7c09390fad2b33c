//! A flat grid in the coordinates of its slides, where motions are cheap to multiply.

use std::ops::{Add, Mul, Neg, Sub};

use crate::geometry::{Isometry, Lattice, Shape};
use crate::{Cell, Grid, Turn};

/// No flat grid has more rotations and reflections.
pub(super) const MOST_TURNS: usize = 12;

/// A translation of the grid: how many of each of its two shortest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slide {
    pub(super) down: i32,
    pub(super) right: i32,
}

/// A cell: the first of its kind, after a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Site {
    pub(super) slide: Slide,
    pub(super) kind: u8,
}

/// A rotation or reflection about the origin, and then a slide. The default moves nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Motion {
    pub(super) turn: u8,
    pub(super) slide: Slide,
}

#[derive(Debug)]
pub(super) struct Motions {
    pub(super) grid: Grid,
    /// The steps in a picture that the two slides make.
    down: Cell,
    right: Cell,
    kinds: Vec<Kind>,
    turns: Vec<Turning>,
}

#[derive(Debug)]
struct Kind {
    place: Cell,
    beside: Vec<Site>,
    touching: Vec<Site>,
}

#[derive(Debug, Default)]
struct Turning {
    /// The images of the two slides, and of the first cell of each kind.
    down: Slide,
    right: Slide,
    kinds: Vec<Site>,
    /// This turn after each other.
    products: [u8; MOST_TURNS],
    inverse: u8,
}

impl Turning {
    #[inline]
    fn of(&self, slide: Slide) -> Slide {
        self.down * slide.down + self.right * slide.right
    }
}

impl Motions {
    pub(super) fn new(grid: Grid) -> Self {
        let (lattice, period) = (Lattice::usual(grid), grid.period());
        let places = || (period + Cell::flat(1, 0)).places_within().filter(|place| place.layer == 0);
        let down = places().find(|&step| step.row > 0 && lattice.is_slide(step)).expect("a period is a slide");
        let kind = |kind| {
            let place = places().find(|&place| lattice.holds(place) && lattice.kind(place) == kind);
            Kind { place: place.expect("a period has every kind"), beside: Vec::new(), touching: Vec::new() }
        };
        let (right, kinds) = (Cell::flat(0, period.column), (0..grid.kinds()).map(kind).collect());
        let mut this = Self { grid, down, right, kinds, turns: Vec::new() };
        for kind in 0..this.kinds.len() {
            let place = this.kinds[kind].place;
            this.kinds[kind].beside = lattice.neighbours(place).map(|cell| this.site(cell)).collect();
            this.kinds[kind].touching = lattice.touching(place).map(|cell| this.site(cell)).collect();
        }
        this.turns = Isometry::allowed(grid, Turn::Flip).iter().map(|&isometry| this.turning(isometry)).collect();
        for (first, second) in
            this.turns().flat_map(|first| this.turns().map(move |own| (first, own))).collect::<Vec<_>>()
        {
            let (before, after) = (&this.turns[usize::from(first)], &this.turns[usize::from(second)]);
            let images = (after.of(before.down), after.of(before.right));
            let product = this.turns.iter().position(|own| (own.down, own.right) == images).expect("they are a group");
            let after = &mut this.turns[usize::from(second)];
            after.products[usize::from(first)] = product as u8;
            if product == 0 {
                after.inverse = first;
            }
        }
        this
    }

    fn turning(&self, isometry: Isometry) -> Turning {
        let image = |cell: Cell| self.site(Lattice::usual(self.grid).map(isometry, cell));
        let first = self.kinds[0].place;
        let [down, right] = [self.down, self.right].map(|step| image(first + step).slide - image(first).slide);
        Turning { down, right, kinds: self.kinds.iter().map(|kind| image(kind.place)).collect(), ..Turning::default() }
    }

    /// Of a cell on the usual lattice.
    pub(super) fn site(&self, cell: Cell) -> Site {
        let kind = Lattice::usual(self.grid).kind(cell);
        let step = cell - self.kinds[usize::from(kind)].place;
        let down = step.row / self.down.row;
        Site { slide: Slide { down, right: (step.column - down * self.down.column) / self.right.column }, kind }
    }

    pub(super) fn cell(&self, site: Site) -> Cell {
        self.kinds[usize::from(site.kind)].place + self.step(site.slide)
    }

    pub(super) fn step(&self, Slide { down, right }: Slide) -> Cell {
        Cell::flat(down * self.down.row, down * self.down.column + right * self.right.column)
    }

    /// The cells of a shape, around the origin.
    pub(super) fn centred(&self, shape: &Shape) -> Vec<Site> {
        let first = shape.lattice(self.grid).origin();
        let sites: Vec<Site> = shape.offsets().iter().map(|&offset| self.site(first + offset)).collect();
        let (least, most) = bounds(sites.iter().map(|site| site.slide));
        let middle = Slide { down: (least.down + most.down) / 2, right: (least.right + most.right) / 2 };
        sites.into_iter().map(|site| site + -middle).collect()
    }

    pub(super) fn kinds(&self) -> usize {
        self.kinds.len()
    }

    /// The identity, then the other rotations, then the reflections.
    pub(super) fn turns(&self) -> std::ops::Range<u8> {
        0..self.turns.len() as u8
    }

    /// The cells that share a side with this one.
    pub(super) fn beside(&self, site: Site) -> impl Iterator<Item = Site> {
        self.kinds[usize::from(site.kind)].beside.iter().map(move |&own| own + site.slide)
    }

    /// The cells that share even a corner with this one.
    pub(super) fn touching(&self, site: Site) -> impl Iterator<Item = Site> {
        self.kinds[usize::from(site.kind)].touching.iter().map(move |&own| own + site.slide)
    }

    #[inline]
    pub(super) fn moved(&self, motion: Motion, site: Site) -> Site {
        let turning = &self.turns[usize::from(motion.turn)];
        turning.kinds[usize::from(site.kind)] + (turning.of(site.slide) + motion.slide)
    }

    /// `first`, and then `second`.
    #[inline]
    pub(super) fn after(&self, second: Motion, first: Motion) -> Motion {
        let turning = &self.turns[usize::from(second.turn)];
        Motion { turn: turning.products[usize::from(first.turn)], slide: turning.of(first.slide) + second.slide }
    }

    #[inline]
    pub(super) fn inverse(&self, motion: Motion) -> Motion {
        let turn = self.turns[usize::from(motion.turn)].inverse;
        Motion { turn, slide: -self.turns[usize::from(turn)].of(motion.slide) }
    }

    /// A multiple of the inner product: that of the coordinates, summed over all turns.
    pub(super) fn inner_product(&self, a: Slide, b: Slide) -> i64 {
        let product =
            |a: Slide, b: Slide| i64::from(a.down) * i64::from(b.down) + i64::from(a.right) * i64::from(b.right);
        self.turns.iter().map(|turning| product(turning.of(a), turning.of(b))).sum()
    }
}

/// The least and the greatest of each coordinate. There must be a slide.
pub(super) fn bounds(slides: impl Iterator<Item = Slide>) -> (Slide, Slide) {
    let both = |pick: fn(i32, i32) -> i32, a: Slide, b: Slide| Slide {
        down: pick(a.down, b.down),
        right: pick(a.right, b.right),
    };
    let widened = |a: (Slide, Slide), b: (Slide, Slide)| (both(i32::min, a.0, b.0), both(i32::max, a.1, b.1));
    slides.map(|slide| (slide, slide)).reduce(widened).expect("there is a slide")
}

impl Add for Slide {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { down: self.down + other.down, right: self.right + other.right }
    }
}

impl Mul<i32> for Slide {
    type Output = Self;
    #[inline]
    fn mul(self, times: i32) -> Self {
        Self { down: self.down * times, right: self.right * times }
    }
}

impl Neg for Slide {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Sub for Slide {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Add<Slide> for Site {
    type Output = Self;
    #[inline]
    fn add(self, slide: Slide) -> Self {
        Self { slide: self.slide + slide, ..self }
    }
}
