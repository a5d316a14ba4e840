"""For each lesson, presses that pass it as its clue says, and presses that do not."""

WAYS = {
    "seedkeepers": {
        "chain": ("plant 5-4, water row 2", ""),
        "haul": (
            "choose 1-lavender-5, plant 4-2, water row 5",
            "choose 1-fern-4, plant 4-6, water row 4",
        ),
        "sunflower": ("plant 5-2, water row 5", "plant 1-6, water row 5"),
        "stars": ("plant 1-3, water row 6", "plant 1-6, water row 6"),
        "patience": ("plant 3-2, plant 4-2, water column 5", "plant 2-1, plant 5-3, water row 2"),
        "goals": (
            "choose compost-clover-6, plant 2-6, water column 6",
            "choose 1-fern-2, plant 1-6, water column 2",
        ),
        "plan": (
            "choose 2-lavender-2, plant 2-3, try water row 2, save 2-lavender-2",
            "choose 1-rose-2345, save-seeds 1-rose-2345",
        ),
        "friends": (
            "choose 1-lavender-4, buy earthworm, land 2-5, plant 4-6, water row 4",
            "choose 1-lavender-4, plant 1-3, water row 4",
        ),
    },
    "cottage": {
        "fill": ("tile 15, lay 1 .X/XX 3-4, end", "pot, lay 2 P 4-1, end"),
        "cats": ("tile 3, lay 2 .X/XX/.X 3-1, fill 2, end", "tile 3, lay 2 .X/XX/.X 3-1, end"),
        "pot": ("pot, lay 1 P 5-3, blue 0, end", "tile 23, lay 2 XXX/X.. 1-1, end"),
        "hide": (
            "tile 25, else, way 2 XX/X., orange 6, blue 0, lay 1 P 1-3, end",
            "tile 25, lay 1 .X/XX 1-2, end",
        ),
        "cubes": (
            "tile 8, lay 1 XX/.X 2-4, orange 4, blue 0, lay 1 K 1-1, end",
            "pot, lay 2 P 2-5, end",
        ),
        "refill": ("refill, tile 19, lay 1 .X/XX/XX/.X 2-4, end", "tile 2, lay 2 C 3-2, end"),
        "plan": (
            "try tile 3, try lay 1 XXX/.X. 1-3, plan c3580741 1",
            "try pot, try lay 2 P 2-5, plan 94eb792d 1",
        ),
        "final": (
            "pay blue 20, pot, lay 1 P 1-3, fill 1, orange 8, blue 14, end",
            "pay orange 6, pot, lay 2 P 2-4, end",
        ),
    },
    "windfall": {
        "fullest": ("choose 1, take", "choose 0, take"),
    },
}
