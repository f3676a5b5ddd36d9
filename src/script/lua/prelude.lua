-- Runs before a mod's files. It takes away whatever reaches outside, follows addresses or loops where
-- instructions are not counted, and returns the function that carries out the request.
local native, request = ...
local host, sorted_keys, keep_caller = native.host, native.sorted_keys, native.keep_caller
local type, error, select, rawget, setmetatable = type, error, select, rawget, setmetatable
local plain_text, find, format, rep, unpack = tostring, string.find, string.format, string.rep, table.unpack

collectgarbage, dofile, load, loadfile, pcall, xpcall, warn = nil
string.dump, string.gmatch, string.gsub, string.match, string.pack, string.packsize, string.unpack = nil
math.randomseed, math.cosh, math.sinh, math.tanh, math.log10 = nil

local function refuse(message) error(message, 0) end

function pairs(t)
  local keys, at = sorted_keys(t), 0
  return function()
    repeat at = at + 1 until keys[at] == nil or rawget(t, keys[at]) ~= nil
    if keys[at] ~= nil then return keys[at], rawget(t, keys[at]) end
  end
end
local pairs = pairs

function next(t, after)
  local passed = after == nil
  for key, value in pairs(t) do
    if passed then return key, value end
    passed = key == after
  end
end

function tostring(value)
  local kind = type(value)
  return (kind == "table" or kind == "function") and kind or plain_text(value)
end
local tostring = tostring

-- The copy keeps out whatever is added later.
function _G.setmetatable(t, meta)
  if meta == nil then return setmetatable(t, nil) end
  local copy = {}
  for key, value in pairs(meta) do copy[key] = value end
  if copy.__gc ~= nil or copy.__mode ~= nil then refuse("__gc and __mode are not available") end
  return setmetatable(t, copy)
end
getmetatable = nil

function string.format(pattern, ...)
  if find(pattern, "%%[-%d]*p") then refuse("%p is not available") end
  local values, count = { ... }, select("#", ...)
  for i = 1, count do
    if type(values[i]) == "table" or type(values[i]) == "function" then values[i] = tostring(values[i]) end
  end
  return format(pattern, unpack(values, 1, count))
end

function string.find(text, part, from)
  host("charge", #text * #part // 64)
  return find(text, part, from, true)
end

function string.rep(text, count, between)
  if count > 4096 then refuse("it made a string of more than 4096 bytes") end
  return rep(text, count, between)
end

function print(...)
  local line = ""
  for i = 1, select("#", ...) do line = line .. (i > 1 and " " or "") .. tostring((select(i, ...))) end
  host("print", line)
end

for _, name in ipairs { "sin", "cos", "tan", "asin", "acos", "exp", "pow" } do math[name] = native[name] end
function math.log(x, base) return base and native.log(x) / native.log(base) or native.log(x) end
function math.atan(y, x) return native.atan(y, x or 1) end
function math.random(low, high)
  if low and not high then low, high = 1, low end
  return host("random", low, high)
end

table = { pack = table.pack }

function table.unpack(list, from, to)
  from, to = from or 1, to or #list
  if to + 0.0 - from >= 250 then refuse("at most 250 values can be unpacked") end
  return unpack(list, from, to)
end

function table.insert(list, at, ...)
  local size = #list
  if select("#", ...) == 0 then list[size + 1] = at return end
  if at < 1 or at > size + 1 then refuse("table.insert: the position is outside the list") end
  for i = size, at, -1 do list[i + 1] = list[i] end
  list[at] = ...
end

function table.remove(list, at)
  local size = #list
  at = at or size
  local value = list[at]
  for i = at, size do list[i] = list[i + 1] end
  return value
end

function table.concat(list, between, from, to)
  local text = ""
  for i = from or 1, to or #list do text = text .. (i > (from or 1) and between or "") .. list[i] end
  return text
end

-- A merge sort: Lua's own takes its pivot from the clock, and so the order of equal items.
function table.sort(list, less)
  less = less or function(a, b) return a < b end
  local size, width = #list, 1
  while width < size do
    for first = 1, size - width, 2 * width do
      local left, taken, right, last = {}, 1, first + width, math.min(first + 2 * width - 1, size)
      for i = 1, width do left[i] = list[first + i - 1] end
      for at = first, last do
        if taken > width then break end
        if right <= last and less(list[right], left[taken]) then
          list[at], right = list[right], right + 1
        else
          list[at], taken = left[taken], taken + 1
        end
      end
    end
    width = 2 * width
  end
end

for _, name in ipairs { "pairs", "next", "setmetatable", "print" } do _G[name] = keep_caller(_G[name]) end
for _, name in ipairs { "format", "find", "rep" } do string[name] = keep_caller(string[name]) end
for _, name in ipairs { "log", "atan", "random" } do math[name] = keep_caller(math[name]) end
for _, name in ipairs { "unpack", "insert", "remove", "concat", "sort" } do table[name] = keep_caller(table[name]) end

local declared, loading = {}, true
local code_keys = { run = true, check = true, apply = true }

local function declarer(kind)
  return function(id, spec)
    if not loading then refuse("orrery." .. kind .. " belongs at the top level of a file") end
    if type(spec) == "function" then spec = { run = spec } end
    if type(id) ~= "string" or type(spec) ~= "table" then
      refuse("orrery." .. kind .. " takes an id, and a table or a function")
    end
    declared[kind .. " " .. id] = spec
    if request.declaring then
      local data = {}
      for key, value in pairs(spec) do
        if code_keys[key] and type(value) ~= "function" then refuse("'" .. key .. "' must be a function") end
        data[key] = code_keys[key] or value
      end
      host("declare", kind, id, data, native.place())
    end
  end
end

local kinds = { component = 1, system = 1, on = 1, order = 1, procedure = 1, step = 1, measure = 1, rule = 1 }
local spec_types = { table = true, ["function"] = true }
orrery = setmetatable({ settings = request.settings }, {
  __index = function(_, name)
    if kinds[name] then return keep_caller(declarer(name)) end
    return keep_caller(function(...)
      -- An id with a table or a function is a declaration, whose kind is misspelt.
      if request.declaring and type((...)) == "string" and spec_types[type((select(2, ...)))] then
        host("declare", name, (...), {}, "")
      end
      if loading then refuse("orrery." .. tostring(name) .. " cannot be called while the mod loads") end
      return host(name, ...)
    end)
  end,
})

return function()
  loading = false
  local results
  for _, call in ipairs(request.calls or {}) do
    local spec = declared[call.kind .. " " .. call.id]
    local values = call.values
    results = { spec[call.part](values[1], values[2], values[3]) }
  end
  return results and { first = results[1], second = results[2] }
end
