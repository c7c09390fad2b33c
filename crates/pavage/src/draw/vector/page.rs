//! A title, panels in rows, and a legend.

use super::marks::{cell_color, edge};
use super::path::push_rounded;
use super::seams::push_arrow;
use crate::draw::Picture;
use crate::draw::canvas::{Anchor, Canvas, Paint, Point, text_width};
use crate::draw::palette::{FAINT, INK, MUTED, Rgb};
use crate::draw::unrolled::Frame;
use crate::text::shortened;

const MARGIN: f64 = 24.0;
const TITLE_SIZE: f64 = 18.0;
const TITLE_LINE: f64 = 26.0;
const TEXT_SIZE: f64 = 13.0;
const TEXT_LINE: f64 = 26.0;
const SWATCH: f64 = 18.0;
/// A small drawing lets its title and legend be this wide.
const LEAST_TEXT_WIDTH: f64 = 420.0;
/// Longer titles and names are cut, so that no text decides the size of a picture.
const MOST_TITLE_CHARACTERS: usize = 400;
const MOST_NAME_CHARACTERS: usize = 60;
/// The width of a sheet over its height, at best.
const ASPECT: f64 = 1.5;

pub(in crate::draw) enum Swatch {
    /// A colour, and a letter on it.
    Fill(Rgb, Option<char>),
    /// One of the colours that a puzzle gives to cells.
    CellColor(usize),
    Placed,
    /// Along a joined edge.
    Arrow,
}

/// An entry of a legend.
pub(in crate::draw) struct Key {
    pub(in crate::draw) swatch: Swatch,
    pub(in crate::draw) text: String,
}

pub(in crate::draw) struct Page<'a> {
    pub(in crate::draw) title: Option<&'a str>,
    /// What a screen reader says when there is no title.
    pub(in crate::draw) description: String,
    /// The size of each panel.
    pub(in crate::draw) panel: Point,
    /// One under each panel. They may be empty.
    pub(in crate::draw) captions: Vec<String>,
    pub(in crate::draw) legend: Vec<Key>,
}

impl Page<'_> {
    pub(in crate::draw) fn fewest_pixels(panel: Point) -> u64 {
        ((panel.0 + 2.0 * MARGIN) * (panel.1 + 2.0 * MARGIN)) as u64
    }

    /// `draw_panel` gets the number of each panel and its top left corner.
    pub(in crate::draw) fn draw(&self, mut draw_panel: impl FnMut(&mut Canvas, usize, Point)) -> Picture {
        let captions: Vec<String> =
            self.captions.iter().map(|text| shortened(text, MOST_NAME_CHARACTERS).into()).collect();
        let caption_width = captions.iter().map(|text| text_width(text, TEXT_SIZE)).fold(0.0, f64::max);
        let caption_height = if caption_width > 0.0 { TEXT_LINE } else { 0.0 };
        let slot = (self.panel.0.max(caption_width), self.panel.1 + caption_height);
        let gap = (0.11 * self.panel.0).clamp(MARGIN, 3.0 * MARGIN);
        let pitch = ((slot.0 + gap).ceil(), (slot.1 + gap.min(1.2 * MARGIN)).ceil());
        let columns = column_count(captions.len(), pitch);
        let rows = captions.len().div_ceil(columns).max(1);
        let panels = ((columns - 1) as f64 * pitch.0 + slot.0, (rows - 1) as f64 * pitch.1 + slot.1);

        let room = panels.0.max(LEAST_TEXT_WIDTH);
        let title = title_lines(self.title.unwrap_or_default(), room);
        let legend = lines(&self.legend, Key::width, room + MARGIN);
        let title_widths = title.iter().map(|line| text_width(line, TITLE_SIZE));
        let width = title_widths.chain(legend.iter().map(|keys| row_width(keys))).fold(panels.0, f64::max);
        let middle = MARGIN + width / 2.0;

        let (mut canvas, mut y) = (Canvas::default(), MARGIN);
        for line in &title {
            canvas.text((middle, y + TITLE_SIZE / 2.0), Anchor::Middle, TITLE_SIZE, INK, line);
            y += TITLE_LINE;
        }
        y += if title.is_empty() { 0.0 } else { MARGIN / 2.0 };
        for (nth, caption) in captions.iter().enumerate() {
            let centre = middle + ((nth % columns) as f64 - (columns - 1) as f64 / 2.0) * pitch.0;
            let top = y + (nth / columns) as f64 * pitch.1;
            draw_panel(&mut canvas, nth, ((centre - self.panel.0 / 2.0).round(), top));
            if !caption.is_empty() {
                canvas.text((centre, top + slot.1 - TEXT_SIZE / 2.0), Anchor::Middle, TEXT_SIZE, MUTED, caption);
            }
        }
        y += panels.1 + if legend.is_empty() { 0.0 } else { MARGIN / 2.0 };
        for keys in legend {
            y += TEXT_LINE;
            let mut x = middle - row_width(keys) / 2.0;
            for key in keys {
                key.draw((x, y - SWATCH / 2.0), &mut canvas);
                x += key.width();
            }
        }
        canvas.finish((width + 2.0 * MARGIN, y + MARGIN), self.title.unwrap_or(&self.description))
    }
}

/// The number of columns that best gives the sheet its shape and fills its last row.
fn column_count(panels: usize, pitch: Point) -> usize {
    let fault = |columns: usize| {
        let rows = panels.div_ceil(columns);
        let shape = columns as f64 * pitch.0 / (rows as f64 * pitch.1) / ASPECT;
        shape.ln().abs() + 0.8 * (rows * columns - panels) as f64 / columns as f64 / (rows as f64).sqrt()
    };
    (1..=panels).min_by(|&a, &b| fault(a).total_cmp(&fault(b))).unwrap_or(1)
}

fn title_lines(title: &str, room: f64) -> Vec<String> {
    let title = shortened(title, MOST_TITLE_CHARACTERS);
    let words: Vec<&str> = title.split_whitespace().collect();
    let width = |word: &&str| text_width(word, TITLE_SIZE) + TITLE_SIZE / 3.0;
    lines(&words, width, room).into_iter().map(|words| words.join(" ")).collect()
}

/// Breaks items into lines that fit in `room`.
pub(super) fn lines<T>(mut items: &[T], width: impl Fn(&T) -> f64, room: f64) -> Vec<&[T]> {
    let mut lines = Vec::new();
    while !items.is_empty() {
        let ends = items.iter().scan(0.0, |end, item| {
            *end += width(item);
            Some(*end)
        });
        let (line, rest) = items.split_at(ends.take_while(|&end| end <= room).count().max(1));
        lines.push(line);
        items = rest;
    }
    lines
}

fn row_width(keys: &[Key]) -> f64 {
    keys.iter().map(Key::width).sum::<f64>() - SWATCH
}

impl Key {
    pub(in crate::draw) fn of_arrows(frame: Frame) -> Self {
        Self { swatch: Swatch::Arrow, text: frame.meaning() }
    }

    /// With the space after it.
    fn width(&self) -> f64 {
        2.3 * SWATCH + 0.9 * text_width(&shortened(&self.text, MOST_TITLE_CHARACTERS), TEXT_SIZE)
    }

    /// `y` is the middle of its line.
    fn draw(&self, (x, y): Point, canvas: &mut Canvas) {
        let (half, mut square) = (SWATCH / 2.0, String::new());
        let corners = [(x, y - half), (x + SWATCH, y - half), (x + SWATCH, y + half), (x, y + half)];
        push_rounded(&mut square, &corners, 0.0, SWATCH / 5.0);
        let paint = |fill: Rgb| Paint::fill(fill).outlined(edge(fill), 1.0);
        match self.swatch {
            Swatch::Fill(fill, letter) => {
                canvas.path(square, paint(fill));
                if let Some(letter) = letter {
                    canvas.text((x + half, y), Anchor::Middle, 0.65 * SWATCH, fill.lettering(), &letter.to_string());
                }
            }
            Swatch::CellColor(rank) => canvas.circle((x + half, y), 0.9 * half, paint(cell_color(rank))),
            Swatch::Arrow => {
                let mut arrow = String::new();
                push_arrow(&mut arrow, (x, y), (x + SWATCH, y), 0.3 * SWATCH, 1);
                canvas.path(arrow, Paint::stroke(MUTED, 1.5));
            }
            Swatch::Placed => {
                canvas.path(&square, paint(FAINT));
                canvas.hatch(&square);
            }
        }
        canvas.text(
            (x + 1.3 * SWATCH, y),
            Anchor::Start,
            TEXT_SIZE,
            INK,
            &shortened(&self.text, MOST_TITLE_CHARACTERS),
        );
    }
}
