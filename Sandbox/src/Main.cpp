#include "Demos/Catalogue.h"
#include "Gallery.h"
#include "MeshViewer/Inspection.h"
#include "ModelViewer/Summary.h"
#include "Screenshot.h"
#include "Viewer/ShaderViewer.h"

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <iostream>

using namespace Facet;

namespace Sandbox {
namespace {

std::atomic<bool> s_LoggedError = false;

/// A run that nobody watches has to fail for what the renderer only logs, such as a missing attribute.
void WatchForErrors() {
    std::vector<Log::Sink> sinks = Log::SetSinks({});
    sinks.push_back(Log::MakeSink([](Log::Level level, std::string_view) {
        if (level >= Log::Level::Error)
            s_LoggedError = true;
    }));
    Log::SetSinks(std::move(sinks));
    SetAssertHandler([](const AssertFailure&) {});
}

ExitStatus Fail(const Error& error) {
    Log::Error(error.Message);
    return Failed;
}

Result<Scope<Application>> Start(const Options& options) {
    const std::array backends{OpenGLBackend, VulkanBackend, NullBackend};
    // The quad has no edges to smooth, and smoothing would premultiply a shader's transparent output.
    const bool smooth = options.Shaders.empty() || (!options.Mesh.IsQuad() && !options.IsTransparent());
    // A model's scene smooths itself, and only a window can change to another.
    const bool smoothsItself = options.ShowsModel() && options.Headless;
    return Application::TryCreate({.Backend = backends[static_cast<std::size_t>(options.Backend)](),
                                   .Size = options.Size.value_or(glm::ivec2(1280, 720)),
                                   .SizeInPixels = options.Size.has_value(),
                                   .Headless = options.Headless,
                                   .Samples = smooth && !smoothsItself ? 4 : 1,
                                   .FixedStep = options.Frames ? std::optional(1.0 / 60.0) : std::nullopt,
                                   .StartTime = options.Time,
                                   .FrameLimit = options.Frames,
                                   .Validation = options.Validation,
                                   .HotReload = true,
                                   .AssetRoot = GetExecutableFolder() / "assets"});
}

/// Blending and smoothed edges leave premultiplied colour. Only a shader's own output can be straight.
ScreenAlpha FindScreenAlpha(const Scene& scene, const Options& options) {
    if (!options.IsTransparent())
        return ScreenAlpha::Opaque;
    const auto* const viewer = options.Shaders.empty() ? nullptr : dynamic_cast<const ShaderViewer*>(&scene);
    return viewer ? viewer->GetScreenAlpha() : ScreenAlpha::Premultiplied;
}

ExitStatus Show(Application& app, const Options& options) {
    Result<Scope<Scene>> made = Scene::Create(app.GetRenderer(), options);
    if (!made)
        return Fail(made.GetError());
    Scene& scene = **made;
    const ScreenAlpha alpha = FindScreenAlpha(scene, options);
    app.PushLayer(std::move(*made));
    if (!options.Sequence.empty())
        app.PushOverlay<SequenceWriter>(options, alpha);
    if (!options.Headless && !options.SavesPictures())
        Gallery::Push(app, scene, options);

    const auto failed = [&] { return options.Frames && s_LoggedError; };
    if (failed() || app.Run() != 0 || failed())
        return Failed;
    const Result<> saved =
        options.Screenshot.empty() ? Result<>() : SaveScreen(app.GetRenderer(), options.Screenshot, alpha);
    return saved ? Done : Fail(saved.GetError());
}

ExitStatus ShowHeadless(Options options) {
    options.Headless = true;
    options.Frames = options.Frames.value_or(1);
    const Result<Scope<Application>> app = Start(options);
    return app ? Show(**app, options) : Fail(app.GetError());
}

ExitStatus SaveGallery(Options options) {
    const std::filesystem::path caches = GetCacheFolder();
    const std::filesystem::path folder =
        std::filesystem::absolute(caches.empty() ? "facet-gallery" : caches / "gallery");
    const bool draws = options.Backend != BackendChoice::Null;
    for (const DemoInfo& demo : GetDemos()) {
        options.Demo = demo.Name;
        options.Screenshot = draws ? folder / (options.Demo + ".png") : "";
        if (const ExitStatus status = ShowHeadless(options); status != Done)
            return status;
    }
    std::cout << (draws ? fmt::format("The gallery is saved as PNG files in {}\n", ToUtf8(folder))
                        : "Every demo ran; the null backend draws no pictures to save\n");
    return Done;
}

ExitStatus CheckMesh(const MeshChoice& mesh) {
    const Result<Inspection> inspection = Inspection::Load(mesh);
    if (!inspection)
        return Fail(inspection.GetError());
    std::cout << inspection->GetReport();
    return Done;
}

ExitStatus CheckModelFile(const std::filesystem::path& file) {
    const Result<std::string> report = CheckModel(file);
    if (!report)
        return Fail(report.GetError());
    std::cout << *report;
    return Done;
}

ExitStatus Check(Options options) {
    if (options.ShowsModel() && !options.Mesh.File.empty())
        return CheckModelFile(options.Mesh.File);
    if (options.ShowsMesh())
        return CheckMesh(options.Mesh);
    options.Backend = BackendChoice::Null;
    if (!options.HasFiles())
        return ShowHeadless(options);

    const ShaderBuild build = CheckEffect(options.Shaders, MakeEffectOptions(options));
    for (const ShaderDiagnostic& diagnostic : build.Diagnostics)
        std::cerr << diagnostic.ToString() << '\n';
    if (!build.Compiled)
        return Failed;
    // Anything that compiles passes, even if the viewer could not draw it, unless there is more to check.
    if (!options.Assignments.empty() || !options.Textures.empty() || !options.Mesh.File.empty()) {
        if (const ExitStatus status = ShowHeadless(options); status != Done)
            return status;
    }
    std::cout << build.Name << ": OK\n";
    return Done;
}

ExitStatus Run(Options options) {
    if (options.List) {
        for (const DemoInfo& demo : GetDemos())
            std::cout << fmt::format("{:<15}{}\n", demo.Name, demo.Description);
        return Done;
    }
    if (options.Check)
        return Check(options);

    const bool saves = options.SavesPictures();
    const bool isGallery = options.Demo.empty() && !options.HasFiles() && !saves;
    if (saves)
        options.Frames = options.Frames.value_or(1);
    if (!options.Headless && options.Backend != BackendChoice::Null) {
        const Result<Scope<Application>> app = Start(options);
        if (app)
            return Show(**app, options);
        if (const bool hasDisplay = static_cast<bool>(TryCreateDesktopWindow({.Size = {1, 1}})); hasDisplay)
            return Fail(app.GetError());
        if (!isGallery && !saves)
            return Fail({app.GetError().Message + "\nWithout a display, use --screenshot or --headless."});
        Log::Info("There is no display, so no window will open");
    }
    return isGallery ? SaveGallery(options) : ShowHeadless(options);
}

} // namespace
} // namespace Sandbox

int main(int count, char** arguments) try {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // As in `Sandbox --list | head -1`.
#endif
    Sandbox::WatchForErrors();
    const auto parsed = Sandbox::ParseCommandLine(count, arguments);
    const auto* const options = std::get_if<Sandbox::Options>(&parsed);
    return options ? Sandbox::Run(*options) : std::get<Sandbox::ExitStatus>(parsed);
} catch (const std::exception& error) {
    Log::Error(error.what());
    return Sandbox::Failed;
}
