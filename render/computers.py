"""The garden creatures as which computers play."""

from typing import Self

from engine.phrases import phrase
from render.language import say, translated

# By their portraits in art/computers, and in the order in which they sit down.
CREATURES = {
    "hedgehog": phrase("Prickle", context="a hedgehog's name, of at most 7 letters"),
    "frog": phrase("Puddle", context="a frog's name, of at most 7 letters"),
    "owl": phrase("Hoot", context="an owl's name, of at most 7 letters"),
    "mouse": phrase("Nibble", context="a mouse's name, of at most 7 letters"),
    "fox": phrase("Russet", context="a fox's name, of at most 7 letters"),
    "snail": phrase("Dawdle", context="a snail's name, of at most 7 letters"),
    "mole": phrase("Velvet", context="a mole's name, of at most 7 letters"),
    "rabbit": phrase("Radish", context="a rabbit's name, of at most 7 letters"),
    "badger": phrase("Humbug", context="a badger's name, of at most 7 letters"),
}
# By the keys of `play.LEVELS`, for the middle of a line.
LEVEL_NAMES = {
    "beginner": phrase("beginner"),
    "casual": phrase("casual", context="a computer's level, between beginner and regular"),
    "regular": phrase("regular"),
    "skilled": phrase("skilled", context="a computer's level, between regular and expert"),
    "expert": phrase("expert"),
}


class Computer(str):
    """A name that says that it is a computer's, and its level. A picture adds its portrait.

    >>> Computer(2, "expert"), Computer(11, "regular")
    ('🤖 Puddle (expert)', '🤖 Puddle 2 (regular)')
    """

    level: str
    creature: str
    called: str

    def __new__(cls, number: int, level: str) -> Self:
        again, index = divmod(number - 1, len(CREATURES))
        creature = [*CREATURES][index]
        called = translated(CREATURES[creature]) + (f" {again + 1}" if again else "")
        name = super().__new__(cls, f"🤖 {called} ({translated(LEVEL_NAMES[level])})")
        name.level, name.creature, name.called = level, creature, called
        return name

    def __reduce__(self) -> tuple[object, ...]:
        # A worker unpickles it before it knows the reader's language.
        return str.__new__, (Computer, str(self)), vars(self)

    @property
    def captions(self) -> list[str]:
        """What can stand after its name in a picture, the longest first."""
        level = translated(LEVEL_NAMES[self.level])
        return [say("computer, {level}", level=level), level]
