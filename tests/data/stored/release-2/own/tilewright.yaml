game: grid
format: rows
files: ["levels/*.grid"]
empty: "."
checks: [rectangle, border, enclosed, reachable]
tiles:
  "#": {name: Rock, is: wall}
  "@": {name: Miner, is: start}
  "$": {name: Gold, is: coin, count: {min: 1}}
  "~": {name: Water, is: hazard}
  k: {name: Key, is: key, group: blue}
  D: {name: Door, is: lock, group: blue}
  ">": {name: Stairs, is: exit}
