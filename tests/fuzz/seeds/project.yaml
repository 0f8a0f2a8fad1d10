dialect: basic
ignore: [no-exit]
exclude: [tests/*]
physics: {run: 7}
tiles:
  w: {name: Wasp, like: v}
