-- A plate that drifts over a fixed plume leaves a line of volcanoes, each older and lower than the last.
local tuning = orrery.settings
local ROWS = 360

local function cell_at(grid, latitude, longitude)
  local row = math.min(grid.rows - 1, math.max(0, math.floor((90 - latitude) / 180 * grid.rows)))
  return row, math.floor((longitude + 180) / 360 * grid.columns) % grid.columns
end

local function build_cone(grid, heights_m, rise_m, latitude, longitude, summit_m)
  local row, column = cell_at(grid, latitude, longitude)
  local reach = tuning.radius_deg / 180 * grid.rows
  local narrowing = math.cos(math.rad(latitude))
  local tall_m = math.max(summit_m - heights_m[row * grid.columns + column + 1], summit_m / 3)
  for y = math.max(0, row - math.ceil(reach)), math.min(grid.rows - 1, row + math.ceil(reach)) do
    for x = column - math.ceil(reach / narrowing), column + math.ceil(reach / narrowing) do
      local east, south = (x - column) * narrowing, y - row
      local cell = y * grid.columns + x % grid.columns + 1
      rise_m[cell] = math.max(rise_m[cell], 1.25 * tall_m * (1 - math.sqrt(east * east + south * south) / reach))
    end
  end
end

orrery.procedure("hotspot_chains", {
  layer = "surface",
  after = "elevation",
  run = function(map)
    if map.terrain ~= "living" or map.measured then return end
    local grid, heights_m = orrery.cells(ROWS), orrery.heights_m(ROWS)
    local rise_m = {}
    for cell = 1, #heights_m do rise_m[cell] = 0 end

    for _ = 1, tuning.chains do
      local latitude, longitude = 90 * math.random() - 45, 360 * math.random() - 180
      local heading, bend = 2 * math.pi * math.random(), 0.3 * math.random() - 0.15
      for age = 0, tuning.volcanoes_in_chain - 1 do
        build_cone(grid, heights_m, rise_m, latitude, longitude, tuning.summit_m - age * tuning.sinking_m)
        local step_deg = tuning.spacing_deg * (0.7 + 0.6 * math.random())
        heading = heading + bend
        latitude = math.max(-70, math.min(70, latitude + step_deg * math.cos(heading)))
        longitude = longitude + step_deg * math.sin(heading) / math.cos(math.rad(latitude))
      end
    end

    local roughness = orrery.noise(ROWS, 40, 3)
    for cell = 1, #rise_m do rise_m[cell] = rise_m[cell] * (1 + 0.08 * roughness[cell]) end
    orrery.raise(ROWS, rise_m)
  end,
})
