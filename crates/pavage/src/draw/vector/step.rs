//! One panel of a sheet of steps: its number, a solid, an arrow for the move, and a sentence.

use super::page::lines;
use super::path::push_polygon;
use super::{Scale, Solid};
use crate::draw::canvas::{Anchor, Canvas, Paint, Point, text_width};
use crate::draw::palette::{FAINT, INK, MUTED, PAPER};
use crate::draw::scene::{BARE, Scene};
use crate::text::shortened;
use crate::{Board, Cell, Move};

/// The square that the largest solid just fits in, and the room around it for the arrow, in pixels.
const SIDE: f64 = 190.0;
const BORDER: f64 = 34.0;
const LARGEST_CELL: f64 = 40.0;
const ARROW: f64 = 30.0;
/// How strongly the moving pieces show where others hide them.
const HIDDEN_OPACITY: f64 = 0.45;
const TEXT_SIZE: f64 = 13.0;
const TEXT_LINE: f64 = 18.0;
const MOST_CHARACTERS: usize = 300;

pub(in crate::draw) struct StepPanel {
    scale: Scale,
    /// Above the text.
    picture: Point,
    text_lines: usize,
}

impl StepPanel {
    /// With room for each of these solids and sentences, unless a solid is too long to draw.
    pub(in crate::draw) fn new<'a>(solids: impl Iterator<Item = &'a Board>, sentences: &[String]) -> Option<Self> {
        let mut sizes = solids.map(|board| Solid::of(board, Scale::unit(0)).map(|solid| solid.size));
        let (width, height) =
            sizes.try_fold((0.0, 0.0), |most: Point, own| Some((most.0.max(own?.0), most.1.max(own?.1))))?;
        let cell = (SIDE / width.max(height)).min(LARGEST_CELL);
        Some(Self {
            scale: Scale { cell, detailed: true, has_few_cells: true },
            picture: (SIDE + 2.0 * BORDER, height * cell + 2.0 * BORDER),
            text_lines: sentences.iter().map(|sentence| wrapped(sentence).len()).max().unwrap_or(0),
        })
    }

    pub(in crate::draw) fn size(&self) -> Point {
        (self.picture.0, self.picture.1 + (self.text_lines as f64 + 0.5) * TEXT_LINE)
    }

    /// A panel with no numbered move names the directions instead.
    pub(in crate::draw) fn draw(
        &self,
        scene: &Scene<'_>,
        step: Option<(usize, &Move)>,
        sentence: &str,
        (left, top): Point,
        canvas: &mut Canvas,
    ) {
        canvas.rect((left, top), self.size(), Paint::stroke(FAINT, 1.5));
        let (board, middle) = (scene.board, (left + self.picture.0 / 2.0, top + self.picture.1 / 2.0));
        let solid = Solid::of(board, self.scale).expect("it was measured");
        let origin = (middle.0 - solid.size.0 / 2.0, middle.1 - solid.size.1 / 2.0);
        solid.draw(scene, origin, self.scale, canvas);
        for (nth, line) in wrapped(sentence).iter().enumerate() {
            let down = top + self.picture.1 + (nth as f64 + 0.4) * TEXT_LINE;
            canvas.text((middle.0, down), Anchor::Middle, TEXT_SIZE, INK, line);
        }
        let (first, seen) = (board.cells()[0], |cell: Cell| solid.centre(board, cell, self.scale));
        let way = |step: Cell| (seen(first + step).0 - seen(first).0, seen(first + step).1 - seen(first).1);
        let Some((number, own)) = step else {
            for (step, name) in [([2, 0, 0], "up"), ([0, 0, 2], "right"), ([0, 2, 0], "front")] {
                let past = arrow((left + 40.0, top + 36.0), way(step.into()), 0.5 * ARROW, 1.2, canvas);
                canvas.text(past, Anchor::Middle, 0.75 * TEXT_SIZE, MUTED, name);
            }
            return;
        };
        canvas.text((left + 10.0, top + 18.0), Anchor::Start, 1.4 * TEXT_SIZE, INK, &number.to_string());

        let if_moving = |&owner: &u32| if own.pieces.contains(&(owner as usize)) { owner } else { BARE };
        let moving = Scene::new(board, scene.owners.iter().map(if_moving).collect(), scene.tiles.clone());
        let outlined = Scale { detailed: false, ..self.scale };
        canvas.see_through(HIDDEN_OPACITY, |canvas| solid.draw(&moving, origin, outlined, canvas));
        // The arrow starts at the moving cell that is furthest on in the picture.
        let (way, cells) = (way(own.step), board.cells().iter().zip(&moving.owners));
        let centres = cells.filter(|&(_, &owner)| owner != BARE).map(|(&cell, _)| seen(cell));
        let lead = |at: &Point| at.0 * way.0 + at.1 * way.1;
        if let Some(at) = centres.max_by(|a, b| lead(a).total_cmp(&lead(b))) {
            arrow((origin.0 + at.0 + 0.6 * way.0, origin.1 + at.1 + 0.6 * way.1), way, ARROW, 3.0, canvas);
        }
    }
}

fn wrapped(sentence: &str) -> Vec<String> {
    let sentence = shortened(sentence, MOST_CHARACTERS);
    let words = Vec::from_iter(sentence.split_whitespace().map(|word| shortened(word, 28)));
    let lines = lines(&words, |word| 0.9 * text_width(word, TEXT_SIZE) + TEXT_SIZE / 3.0, SIDE + 1.5 * BORDER);
    lines.into_iter().map(|words| words.join(" ")).collect()
}

/// Gives a point past its tip, for a word.
fn arrow(from: Point, way: Point, length: f64, width: f64, canvas: &mut Canvas) -> Point {
    let (across, down) = (way.0 / way.0.hypot(way.1), way.1 / way.0.hypot(way.1));
    let point = |(on, aside): Point| (from.0 + on * across - aside * down, from.1 + on * down + aside * across);
    let (head, neck) = (4.5 * width, length - 4.5 * width);
    let half = [(0.0, width), (neck, width), (neck, 0.6 * head)];
    let outline = half.into_iter().chain([(length, 0.0)]).chain(half.into_iter().rev().map(|(on, aside)| (on, -aside)));
    let mut data = String::new();
    push_polygon(&mut data, &Vec::from_iter(outline.map(point)));
    canvas.path(data, Paint::fill(INK).outlined(PAPER, width / 2.0));
    point((length + TEXT_SIZE * (0.5 + 0.6 * across.abs()), 0.0))
}
