shapes: arcade
physics: {engine: arcade, carry: arcade, run: 5, jump: 20, gravity: 1}
