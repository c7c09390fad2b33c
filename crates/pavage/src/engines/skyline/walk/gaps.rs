//! The moves that leave cells bare.
//!
//! Where every tiling is wanted, a gap is one cell. Where any will do, each piece can be slid down and to the left
//! until it is stopped. Then the floor up to the first piece on it is bare as high as the wall on its left, and that
//! piece is higher still; or no piece is on it, and it is bare up to the lower wall.

use super::Walk;
use crate::engines::skyline::layout::{Laid, Rect};
use crate::engines::skyline::prices::Slack;

impl Walk<'_> {
    /// Whether pieces may be taken to have slid into this valley. Under a hole they could be stopped by that.
    pub(super) fn slides(&self, valley: usize) -> bool {
        let (wall, floor) = (self.outlines.0[valley - 1], self.outlines.0[valley]);
        let is_above = |hole: &Rect| hole.y > floor.top && hole.x < floor.end && hole.right > wall.end;
        !self.tables.wants_all && !self.layout.holes.iter().any(is_above)
    }

    #[inline(always)]
    pub(super) fn next_gaps(&mut self) -> Option<(Laid, Slack)> {
        let (layout, node, spans) = (self.layout, self.nodes.last()?, &self.outlines.0[..]);
        let [wall, floor, other_wall] = [0, 1, 2].map(|nth| spans[node.valley + nth - 1]);
        let (whole, slides) = (floor.end - wall.end, self.slides(node.valley));
        let most = self.left[layout.gap_kind()].min(node.spare);
        let (mut width, widest) =
            (node.next.saturating_sub(layout.poses.len()) as u32 + 1, if slides { whole } else { 1 });
        while width <= widest {
            let top = match slides {
                true if width < whole => wall.top,
                true => wall.top.min(other_wall.top),
                false => floor.top + 1,
            };
            let rect = Rect { x: wall.end, y: floor.top, right: wall.end + width, top };
            self.work += self.tables.work_per_move();
            let leaves_no_piece = slides && width < whole && top == layout.size[1];
            if rect.area() > most || leaves_no_piece || (slides && self.holds_an_owed_piece(rect)) {
                // Nor will any wider stretch do, but for the whole floor.
                width = whole.max(width + 1);
                continue;
            }
            let gaps = (layout.gap_kind(), rect.area());
            if let Some(slack) = self.tables.prices.after(&node.slack, gaps, rect, (spans, node.valley), layout) {
                return Some((Laid { rect, pose: layout.poses.len() + width as usize - 1 }, slack));
            }
            width += 1;
        }
        None
    }

    /// If so, that piece may as well lie there.
    fn holds_an_owed_piece(&self, rect: Rect) -> bool {
        let [width, height] = rect.size();
        self.layout.poses[self.tables.first_pose[width as usize] as usize..].iter().any(|pose| {
            let is_owed = self.layout.kinds[pose.kind].owed(self.left[pose.kind]) > 0;
            pose.size[1] <= height && is_owed && self.tables.group.lead() != Some(pose.kind)
        })
    }
}
