local Sunrise = {}
Sunrise.__index = Sunrise

function Sunrise.new()
    return setmetatable({ now = 0, hit_at = -math.huge, height = 0, heat = 0 }, Sunrise)
end

function Sunrise:update(song_ms) self.now = song_ms end
function Sunrise:handle_good() self.hit_at = self.now end
function Sunrise:handle_gauge(_, progress) self.height = 150 * progress end
function Sunrise:handle_gogo(_, is_on) self.heat = is_on and 1 or 0 end

function Sunrise:draw_back()
    bachi.rect(0, 0, 1280, 720, "#1b2550")
    local swell = math.max(0, 1 - (self.now - self.hit_at) / 200)
    bachi.shader("heat", self.heat)
    bachi.sprite("sun", 640, 640 - self.height, { scale = 1 + swell / 5 })
end

return Sunrise
