"""Pictures of Cottage Garden."""

from pathlib import Path

ART = Path(__file__).parent / "art"
