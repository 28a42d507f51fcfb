return { score = { colour = "#ffcc00" } }
