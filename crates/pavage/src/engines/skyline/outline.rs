//! The line between what is filled and what is not.

use super::layout::Rect;

/// A level stretch, which starts where the one before it ends. Neighbours differ in height, and the first and the last
/// are walls as high as the board.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) end: u32,
    pub(super) top: u32,
}

/// The outlines of a node and of those above it, one after another.
pub(super) struct Outlines(pub(super) Vec<Span>);

impl Outlines {
    /// The outline of an empty board, and where it starts.
    pub(super) fn new([width, height]: [u32; 2], holes: &[Rect]) -> (Self, usize) {
        let mut all = Self([(0, height), (width, 0), (width + 1, height)].map(|(end, top)| Span { end, top }).into());
        let start = all.push_with(0, 1, Rect::new([0, 0], [width, 0]), holes);
        (all, start)
    }

    /// Adds the last outline, which begins at `start`, once more with a rectangle in the left corner of a `valley`.
    /// It takes in the holes that the rectangle reaches. Returns where the new one starts.
    #[inline(always)]
    pub(super) fn push_with(&mut self, start: usize, valley: usize, rect: Rect, holes: &[Rect]) -> usize {
        let end = self.0.len();
        self.0.extend_from_within(start..valley);
        for hole in holes.iter().filter(|hole| hole.y == rect.top && hole.x < rect.right) {
            self.extend(Span { end: hole.x, top: rect.top });
            self.extend(Span { end: hole.right.min(rect.right), top: hole.top });
        }
        self.extend(Span { end: rect.right, top: rect.top });
        for rest in valley..end {
            self.extend(self.0[rest]);
        }
        end
    }

    #[inline(always)]
    fn extend(&mut self, span: Span) {
        let last = self.0.last_mut().expect("an outline starts with a wall");
        if span.end > last.end {
            if span.top == last.top { last.end = span.end } else { self.0.push(span) }
        }
    }

    /// The first of the narrowest spans of the last outline that are lower than both their neighbours.
    #[inline(always)]
    pub(super) fn narrowest_valley(&self, start: usize) -> usize {
        let mut narrowest = u64::MAX;
        for (nth, three) in (1..).zip(self.0[start..].windows(3)) {
            let is_valley = three[1].top < three[0].top.min(three[2].top);
            let width = if is_valley { three[1].end - three[0].end } else { u32::MAX };
            narrowest = narrowest.min(u64::from(width) << 32 | nth);
        }
        start + narrowest as u32 as usize
    }
}

/// How many pieces it takes to cover an outline. One serves several spans if they are level and all between is lower.
pub(super) fn levels(outline: &[Span]) -> u32 {
    let starts_a_level = |&nth: &usize| {
        let top = outline[nth].top;
        outline[..nth].iter().rfind(|span| span.top >= top).is_some_and(|span| span.top > top)
    };
    (1..outline.len()).filter(starts_a_level).count() as u32
}
