-- Each script runs after prelude.lua and the *_shared.lua files that Go puts before it,
-- so the locals of those files look like globals here.
std = "lua51"
max_line_length = 150
read_globals = { "redis", "cjson", "KEYS", "ARGV", "room", "due", "owned", "args", "now" }

local shared = io.popen("cat redisstore/lua/prelude.lua redisstore/lua/*_shared.lua"):read("*a")
for name in shared:gmatch("\nlocal function ([%w_]+)") do
  read_globals[#read_globals + 1] = name
end

local used_by_later_files = { ignore = { "211" } }
files["redisstore/lua/prelude.lua"] = used_by_later_files
files["redisstore/lua/*_shared.lua"] = used_by_later_files
