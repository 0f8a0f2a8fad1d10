# An example adventure: five levels seen from above, each of which teaches something new.
game: adventure
levels:
  - 1-crystals.txt
  - 2-spinners.txt
  - 3-bats.txt
  - 4-switches.txt
  - 5-keep.txt
