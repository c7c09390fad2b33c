// What is said of taking solids apart and of designing them, in Chinese.

export const burrs = {
  // Stating them
  "drop {@rule=buildable}": "请去掉{@rule=buildable}",
  "the pieces come apart by sliding": "拼块可以通过平移拆开",
  "the rule buildable cannot go with the rule maximal": "规则 buildable 不能与规则 maximal 同时使用",
  "this question cannot honour {@rule=buildable}": "这个问题无法遵守{@rule=buildable}",
  "pieces on the {grid} grid cannot be taken apart": "{grid}网格上的拼块无法拆解",
  "Pavage slides cubes and prisms, and squares and triangles as a layer of those":
    "Pavage 可以平移立方体和三棱柱，正方形和三角形则看作它们的一层",
  "a board with {@wrap={wrap}} cannot be taken apart": "带有{@wrap={wrap}}的棋盘无法拆解",
  "{given} is not the number of a group": "{given}不是组的编号",
  "a group's number, or the copies in each group, such as { 1 = 2, 2 = 1 }":
    "组的编号，或每个组里的份数，例如 { 1 = 2, 2 = 1 }",
  "a solution with moves": "带有步骤的解",

  // Limits
  "cells in a board that is taken apart": "要拆解的棋盘的格子数",
  "places along a side of a board that is taken apart": "要拆解的棋盘一条边上的位置数",
  "groups of one piece": "一种拼块所属的组数",
  "interlocked pieces": "互锁的拼块数",
  "solutions with moves on the web page": "网页上带有步骤的解的个数",
  "keeping the solutions": "保存这些解",
  "the search for moves": "对移动步骤的搜索",
  "it does not meet the assemblies one by one": "它不是逐个找出拼法的",

  // Checkpoints and shards
  "another engine or release made the checkpoint, and searched in another order":
    "这个检查点出自另一个引擎或版本，搜索的顺序不同",
  "finish the work with that one, or move the file away to start afresh": "请用原来那个做完，或把文件移走以重新开始",
  "it does not hold the assemblies of this puzzle": "其中没有这道谜题的拼法",
  "the parts hold solutions that are not of their puzzle": "这些分片中的解不属于它们的谜题",

  // Solutions
  "Solution {number}, level {level}": "第{number}个解，级数{level}",
  "There is no assembly.": "没有拼法。",
  "There is one assembly, and it does not come apart.": "有一种拼法，但它拆不开。",
  "There is one assembly, and it comes apart at level {levels}.": "有一种拼法，它可以拆开，级数为{levels}。",
  "None of the {assemblies} assemblies comes apart.": "{assemblies}种拼法都拆不开。",
  "One of the {assemblies} assemblies comes apart, at level {levels}.":
    "{assemblies}种拼法中有一种可以拆开，级数为{levels}。",
  "the solution has no piece to draw": "这个解没有拼块可画",
  "No try came to its end; raise {@time-limit}.": "没有一次尝试做完。",
  "a list of levels": "级数的列表",
  "a level": "级数",
  "No level is higher than that of solution {number}.": "第{number}个解的级数最高。",
  "{count} of the {assemblies} assemblies come apart. Levels: {levels}.":
    "{assemblies}种拼法中有{count}种可以拆开。级数：{levels}。",
  "The search stopped after {found}.": "搜索在找到{found}后停止。",
  "{level}": "{level}",
  "{level} ({count} times)": "{level}（{count}次）",
  "this tiling": "这种铺法",
  "solution {number}": "第{number}个解",
  "{tiling} cannot be put together by sliding the pieces; {@rule=buildable} finds those that can":
    "{tiling}无法通过平移拼块装起来；{@rule=buildable}可以找出装得起来的",

  // Moves
  "Slide {pieces} {direction} by {distance}.": "把{pieces}{direction}平移{distance}。",
  "Take {pieces} out {direction}.": "把{pieces}{direction}取出。",
  "The copies are {places}.": "相同的拼块分别是：{places}。",
  "{label} on {cell}": "位于{cell}的{label}",
  upwards: "向上",
  downwards: "向下",
  "to the left": "向左",
  "to the right": "向右",
  "to the front": "向前",
  "to the back": "向后",
  "to the front left": "向左前方",
  "to the front right": "向右前方",
  "to the back left": "向左后方",
  "to the back right": "向右后方",

  // Designs
  "The design has one solution, of level {level}.": "这个设计有唯一解，级数为{level}。",
  "The design has {count} solutions, one of level {level}.": "这个设计有{count}个解，其中一个的级数为{level}。",
  "The design has a solution of level {level}, and may have many others.":
    "这个设计有一个级数为{level}的解，可能还有许多别的解。",
  "No design that comes apart turned up.": "没有找到可以拆开的设计。",
  "It differs in {changed} from the one that was given.": "它与原来的设计相差{changed}。",
  "The seed {seed} gives it again in {tries} tries.": "用种子{seed}尝试{tries}次可以再次得到它。",
  "a design can have no placed pieces": "设计中不能有已放好的拼块",
  "flat pieces can always be lifted out, so no change raises their level":
    "平面拼块总能直接拿起，所以怎么改级数都不会提高",
  "no cell may change, as the optional ones all belong to pieces in groups":
    "没有可以改动的格子，因为可留空的格子都属于分了组的拼块",
};
