-- What lies behind the result: a festival evening after a clear, and a drizzly night otherwise.
-- All motion follows from the time, so it keeps next to no state.

local paint = require("paint")
local sprite, sheet = paint.sprite, paint.sheet
local sin, pi = math.sin, math.pi

local COLOURS = { 0xffc61a, 0xff9db8, 0x6fdcf0, 0xfff4df, 0xb4e670 }
local LANTERN_COLOURS = { 0xff6a3c, 0xffe08a }
local FIREWORKS = {
  { 1220, 190 }, { 20, 200 }, { 1020, 380 }, { 640, 110 }, { 1020, 180 }, { 1230, 370 }, { 320, 110 },
}
local FIREWORK_SECONDS, CONFETTI_SECONDS = 2.8, 3.2

---Multiples of an irrational number scatter evenly from 0 to 1.
local function across(index) return index * 0.618034 % 1 end
local function along(index) return index * index * 0.414214 % 1 end

local sky_options = { anchor = "top_left", width = 1280, height = 720, border = 2 }

---@class Backdrop
---@field is_clear boolean
local Backdrop = {}
Backdrop.__index = Backdrop

---@param is_clear boolean whether any player cleared
---@return Backdrop
function Backdrop.new(is_clear)
  return setmetatable({ is_clear = is_clear, seconds = 0, verdict_at = math.huge }, Backdrop)
end

---@param ms number since the screen opened
function Backdrop:update(ms) self.seconds = ms / 1000 end

---The crown, or the lack of one, has just been shown.
function Backdrop:handle_verdict() self.verdict_at = self.seconds end

function Backdrop:draw_fireworks()
  for i = 1, 24 do
    sprite("star", 1280 * across(i), 380 * along(i), 0, 0.6, 0xfff4df, 0.55 + 0.4 * sin(self.seconds * 2 + i))
  end
  for i, place in ipairs(FIREWORKS) do
    local age = (self.seconds / FIREWORK_SECONDS + i / #FIREWORKS) % 1 * 1.6
    if age < 1 then
      sprite("firework", place[1], place[2] + 16 * age ^ 2, 0, 1 - (1 - age) ^ 4,
        COLOURS[i % #COLOURS + 1], 1 - age ^ 3)
    end
  end
end

function Backdrop:draw_mist()
  for i = 1, 6 do
    local x = (1700 * across(i) + self.seconds * (6 + i)) % 1700 - 210
    sprite("mist", x, 72 * i, 0, 1, self.is_clear and 0xffb0c0 or 0x6875b3, 0.2)
  end
end

function Backdrop:draw_lanterns()
  for i = 0, 7 do
    local x, swing = 160 * i + 80, sin(self.seconds * pi / 2 + i) * (self.is_clear and 0.14 or 0.04)
    sheet("cord", 160 * i, 52)
    if self.is_clear then paint.glow("glow", x - 34 * swing, 108, 1, 0.9, 0xff9a40) end
    sprite("lantern", x, 74, swing, 0.92, self.is_clear and LANTERN_COLOURS[i % 2 + 1] or 0x6c6498)
  end
end

function Backdrop:draw_rain()
  for i = 1, 70 do
    local fall = (self.seconds * (0.9 + i % 3 * 0.2) + along(i)) % 1
    sprite("rain", 1400 * across(i) - 120 * fall, 720 * fall, 0.165, 1, nil, 0.25 + i % 3 * 0.12)
  end
end

function Backdrop:draw_back()
  bachi.sprite(self.is_clear and "sky_festive" or "sky_quiet", 0, 0, sky_options)
  if self.is_clear then self:draw_fireworks() end
  self:draw_mist()
  sheet("land", 0, 380, self.is_clear and 0xffffff or 0x6c7cb8)
  self:draw_lanterns()
  if self.is_clear then self:draw_confetti() else self:draw_rain() end
end

---One shower. It falls behind the boards, and so mostly at the right, where it can be seen.
function Backdrop:draw_confetti()
  local age = (self.seconds - self.verdict_at) / CONFETTI_SECONDS
  if age < 0 or age > 1 then return end
  for i = 1, 90 do
    local y = age * (1100 + 500 * across(i * 7)) - 360 * along(i) - 10
    local spin = self.seconds * (3 + i % 4) + i
    sprite("confetti", 1280 * (1 - across(i) ^ 2.5) + 24 * sin(spin), y, spin, 1, COLOURS[i % #COLOURS + 1])
  end
end

return Backdrop
