// What is said of shapes on the whole plane, in Chinese.

export const plane = {
  "cells in a shape that is to tile the plane": "用来铺平面的形状的格数",
  "shapes in a picture of the plane": "一张平面铺法图中的形状数",
  "tiles in one period of a tiling": "铺法一个周期内的块数",
  "cells in the certificate of one shape": "一个形状的证书中的格数",
  "that is {name}": "这里指{name}",
  "{option} has no meaning on the whole plane": "{option}在整个平面上没有意义",
  "a placed piece": "已放置的拼块",
  "{name} is a solid on the {grid} grid, and cannot tile the plane": "{name}是{grid}网格上的立体，不能铺平面",
  "give shapes of squares, hexagons, triangles or kites": "请给出由正方形、六边形、三角形或筝形组成的形状",
  "copies on the plane are always turned and mirrored, which {@turn={turn}} forbids":
    "平面上的副本总是可以旋转和翻转，而{@turn={turn}}不允许这样",
  "{name} has colours, which the plane has not": "{name}带有颜色，而平面没有颜色",
  "{name} is not connected": "{name}不连通",
  "join its cells along their sides": "请让各个格子边对边相连",
  "a DLX file has no pieces": "DLX 文件没有拼块",
  "no piece is named": "没有指定拼块",
  "the table of neighbours": "相邻副本表",
  "the plane has searches of its own": "铺平面有专门的搜索方法",
  "the search ended with {shapes} undecided": "搜索结束时还有{shapes}没有定论",
  "they are of different pieces": "它们的拼块不同",
};
