-- A summer night festival, and an example to copy. Its pictures are in matsuri/.
-- Lanterns light at clear, petals fall in go-go, and fireworks go up for a balloon or a full gauge.

local Mood, Troupe, paint = require("mood"), require("troupe"), require("paint")
local sin, cos, pi = math.sin, math.cos, math.pi
local mix, ease_out, sprite = paint.mix, paint.ease_out, paint.sprite

local TROUPE = Troupe.new({
  { name = "owl", x = 240, fur = 0xffb547, eye_x = 20, eye_y = -34 },
  { name = "rabbit", x = 440, fur = 0xfffaf0, eye_x = 18, eye_y = -32 },
  { name = "fox", x = 640, fur = 0xf99a38, eye_x = 19, eye_y = -37 },
  { name = "cat", x = 840, fur = 0xfff4df, eye_x = 20, eye_y = -32 },
  { name = "frog", x = 1040, fur = 0x8cc84f, eye_x = 28, eye_y = -57 },
}, {
  { step = 14, lean = 0.12, left = 0.7, right = -0.6, kick = -0.6 },
  { step = 6, lean = -0.03, left = 0.2, right = 0.3, kick = 0 },
  { step = -14, lean = -0.12, left = -0.6, right = 0.7, kick = 0.6 },
  { step = -6, lean = 0.03, left = 0.3, right = 0.2, kick = 0 },
  { step = 10, lean = -0.1, left = -0.4, right = -0.1, kick = 0.8 },
  { step = -10, lean = 0.1, left = -0.1, right = -0.4, kick = -0.8 },
  { step = 0, lean = 0, left = 0.9, right = 0.9, kick = 0 },
  { step = 0, lean = 0, left = -0.55, right = -0.55, kick = 0 },
})

local COLOURS = { 0xffc61a, 0xff9db8, 0x6fdcf0, 0xfff4df, 0xb4e670 }
local LANTERN_COLOURS = { 0xff6a3c, 0xffe08a }
local FAN_XS = { 90, 340, 540, 740, 940, 1190 }
local FIREWORK_XS = { 330, 830, 190, 1000 }

-- Lanterns hang along the cords in stage.svg, and from the corners of the stalls.
local LANTERNS = {}
for _, cord_x in ipairs({ 0, 280, 720, 1000 }) do
  for along = 0.125, 1, 0.25 do
    LANTERNS[#LANTERNS + 1] = { x = cord_x + 280 * along, y = 368 + 112 * along * (1 - along) }
  end
end
for _, x in ipairs({ 16, 152, 1128, 1264 }) do
  LANTERNS[#LANTERNS + 1] = { x = x, y = 574 }
end

---@class Matsuri: Mood
local Matsuri = Mood.background()

---Two players' lanes hide the sky, so their fireworks go up in the top band.
function Matsuri:draw_fireworks()
  for i, age in ipairs(self.bursts) do
    local x, y = FIREWORK_XS[i], (self.duet and 68 or 434) + i % 3 * 12
    local bloom = (age - 0.15) / 0.7
    if bloom < 0 then
      sprite("sparkle", x, y + 90 * (1 - ease_out(age / 0.15)), 0, 0.5, COLOURS[i])
    elseif bloom < 1 then
      sprite("firework", x, y + 14 * bloom ^ 2, 0, 0.74 * ease_out(bloom * 1.2), COLOURS[i], 1 - bloom ^ 4)
    end
  end
end

function Matsuri:draw_lanterns()
  for i, lantern in ipairs(LANTERNS) do
    if lantern.y > self.top then
      local lit = ease_out(self.clear * 2 - math.abs(lantern.x - 640) / 640) -- The light spreads from the tower.
      local swing = sin((self.beat + self.phase) * pi / 2 + i) * mix(1.5, 5, self.gogo)
      local x, y = lantern.x + swing, lantern.y - swing ^ 2 / 8 -- It sways without turning, which costs less.
      local colour = paint.mix_colours(0x8a6c9c, LANTERN_COLOURS[i % 2 + 1], math.max(lit, self.cheer * 0.3))
      paint.glow("glow", x, y + 25, 0.76, lit * (0.65 + 0.35 * self.cheer))
      sprite("lantern", x, y, 0, 1 + 0.06 * self.cheer, colour)
    end
  end
end

function Matsuri:draw_crowd()
  local y = (self.duet and 684 or 670) - self.bounce * mix(2, 8, self.gogo)
  for i, x in ipairs(FAN_XS) do
    local raised = 12 * ease_out(self.cheer) + 8 * self.gogo
    local wave = cos((self.beat + self.phase + i) * pi) * mix(6, 16, self.gogo)
    sprite("fan", x + wave, y + 58 - raised + wave ^ 2 / 30, 0, 0.9, COLOURS[i % #COLOURS + 1])
  end
  paint.strip("crowd", 0, y)
end

function Matsuri:draw_back()
  self:draw_band("band_night", "band_warm")
  paint.within(0, self.top, 1280, 720 - self.top) -- What the lanes will cover is not worth painting.
  paint.sheet("stage", 0, 360, paint.mix_colours(0xc8c2e4, 0xffffff, math.max(self.clear, self.gogo)))
  sprite("moon", 1150, 466)
  bachi.pop()
  self:draw_fireworks()
  self:draw_lanterns()
  if self.duet then self:draw_crowd() end -- In front, it would hide half of such small dancers.
  TROUPE:draw(self, 676)
  if not self.duet then self:draw_crowd() end
end

---The petals start below the lanes, so that they never hide a note.
function Matsuri:draw_fore()
  if self.gogo == 0 then return end
  for i = 1, 28 do
    local fall = (self.seconds * (0.2 + i % 5 * 0.03) + i * 0.618) % 1
    local x, y = i * 46 - 60 * fall + 18 * sin(self.seconds * 2 + i), mix(self.top + 10, 730, fall)
    local colour, alpha = COLOURS[i % 2 * 2 + 2], self.gogo * ease_out(fall * 6)
    sprite("petal", x, y, self.seconds * 2 + i, 0.9, colour, alpha)
  end
end

return Matsuri
