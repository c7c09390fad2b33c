//! Triangles that share their corners.

use super::vector::Vector;

#[derive(Clone, Debug, Default)]
pub(super) struct Mesh {
    pub(super) points: Vec<Vector>,
    /// Anticlockwise from outside.
    pub(super) triangles: Vec<[usize; 3]>,
}

impl Mesh {
    pub(super) fn add(&mut self, point: Vector) -> usize {
        self.points.push(point);
        self.points.len() - 1
    }

    /// Spans an anticlockwise loop with the triangles of least area. For a flat loop they are the polygon itself.
    pub(super) fn fill(&mut self, ring: &[usize]) {
        let count = ring.len();
        let cost = |corners: [usize; 3]| {
            let [a, b, c] = corners.map(|nth| self.points[ring[nth]]);
            let area = Vector::across([a, b, c]).length();
            let squares = (b - a).dot(b - a) + (c - b).dot(c - b) + (a - c).dot(a - c);
            // Among equal areas, this keeps thin triangles out.
            area + 1e-6 * squares * squares / area
        };
        // For each chord, the cost of what it cuts off, and the third corner of the triangle on it.
        let mut best = vec![vec![(0.0, 0); count]; count];
        for (first, last) in (2..count).flat_map(|span| (span..count).map(move |last| (last - span, last))) {
            let through = |apex: usize| (best[first][apex].0 + best[apex][last].0 + cost([first, apex, last]), apex);
            let cheapest = (first + 1..last).map(through).min_by(|a, b| a.0.total_cmp(&b.0));
            best[first][last] = cheapest.expect("a corner lies between them");
        }
        let mut chords = vec![(0, count - 1)];
        while let Some((first, last)) = chords.pop() {
            if last > first + 1 {
                let apex = best[first][last].1;
                self.triangles.push([first, apex, last].map(|nth| ring[nth]));
                chords.extend([(first, apex), (apex, last)]);
            }
        }
    }

    /// Moves the corner of the box around it to the origin, and gives the sides of that box.
    pub(super) fn settle(&mut self) -> Vector {
        let extreme = |points: &[Vector], pick: fn(f64, f64) -> f64| {
            Vector([0, 1, 2].map(|axis| points.iter().map(|point| point.0[axis]).fold(points[0].0[axis], pick)))
        };
        let least = extreme(&self.points, f64::min);
        self.points.iter_mut().for_each(|point| *point = *point - least);
        extreme(&self.points, f64::max)
    }
}
