// Printing pieces, writing BurrTools files and sheets of steps, in Chinese.

export const saving = {
  "{@size}": "{@size}",
  "{@clearance}": "{@clearance}",
  "{@bevel}": "{@bevel}",
  "{@thickness}": "{@thickness}",
  "{@tray}": "{@tray}",
  "{option} means nothing on the {grid} grid": "{option}对{grid}网格没有意义",
  "{option} must be from {least} to {most} mm here, not {given}":
    "这里的{option}必须在{least}到{most}毫米之间，不能是{given}",
  "{parts} within {width} x {depth} x {height} mm": "共{parts}，占地{width} × {depth} × {height}毫米",
  "a tray cannot honour {@wrap={wrap}}": "托盘无法体现{@wrap={wrap}}",
  "drop {@tray}": "请去掉{@tray}",
  "this puzzle has no piece to print": "这个谜题没有可打印的拼块",
  "the cells of {name} are not all joined by faces, so it prints in parts":
    "{name}的格子没有全部以面相连，打印出来会分成几部分",
  "the colours of cells are not printed": "格子的颜色不会打印出来",
  "a mesh can only be written to a file": "网格模型只能写入文件",
  "cells to print": "要打印的格数",
  "balls to print": "要打印的球数",
  "cells along a side of a print": "打印件一边的格数",

  "BurrTools has nothing like the {grid} grid": "BurrTools 没有与{grid}网格对应的网格",
  "a BurrTools file cannot hold {what}": "BurrTools 文件无法保存{what}",
  "{@turn={turn}}": "{@turn={turn}}",
  "pieces that are already placed": "已放好的拼块",
  "a limit on gaps that exact counts cannot keep": "块数固定时无法满足的留空上限",
  "a BurrTools file has no labels and no values, so they are left out": "BurrTools 文件没有标签和分值，因此将它们略去",
  "the file has room for {kept}": "文件只存得下{kept}",
  "a solution of more than {most} pieces is stored without its moves": "超过{most}块拼块的解只保存拼法，不保存步骤",
  "places in the boxes around the shapes of a BurrTools file": "BurrTools 文件中各形状外框内的位置总数",

  "these are not the moves of a solution to this puzzle": "这些不是本谜题某个解的步骤",
  "there is no solution to draw": "没有可以画出的解",
  "these shards cannot be written as .{kind}": "这些分片不能写成 .{kind} 文件",
  "this solid is too long to draw from a corner": "这个立体太长，无法画出立体图",
  "moves on a sheet": "步骤图的步数",
  "cells in all steps of a sheet": "步骤图各步的总格数",
};
