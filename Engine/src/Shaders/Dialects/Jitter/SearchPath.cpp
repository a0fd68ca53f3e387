#include "Shaders/Dialects/Jitter/SearchPath.h"

#include <Facet/Core/LetterCase.h>

#include <array>

namespace Facet::Glsl::Jitter {
namespace {

struct StockFile {
    std::string_view Name;
    const char* Equivalent;
};

/// Outputs that nothing reads are dropped, so one program serves for several.
constexpr auto StockFiles = std::to_array<StockFile>({
    {"sh.passthru.xform.vp.glsl", "facet/jitter/passthrough.glsl"},
    {"sh.passthrudim.vp.glsl", "facet/jitter/passthrough.glsl"},
    {"op.unary.vp.glsl", "facet/jitter/passthrough.glsl"},
    {"op.binary.vp.glsl", "facet/jitter/passthrough.glsl"},
    {"sh.basic.vp.glsl", "facet/jitter/basic.glsl"},
    {"cf.box8.vp.glsl", "facet/jitter/neighbours.glsl"},
    {"cf.box9.vp.glsl", "facet/jitter/neighbours.glsl"},
    {"cf.cross5.vp.glsl", "facet/jitter/neighbours.glsl"},
    {"cf.diag5.vp.glsl", "facet/jitter/neighbours.glsl"},
    {"sh.passthru.color.fp.glsl", "facet/jitter/color.glsl"},
});

std::vector<std::filesystem::path> ListPlaces(std::string_view name, std::uint32_t shader, const Reading& reading) {
    std::string portable(name);
    std::ranges::replace(portable, '\\', '/');
    std::vector<std::filesystem::path> places = reading.Options.IncludeFolders;
    // Text in memory has no folder, but a reader can still find a bare name.
    if (const std::filesystem::path& path = reading.Sources.Get(shader).Path; !path.empty() || reading.Options.Reader)
        places.insert(places.begin(), path.parent_path());
    for (std::filesystem::path& place : places) {
        place /= PathFromUtf8(portable);
        if (!reading.Options.Reader)
            place = MatchLetterCase(place);
    }
    return places;
}

} // namespace

std::uint32_t LoadSource(std::string_view name, Origin where, Reading& reading) {
    std::string attempts;
    for (const std::filesystem::path& place : ListPlaces(name, where.File, reading)) {
        const Result<std::uint32_t> file = reading.Sources.Load(place, reading.Options.Reader);
        if (file)
            return *file;
        attempts += "\n    " + file.GetError().Message;
    }
    const auto stock = std::ranges::find(StockFiles, ToLowerCase(name), &StockFile::Name);
    if (const auto file =
            reading.Sources.LoadFromLibrary(stock != StockFiles.end() ? stock->Equivalent : std::string(name)))
        return *file;
    Fail(where, "cannot find '{}' beside the shader or in an include folder{}", name, attempts);
}

std::filesystem::path FindPicture(std::string_view name, std::uint32_t shader, const Reading& reading) {
    const std::vector<std::filesystem::path> places = ListPlaces(name, shader, reading);
    std::error_code error;
    for (const std::filesystem::path& place : places)
        if (reading.Options.Reader ? static_cast<bool>(reading.Options.Reader(place.lexically_normal()))
                                   : std::filesystem::exists(place, error))
            return place;
    return reading.Sources.Get(shader).Path.parent_path() / PathFromUtf8(name);
}

} // namespace Facet::Glsl::Jitter
