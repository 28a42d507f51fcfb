-- The colours that all the default skin's screens share.

return {
    INK = "#1d1420", -- outlines, and text on paper
    PAPER = "#fff4df",
    NIGHT = "#1b2550",
    MIST = "#aab4e0", -- lesser text on a dark ground
    BROWN = "#8a5a30", -- lesser text on paper
    TAN = "#e2c596",
    LANTERN = "#ffb547",
    DON = "#f2482b",
    KA = "#39b8cf",
    ROLL = "#ffc61a",
}
