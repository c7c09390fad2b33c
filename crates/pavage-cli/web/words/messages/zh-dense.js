// What the dense engine says, in Chinese.

export const dense = {
  "count again from the start, and if that fails too, test this machine's memory":
    "请从头重新计数；若仍然失败，请检测本机内存",
  "it cannot limit the gaps": "它不能限制空格的数目",
  "it cannot match colours": "它不能匹配颜色",
  "it counts only on the square grid": "它只在正方形网格上计数",
  "it folds a board only by a half turn, or along a row or a column": "它只能按旋转半周，或沿某行某列来对折棋盘",
  "it holds the work of another method": "它存的是另一种方法的进度",
  "it needs any number of each piece": "它要求每种拼块的数量都不限",
  "it only counts the tilings of a board": "它只计算棋盘的铺法数",
  "it takes connected pieces of at most {cells} cells": "它只接受至多 {cells} 格的连通拼块",
  "its residues or its array do not fit the puzzle": "其中的余数或数组与谜题不符",
  "the board is too wide for its array": "棋盘太宽，它的数组放不下",
  "the dense engine's array": "dense 引擎的数组",
  "the labels of these pieces cannot be turned over": "这些拼块的标号无法翻转",
  "the pieces need too many labels": "这些拼块需要的标号太多",
  "the spare residue contradicts the others, so one of them is wrong": "备用余数与其他余数矛盾，因此其中必有一个是错的",
  "this shard has no work, as the count has fewer residues than there are shards":
    "这个分片没有工作，因为这次计数的余数比分片少",
  "with {labels} labels and {size}, after {done} of {passes} passes":
    "使用 {labels} 个标号和 {size}，已完成 {passes} 遍中的 {done} 遍",
};
