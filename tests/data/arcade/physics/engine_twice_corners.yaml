shapes: arcade
physics: {engine: arcade-twice, carry: arcade, run: 6, jump: 20, gravity: 1}
