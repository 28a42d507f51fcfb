-- Easing, and drawing calls that take their options in order. They reuse their options tables,
-- so that a frame leaves nothing for the garbage collector.

local min, max = math.min, math.max

local paint = {}

---@param amount number 0 gives `from`, and 1 gives `to`
---@return number
function paint.mix(from, to, amount) return from + (to - from) * amount end

---Runs from 0 to 1, fast and then slow. Outside that range it stays at the nearer end.
---@param amount number
---@return number
function paint.ease_out(amount) return 1 - (1 - min(max(amount, 0), 1)) ^ 3 end

---Moves `value` by `step` towards 1 if `is_on`, or else towards 0.
---@return number
function paint.slide(value, is_on, step) return is_on and min(value + step, 1) or max(value - step, 0) end

---Blends two 0xRRGGBB colours.
---@return integer
function paint.mix_colours(from, to, amount)
  local colour = 0
  for shift = 0, 16, 8 do
    colour = colour | math.floor(paint.mix(from >> shift & 255, to >> shift & 255, amount)) << shift
  end
  return colour
end

local sprite_options, glow_options, push_options = {}, { blend = "add" }, {}
local sheet_options = { anchor = "top_left" }

---Draws a picture about its centre. All that follows `y` may be left out.
---@param name string
---@param rotation? number radians. Without a graphics card, any but 0 costs seven times as much
---@param scale? number
---@param colour? bachi.Colour
---@param alpha? number
---@param side? number scales the width alone, so -1 mirrors it
function paint.sprite(name, x, y, rotation, scale, colour, alpha, side)
  local options = sprite_options
  options.rotation, options.colour, options.alpha = rotation, colour, alpha
  options.scale_x, options.scale_y = (scale or 1) * (side or 1), scale or 1
  bachi.sprite(name, x, y, options)
end

---Adds a picture's light to what is behind it.
---@param name string
---@param scale number
---@param alpha number
---@param colour? bachi.Colour
function paint.glow(name, x, y, scale, alpha, colour)
  glow_options.scale, glow_options.alpha, glow_options.colour = scale, alpha, colour
  if alpha > 0 then bachi.sprite(name, x, y, glow_options) end
end

---Draws a picture from its top left corner.
---@param name string
---@param colour? bachi.Colour
---@param alpha? number
function paint.sheet(name, x, y, colour, alpha)
  sheet_options.colour, sheet_options.alpha = colour, alpha
  bachi.sprite(name, x, y, sheet_options)
end

---Fills the screen's width with a picture that repeats every 640, moved left by `scroll`.
---@param name string
---@param scroll number
---@param colour? bachi.Colour
function paint.strip(name, scroll, y, colour)
  for x = -(scroll % 640), 1279, 640 do paint.sheet(name, x, y, colour) end
end

---Ended by `bachi.pop()`.
---@param rotation? number
---@param scale_x? number
---@param scale_y? number
function paint.push(x, y, rotation, scale_x, scale_y)
  push_options.rotation, push_options.scale_x, push_options.scale_y = rotation, scale_x, scale_y
  bachi.push(x, y, push_options)
end

---Draws only inside this rectangle, until `bachi.pop()`.
function paint.within(x, y, width, height)
  paint.push(0, 0)
  bachi.clip(x, y, width, height)
end

return paint
