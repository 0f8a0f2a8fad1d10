shapes: arcade
physics: {engine: arcade-twice, carry: arcade, run: 5, jump: 20, gravity: 1}
