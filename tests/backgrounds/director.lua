-- Stands in for a background, which it gets as the module "subject". Each GOOD stages the next
-- trial on a new instance and then freezes it, so that two pictures differ only by what was told.

local Subject = require("subject")

-- In the order of reactions_test.c. `gauge` is what handle_gauge is told.
local TRIALS = {
  {},
  { beats = true },
  { beats = true, hit = "handle_good" },
  { beats = true, hit = "handle_ok" },
  { beats = true, hit = "handle_bad" },
  { beats = true, hit = "handle_drumroll" },
  { beats = true, hit = "handle_balloon" },
  { beats = true, gogo = true },
  { beats = true, gauge = { 0.9, false, false } },
  { beats = true, gauge = { 0.9, true, false } },
  { beats = true, gauge = { 1, true, false } },
  { beats = true, gauge = { 1, true, true } },
  {},
}
-- Hits come a while before the picture, and again just before it: some answers are slow to show.
local HIT_AT = { [1700] = true, [2100] = true, [2120] = true }

local Director = { trial = 0 }

function Director:new(player)
  self.player = player
  return self
end

function Director:handle_good()
  self.trial = self.trial + 1
  local trial, subject = TRIALS[self.trial], Subject.new(self.player, 120)
  local player = self.player == 0 and 2 or self.player
  if trial.gauge then subject:handle_gauge(player, table.unpack(trial.gauge)) end
  if trial.gogo then subject:handle_gogo(player, true) end
  for ms = 0, 2200, 20 do
    subject:update(ms, 120)
    if trial.beats and ms % 500 == 0 then subject:handle_beat(player, ms // 500) end
    if trial.hit and HIT_AT[ms] then subject[trial.hit](subject, player) end
  end
  self.subject = subject
end

function Director:draw_back()
  if self.subject then self.subject:draw_back() end
end

function Director:draw_fore()
  if self.subject and self.subject.draw_fore then self.subject:draw_fore() end
end

return Director
