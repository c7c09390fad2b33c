// What the readers of files, tables and answers say, in Chinese.

export const files = {
  // check
  "reading the answer": "读取答案",
  "an answer is a JSON object, and this is not one": "答案应是一个 JSON 对象，而这不是",
  "the answer cannot be read: {cause}": "无法读取答案：{cause}",
  "{given} is not {what}: {cause}": "{given}不是{what}：{cause}",
  "{given} is not a whole number": "{given}不是整数",
  "write it in digits alone": "请只用数字书写",
  "a list of option numbers": "选项编号的列表",
  "a cell and its weight": "一个格子及其权值",
  "[] is not {what}": "[] 不是{what}",
  "a coordinate": "坐标",
  "a list of tiles": "拼块的列表",
  "a tile": "一个拼块",
  "is no shape that the piece can take with {@turn={turn}}": "不是该拼块在{@turn={turn}}下能摆出的形状",

  // formats/burr
  "it ends before </puzzle>": "它在 </puzzle> 之前就结束了",
  "this XML starts with <{other}>, so it is not a BurrTools file":
    "这个 XML 以 <{other}> 开头，所以不是 BurrTools 文件",
  "the XML is damaged: {cause}": "XML 已损坏：{cause}",
  "save the puzzle from BurrTools again": "请用 BurrTools 重新保存这个谜题",
  'the {key} of <{element}> must be a number from 0 to {most}, not "{text}"':
    "<{element}> 的{key}应是 0 到{most}的数，而不是“{text}”",
  "this <{name}> has no {key}": "这个 <{name}> 没有{key}",
  "this BurrTools file is of version {version}, and Pavage reads up to version {newest_version}":
    "这个 BurrTools 文件的版本是{version}，而 Pavage 最高只能读取版本{newest_version}",
  "the grid of type {number} is unsupported": "不支持类型为{number}的网格",
  "Pavage reads BurrTools' grids of types 0 to 4": "Pavage 能读取 BurrTools 中类型为 0 到 4 的网格",
  "a <voxel> of type {kind} is unsupported": "不支持类型为{kind}的 <voxel>",
  "this BurrTools file is on the {grid} grid": "这个 BurrTools 文件用的是{grid}网格",
  "drop {@grid}": "请不要指定{@grid}",
  "the file has no palette, so the colours of its voxels mean nothing": "文件中没有调色板，所以体素的颜色没有意义",
  "a voxel has colour {highest}, and the palette ends at {colors}; it fits only as the pairs allow":
    "有体素的颜色是{highest}，而调色板只到{colors}；它只能按颜色配对的规定摆放",
  "this problem has no result shape": "这道题没有目标形状",
  "set one in BurrTools": "请在 BurrTools 中设定一个",
  "the file records its assemblies as {count} up to symmetry, to compare with {$count {@distinct}}":
    "文件中记录的拼法数是{count}，对称的只算一种",
  "the file has no problem in it": "文件中没有题目",
  "define one in BurrTools": "请在 BurrTools 中定义一道题",
  "the file has {count} problems": "文件中有{count}道题",
  "the file has no problem {given}": "文件中没有题目{given}",
  "several problems are called {given}": "有好几道题都叫{given}",
  "choose one with {@problem}: {some} and on to {last}": "请在{@problem}中选一道：{some}，一直到{last}",
  "choose one with {@problem}: {some}": "请在{@problem}中选一道：{some}",
  "there is no shape with the id {voxel}": "没有编号为{voxel}的形状",
  "the result shape is empty": "目标形状是空的",
  "the piece {name} is empty": "拼块{name}是空的",
  "give it cells, or take it out of the problem": "请给它加上格子，或把它从题目中去掉",
  "the piece {name} has a variable voxel, which only the result may have": "拼块{name}有可变体素，而只有目标形状才能有",
  "the character {character} has no meaning in a <voxel>": "字符{character}在 <voxel> 中没有含义",
  "this <voxel> lists {count} places, and its sides make {places}":
    "这个 <voxel> 列出了{count}个位置，而按边长应有{places}个",
  "the {grid} grid has no cell at the voxel x = {x}, y = {y}, z = {z}":
    "{grid}网格在体素 x = {x}、y = {y}、z = {z} 处没有格子",
  "a colour is past the limit of 63": "有颜色超过了 63 的上限",

  // formats/dlx
  "{given} is no row of the matrix, and does not give its size": "{given}既不是矩阵的一行，也不是矩阵的大小",
  "{rows} of {width} follow; correct this line, or delete it": "下面有{rows}，每行{width}个；请改正或删除这一行",
  "the number of columns": "列数",
  "the number of columns, with the leftmost {secondary} secondary": "列数，其中最左边的{secondary}列是次条目",
  "the numbers of rows and columns": "行数和列数",
  "the names of the items": "各条目的名称",
  "an entry of the matrix is missing": "矩阵中缺少一个元素",
  "write a 0 in every empty field": "请在每个空位写上 0",
  "{given} in the matrix is not 0 or 1": "矩阵中的{given}不是 0 或 1",
  "this row has {columns}, and the matrix has {width}": "这一行有{columns}，而矩阵有{width}列",
  "took the file for a 0/1 matrix with an option in each row": "把文件读作 0/1 矩阵，每行是一个选项",
  "{took}, and line {line} for {what}": "{took}，第{line}行是{what}",
  "this is the numeric syntax of miniexact, which Pavage does not read": "这是 miniexact 的数字格式，Pavage 不能读取",
  "list the items on the first line and an option on each later one, with no closing 0":
    "请在第一行列出条目，以后每行写一个选项，行末不要写 0",
  "read the file in the syntax of miniexact": "按 miniexact 的格式读取了文件",
  "an item or >": "条目或 >",
  "an item or ]": "条目或 ]",
  "a count": "数量",
  "these bounds are not valid": "上下界无效",
  "miniexact's syntax for them is name:least;most": "miniexact 的写法是 name:least;most",
  "an item or ;": "条目或 ;",
  "a colour": "颜色",
  "the end of the file": "文件结尾",
  "the syntax of miniexact needs {expected} here, not {found}":
    "按 miniexact 的格式，这里应是{expected}，而不是{found}",
  "the file names no items": "文件中没有条目",
  "list them on the first line that does not start with |": "请在第一个不以 | 开头的行中列出条目",
  "took {word} for an item, as an option has it too; a comment starts with // and a space":
    "把{word}读作条目，因为有选项也用到它；注释以 // 加空格开头",
  "took {word} on line {number} for a comment, where Knuth's programs see an item":
    "把第{number}行的{word}读作注释，而 Knuth 的程序会把它当作条目",
  "took line {number} for two items; if it is a row of a matrix, put a line that says 2 above it":
    "把第{number}行读作两个条目；如果它是矩阵的一行，请在它上面加一行 2",
  "the line of items has a second |": "条目行中有第二个 |",
  "list the primary items, then one |, then the secondary items": "请先写主条目，再写一个 |，然后写次条目",
  "the secondary item {word} cannot have a multiplicity": "次条目{word}不能有重数",
  "list it before the | to make it primary": "把它写在 | 之前，它就是主条目",
  "the multiplicity in {word} is not valid": "{word}中的重数无效",
  "write 2|name or 0:3|name, the larger count last and from 1 to {most}; a | before secondary items needs a space":
    "请写作 2|name 或 0:3|name，较大的数在后，范围是 1 到{most}；次条目前的 | 要用空格隔开",
  "{word} is not a cost such as |5": "{word}不是代价，代价写作 |5 这样",
  "put a comment on a line of its own": "注释请单独写一行",
  "the table of items": "条目表",
  '"{name}" cannot be the name of an item': "“{name}”不能作为条目的名称",
  "a name has no : or | in it, and a multiplicity is written 1:2|name": "名称中不能有 : 或 |，重数写作 1:2|name",
  "the item {name} is listed twice": "条目{name}列了两次",
  "to have it used twice, write 2|{name}": "要让它用两次，请写 2|{name}",
  "the colour of {name} is missing": "{name}缺少颜色",
  "add one, or drop the :": "请加上颜色，或去掉 :",
  "did you mean {likely}?": "是不是想写{likely}？",
  "in a DLX file, the first line that is not a comment lists every item":
    "在 DLX 文件中，注释之外的第一行要列出所有条目",
  'there is no item called "{name}"': "没有名为“{name}”的条目",
  "the table of options": "选项表",
  "dropped the option on line {line}, which has no primary item": "第{line}行的选项没有主条目，已舍去",
  "dropped {count} options that have no primary item, the first on line {line}":
    "有{count}个选项没有主条目，已舍去，第一个在第{line}行",
  "the file has items but no options": "文件中有条目，但没有选项",

  // formats/encoding
  "name the right one with {@encoding}, such as windows-1251, shift_jis or gb18030":
    "请在{@encoding}中填写正确的编码，如 windows-1251、shift_jis 或 gb18030",
  "there is no encoding called {given}": "没有名为{given}的编码",
  "give a label such as utf-8, utf-16le, windows-1251, shift_jis or gb18030":
    "请填写 utf-8、utf-16le、windows-1251、shift_jis 或 gb18030 这样的名称",
  "the text": "文本",
  "this is a binary file, not text": "这是二进制文件，不是文本",
  "save it as plain text or CSV": "请把它另存为纯文本或 CSV",
  "this line has a byte that the encoding {name} does not allow": "这一行有{name}编码不允许的字节",
  "correct it, or {advice}": "请改正它。否则，{advice}",
  "line {line}": "第{line}行",
  "the file": "文件",
  "{place} is not UTF-8, so took the encoding for {name}; if it is not, {advice}":
    "{place}不是 UTF-8，所以按{name}编码读取；如果不对，{advice}",
  "read the file as {name}, as its first bytes say": "根据开头的字节，按{name}读取了文件",

  // formats/gzip
  "the file is compressed with gzip, and damaged: {cause}": "文件是 gzip 压缩的，而且已损坏：{cause}",
  "the limit is on the size once it is unpacked": "上限是就解压后的大小而言",

  // formats/read
  "the limit is on the size of the text as UTF-8": "上限是就文本转为 UTF-8 后的大小而言",
  "the file is empty": "文件是空的",
  "draw a board in it, with a # for each cell": "请在其中画一个棋盘，每个格子用一个 #",
  "{@grid}": "{@grid}",
  "{@problem}": "{@problem}",
  "a DLX file has no grid": "DLX 文件没有网格",

  // formats/table
  "{given} is not a decimal mark: give point or comma": "{given}不是小数点的写法，请写 point 或 comma",
  "took the numbers from {columns}": "数取自{columns}",
  "column {name}": "列{name}",
  "columns {names}": "列{names}",
  "columns {names}, ...": "列{names}等",
  "did you mean {name}?": "是不是想写{name}？",
  "the table has {columns}": "表格中有{columns}",
  "there is no column {given}": "没有列{given}",
  "{found} columns are called {given}": "有{found}列都叫{given}",
  "give the column's number instead": "请改用列号",
  "no column is left to read": "没有可读的列了",
  "name one with {option}": "请用{option}指定一列",
  "choose with {option}, by name or number; if each line is one number, say how to read it with {@decimal=comma} or {@decimal=point}":
    "请用{option}按列名或列号选择",
  "choose with {option}, by name or number": "请用{option}按列名或列号选择",
  "cannot tell which to use of {columns}": "无法判断该用{columns}中的哪一列",
  "left out the remarks in {columns}": "略去了{columns}中的备注",
  "left out the remarks from {column} on, such as {example}": "略去了从{column}起的备注，如{example}",
  "left out the remarks from {column} on": "略去了从{column}起的备注",
  "a title": "标题",
  "the size of the table": "表格的大小",
  "took line {line} for {what}: {given}": "把第{line}行读作{what}：{given}",
  "the header": "表头",
  "took line {line} for a list of {count} numbers": "把第{line}行读作{count}个数的列表",
  "the table has no rows of data": "表格中没有数据行",
  "the last row, {given}, looks like a total of the others": "最后一行{given}像是其余各行的合计",
  "delete that row, or rename it if it is data": "请删除这一行；如果它是数据，请给它改个名称",
  "took line 1 for the name of the delimiter: {given}": "把第 1 行读作分隔符的名称：{given}",
  "took each line for one number, as in {given}": "把每一行读作一个数，如{given}",
  "{row} can be split at its commas or at its spaces": "{row}既可以按逗号分开，也可以按空格分开",
  "{line} can be the size of the table or its first row": "{line}可能是表格的大小，也可能是它的第一行",
  "{line} announces a table of {said_rows} by {columns}, but one of {rows} by {width} follows":
    "{line}声明表格有{said_rows}行{columns}列，但下面是{rows}行{width}列",
  "correct that line, or delete it": "请改正或删除这一行",
  "{given} is not a delimiter: give one character, or tab, space, aligned or none":
    "{given}不是分隔符，请写一个字符，或 tab、space、aligned、none",
  "{text} is negative, and {what} cannot be": "{text}是负数，而{what}不能为负",
  "{text} has {fields}, but the table has {width}": "{text}有{fields}，而表格有{width}个",
  "put quotes around a field that holds the delimiter, or name the right one with {@delimiter}":
    "含有分隔符的字段请加上引号",
  "fill in what is missing, or name the right delimiter with {@delimiter}": "请补上缺少的内容",
  "a number is missing in {column}": "{column}中缺少一个数",
  "a number is missing": "缺少一个数",
  "{given} in {column} is not a number": "{column}中的{given}不是数",
  "the table is read with a decimal point; use one mark, or {@decimal=comma}":
    "表格按句点作小数点读取；请只用一种小数点",
  "the table is read with a decimal comma; use one mark, or {@decimal=point}":
    "表格按逗号作小数点读取；请只用一种小数点",
  "correct it, or delete the line if it is a second header or a row of units":
    "请改正它；如果这一行是第二个表头或单位，请把它删除",
  "{given} can have decimals or thousands": "{given}中的符号可能是小数点，也可能是千位分隔符",
  "took the point for the decimal mark, so {given} is {number}": "把句点读作小数点，所以{given}是{number}",
  "took the comma for the decimal mark, so {given} is {number}": "把逗号读作小数点，所以{given}是{number}",

  // formats/toml
  "put a picture between two lines of '''": "请把图放在两行 ''' 之间",
  "this is not valid TOML: {cause}": "这不是有效的 TOML：{cause}",
  "use straight quotes, not curly ones": "请用英文直引号，不要用弯引号",
  "this line has a no-break space or a full-width sign; outside quotes, type plain ones":
    "这一行有不换行空格或全角符号；引号之外请用半角字符",
  "give each key once, and start each piece with a line that says [[piece]]":
    "每个键只写一次，每个拼块以一行 [[piece]] 开头",
  "put text in quotes, as in count = \"any\", and a picture between two lines of '''":
    "文字要加引号，如 count = \"any\"，图要放在两行 ''' 之间",
  "the key {key} is given twice": "键{key}出现了两次",
  "the keys here are {keys}": "这里可用的键有{keys}",
  'the key "{key}" is not known here': "这里不能用键“{key}”",
  "{key} must be {what}, not {written}": "{key}应是{what}，而不是{written}",
  "text in quotes": "加引号的文字",
  "true or false": "true 或 false",
  "a picture between two lines of '''": "两行 ''' 之间的图",
  "so many placed pieces share their shapes that there are not enough marks to tell them apart":
    "形状相同的已放拼块太多，没有足够的标记来区分它们",
  "it belongs under a line that says [[piece]]": "它应写在 [[piece]] 这一行之下",
  "the file is of version {newer}, and this Pavage reads up to version {version}":
    "文件的版本是{newer}，而这个 Pavage 最高只能读取版本{version}",
  "install a newer Pavage": "请安装更新的 Pavage",
  "a whole number from 1": "不小于 1 的整数",
  "the puzzle has no board": "谜题没有棋盘",
  'add board = "6x10", or a picture, above the first piece': '请在第一个拼块之前加上 board = "6x10" 或一幅图',
  "a table that starts with [[piece]]": "以 [[piece]] 开头的表",
  "it belongs above the first [[piece]]": "它应写在第一个 [[piece]] 之前",
  "these colors have no shape to lie over": "这里的 colors 没有对应的形状",
  "draw the piece's shape too; the board's colors go above the first [[piece]]":
    "请同时画出拼块的形状；棋盘的 colors 要写在第一个 [[piece]] 之前",
  "this piece has neither a name nor a shape": "这个拼块既没有名称，也没有形状",
  'name one from the catalogue, as in name = "domino", or draw its shape':
    '请写出图库中的名称，如 name = "domino"，或画出它的形状',
  "this shape is several pieces, and the mark of each is its letter": "这个形状包含多个拼块，各自的字母就是它们的标记",
  "drop the mark": "请去掉 mark",
  '3, "1..4", "2.." or "any"': '3、"1..4"、"2.." 或 "any"',
  'one character that does not mean an empty place, such as "A"': '一个不表示空位的字符，如 "A"',
  "max_gaps limits the cells that may stay uncovered, and the board has none":
    "max_gaps 限制的是可留空的格子，而棋盘上没有这样的格子",
  "draw such cells as ?, or add gaps = true": "请把这样的格子画成 ?，或加上 gaps = true",
  "a whole number from 0 to {most}": "0 到{most}的整数",
  "pairs of a piece's colour and the board's, such as [\"a:b\"]": '拼块颜色与棋盘颜色的配对，如 ["a:b"]',
  "[layer, row, column]": "[层, 行, 列]",
  "[row, column]": "[行, 列]",
  "the label {name} is at {place}, which is not a cell of the board": "标签{name}位于{place}，那里不是棋盘的格子",
  "write it as {form}, counting from 1": "请写作{form}，从 1 数起",
  "a table such as { Dec = [2, 6] }": "{ Dec = [2, 6] } 这样的表",
  "name its cell in labels": "请在 labels 中写出它的格子",
  'there is no label called "{name}"': "没有名为“{name}”的标签",
  'groups of labels, such as [["Jan", "Feb"], ["1", "2"]]': '若干组标签，如 [["Jan", "Feb"], ["1", "2"]]',

  // formats/tsplib
  "distances of the type {given} are not supported": "不支持{given}类型的距离",
  "the types that are read are {types}": "可以读取的类型有{types}",
  "the nodes": "这些节点",
  "{given} is not a number of nodes": "{given}不是节点的个数",
  "the file has a second set of coordinates": "文件中有第二组坐标",
  "this TSPLIB file has no coordinates under {heading}": "这个 TSPLIB 文件的{heading}下没有坐标",
  "DIMENSION is {announced}, but the file has {nodes} nodes": "DIMENSION 是{announced}，但文件中有{nodes}个节点",
  "{given} is not a node in the plane: its number, x and y": "{given}不是平面上的节点，节点应写出编号、x 和 y",
};
