"""What is in the box. A shape is its rows joined by `/`: X flower, P pot, C cloche, . nothing."""

# Model-read from photographs of the published game.
_TILES = """
    C C XX XX XP XXX XXX XXX XX/X. XX/X. XX/X. XXXX XX/XX XXX/.X. XXX/.X. XXX/X.. XXX/X..
    XX./.XX XX./.XX .XX/XX./.X. XXXX/X... XXX./..XX XXX/XX. XXX/X.X X../XX./.XX .P./XXX/.X.
    XXXX/.X.. XX./.X./.XX XX./XX./.XX XXXX/XX.. XX./XXX/X.. X.../XXXX/..X. ..X/XXX/X.X XX.X/.XXX
    .XX./XXXX X.X./XXXX
"""
TILES = tuple(_TILES.split())

# Each bed's light and dark face. The layouts are ours, and their values the published game's.
BEDS = (
    ("P...C/...../.P.../...C./PP...", "P..PP/.C.../...P./P..../..PP."),
    ("..PP./C..../...../.P..C/....P", ".PP../....P/P.C../....P/.P..."),
    ("P..../..C.P/...../C..../..PP.", "C...P/...../..C.P/P..../...C."),
    ("...PP/.C.../...../P..C./....P", "PP..C/...../.P.P./...../C...P"),
    (".P..P/...../C..../...CP/P....", "..P.P/P..../P..C./...../.PPP."),
    ("C..../...P./.P.../...../P.C.P", "P.C../....P/.P.../...PP/P...."),
    ("PP.../....C/..P../C..../....P", ".C..P/...../P.C../...../P...C"),
    ("....P/P.C../P..../...../.C..P", "P...P/.C.../...P./P..../P..C."),
    (".C.P./...../P...P/...../.P.C.", "PP..P/...../P.P../....C/PP..."),
)
