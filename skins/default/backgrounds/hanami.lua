-- Cherry-blossom viewing by a castle moat. Its pictures are in hanami/.
-- Lamps and windows light at clear, carp leap for a roll, a balloon bursts into blossom, petals
-- blow in go-go, and cranes fly over while the gauge is full.

local Mood, Troupe, paint = require("mood"), require("troupe"), require("paint")
local sin, cos, pi = math.sin, math.cos, math.pi
local mix, ease_out, sprite = paint.mix, paint.ease_out, paint.sprite

-- A slow dance: a sweep to each side, then the sleeves rise and fall.
local TROUPE = Troupe.new({
  { name = "duck", x = 240, fur = 0xff9a3c, eye_x = 21, eye_y = -39 },
  { name = "warbler", x = 440, fur = 0xffc878, eye_x = 19, eye_y = -35 },
  { name = "deer", x = 640, fur = 0xdc9450, eye_x = 20, eye_y = -35 },
  { name = "crane", x = 840, fur = 0x8c84a8, eye_x = 20, eye_y = -37 },
  { name = "boar", x = 1040, fur = 0xbc8450, eye_x = 21, eye_y = -37 },
}, {
  { step = 18, lean = 0, left = 0.5, right = -0.7, kick = -0.3 },
  { step = 24, lean = 0, left = 0.1, right = -0.3, kick = 0 },
  { step = -18, lean = 0, left = -0.7, right = 0.5, kick = 0.3 },
  { step = -24, lean = 0, left = -0.3, right = 0.1, kick = 0 },
  { step = 0, lean = 0, left = 0.7, right = 0.7, kick = 0 },
  { step = 0, lean = 0, left = -0.5, right = -0.5, kick = 0.5 },
  { step = 0, lean = 0, left = 0.4, right = 0.4, kick = 0 },
  { step = 0, lean = 0, left = -0.7, right = -0.7, kick = -0.5 },
})

local LAMP_XS = { 140, 340, 540, 740, 940, 1130 }
local SPARROW_XS = { 40, 104, 312, 368, 512, 568, 712, 768, 912, 968, 1176, 1240 }
local BURST_XS = { 340, 640, 940 }

---@class Hanami: Mood
local Hanami = Mood.background()

---Two players' lanes hide the sky, so their cranes and blossom take the top band.
function Hanami:draw_sky()
  local top = self.duet and 40 or 404
  for i = 1, self.full > 0 and 5 or 0 do
    local x, y = (self.seconds * 90 + i * 290) % 1450 - 85, top + i * 17 % 40 + 4 * self.bounce
    sprite((self.beat + i) % 2 == 0 and "crane_up" or "crane_down", x, y, 0, 0.95, nil, self.full)
  end
  local age = 1 - self.pop
  for i = 1, age < 1 and 24 or 0 do
    local angle, radius = i * pi / 4 + age, 60 * ease_out(age * 1.6)
    sprite("sparkle", BURST_XS[(i + 7) // 8] + radius * cos(angle), top + 30 + radius * sin(angle), 0, 1 - age ^ 3)
  end
end

---On each side of the deer, a carp jumps as high as the roll is fast.
function Hanami:draw_carp()
  for i = 1, self.roll > 0 and 2 or 0 do
    local leap, middle, side = (self.seconds * 1.3 + i * 0.37) % 1, 340 + 200 * i, i % 2 * 2 - 1
    local x, y = middle + side * (leap - 0.5) * 90, 612 - sin(leap * pi) * 76 * self.roll
    sprite("ripple", middle - side * 45, 616, 0, 0.4 + 0.6 * leap, nil, self.roll * (1 - leap))
    sprite("koi", x, y, side * (leap - 0.5) * 2, ease_out(sin(leap * pi) * self.roll), nil, 1, side)
  end
end

function Hanami:draw_lamps()
  for i, x in ipairs(LAMP_XS) do
    local lit = ease_out(self.clear * 2 - i / #LAMP_XS)
    paint.glow("glow", x, 596, 1 + 0.1 * self.cheer, lit)
    sprite("lamp", x, 622, 0, 1, paint.mix_colours(0xd0a8c0, 0xffffff, math.max(lit, 0.4 * self.cheer)))
  end
end

---The sparrows take turns to hop, all jump at a hit, and duck at a BAD.
function Hanami:draw_crowd()
  for i, x in ipairs(SPARROW_XS) do
    local hop = (self.beat + i) % 2 * self.bounce * mix(4, 9, self.gogo) + 4 * ease_out(self.cheer)
    local y = (self.duet and 676 or 696) - hop + 22 * sin(self.bad * pi)
    sprite("sparrow", x, y, 0, self.duet and 0.85 or 1, nil, 1, i % 2 == 0 and 1 or -1)
  end
end

---Upright petals flutter by narrowing, which costs less than turning them.
function Hanami:draw_petals()
  for i = 1, 60 do
    local alpha = i <= 16 and 1 or self.gogo
    local fall = (self.seconds * (0.09 + i % 5 * 0.02) + i * 0.618) % 1
    local x = (i * i * 83 + self.scroll * (3 + i % 3) + 14 * sin(self.seconds * 2 + i)) % 1300 - 10
    if alpha > 0 then
      sprite("petal", x, mix(self.top - 8, 728, fall), 0, 0.8 + i % 3 * 0.2, nil, alpha, cos(self.seconds * 3 + i))
    end
  end
end

function Hanami:draw_back()
  self:draw_band("band_night", "band_warm")
  paint.within(0, self.top, 1280, 720 - self.top)
  local scale = self.duet and Troupe.DUET_SCALE or 1 -- The mats stay under the dancers.
  paint.push(self.duet and Troupe.DUET_LEFT or 0, self.duet and 192 or 0, 0, scale, scale)
  paint.sheet("stage", 0, 360, paint.mix_colours(0xf0d8e0, 0xffffff, math.max(self.clear, self.gogo)))
  if self.clear > 0 then sprite("windows", 880, 468, 0, 1, nil, self.clear) end
  self:draw_carp()
  self:draw_lamps()
  self:draw_crowd()
  bachi.pop()
  bachi.pop()
  paint.within(0, self.duet and 0 or 360, 1280, self.duet and 184 or 360)
  self:draw_sky()
  bachi.pop()
  TROUPE:draw(self, 680)
  paint.within(0, self.top, 1280, 720 - self.top)
  self:draw_petals()
  bachi.pop()
end

return Hanami
