# Every key that release 2.0.0 reads for the platformer.
game: platformer
dialect: extended
ignore: [text-after-end]
exclude: ["drafts/**"]
levels: [levels/one.txt, levels/two.txt]
command: ["true", --level, "{map}"]
art: arcade
palette: "#Hc="
objects: [signs, wind]
physics:
  run: 4.5
  jump: 13
  gravity: 0.75
  jumps: 2
  coyote: 6
  climb: 3.5
  platform: 2
  carry: arcade
  slime: 1.5
  bat: 2.5
  arrow: 16
  arrow-gravity: 0.25
rules:
  health: 3
  exit-needs: all-coins
  weapons: false
tiles:
  "#": {name: Stone, like: x, image: art/stone.xpm}
  o: {hop: 4}
  c:
    name: Gem
    is: coin
    points: 5
    image: {file: art/sheet.png, size: [4, 4], at: [1, 1]}
    scale: 8
    box: [12, 8, 52, 40]
    count: {min: 1, max: 3}
  F:
    name: Flag
    is: checkpoint
    image: art/flag.xpm
    image-active: {file: art/sheet.png, size: [4, 4], at: [1, 0]}
    needs-below: "=#"
  H: {name: Ladder, is: ladder}
  _: {name: Plank, is: one-way}
  J: {name: Spring, is: spring, speed: 20}
  "%": {name: Loose rock, is: crumbling, delay: 20, returns: 90}
  k: {name: Red key, is: key, group: red, count: {max: 1}}
  D: {name: Red door, is: lock, group: red}
  T: {name: Portal, is: portal}
  U: {name: Shield, is: shield, ticks: 240}
  w: {name: Beetle, is: walker, speed: 0.5, hop: 3, health: 2, needs-below: "#"}
  f: {name: Moth, is: flyer, speed: 1.25, radius: 32, health: 3}
  g: {name: Ghost, is: chaser, speed: 0.75, sight: 100, health: 4}
  W: {name: Pillar, is: wall}
  "!": {name: Spikes, is: hazard, box: [0, 0, 64, 20]}
  "@": {name: Hero, is: start, box: [18, 0, 46, 44]}
  ">": {name: Arch, is: exit}
  "+": {name: Chain, is: link}
  ",": {name: Fern, is: decoration}
  "?": {name: Riddle, is: unknown}
