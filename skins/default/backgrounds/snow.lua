-- A hot-spring village in the snow. Its pictures are in snow/.
-- Snow huts light one by one with the gauge and the houses at clear. A roll makes the pool steam,
-- a BAD blows out the candles and drops snow on the bathers, and go-go is a blizzard. Sky lanterns
-- rise for a balloon, and with the aurora while the gauge is full.

local Mood, Troupe, paint = require("mood"), require("troupe"), require("paint")
local sin, pi = math.sin, math.pi
local mix, ease_out, sprite = paint.mix, paint.ease_out, paint.sprite

-- A stamping dance, to keep warm.
local TROUPE = Troupe.new({
  { name = "tit", x = 240, fur = 0x8c84a8, eye_x = 17, eye_y = -34 },
  { name = "bear", x = 440, fur = 0x94603c, eye_x = 20, eye_y = -35 },
  { name = "monkey", x = 640, fur = 0xc8ac94, eye_x = 16, eye_y = -38 },
  { name = "snowman", x = 840, fur = 0xffffff, eye_x = 19, eye_y = -37 },
  { name = "capybara", x = 1040, fur = 0xd8a060, eye_x = 24, eye_y = -41 },
}, {
  { step = -8, lean = 0, left = -0.6, right = 0.7, kick = 0.9 },
  { step = 0, lean = 0, left = 0.5, right = 0.5, kick = 0 },
  { step = 8, lean = 0, left = 0.7, right = -0.6, kick = -0.9 },
  { step = 0, lean = 0, left = 0.5, right = 0.5, kick = 0 },
  { step = -16, lean = 0, left = -0.3, right = -0.6, kick = 0.5 },
  { step = 16, lean = 0, left = -0.6, right = -0.3, kick = -0.5 },
  { step = 0, lean = 0, left = 0.9, right = 0.9, kick = 0 },
  { step = 0, lean = 0, left = -0.6, right = -0.6, kick = 0 },
})

-- Where the houses stand in stage.svg.
local HOUSES = {
  { x = 128, y = 592, scale = 1.12 }, { x = 345, y = 574, scale = 0.72 }, { x = 750, y = 566, scale = 0.6 },
  { x = 935, y = 576, scale = 0.8 }, { x = 1164, y = 594, scale = 1.16 },
}
local HUT_XS = { 540, 740, 340, 940, 130, 1150 } -- In the order that they light.
local BATHER_XS = { 60, 150, 340, 540, 740, 940, 1130, 1220 }
local LANTERN_XS = { 330, 750, 540, 960 }

---@class Snow: Mood
local Snow = Mood.background()

---Two players' lanes hide the sky, so their aurora and lanterns take the top band.
function Snow:draw_sky()
  local top = self.duet and 14 or 360
  for x = -(self.seconds * 24 % 640), 1279, 640 do
    paint.glow("aurora", x + 320, top + 36, 1, self.full * (0.75 + 0.15 * self.bounce))
  end
  for i, age in ipairs(self.bursts) do
    for j = 0, age < 1 and 2 or -1 do
      local x, y = LANTERN_XS[i] + (j - 1) * 52 + 6 * sin(age * 5 + j), top + 120 + j % 2 * 24 - 170 * age ^ 1.5
      sprite("sky_lantern", x, y, 0, (0.8 + j % 2 * 0.35) * ease_out(age * 5), nil, ease_out(8 - 8 * age))
    end
  end
end

function Snow:draw_huts()
  for i, x in ipairs(HUT_XS) do
    local is_lit = self.gauge > (i - 0.5) / 7.5 and self.bad < 0.4
    sprite(is_lit and "hut_lit" or "hut", x, 622, 0, is_lit and 1 + 0.05 * self.cheer or 1)
  end
end

function Snow:draw_steam()
  for i, x in ipairs(BATHER_XS) do
    local rise = (self.seconds * 0.35 + i * 0.618) % 1
    local y, size = 700 - rise * mix(50, 90, self.roll), 0.5 + 0.4 * (rise + self.roll)
    sprite("steam", x - 44, y, 0, size, nil, sin(rise * pi) * mix(0.8, 1, self.roll))
  end
end

function Snow:draw_bathers()
  for i, x in ipairs(BATHER_XS) do
    local y = 686 - (self.beat + i) % 2 * self.bounce * mix(3, 8, self.gogo) + 8 * sin(self.bad * pi)
    sprite("bather", x, y, 0, 0.95)
    sprite("yuzu", x + 44, 700 - 18 * sin(self.good * pi))
    if self.bad > 0 then
      sprite("lump", x, y - 20 - 80 * (1 - ease_out(4 - 4 * self.bad)), 0, 0.8, nil, ease_out(self.bad * 3))
    end
  end
  paint.strip("water", -self.scroll, 704)
end

---It falls behind the lanes, so that it never hides a note.
function Snow:draw_snowfall()
  for i = 1, 90 do
    local alpha, is_near = i <= 36 and 1 or self.gogo, i > 78
    local fall = (self.seconds * (0.1 + i % 5 * 0.025) + i * 0.618) % 1
    local x = (i * i * 83 - self.scroll * (2 + i % 4) + 10 * sin(self.seconds + i)) % 1320 - 20
    if alpha > 0 then
      sprite(is_near and "sparkle" or "flake", x, mix(self.top - 16, 736, fall), 0, 0.55 + i % 3 * 0.15, nil, alpha)
    end
  end
end

function Snow:draw_back()
  self:draw_band("band_night", "band_warm")
  paint.within(0, self.top, 1280, 720 - self.top)
  local scale = self.duet and Troupe.DUET_SCALE or 1 -- Two players see the village, and not the pool.
  paint.push(self.duet and Troupe.DUET_LEFT or 0, self.duet and 220 or 0, 0, scale, scale)
  paint.sheet("stage", 0, 360, paint.mix_colours(0xc8d0f0, 0xffffff, math.max(self.clear, self.gogo)))
  for i, house in ipairs(HOUSES) do
    local lit = ease_out(self.clear * 2 - i / #HOUSES)
    if lit > 0 then sprite("windows", house.x, house.y - 56 * house.scale, 0, house.scale, nil, lit) end
  end
  self:draw_huts()
  self:draw_steam()
  bachi.pop()
  bachi.pop()
  paint.within(0, self.duet and 0 or 360, 1280, self.duet and 184 or 360)
  self:draw_sky()
  bachi.pop()
  paint.within(0, self.top, 1280, 720 - self.top)
  self:draw_snowfall()
  bachi.pop()
  TROUPE:draw(self, 666)
  if not self.duet then self:draw_bathers() end
end

return Snow
