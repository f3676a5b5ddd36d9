-- Delete this file, and [mod.my_pack] in content.toml, if the pack needs no code.
-- Variables do not last from one call to the next: keep state in components.

orrery.component("my_pack_count", {
  name = "my_pack",
  fields = { { id = "days", name = "Days counted" } },
})

orrery.system("my_pack_daily", {
  every_hours = 24,
  run = function()
    local count = orrery.get(nil, "my_pack_count") or { days = 0 }
    orrery.set(nil, "my_pack_count", { days = count.days + orrery.settings.step })
  end,
})
