// Messages in English. A template is English already, so only those that the page puts differently are here.

/** @import { Language } from "../messages.js" */

/** @type {Language} */
export const english = {
  templates: {
    "a solution may still turn up if you raise {@time-limit}, or place some pieces":
      "a solution may still turn up if you place some pieces",
    "{$pieces {length}-{plural}} lists those of that size": "the set of that size is {length}-{plural}",
    "add some, as with {@once=pentominoes} or {@any=domino}, or with [[piece]] in a puzzle file":
      "add some from the catalogue, or with [[piece]] in a puzzle file",
    "ask {$best {@gaps} {@maximize=pieces}} instead": "ask {$best} instead",
    'call a column "due", or name one with {@due}': 'call a column "due"',
    "fill in what is missing, or name the right delimiter with {@delimiter}": "fill in what is missing",
    "give a board on the {own} grid, as with {@grid={own}}": "choose {@grid={own}}",
    "give some one, as with {@value={name}=3}": "give one to a piece such as {name}, under {@rule}",
    "on a larger board, ask for one solution with no other flag: it is built by formula": "try a smaller board",
    "put quotes around a field that holds the delimiter, or name the right one with {@delimiter}":
      "put quotes around a field that holds the delimiter",
    "raise {@memory-limit}, or try a narrower board": "try a narrower board",
    "say how many there are, as with {@use={name}=2}": "list it once, with its count",
    "the file records its assemblies as {count} up to symmetry, to compare with {$count {@distinct}}":
      "the file records its assemblies as {count}, up to symmetry",
    "so on, as the JSON lists": "so on",
    "the table is read with a decimal comma; use one mark, or {@decimal=point}":
      "the table is read with a decimal comma; use one mark",
    "the table is read with a decimal point; use one mark, or {@decimal=comma}":
      "the table is read with a decimal point; use one mark",
    "The memory limit was reached; a higher {@memory-limit} may close the gap.": "The memory limit was reached.",
    "The others fail too, as the JSON lists.": "The others fail too.",
    'the rule in force is turn = "{turn}"': "the rule in force is {@turn={turn}}",
    "The time limit was reached; a higher {@time-limit} may close the gap.": "The time limit was reached.",
    "trace a smaller input, or drop {@trace} for the answer alone": "try a smaller input",
    "Weights on the cells rule out every tiling; explain shows them.": "Weights on the cells rule out every tiling.",
  },
  semicolon: "; ",
  joined: (parts) => parts.join(""),
  counted: (count, noun) => `${count} ${noun}${count === "1" ? "" : "s"}`,
  list(items, joint) {
    if (joint === "sentence") return items.join(" ");
    if (joint === "comma" || items.length < 2) return items.join(", ");
    return `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
  },
  control: (label, value) => (value ? `“${label}: ${value}”` : `“${label}”`),
};
