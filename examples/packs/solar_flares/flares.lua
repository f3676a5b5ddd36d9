-- A flare is seen a day before its particles arrive. Dose falls with the square of distance, as light does.
local tuning = orrery.settings
local DAY_S = 86400

orrery.component("space_weather", {
  name = "Space weather",
  fields = {
    { id = "arrives", name = "Storm arrives", kind = "date" },
    { id = "strength_sv", name = "Unshielded dose at 1 au", unit = "Sv" },
    { id = "storms", name = "Storms so far" },
  },
})

orrery.component("radiation", {
  name = "Radiation",
  fields = {
    { id = "dose_sv", name = "Dose carried", unit = "Sv" },
    { id = "sheltered_until", name = "In the shelter until", kind = "date" },
    { id = "weathered", name = "Storms weathered" },
  },
})

local function radiation_of(place)
  return orrery.get(place, "radiation") or { dose_sv = 0, weathered = 0 }
end

local function is_sheltered(place)
  return (radiation_of(place).sheltered_until or math.mininteger) >= orrery.now()
end

local function shelter(place, days)
  local radiation = radiation_of(place)
  radiation.sheltered_until = orrery.now() + math.floor(days * DAY_S)
  orrery.set(place, "radiation", radiation)
end

local function strike(place, strength_sv)
  local share = place.landed and tuning.ground_share
    or (place.kind == "colony" or is_sheltered(place.id)) and tuning.shelter_share
    or tuning.hull_share
  local taken_sv = strength_sv * place.sunlight * share
  local radiation = radiation_of(place.id)
  radiation.dose_sv = radiation.dose_sv + taken_sv
  radiation.weathered = radiation.weathered + 1
  orrery.set(place.id, "radiation", radiation)
  if radiation.dose_sv < tuning.safe_sv or share <= tuning.shelter_share then return end

  local fatal = math.min(1, 0.5 * (radiation.dose_sv - tuning.safe_sv) / (tuning.lethal_sv - tuning.safe_sv))
  local crew = math.floor(place.crew * fatal + math.random())
  local civilians = math.floor(place.civilians * fatal + math.random())
  orrery.affect(place.id, { crew = -crew, civilians = -civilians, morale = -0.1 })
  orrery.event {
    kind = "flare_harm",
    who = { place.id },
    text = string.format("The storm caught %s unsheltered: its people took %.1f Sv, and %d died.", place.name,
      taken_sv, crew + civilians),
  }
end

orrery.system("flares", {
  every_hours = 24,
  run = function()
    for _, place in ipairs(orrery.with("radiation")) do
      local radiation = radiation_of(place)
      if radiation.dose_sv > 0 or radiation.sheltered_until then
        radiation.dose_sv = radiation.dose_sv * math.pow(0.5, 1 / tuning.mending_days)
        if radiation.dose_sv < 0.001 then radiation.dose_sv = 0 end
        if radiation.sheltered_until and radiation.sheltered_until < orrery.now() then radiation.sheltered_until = nil end
        orrery.set(place, "radiation", radiation)
      end
    end

    local weather = orrery.get(nil, "space_weather") or { storms = 0 }
    if weather.arrives then
      for _, place in ipairs(orrery.places()) do
        if place.crew + place.civilians > 0 then strike(place, weather.strength_sv) end
      end
      weather = { storms = weather.storms + 1 }
    elseif math.random() < tuning.storms_a_year / 365.25 then
      weather.arrives = orrery.now() + DAY_S
      weather.strength_sv = math.min(tuning.least_sv / (1 - math.random()), tuning.greatest_sv)
      orrery.event {
        kind = "flare_warning",
        who = { orrery.player() },
        text = string.format("The star has flared. A storm of %.1f Sv at 1 au arrives in a day: crews in space should shelter.",
          weather.strength_sv),
      }
    end
    orrery.set(nil, "space_weather", weather)
  end,
})

-- Computer factions heed a warning by themselves. The player must give the order.
orrery.on("flare_warning", function()
  for _, place in ipairs(orrery.places()) do
    if place.kind == "ship" and place.owner ~= orrery.player() then shelter(place.id, 2) end
  end
end)

orrery.order("take_shelter", {
  name = "Take shelter",
  description = "The crew crowd in behind the tanks. They mine nothing meanwhile.",
  subject = "ship",
  fields = { { id = "days", name = "For", unit = "days", least = 2, most = 30 } },
  check = function(ship)
    if orrery.place(ship).crew == 0 then return "Nobody is aboard." end
  end,
  apply = function(ship, fields) shelter(ship, fields.days) end,
})

orrery.order("all_take_shelter", {
  name = "All ships take shelter",
  description = "For two days.",
  subject = "faction",
  apply = function(faction)
    for _, place in ipairs(orrery.places()) do
      if place.kind == "ship" and place.owner == faction then shelter(place.id, 2) end
    end
  end,
})

orrery.rule("mining", function(ship, t_day) return is_sheltered(ship) and 0 or t_day end)

orrery.step("convalesce", {
  name = "Rest until the dose has faded",
  run = function(ship)
    local dose_sv = radiation_of(ship).dose_sv
    if dose_sv > tuning.safe_sv / 4 then return 5, string.format("Resting: the crew carry %.1f Sv.", dose_sv) end
  end,
})

orrery.measure("storms_weathered", {
  name = "storms weathered",
  run = function(faction)
    local most = 0
    for _, place in ipairs(orrery.with("radiation")) do
      if orrery.owner(place) == faction then most = math.max(most, radiation_of(place).weathered) end
    end
    return most
  end,
})
