// What the beam says, in Chinese.

export const beam = {
  "the beam": "集束搜索",
  "the board has more than {most} cells": "棋盘的格子超过{most}个",
  "a piece has more than {most} cells": "有一块拼块的格子超过{most}个",
  "the pieces have too many turns": "拼块的朝向太多",
  "the box around the board is too large": "棋盘的外接框太大",
  "it found no tiling, and cannot show that there is none": "它没有找到铺法，也不能证明没有铺法",
  "it ran out of memory": "它的内存不够了",
};
