#include "Assets/Import/Formats.h"
#include "Assets/Import/Gltf/Gltf.h"
#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <algorithm>

namespace Facet {
namespace {

/// The first that recognises the content is taken, so those with the surest signs come first.
const std::vector<ModelFormat>& GetFormats() {
    static const std::vector<ModelFormat> Formats{
        {"glTF", {".gltf", ".glb"}, LooksLikeGltf, LoadGltf}, {"FBX", {".fbx"}, IsFbx, LoadFbx, LoadFbxPolygons},
        {"STL", {".stl"}, IsStl, LoadStl, LoadStlPolygons},   {"PLY", {".ply"}, IsPly, LoadPly, LoadPlyPolygons},
        {"OBJ", {".obj"}, IsObj, LoadObj, LoadObjPolygons},
    };
    return Formats;
}

const ModelFormat* FindByExtension(const std::filesystem::path& path) {
    const std::string extension = ToLowerCase(ToUtf8(path.extension()));
    const auto found = std::ranges::find_if(
        GetFormats(), [&](const ModelFormat& format) { return std::ranges::count(format.Extensions, extension) > 0; });
    return extension.empty() || found == GetFormats().end() ? nullptr : &*found;
}

Result<const ModelFormat*> FindFormat(const ModelFile& file) {
    if (file.GetBytes().empty())
        return Error{"the file is empty"};
    if (file.GetBytes().size() > MaxModelBytes)
        return MakeError("it is too large, at {} bytes; the limit is {}", file.GetBytes().size(), MaxModelBytes);
    if ((file.GetBytes().starts_with("\xFF\xFE") || file.GetBytes().starts_with("\xFE\xFF")) && !IsStl(file.GetBytes()))
        return Error{"it is saved as UTF-16; save it as UTF-8"};
    std::string names;
    for (const ModelFormat& format : GetFormats()) {
        if (format.Recognises(file.GetBytes()))
            return &format;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", format.Name);
    }
    if (const ModelFormat* const format = FindByExtension(file.GetPath()))
        return format;
    return MakeError("it is in none of the formats {}", names);
}

template <class T>
Result<T> Decode(ModelFile file, Result<T> (*load)(const ModelFormat&, ModelFile&)) {
    const auto fail = [&](std::string_view cause) {
        return MakeError("Cannot load '{}': {}", ToUtf8(file.GetPath()),
                         file.IsCancelled() ? "the load was cancelled" : cause);
    };
    try {
        const Result<const ModelFormat*> format = FindFormat(file);
        if (!format || !file.Report(0.0f))
            return fail(format.GetError().Message);
        Result<T> loaded = load(**format, file);
        if (!loaded || !file.Report(1.0f))
            return fail(loaded.GetError().Message);
        return loaded;
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

Result<Model> LoadModel(const ModelFormat& format, ModelFile& file) {
    Result<Model> model = format.Load(file);
    if (model && model->Name.empty())
        model->Name = ToUtf8(file.GetPath().stem());
    return model;
}

Result<PolygonMesh> LoadPolygons(const ModelFormat& format, ModelFile& file) {
    if (format.LoadPolygons)
        return format.LoadPolygons(file);
    const Result<Model> model = format.Load(file);
    if (!model)
        return model.GetError();
    return PolygonMesh::FromTriangles(FlattenModel(*model));
}

} // namespace

Result<Model> TryLoadModel(const std::filesystem::path& path, const ModelOptions& options) {
    const Result<std::string> bytes = ReadModelFile(path, options);
    return bytes ? TryDecodeModel(*bytes, path, options) : bytes.GetError();
}

Result<Model> TryDecodeModel(ByteView file, const std::filesystem::path& name, const ModelOptions& options) {
    return Decode({name, {reinterpret_cast<const char*>(file.data()), file.size()}, options}, LoadModel);
}

Result<PolygonMesh> TryLoadPolygons(const std::filesystem::path& path, const ModelOptions& options) {
    const Result<std::string> bytes = ReadModelFile(path, options);
    return bytes ? Decode({path, *bytes, options}, LoadPolygons) : bytes.GetError();
}

bool IsModelFile(const std::filesystem::path& path) {
    return FindByExtension(path) != nullptr;
}

} // namespace Facet
