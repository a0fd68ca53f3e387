-- The library, the Sandbox and the tests, from the same folders as CMake. docs/Integration.md has the commands.

newoption { trigger = "no-opengl", description = "Leave out the OpenGL backend" }
newoption { trigger = "no-vulkan", description = "Leave out the Vulkan backend" }
newoption { trigger = "no-imgui", description = "Leave out the ImGui layer, and so the Sandbox" }
newoption { trigger = "no-text", description = "Leave out fonts and text, and so the Sandbox" }
newoption { trigger = "no-import", description = "Leave out the loaders of mesh and model files, and so the Sandbox" }
newoption { trigger = "packages", value = "PATH", description = "The prefix that holds the dependencies", default = "/usr" }
newoption { trigger = "font", value = "PATH", description = "The font file to embed, by default the packages' DejaVu Sans" }
newoption { trigger = "python", value = "PATH", description = "A Python that has the glad module" }

local opengl, vulkan, imgui = not _OPTIONS["no-opengl"], not _OPTIONS["no-vulkan"], not _OPTIONS["no-imgui"]
local text, import = not _OPTIONS["no-text"], not _OPTIONS["no-import"]
local sandbox = imgui and text and import
local windows = os.istarget("windows")
local packages = path.getabsolute(_OPTIONS["packages"])
local output = "build/premake"
local generated = output .. "/generated"

local function addFolders(parent, folders)
    for _, folder in ipairs(folders) do
        files { parent .. "/" .. folder .. "/**.cpp", parent .. "/" .. folder .. "/**.h" }
    end
    removefiles { text and {} or parent .. "/**/Text/**", import and {} or parent .. "/**/Import/**" }
end

local function embedShaders()
    local library = ""
    for _, shader in ipairs(os.matchfiles("Engine/shaders/**.glsl")) do
        local name = shader:sub(#"Engine/shaders/" + 1)
        local literal = generated .. "/Embedded/" .. name .. ".inc"
        os.mkdir(path.getdirectory(literal))
        os.writefile_ifnotequal('R"embedded(' .. io.readfile(shader) .. ')embedded"\n', literal)
        if name:find("^facet/") then
            library = library .. ('{"%s",\n#include "Embedded/%s.inc"\n},\n'):format(name, name)
        end
    end
    os.writefile_ifnotequal(library, generated .. "/Embedded/Library.inc")
end

-- As cmake/EmbedBinary.cmake does.
local function embedFont()
    local font = _OPTIONS["font"] or packages .. "/share/fonts/truetype/dejavu/DejaVuSans.ttf"
    local bytes = assert(io.readfile(font), font .. " cannot be read: name a font to embed with --font")
    local numbers = (bytes .. ("\0"):rep(-#bytes % 8)):gsub("........", function(word)
        return ("0x" .. ("%02x"):rep(8) .. ",\n"):format(word:byte(1, 8))
    end)
    os.writefile_ifnotequal(numbers, generated .. "/Embedded/Font.inc")
end

local function generateGlad()
    local python = _OPTIONS["python"] or (os.host() == "windows" and "python" or "/usr/bin/python3")
    for _, arguments in ipairs {
        "--api gl:core=4.5 --extensions GL_EXT_texture_filter_anisotropic c --header-only --mx",
        "--api egl=1.5 --extensions EGL_EXT_device_base,EGL_EXT_platform_device,EGL_MESA_platform_surfaceless c --header-only",
    } do
        local command = ('"%s" -m glad --quiet --reproducible --out-path %s/facet_glad %s'):format(python, generated, arguments)
        assert(os.execute(command), "glad 2 did not run: name a Python that has it with --python")
    end
end

-- As vendor/volk.cmake does: a copy of volk whose symbols cannot collide with a game's.
local function generateVolk()
    local header = assert(io.readfile(packages .. "/include/volk.h"), "volk.h is not in " .. packages .. "/include")
    local renames = {}
    for _, pattern in ipairs { "\nextern PFN_[%w_]+ (vk[%w_]+)", "\n[%w_]+ (volk%u[%w_]*)" } do
        for symbol in header:gmatch(pattern) do
            table.insert(renames, ("#define %s facet_%s\n"):format(symbol, symbol))
        end
    end
    os.writefile_ifnotequal(table.concat(renames) .. "#include <volk.h>\n", generated .. "/FacetVolk.h")
    os.writefile_ifnotequal('#include "FacetVolk.h"\n#include <volk.c>\n', generated .. "/FacetVolk.c")
end

-- Which of glslang's parts are libraries of their own differs between its releases.
local function linkWhereInstalled(names)
    for _, name in ipairs(names) do
        for _, pattern in ipairs { "/lib/" .. name .. ".lib", "/lib/lib" .. name .. ".a", "/lib/*/lib" .. name .. ".a" } do
            if #os.matchfiles(packages .. pattern) > 0 then
                links { name }
                break
            end
        end
    end
end

local function program(name)
    project(name)
    kind "ConsoleApp"
    links { "Facet" }
    linkgroups "On"
    if imgui then
        links { "imgui" }
        linkWhereInstalled { "stb" }
    end
    links { "pugixml", "meshoptimizer", text and { "freetype", "harfbuzz", "fribidi" } or {}, import and { "assimp", "draco" } or {} }
    links { "glslang", "glslang-default-resource-limits", "spirv-cross-glsl", "spirv-cross-core", "spdlog", "fmt" }
    linkWhereInstalled { "SPIRV", "MachineIndependent", "GenericCodeGen", "OSDependent", "OGLCompiler", "SPIRV-Tools-opt", "SPIRV-Tools" }
    links(windows and { "glfw3dll" } or { "glfw", "pthread", "dl" })
end

local function test(name)
    program(name)
    includedirs { "tests" }
    defines { 'FACET_SOURCE_DIR="' .. path.getabsolute(".") .. '"' }
    addFolders("tests", { "Support" })
    links { "gtest_main", "gmock", "gtest" }
end

if _ACTION then
    embedShaders()
    if text then
        embedFont()
    end
    if opengl then
        generateGlad()
    end
    if vulkan then
        generateVolk()
    end
end

workspace "Facet"
    configurations { "Debug", "Release", "Dist" }
    location(output)
    targetdir(output .. "/%{cfg.buildcfg}")
    objdir(output .. "/objects")
    language "C++"
    cppdialect "C++20"
    warnings "Extra"
    includedirs { "Engine/include" }
    externalincludedirs { packages .. "/include/imgui", packages .. "/include/stb" }
    -- Naming the compiler's own folder again would upset the order in which it finds the C library's headers.
    if packages ~= "/usr" then
        externalincludedirs { packages .. "/include" }
        libdirs { packages .. "/lib" }
    end
    defines { "SPDLOG_COMPILED_LIB", "SPDLOG_SHARED_LIB", "SPDLOG_FMT_EXTERNAL", "FMT_SHARED" }

    filter "system:windows"
        architecture "x86_64"
    filter "action:vs*"
        buildoptions { "/utf-8", "/bigobj" }
    filter "configurations:Debug"
        symbols "On"
    filter "configurations:Release or Dist"
        optimize "On"
        defines { "NDEBUG" }
    filter "configurations:Dist"
        defines { "FACET_DIST" }
    filter {}

project "Facet"
    kind "StaticLib"
    pic "On"
    includedirs { "Engine/src" }
    externalincludedirs { generated, packages .. "/include/freetype2", packages .. "/include/harfbuzz", packages .. "/include/fribidi" }
    addFolders("Engine", { "include" })
    addFolders("Engine/src", { "Core", "Shaders", "Geometry", "Assets", "Renderer", "Renderer2D", "Renderer3D", "Effects", "App" })
    addFolders("Engine/src/Platform", { "System", "GLFW", "Null", "Disabled" })
    if opengl then
        addFolders("Engine/src/Platform", { "OpenGL" })
    else
        defines { "FACET_NO_OPENGL" }
    end
    if vulkan then
        addFolders("Engine/src/Platform", { "Vulkan" })
        files { generated .. "/FacetVolk.c" }
    else
        defines { "FACET_NO_VULKAN" }
    end
    if imgui then
        addFolders("Engine/src", { "ImGui" })
    end

if sandbox then
    program "Sandbox"
        includedirs { "Sandbox/src" }
        addFolders("Sandbox", { "src" })
        postbuildcommands { '{COPYDIR} "../../Sandbox/assets/." "%{cfg.targetdir}/assets"' }
end

test "FacetTests"
    includedirs { "Engine/src" }
    addFolders("tests", { "Architecture", "Core", "Shaders", "Geometry", "Assets", "Renderer", "App", "Fuzz", "Threads" })
    if opengl and os.istarget("linux") then
        addFolders("tests", { "OpenGL" })
    end
    if vulkan then
        externalincludedirs { generated }
        addFolders("tests", { "Vulkan" })
    end
    if imgui then
        addFolders("tests", { "ImGui" })
    end
    if sandbox and not windows then
        addFolders("tests", { "Sandbox" })
        dependson { "Sandbox" }
    end

if opengl or vulkan then
    test "FacetConformance"
        addFolders("tests", { "Conformance", "Dialects", "Effects", "Renderer2D", "Renderer3D", "Stress" })
        defines { opengl and "FACET_TEST_OPENGL" or {}, vulkan and "FACET_TEST_VULKAN" or {} }
        if os.istarget("linux") then
            addFolders("tests", { "Native" })
            links { "EGL" }
        end
end
