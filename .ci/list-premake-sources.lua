-- Runs premake5.lua without Premake, which Debian does not package, and prints the patterns that it gives to files().

local function ignore() end

-- Premake's additions to the standard library.
os.host, os.mkdir, os.writefile_ifnotequal = ignore, ignore, ignore
os.istarget = function(system) return system == "linux" end
os.matchfiles = function() return {} end
os.execute = function() return true end
io.readfile = function() return "" end

local environment = {
    _OPTIONS = { packages = "/usr" },
    _ACTION = "gmake",
    path = setmetatable({}, { __index = function() return tostring end }),
    files = function(patterns) print(table.concat(patterns, "\n")) end,
}
setmetatable(environment, { __index = function(_, name) return _G[name] or ignore end })
assert(loadfile("premake5.lua", "t", environment))()
