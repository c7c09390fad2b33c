//! Levels as a document to print. It is HTML, so that the browser breaks it into pages for any paper.

use quick_xml::escape::escape;

use super::Levels;
use crate::draw;
use crate::text::printable;
use crate::{PieceSet, Result, Tiling};

/// More pieces than this are only named.
const MOST_DRAWN_PIECES: usize = 60;
/// Across a page there is room for this many cells that a pencil can fill in, each board counting a margin.
const CELLS_ACROSS: f64 = 32.0;
const MOST_COLUMNS: usize = 3;

const STYLE: &str = "
@page { margin: 14mm }
body { max-width: 182mm; margin: auto; font: 10pt 'DejaVu Sans', Verdana, sans-serif; color: #222; background: #fff }
section { orphans: 1; widows: 1 }
h1 { font-size: 16pt }
h1, p { overflow-wrap: anywhere }
figure { display: inline-block; box-sizing: border-box; margin: 0; padding: 2mm; vertical-align: top; break-inside: avoid }
figure svg { display: block; width: 100%; height: auto; max-height: 200mm }
figcaption { text-align: center; overflow-wrap: anywhere }
figcaption small { display: block; color: #555 }
.pieces svg { display: block; width: 100%; height: 76mm }
.answers { break-before: page }
";

impl Levels {
    /// An HTML document that stands alone: the rules, the pieces and the levels, and from a new page the answers.
    pub(crate) fn sheet(&self) -> Result<String> {
        let text = |text: &str| escape(printable(text)).into_owned();
        let (title, rules) =
            (text(self.puzzle.title().unwrap_or("Levels")), text(&self.puzzle.rules_for_a_player().to_string()));
        let (mut levels, mut answers) = (String::new(), String::new());
        for (number, level) in self.numbered() {
            let draw = |tiling: &Tiling| draw::board_alone(&level.puzzle, tiling, &level.solution);
            let (grade, left) = (level.difficulty.grade(), text(&level.pieces_left()));
            let caption = format!("<b>Level {number}</b>, {grade}<small>Pieces left: {left}</small>");
            levels += &figure(draw(&Tiling::default()).svg(), &caption);
            answers += &figure(draw(&level.solution).svg(), &format!("Level {number}"));
        }
        let (pieces, columns, seed) = (self.pieces_figure()?, self.columns(), self.seed);
        Ok(format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>{STYLE}.levels figure {{ width: calc(99.9% / {columns}) }}
.answers figure {{ width: calc(99.9% / ({columns} + 1)) }}
</style>
<h1>{title}</h1>
<p>Each board can be finished in exactly one way. The hatched pieces stay where they are.</p>
<p>Rules: {rules}.</p>
<div class="pieces">{pieces}</div>
<section class="levels">{levels}</section>
<section class="answers"><h1>Answers</h1>{answers}<p>Made by Pavage with seed {seed}.</p></section>
</html>
"#
        ))
    }

    fn pieces_figure(&self) -> Result<String> {
        let puzzle = &self.puzzle;
        if puzzle.pieces.len() > MOST_DRAWN_PIECES {
            return Ok(String::new());
        }
        let set = PieceSet { grid: puzzle.grid(), turn: puzzle.turn, pieces: puzzle.pieces.clone() };
        Ok(draw::pieces_alone(&set)?.svg().into())
    }

    fn columns(&self) -> usize {
        ((CELLS_ACROSS / (draw::cells_across(&self.puzzle.board) + 2.0)) as usize).clamp(1, MOST_COLUMNS)
    }
}

fn figure(svg: &str, caption: &str) -> String {
    format!("<figure>{svg}<figcaption>{caption}</figcaption></figure>")
}
