#include "Demos/Catalogue.h"
#include "Meshes.h"
#include "Options.h"
#include <Facet/Core/LetterCase.h>

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Core/Log.h>
#include <Facet/Renderer3D/SceneDesc.h>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <limits>

namespace Sandbox {
namespace {

/// Thrown by the functions that read an option's value; AddOption puts the option's name to it.
struct BadValue {};

void Require(bool condition) {
    if (!condition)
        throw BadValue();
}

// Not CLI11's conversion, which follows the locale.
template <class Number>
Number ToNumber(std::string text) {
    CLI::detail::trim(text);
    if (text == "true" || text == "false")
        return text == "true";
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + text.starts_with('+'), end, value);
    Require(error == std::errc() && stop == end &&
            std::abs(static_cast<double>(value)) <= std::numeric_limits<float>::max());
    return value;
}

template <class Number>
std::vector<Number> ToNumbers(const std::string& text, char separator = ',') {
    std::vector<Number> numbers;
    for (const std::string& part : CLI::detail::split(text, separator))
        numbers.push_back(ToNumber<Number>(part));
    return numbers;
}

glm::vec3 ToVector(const std::string& text) {
    const std::vector<float> numbers = ToNumbers<float>(text);
    Require(numbers.size() == 3);
    return {numbers[0], numbers[1], numbers[2]};
}

glm::ivec2 ToSize(const std::string& text) {
    const std::vector<int> sides = ToNumbers<int>(Facet::ToLowerCase(text), 'x');
    Require(sides.size() == 2 && sides[0] > 0 && sides[1] > 0);
    return {sides[0], sides[1]};
}

std::optional<Facet::Color> ToBackground(const std::string& text) {
    if (text == "environment")
        return std::nullopt;
    if (text == "transparent")
        return Facet::Color::Transparent;
    glm::vec3 color = ToVector(text);
    const auto [lowest, highest] = std::minmax({color.r, color.g, color.b});
    Require(lowest >= 0.0f && highest <= 255.0f);
    color /= highest > 1.0f ? 255.0f : 1.0f;
    return Facet::Color{color.r, color.g, color.b};
}

Assignment ToAssignment(const std::string& text) {
    const std::size_t equals = text.find('=');
    Require(equals != 0 && equals != std::string::npos);
    return {text.substr(0, equals), ToNumbers<double>(text.substr(equals + 1))};
}

template <class Choice>
Choice ToChoice(const std::string& text, std::initializer_list<std::string_view> names) {
    const auto found = std::ranges::find(names, Facet::ToLowerCase(text));
    Require(found != names.end());
    return static_cast<Choice>(found - names.begin());
}

std::filesystem::path ToPath(const std::string& text) {
    Require(!text.empty());
    return std::filesystem::absolute(Facet::PathFromUtf8(text));
}

MeshChoice ToMesh(const std::string& text) {
    if (std::ranges::count(GetMeshNames(), Facet::ToLowerCase(text)) > 0)
        return {Facet::ToLowerCase(text)};
    const std::filesystem::path file = ToPath(text);
    std::error_code error;
    Require(file.has_extension() || std::filesystem::exists(file, error));
    return MeshChoice::OfFile(file);
}

ChannelChoice ToChannel(const std::string& text) {
    const std::size_t equals = text.find('=');
    Require(equals != std::string::npos && equals + 1 < text.size());
    const std::size_t colon = text.rfind(':', equals);
    const std::size_t number = colon == std::string::npos ? 0 : colon + 1;
    ChannelChoice choice{number == 0 ? "Image" : text.substr(0, colon),
                         ToNumber<std::uint32_t>(text.substr(number, equals - number)), text.substr(equals + 1)};
    Require(choice.Channel <= 9);
    if (Facet::PathFromUtf8(choice.Source).has_extension() && choice.Source.find("://") == std::string::npos)
        choice.Source = Facet::ToUtf8(ToPath(choice.Source));
    return choice;
}

/// Calls `read` with the value of each occurrence.
void AddOption(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
               const std::function<void(const std::string&)>& read) {
    const auto readAll = [=](const CLI::results_t& values) {
        for (const std::string& value : values) {
            try {
                read(value);
            } catch (BadValue) {
                throw CLI::ValidationError(name, fmt::format("'{}' is not {} ({})", value, form, help));
            }
        }
        return true;
    };
    app.add_option(name, readAll, help)->type_name(form)->take_all();
}

void AddRunOptions(CLI::App& app, Options& options) {
    app.add_flag("--list", options.List, "print the demos");
    app.add_flag("--check", options.Check, "only compile a shader or report on a mesh or a model, without a GPU");
    app.add_flag("--headless", options.Headless, "open no window");
    app.add_flag("--validate", options.Validation, "run the graphics API's own checks");
    AddOption(app, "--backend", "opengl|vulkan|null", "the graphics backend, by default opengl", [&](auto& text) {
        options.Backend = ToChoice<BackendChoice>(text, {"opengl", "vulkan", "null"});
    });
    AddOption(app, "--size", "WxH", "the size in pixels", [&](auto& text) { options.Size = ToSize(text); });
    AddOption(app, "--frames", "N", "exit after one or more frames of 1/60 s", [&](auto& text) {
        options.Frames = ToNumber<std::uint64_t>(text);
        Require(options.Frames > 0u);
    });
    AddOption(app, "--time", "SECONDS", "the clock of the first frame",
              [&](auto& text) { options.Time = ToNumber<double>(text); });
    AddOption(app, "--screenshot", "FILE.png", "save the last frame",
              [&](auto& text) { options.Screenshot = ToPath(text); });
    AddOption(app, "--sequence", "DIR", "save each of the --frames there, as 00000.png and so on",
              [&](auto& text) { options.Sequence = ToPath(text); });
}

void AddSceneOptions(CLI::App& app, Options& options) {
    AddOption(app, "--set", "NAME=V[,V...]", "give numbers to a uniform or a demo's parameter",
              [&](auto& text) { options.Assignments.push_back(ToAssignment(text)); });
    AddOption(app, "-I", "DIR", "a folder for #include",
              [&](auto& text) { options.IncludeFolders.push_back(ToPath(text)); });
    AddOption(app, "--texture", "FILE", "a picture for the shader's next input",
              [&](auto& text) { options.Textures.push_back(ToPath(text)); });
    AddOption(app, "--mesh", "NAME|FILE",
              fmt::format("what a shader draws: a mesh file, {}", fmt::join(GetMeshNames(), ", ")),
              [&](auto& text) { options.Mesh = ToMesh(text); });
    AddOption(app, "--orbit", "THETA,PHI,RADIUS", "the camera's angles in degrees, and its distance", [&](auto& text) {
        options.Orbit = ToVector(text);
        Require(options.Orbit->z >= 0.0f);
    });
    AddOption(app, "--target", "X,Y,Z", "what the camera looks at",
              [&](auto& text) { options.Target = ToVector(text); });
    AddOption(app, "--fov", "DEGREES", "the vertical field of view, between 0 and 180", [&](auto& text) {
        options.Fov = ToNumber<float>(text);
        Require(options.Fov > 0.0f && options.Fov < 180.0f);
    });
    AddOption(app, "--background", "R,G,B|transparent|environment", "from 0 to 1, or to 255 if any is above 1",
              [&](auto& text) {
                  options.Background = ToBackground(text);
                  if (!options.Background)
                      options.AsModel = true;
              });
}

void AddShaderOptions(CLI::App& app, Options& options) {
    AddOption(app, "--channel", "[PASS:]N=SOURCE",
              "what a Shadertoy channel reads: a buffer, self, keyboard, noise, screen or a file",
              [&](auto& text) { options.Channels.push_back(ToChannel(text)); });
    AddOption(app, "--draw", "points|lines|triangles", "how a shader draws its mesh", [&](auto& text) {
        options.DrawMode = ToChoice<Facet::MeshElement>(text, {"points", "lines", "triangles"});
    });
    app.add_flag("--nan", options.MarksNan, "show a shader's NaNs in magenta and its infinities in cyan");
}

void AddModelOptions(CLI::App& app, Options& options) {
    AddOption(app, "--environment", "FILE.hdr", "the light around a model",
              [&](auto& text) { options.Lighting.Environment = ToPath(text); });
    AddOption(app, "--tonemap", "neutral|aces|none", "a model's tone mapping, by default neutral", [&](auto& text) {
        options.Lighting.ToneMapping = ToChoice<Facet::ToneMapping>(text, {"neutral", "aces", "none"});
    });
    AddOption(app, "--exposure", "X", "a factor on all of a model's light, from 0", [&](auto& text) {
        options.Lighting.Exposure = ToNumber<float>(text);
        Require(options.Lighting.Exposure >= 0.0f);
    });
    app.add_flag("--no-animation", options.NoAnimation, "show a model in its nodes' own pose");
}

void CheckModelOptions(const Options& options) {
    if (!options.Shaders.empty() && (options.Lighting.IsGiven() || options.NoAnimation))
        throw CLI::ValidationError("--environment, --tonemap, --exposure and --no-animation are not for shaders");
    if (options.Orbit && options.Orbit->z == 0.0f && !options.ShowsModel())
        throw CLI::ValidationError("--orbit", "only a model can be seen from a radius of 0");
}

ExitStatus ReadSubjects(const std::vector<std::string>& subjects, Options& options) {
    std::vector<std::filesystem::path> files;
    for (const std::string& subject : subjects) {
        const std::filesystem::path file = Facet::PathFromUtf8(subject);
        if (const DemoInfo* const demo = FindDemo(subject)) {
            if (subjects.size() > 1)
                throw CLI::ValidationError(subject, "a demo runs alone, without other demos or files");
            options.Demo = demo->Name;
        } else if (std::error_code error; file == file.stem() && !std::filesystem::exists(file, error)) {
            Facet::Log::Error(fmt::format("There is no demo or file called '{}'; --list prints the demos", subject));
            return Failed;
        } else {
            files.push_back(ToPath(subject));
        }
    }

    if (std::ranges::count_if(files, Facet::IsModelFile) + !options.Mesh.IsQuad() > 1)
        throw CLI::ValidationError("Only one mesh can be shown or checked at a time");
    if (!files.empty()) {
        const std::vector<std::filesystem::path> named = std::exchange(options.Textures, {});
        const std::optional<bool> asModel = options.AsModel;
        options.Open(files);
        options.AsModel = asModel;
        options.Textures.insert(options.Textures.end(), named.begin(), named.end());
    }
    if (options.NoAnimation)
        options.AsModel = true;
    CheckModelOptions(options);
    if (!options.Demo.empty() && (!options.Textures.empty() || !options.Mesh.IsQuad()))
        throw CLI::ValidationError("--texture and --mesh are for shader files, not for demos");
    if (subjects.empty() && !options.ShowsMesh() && (options.Check || !options.Assignments.empty()))
        throw CLI::ValidationError("--check and --set need a demo or a file");
    if (options.Shaders.empty() && (!options.Channels.empty() || options.DrawMode || options.MarksNan))
        throw CLI::ValidationError("--channel, --draw and --nan are for shader files");
    if (options.Check && options.SavesPictures())
        throw CLI::ValidationError("--check draws nothing, so it cannot go with --screenshot or --sequence");
    if (!options.Sequence.empty() && !options.Frames)
        throw CLI::ValidationError("--sequence needs --frames");
    return Done;
}

} // namespace

std::variant<Options, ExitStatus> ParseCommandLine(int count, char** arguments) {
    CLI::App app("Shows Facet's demos, shader files, a model or a mesh. Without any, opens the gallery.", "Sandbox");
    Options options;
    std::vector<std::string> subjects;
    app.add_option("DEMO|FILE", subjects,
                   "a demo, a model, a mesh, or a shader as one file, one a stage or a Shadertoy folder")
        ->type_name("");
    AddRunOptions(app, options);
    AddSceneOptions(app, options);
    AddShaderOptions(app, options);
    AddModelOptions(app, options);
    app.get_formatter()->column_width(34);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 204
    arguments = app.ensure_utf8(arguments);
#endif

    try {
        app.parse(count, arguments);
        if (const ExitStatus status = ReadSubjects(subjects, options); status != Done)
            return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : BadUsage;
    }
    return options;
}

} // namespace Sandbox
