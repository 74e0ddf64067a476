INK = "#35202b"
NIGHT = "#1c0f18"
PANEL = "#4a3040"
WELL = "#33202c"
PLUM = "#6b4a5c"
MUTED = "#cdb3bd"
CREAM = "#fff3d6"
SAND = "#efd5a5"
WHITE = "#ffffff"
GOLD = "#ffd23f"
LEAF = "#8fd14f"
LIME = "#d6ff8a"
TEAL = "#45c4b0"
PURPLE = "#a983e0"
CORAL = "#ff7b6e"
CRIMSON = "#e8453c"
STEEL = "#c3d3e0"
BLUE = "#6ec6ff"
ORANGE = "#f0703f"

SHADES = {
    GOLD: "#f0a022",
    LEAF: "#56a13e",
    PLUM: "#543846",
    CREAM: SAND,
    CRIMSON: "#b02c38",
    TEAL: "#2a9490",
    PURPLE: "#7d58bd",
}
"""The darker lip along the bottom of a raised panel."""
