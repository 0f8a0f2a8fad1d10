shapes: arcade
physics: {engine: arcade, carry: arcade, run: 10, jump: 20, gravity: 1}
