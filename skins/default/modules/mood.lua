-- Turns a background's callbacks into numbers that move smoothly, so that the background has only
-- to draw. They move by song time, so a pause freezes them, at any frame rate.

local paint = require("paint")
local min, max, slide = math.min, math.max, paint.slide

local JOINS_AT = { 0.6, 0.2, 0, 0.4, 0.75 } -- The gauge that brings on each dancer, from the left.
local BURST_MS = 1500

---@class Mood: bachi.Background
---@field duet boolean whether two play
---@field top number where the lanes end: 360, or 536 for two
---@field seconds number only ever grows
---@field scroll number grows by 16 a second, and by 60 in go-go
---@field beat integer
---@field phase number how far through the beat. This and all below run from 0 to 1
---@field bounce number 0 on the beat, and 1 between beats
---@field gauge number the better player's, smoothed
---@field clear number
---@field full number
---@field gogo number
---@field cheer number 1 at a hit, and then it dies away, as do the next four
---@field good number
---@field bad number
---@field roll number builds up while a roll is hit
---@field pop number a balloon's
---@field entrances number[] how far each of five dancers is on stage
---@field bursts number[] the ages of four fireworks or the like, which a balloon or a full gauge sets off. 1 is over
---@field private players { gauge: number, clear: boolean?, full: boolean?, gogo: boolean? }[]
---@field private last_burst integer
---@field private song_ms number?
local Mood = {}
Mood.__index = Mood

---Makes a background that has every callback but the two that draw.
---@return table
function Mood.background()
  local class = setmetatable({}, Mood)
  class.__index = class
  function class.new(player)
    return setmetatable({
      duet = player == 0, top = player == 0 and 536 or 360, players = { { gauge = 0 }, { gauge = 0 } },
      seconds = 0, scroll = 0, beat = 0, phase = 1, bounce = 0, gauge = 0, clear = 0, full = 0, gogo = 0,
      cheer = 0, good = 0, bad = 0, roll = 0, pop = 0,
      entrances = { 0, 0, 1, 0, 0 }, bursts = { 1, 1, 1, 1 }, last_burst = 1,
    }, class)
  end
  return class
end

---Sets off the next burst, unless that one is still going.
function Mood:burst()
  local index = self.last_burst % #self.bursts + 1
  if self.bursts[index] == 1 then self.bursts[index], self.last_burst = 0, index end
end

function Mood:handle_good() self.cheer, self.good = 1, 1 end
function Mood:handle_ok() self.cheer = max(self.cheer, 0.6) end
function Mood:handle_bad() if self.bad < 0.3 then self.bad = 1 end end
function Mood:handle_drumroll() self.cheer, self.roll = min(self.cheer + 0.5, 1), min(self.roll + 0.3, 1) end
function Mood:handle_gogo(player, is_on) self.players[player].gogo = is_on end

function Mood:handle_balloon()
  self.pop = 1
  for _ = 1, 3 do self:burst() end
end

function Mood:handle_gauge(player, progress, is_clear, is_full)
  local state = self.players[player]
  state.gauge, state.clear, state.full = progress, is_clear, is_full
end

---When two play, each gets the same beats.
function Mood:handle_beat(_, beat)
  self.beat, self.phase, self.bounce = beat, 0, 0
  if self.full > 0 and self.bursts[self.last_burst] > 0.25 then self:burst() end
end

---@param song_ms number stands still in a pause, and may jump back in practice
---@param bpm number
function Mood:update(song_ms, bpm)
  local ms, one, two = max(song_ms - (self.song_ms or song_ms), 0), self.players[1], self.players[2]
  local gauge = max(one.gauge, two.gauge)
  self.song_ms, self.seconds = song_ms, self.seconds + ms / 1000
  self.scroll = self.scroll + ms * paint.mix(0.016, 0.06, self.gogo)
  self.phase = slide(self.phase, true, ms * math.abs(bpm) / 60000)
  self.bounce = math.sin(self.phase * math.pi)
  self.gauge = paint.mix(gauge, self.gauge, 0.5 ^ (ms / 200))
  self.clear = slide(self.clear, one.clear or two.clear, ms / 600)
  self.full = slide(self.full, one.full or two.full, ms / 600)
  self.gogo = slide(self.gogo, one.gogo or two.gogo, ms / 400)
  self.cheer, self.good = slide(self.cheer, false, ms / 300), slide(self.good, false, ms / 350)
  self.bad, self.roll = slide(self.bad, false, ms / 600), slide(self.roll, false, ms / 700)
  self.pop = slide(self.pop, false, ms / BURST_MS)
  for i, share in ipairs(JOINS_AT) do self.entrances[i] = slide(self.entrances[i], gauge >= share, ms / 550) end
  for i, age in ipairs(self.bursts) do self.bursts[i] = slide(age, true, ms / BURST_MS) end
end

---Scrolls the band above the lanes. At clear the second picture opens from the middle.
---@param usual string a picture 184 high that repeats every 640
---@param cleared string another
function Mood:draw_band(usual, cleared)
  local half = 640 * paint.ease_out(self.clear)
  for part = 1, 3 do
    local left = part == 1 and 0 or part == 2 and 640 - half or 640 + half
    paint.within(left, 0, part == 2 and 2 * half or 640 - half, 184)
    paint.strip(part == 2 and cleared or usual, self.scroll, 0)
    bachi.pop()
  end
end

return Mood
