//! A puzzle of rectangles by their sizes alone. Pieces are stacked from `y = 0` up, and from `x = 0` to the right.

#[derive(Clone, Copy, Default)]
pub(super) struct Rect {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) right: u32,
    pub(super) top: u32,
}

impl Rect {
    pub(super) fn new([x, y]: [u32; 2], [width, height]: [u32; 2]) -> Self {
        Self { x, y, right: x + width, top: y + height }
    }

    pub(super) fn size(self) -> [u32; 2] {
        [self.right - self.x, self.top - self.y]
    }

    pub(super) fn area(self) -> u32 {
        (self.right - self.x) * (self.top - self.y)
    }

    pub(super) fn transposed(self) -> Self {
        Self { x: self.y, y: self.x, right: self.top, top: self.right }
    }
}

/// A kind of piece, or the gaps, which are single cells.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// That of one of its poses.
    pub(super) size: [u32; 2],
    pub(super) least: u32,
    /// No more than the board has the area for.
    pub(super) most: u32,
}

impl Kind {
    pub(super) fn area(&self) -> u32 {
        self.size[0] * self.size[1]
    }

    /// How many copies must still be used when so many are `left`.
    pub(super) fn owed(&self, left: u32) -> u32 {
        self.least.saturating_sub(self.most - left)
    }
}

/// One way to turn a kind of piece.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) size: [u32; 2],
    pub(super) kind: usize,
}

/// A pose in its place.
#[derive(Clone, Copy, Default)]
pub(super) struct Laid {
    pub(super) rect: Rect,
    pub(super) pose: usize,
}

pub(super) struct Layout {
    pub(super) size: [u32; 2],
    /// The places that are no cells, from left to right. None lies directly on top of another.
    pub(super) holes: Vec<Rect>,
    /// The puzzle's pieces in their order, and last the gaps.
    pub(super) kinds: Vec<Kind>,
    /// The widest first.
    pub(super) poses: Vec<Pose>,
}

impl Layout {
    pub(super) fn area(&self) -> u32 {
        self.size[0] * self.size[1] - self.holes.iter().map(|hole| hole.area()).sum::<u32>()
    }

    pub(super) fn gap_kind(&self) -> usize {
        self.kinds.len() - 1
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.kinds[self.gap_kind()].most > 0
    }

    pub(super) fn stock(&self) -> Vec<u32> {
        self.kinds.iter().map(|kind| kind.most).collect()
    }

    /// Every piece in every place has a number below this, as an option of a cover has.
    pub(super) fn option_count(&self) -> u32 {
        self.size[0] * self.size[1] * self.poses.len() as u32
    }

    pub(super) fn option(&self, Laid { rect, pose }: Laid) -> u32 {
        (rect.y * self.size[0] + rect.x) * self.poses.len() as u32 + pose as u32
    }

    pub(super) fn laid(&self, option: u32) -> Laid {
        let (place, pose) = (option / self.poses.len() as u32, option as usize % self.poses.len());
        Laid { rect: Rect::new([place % self.size[0], place / self.size[0]], self.poses[pose].size), pose }
    }
}
