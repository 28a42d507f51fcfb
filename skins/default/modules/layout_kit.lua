-- Short ways to write a layout's elements. Each fills in the `fields` that it is given, and returns them.

local inks = require("inks")

local kit = {}

---Text, with an ink outline if `fields` gives that a thickness.
---@param size number
---@param colour string
---@param fields table
---@return table
function kit.text(size, colour, fields)
    fields.text_size, fields.colour, fields.outline_colour = size, colour, inks.INK
    return fields
end

---Text in paper, unless `fields` gives a colour, with an ink outline of that thickness.
---@param size number
---@param outline number
---@param fields table
---@return table
function kit.lettering(size, outline, fields)
    fields.outline = outline
    return kit.text(size, fields.colour or inks.PAPER, fields)
end

---The same, with an outline that suits its size unless `fields` gives one.
---@param size number
---@param fields table
---@return table
function kit.label(size, fields)
    return kit.lettering(size, fields.outline or math.floor(size / 10 + 1.5), fields)
end

---A small drum, with its meaning a step to the right.
---@param picture string
---@param x number
---@param y number
---@param text bachi.Wording
---@return table
function kit.hint(picture, x, y, text)
    return kit.label(18, { picture = picture, x = x, y = y, anchor = "left", step_x = 36, text = text })
end

---A hint in the footer of a result.
---@param picture string
---@param x number
---@param text? bachi.Wording
---@param colour? string
---@return table
function kit.footer_hint(picture, x, text, colour)
    return kit.lettering(20, 0, {
        picture = picture, x = x, y = 699, anchor = "left", step_x = 38, text = text, colour = colour,
    })
end

---@param en string
---@param ja string
---@return bachi.Wording
function kit.both(en, ja) return { en = en, ja = ja } end

---@param picture string
---@param size number
---@param fields table
---@return table
function kit.square(picture, size, fields)
    fields.picture, fields.width, fields.height = picture, size, size
    return fields
end

---Makes a function that sets a picture at a size. Those named in `borders` keep their corners.
---@param borders table<string, number>
---@return fun(picture: string, width: number, height: number, fields: table): table
function kit.sizer(borders)
    return function(picture, width, height, fields)
        fields.picture, fields.width, fields.height, fields.border = picture, width, height, borders[picture]
        return fields
    end
end

---@param layout bachi.Layout
---@param more bachi.Layout
function kit.add(layout, more)
    for name, element in pairs(more) do layout[name] = element end
end

---Adds the elements that each of these modules returns.
---@param layout bachi.Layout
---@param ... string
---@return bachi.Layout
function kit.with_modules(layout, ...)
    for _, name in ipairs { ... } do kit.add(layout, (require(name))) end
    return layout
end

---Elements that are nothing but their text.
---@param texts table<string, string|bachi.Wording>
---@return bachi.Layout
function kit.wording(texts)
    local layout = {}
    for name, text in pairs(texts) do layout[name] = { text = text } end
    return layout
end

return kit
