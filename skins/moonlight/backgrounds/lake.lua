-- The moon waxes with the gauge, glitters on the lake at each GOOD and turns gold in go-go time.
local Lake = {}
Lake.__index = Lake

local UNLIT = "#222f62"

---@param player integer 0 when two play, whose lanes leave the moon room only above them
function Lake.new(player)
    local moon = player == 0 and { x = 460, y = 62, scale = 0.6 } or { x = 640, y = 466, scale = 1 }
    return setmetatable({ moon = moon, now = 0, hit_at = -math.huge, gauges = { 0, 0 } }, Lake)
end

function Lake:update(song_ms) self.now = song_ms end
function Lake:handle_good() self.hit_at = self.now end
function Lake:handle_gauge(player, progress) self.gauges[player] = progress end
function Lake:handle_gogo(_, is_on) self.is_gogo = is_on end

function Lake:draw_back()
    local lit = self.is_gogo and "#ffd27a" or "#dfe6ff"
    local phase = 0.1 + 0.9 * math.max(self.gauges[1], self.gauges[2])
    local shine = math.max(0, 1 - math.abs(self.now - self.hit_at) / 600)
    bachi.sprite("sky", 0, 0, { anchor = "top_left" })
    bachi.sprite("lake", 0, 360, { anchor = "top_left" })
    bachi.sprite("glitter", 640, 650, { colour = lit, alpha = 0.1 + 0.35 * phase + 0.15 * shine })

    bachi.push(self.moon.x, self.moon.y, { scale = self.moon.scale })
    bachi.sprite("moon", 0, 0, { colour = lit, scale = 1.3, alpha = 0.08 * phase })
    bachi.sprite("moon", 0, 0, { colour = UNLIT })
    bachi.sprite("half_moon", 0, 0, { colour = lit })
    bachi.sprite("moon", 0, 0, { colour = phase > 0.5 and lit or UNLIT, scale_x = 2 * phase - 1 })
    bachi.pop()
end

return Lake
