// What the engines, the planner and long counts say, in Chinese.

export const engines = {
  // algebra
  "a product of polynomials": "多项式的乘积",
  "the modulus must be at least 1": "模数至少为 1",

  // cover
  "there is no item number {item}": "没有编号为{item}的条目",
  "the item {name} is in this option twice": "条目{name}在这个选项中出现了两次",
  "the colour of {name} is past the limit of {limit}": "{name}的颜色超过了上限{limit}",
  "the primary item {name} cannot have a colour": "主条目{name}不能有颜色",
  "list it after the | to make it secondary": "把它写在 | 之后，它就是次条目",
  "the table of placements": "摆法表",

  // engines/bitset
  "the problem is too large": "问题太大",
  "items have colours": "条目带有颜色",
  "an option uses an item twice": "有一个选项两次用到同一条目",
  "an option has no item that is used exactly once": "有一个选项不含恰好用一次的条目",

  // engines/blocks
  "the tiling": "铺法",
  "it found no blocks that tile the board within its budget": "它在限定的工作量内没有找到能铺满棋盘的分块",
  "this grid cannot be cut along rows and columns": "这种网格不能沿行和列切开",
  "no piece is unlimited": "没有不限数量的拼块",
  "colours make every block different": "颜色使每个分块都不相同",
  "the pieces are too large or too many": "拼块太大或太多",
  "the pieces' area cannot match the board's": "拼块的面积凑不成棋盘的面积",

  // engines/determinant
  "the graph of the board": "棋盘的图",
  "not every piece is two cells side by side": "并非每个拼块都是相邻的两格",
  "cells may stay uncovered": "有格子可以留空",
  "it cannot keep count of several pieces": "它无法记录多种拼块的数量",
  "the board is not flat": "棋盘不是平面的",
  "the determinant": "行列式",
  "the determinant had been found modulo {done} of {primes} primes":
    "共{primes}个素数，已求出行列式对其中{done}个的余数",
  "raise {@time-limit}; each prime takes as long as another": "每个素数所需的时间相同",
  "the table of heights": "高度表",

  // engines/frontier
  "an option has no item that is used at most once": "有一个选项不含最多用一次的条目",
  "the frontier is too long": "轮廓线太长",
  "at cell {position} of {length}, after {states} states": "进行到{length}格中的第{position}格，已有{states}个状态",
  "roughly {size} or more": "大约{size}或更多",
  "over 1000 TB": "1000 TB 以上",
  "the frontier passed the memory limit of {allowed} at cell {step} of {length} and would need {need}, so the answer is unknown":
    "轮廓线在{length}格中的第{step}格超过了内存上限{allowed}，需要{need}，所以答案未知",
  "raise {@memory-limit}, or try a narrower board": "请试试窄一些的棋盘",
  "the frontier": "轮廓线",
  "the saved frontier does not belong to this puzzle": "保存的轮廓线不属于这个谜题",

  // engines/matching
  "the matching": "匹配",
  "not every piece has two cells": "并非每个拼块都是两格",
  "the cells cannot be coloured so that every piece covers both colours": "无法给格子染色，使每个拼块都覆盖两种颜色",
  "the largest matching breaks a limit on pieces or gaps": "最大匹配违反了对拼块或留空的数量限制",

  // engines/mod
  "the {engine} engine does not apply: {reason}": "{engine}引擎不适用：{reason}",

  // engines/sat
  "a piece or the gaps must be counted past one": "某种拼块或留空格子的数量要数到 1 以上",
  "the SAT solver": "SAT 求解器",

  // engines/scan
  "its tables would not fit the processor's cache": "它的表放不进处理器的缓存",
  "there is no board to sweep": "没有可以扫描的棋盘",
  "the board is too large": "棋盘太大",
  "there are over 63 limited pieces and optional cells": "限量的拼块和可留空的格子超过了 63 个",
  "the board is too wide": "棋盘太宽",
  "a placement lies on optional cells alone": "有一种摆法只落在可留空的格子上",

  // engines/symmetry
  symmetry: "对称",

  // long
  "there is no estimate for queens; time one shard of many instead": "皇后问题无法估计；请分成多片，测出其中一片的用时",
  "it has format version {version}, which this release does not know":
    "它的格式版本是{version}，这个版本的 Pavage 不认识",
  "upgrade Pavage": "请升级 Pavage",
  "the checkpoint is damaged: {why}": "检查点已损坏：{why}",
  "restore it, or move it away to start afresh": "请恢复它，或把它移走后重新开始",
  "cannot read the checkpoint: {cause}": "无法读取检查点：{cause}",
  "its checksum does not match": "校验和不符",
  "this is not a checkpoint, or its start is damaged": "这不是检查点，或者它的开头已损坏",
  "name a new file for the checkpoint": "请为检查点另选一个新文件",
  "cannot save the checkpoint {path}: {cause}": "无法保存检查点{path}：{cause}",
  "what was saved before is intact; free some space or check the folder, and run the command again":
    "之前保存的内容完好；请腾出空间或检查文件夹，然后重新运行",
  "it has no first line": "它没有第一行",
  "name another file, or move this one away to start afresh": "请另选一个文件，或把这个移走后重新开始",
  "the checkpoint belongs to another puzzle": "检查点属于另一个谜题",
  "the checkpoint belongs to shard {saved}, not {shard}": "检查点属于分片{saved}，而不是{shard}",
  "going on from the checkpoint {path}": "从检查点{path}继续",
  "the checkpoint was still being read, so allow more time to get any further":
    "检查点还没有读完，要有进展，请给更多时间",
  "sharding won't help here: this count's work does not divide, so shard 1 does all of it":
    "分片在这里没有用：这次计数的工作无法拆分，全部由第 1 片完成",
  "there was too much to save in time, so the checkpoint is as it was last saved; allow more time":
    "要保存的内容太多，来不及保存，检查点仍是上次的样子；请给更多时间",
  "the checkpoint is in use by another run": "检查点正被另一次运行使用",
  "wait for that run to end, or name another file": "请等那次运行结束，或另选一个文件",
  "cannot lock {path}: {cause}; see that no other run uses it": "无法锁定{path}：{cause}；请确保没有其他运行在使用它",
  "there is no shard {number} of {count}": "{count}个分片中没有第{number}片",
  "shards run from 1/N to N/N": "分片从 1/N 到 N/N",
  '"{text}" is not a shard': "“{text}”不是分片",
  "write I/N, from 1/N to N/N": "请写作 I/N，从 1/N 到 N/N",
  "classes need a board to turn, and an exact cover problem has none":
    "按对称分类需要可以转动的棋盘，而精确覆盖问题没有棋盘",
  "this is not the result of a shard: {why}": "这不是分片的结果：{why}",
  "it has no shard's format and version": "它没有分片的格式和版本",
  "it is not complete JSON ({cause})": "它不是完整的 JSON（{cause}）",
  "its run was stopped before the end": "那次运行没有结束就停止了",
  "it has been changed or damaged": "它已被改动或损坏",
  "shard {shard}": "分片{shard}",
  "they are of different puzzles": "它们属于不同的谜题",
  "they are of different puzzles, or differ in {@by}": "它们属于不同的谜题，或者{@by}不同",
  "only one was counted with {@by}": "只有一个用了{@by}",
  "only the count of a puzzle can be split with {@by}": "只有谜题的计数才能用{@by}",
  "size the count without {@by}": "估算时不要用{@by}",
  "they are of different numbers of shards": "它们的分片总数不同",
  "they split the work differently, so another engine or release made one of them":
    "它们拆分工作的方式不同，其中一个出自别的引擎或版本",
  "there are no parts to merge": "没有可合并的部分",
  "{part} does not belong with {other}: {reason}": "{part}与{other}不能合并：{reason}",
  "shard {shard} is repeated, in {first} and {second}": "分片{shard}重复了，见于{first}和{second}",
  "the parts do not add up to a whole number, so one of them is wrong": "各部分之和不是整数，所以其中有一个是错的",
  "shard {named} of {shards} is missing": "{shards}个分片中缺少第{named}片",
  "shards {named} of {shards} are missing": "{shards}个分片中缺少第{named}片",
  "shards {named} and {more} more of {shards} are missing": "{shards}个分片中缺少第{named}片和另外{more}片",
  "more shards won't help here: this count has only {units} units of work":
    "再多分片也没有用：这次计数只有{units}份工作",
  "the checkpoint was made by another engine ({engine})": "检查点出自另一个引擎（{engine}）",
  "its second line is missing": "它缺少第二行",
  "it names a cell or piece that the puzzle lacks": "它提到了谜题中没有的格子或拼块",
  "a step names no option": "有一步没有指明选项",
  "a task is longer than its steps": "有一项任务比它的步数还长",

  // pack
  "1 piece covers {covered} of {cells} cells.": "1 个拼块覆盖了{cells}格中的{covered}格。",
  "{pieces} pieces cover {covered} of {cells} cells.": "{pieces}个拼块覆盖了{cells}格中的{covered}格。",
  "That is optimal.": "这已是最优。",
  "That is the best found; no packing covers more than {bound}.": "这是目前找到的最好结果；任何摆法最多覆盖{bound}格。",
  "the beam": "束搜索",
  "The time limit was reached; a higher {@time-limit} may close the gap.": "已到时间上限。",
  "The memory limit was reached; a higher {@memory-limit} may close the gap.": "已到内存上限。",
  "the packing": "填充方案",
  "a matching": "匹配",
  "a linear program": "线性规划",
  "a colouring": "染色",
  "a tiling by blocks": "分块铺法",
  "a search": "搜索",
  "a sweep of the board": "对棋盘的扫描",
  "the linear program": "线性规划",

  // plan
  "it found no weights that rule out every tiling": "它没有找到能排除所有铺法的权值",
  "it only counts and samples the tilings of a board": "它只能对棋盘的铺法计数和抽样",
  "it only finds one tiling of a board": "它只能找出棋盘的一种铺法",
  "{engine}, {manner}": "{engine}，{manner}",
  "with symmetry broken on {item}": "在{item}上破除对称",
  "{total} solutions are too many to list and pick from": "共有{total}个解，多得无法列出再抽取",
  "a batch of samples": "一批样本",
  "engine: {winner}; it answered first, after turns of {turns}": "引擎：{winner}；轮流运行{turns}之后，它最先得出答案",
  "no end was in sight for {tried}": "{tried}都看不到尽头",
  "try a smaller board, or fewer pieces": "请试试更小的棋盘或更少的拼块",
  "a solution may still turn up if you raise {@time-limit}, or place some pieces": "先放好几块，也许还能找到解",
  "under 1%": "不到 1%",
  "very roughly {percent}%": "大约{percent}%",
  "the engine nearest to an end was {engine}, {done} through": "最接近完成的引擎是{engine}，已完成{done}",
  "the table of symmetries": "对称表",
  "item {item}": "条目{item}",
  "the item {name}": "条目{name}",
  "the piece {name}": "拼块{name}",
  "the cell {cell}": "格子{cell}",
  "the gaps": "留空的格子",
};
