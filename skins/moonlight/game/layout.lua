local DARKER, GOLD, HIDDEN = "#9098b8", "#ffd27a", "#00000000"

return {
    only_script = { text = "backgrounds/lake" },
    lane = { colour = DARKER },
    side_panel = { colour = DARKER },
    side_panel_2p = { colour = DARKER },
    wing = { colour = DARKER },
    -- Go-go time gilds the lane's edges, and leaves the rest of it dark.
    gogo_edge_top = { colour = GOLD },
    gogo_edge_bottom = { colour = GOLD },
    gogo_glow = { colour = HIDDEN },
    gogo_shine = { colour = HIDDEN },
    gogo_flame = { colour = HIDDEN },
}
