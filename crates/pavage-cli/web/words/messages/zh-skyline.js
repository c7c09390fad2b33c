// What the skyline and the Pfaffian of a flat board say, in Chinese.

export const skyline = {
  "the board is not one of squares": "棋盘不是方格棋盘",
  "not every piece is a rectangle of no colour": "并非每个拼块都是不带颜色的矩形",
  "some cells may stay uncovered, and others may not": "有些格子可以留空，有些不可以",
  "the board has too many holes": "棋盘上的洞太多",
  "the pieces are too many, or the board is too long": "拼块太多，或棋盘太长",
  "it needs a board, and neither samples, splits a count, nor saves one":
    "它需要棋盘，而且不能抽样，也不能拆分或保存计数",
  "Checkpoints and shards leave out the skyline engine, so a plain count may be far quicker.":
    "检查点和分片不使用 skyline 引擎，所以直接计数可能快得多。",
  "it only counts on this grid": "在这种网格上它只能计数",
};
