"""Pictures of Cottage Garden."""

from render.canvas import Art

ART = Art.beside(__file__)
