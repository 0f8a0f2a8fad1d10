shapes: arcade
physics: {engine: arcade, carry: arcade, run: 10, jump: 18, gravity: 1}
