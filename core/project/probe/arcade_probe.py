"""Runs inside a Python Arcade game. It loads, steps and reports, and judges nothing.

The protocol is in docs/development/probe.md. The working folder is a copy of the game's, which may be written to.
"""

from __future__ import annotations

import cProfile
import functools
import inspect
import json
import os
import queue
import random
import runpy
import signal
import sys
import threading
import time
import traceback
import weakref
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

Json = dict[str, Any]

PROTOCOL = 1
TICK = 1 / 60
LISTED, VISIBLE, SOLID = 1, 2, 4
FOLDER = Path.cwd().resolve()
EPOCH = time.time()
HOME_VARIABLES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME")


class Channel:
    """Takes the standard streams for the protocol. What the game prints goes to standard error."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self._waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in self._requests:
            self._waiting.put(line)
        # Tilewright has gone, so nothing else would end a game that hangs.
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(0)

    def receive(self) -> Json:
        request: Json = json.loads(self._waiting.get())
        return request

    def send(self, reply: Json) -> None:
        self._replies.write(json.dumps(reply) + "\n")
        self._replies.flush()


class Reload(BaseException):
    """Unwinds the game, past its own handlers of Exception."""


def inside(path: Any) -> str | None:
    """The path from the game's folder, if it lies there."""
    whole = Path(os.fsdecode(path)).resolve()
    return whole.relative_to(FOLDER).as_posix() if whole.is_relative_to(FOLDER) else None


@functools.cache
def own_code(filename: str) -> str | None:
    return None if filename.startswith("<") else inside(filename)


def describe(error: BaseException) -> Json:
    """With the innermost line of the game's own code."""
    if isinstance(error, SyntaxError) and own_code(error.filename or "<"):
        return {"message": f"{type(error).__name__}: {error.msg}", "file": inside(error.filename), "line": error.lineno}
    places = [(own_code(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    file, line = next((place for place in reversed(places) if place[0]), (None, None))
    message = "".join(traceback.format_exception_only(type(error), error))
    return {"message": message.strip(), "file": file, "line": line}


def after(owner: Any, name: str, notice: Callable[[Any], None]) -> None:
    """Has a method give its object to `notice` when it returns."""
    method = getattr(owner, name)

    @functools.wraps(method)
    def wrapper(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = method(self, *args, **kwargs)
        notice(self)
        return result

    setattr(owner, name, wrapper)


def overrule(owner: Any, name: str, **forced: Any) -> None:
    """Has a method take these arguments, whatever its caller says."""
    method = getattr(owner, name)
    signature = inspect.signature(method)
    signature.bind_partial(**forced)

    @functools.wraps(method)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        call = signature.bind(*args, **kwargs)
        call.arguments.update(forced)
        return method(*call.args, **call.kwargs)

    setattr(owner, name, wrapper)


def replace(owner: Any, name: str, value: Any) -> None:
    """Fails if there is nothing to replace."""
    getattr(owner, name)
    setattr(owner, name, value)


class Levels:
    """Puts our level in the place of the game's own, just before the game reads that."""

    def __init__(self, request: Json) -> None:
        self.names = set(request["levels"])
        self.content = bytes.fromhex(request["level"])
        self.replaces_every = request["replace"] == "every"
        self.originals: dict[Path, bytes] = {}
        self.opened: list[str] = []

    def note_open(self, path: Any) -> None:
        name = inside(path)
        if name is None or name not in self.names:
            return
        self.opened.append(name)
        file = FOLDER / name
        if file not in self.originals and (self.replaces_every or not self.originals):
            self.names.remove(name)  # or our own reading would count
            self.originals[file] = file.read_bytes()
            file.write_bytes(self.content)
            self.names.add(name)

    def restore(self) -> None:
        self.names.clear()
        for file, content in self.originals.items():
            file.write_bytes(content)


class Stage:
    """The game's sprites, engines and cameras, and what has been said of them."""

    def __init__(self) -> None:
        self.sprites: list[weakref.ref[Any]] = []
        self.ids: dict[int, int] = {}
        self.watched: dict[int, Any] = {}  # with the state that was last reported
        self.looks: dict[Any, int] = {}
        self.news: Json = {"sprites": [], "looks": []}
        self.engines: dict[Any, Any] = {}  # of this tick, with where each has put its sprite
        self.cameras: dict[Any, Any] = {}  # with their positions; the last to have moved is the last

    def note_sprite(self, sprite: Any) -> None:
        self.ids[id(sprite)] = len(self.sprites)
        self.watched[len(self.sprites)] = None
        self.sprites.append(weakref.ref(sprite))

    def note_update(self, engine: Any) -> None:
        self.engines[engine] = engine.player_sprite.position

    def note_camera(self, camera: Any) -> None:
        self.cameras = {camera: camera.position, **self.cameras}

    def on_screen(self, x: float, y: float) -> Any:
        for camera, position in list(self.cameras.items()):
            if camera.position != position:
                del self.cameras[camera]
                self.cameras[camera] = camera.position
        return next(reversed(self.cameras)).project((x, y)) if self.cameras else (x, y)

    def look_of(self, sprite: Any) -> int:
        texture, points = sprite.texture, sprite.hit_box.points
        key = (type(sprite), texture.cache_name, sprite.scale_x, sprite.scale_y, tuple(map(tuple, points)))
        if key not in self.looks:
            self.looks[key] = len(self.looks)
            file = texture.file_path
            self.news["looks"].append(
                {
                    "class": type(sprite).__name__,
                    "file": file and (inside(file) or Path(file).resolve().as_posix()),
                    "frame": texture.crop_values,
                    "scale": [sprite.scale_x, sprite.scale_y],
                    "outline": key[-1],
                }
            )
        return self.looks[key]

    def collect(self) -> None:
        obstacles = {id(each) for engine in self.engines for each in (*engine.walls, *getattr(engine, "platforms", ()))}
        for index, said in list(self.watched.items()):
            sprite = self.sprites[index]()
            if sprite is None:
                del self.watched[index]
                if said:
                    self.news["sprites"].append([index, *said[0], 0, 0, 0])
                continue
            flags = (LISTED if sprite.sprite_lists else 0) | (VISIBLE if sprite.visible else 0)
            if not obstacles.isdisjoint(map(id, sprite.sprite_lists)):
                flags |= SOLID
            state = (sprite.position, sprite.angle, flags, sprite.texture, sprite.scale_x)
            if state != said:
                self.watched[index] = state
                self.news["sprites"].append([index, *sprite.position, sprite.angle, self.look_of(sprite), flags])

    def report(self) -> Json:
        self.collect()
        news, self.news = self.news, {"sprites": [], "looks": []}
        players = [(engine.player_sprite, moved_to) for engine, moved_to in self.engines.items()]
        return {**news, "movers": [[self.ids[id(each)], *each.position, *moved_to] for each, moved_to in players]}


class Probe:
    def __init__(self, channel: Channel) -> None:
        import arcade
        import pyglet

        self.arcade = arcade
        self.pyglet = pyglet
        self.channel = channel
        self.levels = Levels({"levels": [], "level": "", "replace": "first"})
        self.stage = Stage()
        self.now = 0.0
        self.held: set[str] = set()
        self.caught: Json | None = None
        self.next_load: Json | None = None
        self.old_windows: list[Any] = []  # one that is collected would close the current one
        self.hook_arcade()
        self.hook_python()

    def hook_arcade(self) -> None:
        arcade, pyglet = self.arcade, self.pyglet
        after(arcade.BasicSprite, "__init__", lambda sprite: self.stage.note_sprite(sprite))
        after(arcade.Camera2D, "__init__", lambda camera: self.stage.note_camera(camera))
        for engine in (arcade.PhysicsEnginePlatformer, arcade.PhysicsEngineSimple):
            after(engine, "update", lambda engine: self.stage.note_update(engine))
        for owner in (arcade, arcade.Window, pyglet.app):
            replace(owner, "run", self.serve)
        replace(arcade.Window, "set_update_rate", lambda *_: None)
        overrule(arcade.Window, "__init__", visible=False, antialiasing=False, fullscreen=False)
        # Arcade's own forgets which file the sheet came from.
        replace(arcade, "load_spritesheet", lambda file_name: arcade.SpriteSheet(file_name))
        silence = pyglet.media.StaticSource(pyglet.media.synthesis.Silence(TICK))
        replace(pyglet.media, "load", lambda *_, **__: silence)

    def hook_python(self) -> None:
        sys.addaudithook(self.audit)
        after(cProfile.Profile, "enable", cProfile.Profile.disable)
        for name in ("time", "monotonic", "perf_counter"):
            replace(time, name, lambda: self.wait(1e-6))
        replace(time, "sleep", self.wait)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            self.levels.note_open(arguments[0])

    def wait(self, seconds: float) -> float:
        """The game's time passes only by ticks, and a little with each look at it."""
        self.now += seconds
        return EPOCH + self.now

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Sees the errors that the game catches, and then shows in its own way."""
        if event == "exception" and not isinstance(argument[1], (StopIteration, GeneratorExit, SystemExit, Reload)):
            error = describe(argument[1].with_traceback(argument[2]))
            if self.caught is None or error["message"] != self.caught["message"]:
                self.caught = error
        frame.f_trace_lines = False
        return self.trace if own_code(frame.f_code.co_filename) else None

    def report(self) -> Json:
        opened, self.levels.opened = self.levels.opened, []
        caught, self.caught = self.caught, None
        return {**self.stage.report(), "opened": opened, "caught": caught}

    def run(self) -> NoReturn:
        while True:
            request, self.next_load = self.next_load or self.channel.receive(), None
            ending: Json = {"ended": True}
            try:
                if request["do"] == "load":
                    self.load(request)
            except (Reload, SystemExit):
                pass
            except Exception as error:
                ending["error"] = describe(error)
            sys.settrace(None)
            if self.next_load is None:
                self.stage = Stage()  # its sprites may be half made
                self.channel.send({**self.report(), **ending})

    def load(self, request: Json) -> None:
        self.levels.restore()
        self.old_windows += self.pyglet.app.windows
        for window in list(self.pyglet.app.windows):
            self.arcade.Window.close(window)
        for name, module in list(sys.modules.items()):
            if own_code(getattr(module, "__dict__", {}).get("__file__") or "<"):
                del sys.modules[name]

        self.levels, self.stage, self.now, self.held = Levels(request), Stage(), 0.0, set()
        self.pyglet.clock.set_default(self.pyglet.clock.Clock(lambda: self.now))
        self.pyglet.app.event_loop.has_exit = False
        random.seed(request["seed"])
        os.chdir(FOLDER)
        os.environ.update({name: request["home"] for name in HOME_VARIABLES})
        script = FOLDER / request["command"][0]
        sys.argv = list(request["command"])
        sys.path[0] = str(script.parent)
        if request["trace"]:
            sys.settrace(self.trace)
        runpy.run_path(str(script), run_name="__main__")

    def serve(self, view: Any = None, **_: Any) -> NoReturn:
        """Stands in for the game's main loop."""
        window = self.arcade.get_window()
        if isinstance(view, self.arcade.View):
            window.show_view(view)
        if window.mouse is None:
            window.mouse = self.pyglet.window.mouse.MouseStateHandler()
            window.push_handlers(window.mouse)
        while True:
            self.channel.send(self.report())
            request = self.channel.receive()
            if request["do"] == "load":
                self.next_load = request
                raise Reload
            self.step(request, window)
            if self.pyglet.app.event_loop.has_exit or window not in self.pyglet.app.windows:
                raise SystemExit

    def step(self, request: Json, window: Any) -> None:
        stage = self.stage
        dispatch = functools.partial(self.pyglet.event.EventDispatcher.dispatch_event, window)
        player = stage.sprites[request["player"]]() if "player" in request else None
        if "watch" in request:
            stage.watched = {index: stage.watched.get(index) for index in request["watch"]}
        if player and "place" in request:
            player.position = tuple(request["place"])
            player.change_y = 0
        if request.get("draw"):
            dispatch("on_draw")

        x, y = request.get("aim", (0, 0))
        if player:
            x, y = stage.on_screen(player.center_x + x, player.center_y + y)
        else:
            x, y = window.width / 2 + x, window.height / 2 + y
        self.press(set(request["hold"]), round(x), round(y), dispatch)
        if "player" not in request:
            stage.collect()  # a press may have made the level, in which nothing has moved yet

        stage.engines = {}
        self.wait(TICK)
        self.pyglet.clock.tick()
        self.arcade.clock.GLOBAL_CLOCK.tick(TICK)
        dispatch("on_fixed_update", TICK)
        dispatch("on_update", TICK)
        if stage.engines:
            self.levels.replaces_every = False
            sys.settrace(None)

    def press(self, held: set[str], x: int, y: int, dispatch: Callable[..., Any]) -> None:
        dispatch("on_mouse_motion", x, y, 0, 0)
        for change, names in (("release", self.held - held), ("press", held - self.held)):
            for name in sorted(names):
                if name.startswith("MOUSE_"):
                    dispatch(f"on_mouse_{change}", x, y, getattr(self.arcade, name.replace("_", "_BUTTON_")), 0)
                else:
                    dispatch(f"on_key_{change}", getattr(self.arcade.key, name), 0)
        self.held = held


def main() -> None:
    channel = Channel()
    os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
    # Elsewhere pyglet has no such mode, and the window is only kept hidden.
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"
        # Compiled shaders and lists of fonts are kept where they were, though the game gets another home.
        os.environ.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    greeting: Json = {"protocol": PROTOCOL, "engine": "Arcade"}
    try:
        import arcade

        greeting["version"] = arcade.__version__
        probe = Probe(channel)
    except Exception as error:
        channel.send({**greeting, "error": describe(error)})
    else:
        channel.send({**greeting, "library": Path(arcade.__file__).resolve().parent.as_posix()})
        probe.run()


if __name__ == "__main__":
    main()
