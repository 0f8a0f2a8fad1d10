shapes: arcade
physics: {engine: arcade, carry: arcade, run: 5, jump: 24, gravity: 2}
