"""Garden Friends: the habitats under a garden, and their help page."""

from PIL import Image

from engine.seedkeepers import habitats
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.player import Player
from render import canvas as shared
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import once_a_language, say, translated
from render.picture import Picture
from render.seedkeepers import ART, portrait
from render.seedkeepers.beds import draw_friend
from render.seedkeepers.words import friend_words, is_spent

HABITATS = 118


def draw_habitats(canvas: Canvas, y: int, player: Player) -> None:
    canvas.box(10, y, WIDTH - 20, HABITATS - 10, colours.CREAM, radius=30, edge=colours.WOOD)
    canvas.sprite(ART / "nectar", 62, y + 42, 62)
    canvas.text(str(player.nectar), 96, y + 44, 44, face="title", align="left")
    canvas.text(say("nectar", context="under a number"), 86, y + 86, 26, face="plain", room=130)
    for index, friend in enumerate(Friend):
        x = 222 + index * 110
        draw_friend(canvas, x, y + 39, 64, friend, spent=is_spent(friend, player))
        draw_progress(canvas, x, y + 85, friend, player, room=100)


def draw_progress(
    canvas: Canvas, x: float, y: float, friend: Friend, player: Player, room: int
) -> None:
    """How near a garden is to a friend's habitat."""
    if is_spent(friend, player):
        canvas.text(say("used", context="Dragonfly"), x, y, 26, face="plain", room=room)
    elif friend in player.friends:
        canvas.sprite(shared.ART / "tick", x, y, 34)
    else:
        canvas.text(f"{habitats.progress(friend, player)}/{friend.target}", x, y, 27)


def friends_guide() -> Picture:
    lines = (f"{friend_words(friend)} {translated(friend.wording)}" for friend in Friend)
    return Picture("friends", "\n".join(lines), _guide)


@once_a_language
def _guide() -> Image.Image:
    canvas = Canvas(96 + 6 * 144)
    canvas.heading(say("Garden Friends"))
    for index, friend in enumerate(Friend):
        y = 96 + index * 144
        canvas.box(12, y, WIDTH - 24, 134, colours.CREAM, edge=colours.WOOD)
        canvas.sprite(portrait(friend), 82, y + 67, 112)
        label = translated(friend.label)
        canvas.text(
            label, 152, y + 30, 34, colours.DEEP_GREEN, face="title", align="left", room=560
        )
        canvas.sprite(ART / "nectar", WIDTH - 82, y + 30, 42)
        canvas.text(str(friend.cost), WIDTH - 34, y + 32, 32, align="right")
        canvas.text(translated(friend.wording), 152, y + 70, 28, align="left", room=664)
        free = say("Comes free to {habitat}.", habitat=friend.habitat)
        canvas.text(free, 152, y + 105, 28, face="plain", align="left", room=664)
    return canvas.image
