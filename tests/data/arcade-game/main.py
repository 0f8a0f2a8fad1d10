"""A small platformer for Arcade 3, on which the probe is tested. It has the habits of real games: a title screen,
its own keys and speeds, a tile of its own, a strict loader, and a file of scores."""

from pathlib import Path

import arcade

CELL = 64
RUN, JUMP, GRAVITY, SPRING, SLIME = 6, 17, 0.9, 26, 2
FIRST_MAP = "maps/first.txt"
PICTURES = {
    "=": "tiles/grassMid",
    "x": "tiles/boxCrate_double",
    "T": "tiles/mushroomRed",
    "£": "tiles/lava",
    "*": "items/coinGold",
    "o": "enemies/slimeBlue",
    "E": "tiles/signExit",
    "S": "animated_characters/robot/robot_idle",
}


class Game(arcade.View):
    def __init__(self):
        super().__init__()
        self.keys = set()
        self.load(FIRST_MAP)

    def load(self, path):
        header, rows, _ = Path(path).read_text(encoding="utf-8").split("---\n")
        self.next_map = dict(line.split(": ") for line in header.splitlines()).get("next-map")
        self.tiles = {character: arcade.SpriteList() for character in PICTURES}
        for y, row in enumerate(reversed(rows.splitlines())):
            for x, character in enumerate(row):
                if character == " ":
                    continue
                if character not in PICTURES:
                    raise ValueError(f"no such tile: {character}")
                picture = f":resources:images/{PICTURES[character]}.png"
                self.tiles[character].append(arcade.Sprite(picture, 0.5, (x + 0.5) * CELL, (y + 0.5) * CELL))
        self.player = self.tiles["S"][0]
        walls = [self.tiles[character] for character in "=xT"]
        self.engine = arcade.PhysicsEnginePlatformer(self.player, walls=walls, gravity_constant=GRAVITY)
        for slime in self.tiles["o"]:
            slime.change_x = -SLIME

    def on_key_press(self, key, modifiers):
        self.keys.add(key)
        if key == arcade.key.SPACE and self.engine.can_jump():
            self.player.change_y = JUMP

    def on_key_release(self, key, modifiers):
        self.keys.discard(key)

    def touched(self, character):
        return arcade.check_for_collision_with_list(self.player, self.tiles[character])

    def is_ground(self, x, y):
        return any(arcade.get_sprites_at_point((x, y), self.tiles[character]) for character in "=x")

    def on_update(self, delta_time):
        self.player.change_x = RUN * ((arcade.key.D in self.keys) - (arcade.key.A in self.keys))
        self.engine.update()
        if arcade.get_sprites_at_point((self.player.center_x, self.player.bottom - 2), self.tiles["T"]):
            self.player.change_y = SPRING
        for slime in self.tiles["o"]:
            front = (slime.right if slime.change_x > 0 else slime.left) + slime.change_x
            if self.is_ground(front, slime.center_y) or not self.is_ground(front, slime.center_y - CELL):
                slime.change_x *= -1
            slime.center_x += slime.change_x
        for coin in self.touched("*"):
            coin.remove_from_sprite_lists()

        if self.touched("£") or self.touched("o") or self.player.top < 0:
            self.load(FIRST_MAP)
        elif self.touched("E") and self.next_map:
            self.load(self.next_map)
        elif self.touched("E"):
            Path("scores.txt").write_text("won\n")
            arcade.exit()

    def on_draw(self):
        self.clear()
        for sprites in self.tiles.values():
            sprites.draw()


class Title(arcade.View):
    def on_key_press(self, key, modifiers):
        if key == arcade.key.ENTER:
            self.window.show_view(Game())


if __name__ == "__main__":
    arcade.Window(1024, 400).show_view(Title())
    arcade.run()
