#include <Facet/Assets/Text/Font.h>

#include "Assets/Text/FontFace.h"
#include "Core/Format.h"

#include <Facet/Core/Files.h>

#include <algorithm>

namespace Facet {

Font::Font(std::vector<Ref<FontFace>> faces)
    : m_Faces(std::make_shared<const std::vector<Ref<FontFace>>>(std::move(faces))) {}

Result<Font> Font::TryLoad(const std::filesystem::path& path, const FontOptions& options) {
    const Result<std::string> file = ReadFile(path, MaxFontBytes);
    if (!file)
        return file.GetError();
    return TryDecode(*file, ToUtf8(path), options);
}

Result<Font> Font::TryDecode(ByteView file, std::string_view name, const FontOptions& options) {
    if (file.size() > MaxFontBytes)
        return MakeError("Cannot load the font '{}': its {} bytes are more than the limit of {}.", name, file.size(),
                         MaxFontBytes);
    const std::string_view bytes(reinterpret_cast<const char*>(file.data()), file.size());
    const Result<Ref<FontFace>> face = FontFace::TryCreate(std::string(bytes), name, options);
    if (!face)
        return face.GetError();
    return Font({*face});
}

Font Font::WithFallback(const Font& fallback) const {
    std::vector<Ref<FontFace>> faces(GetFaces().begin(), GetFaces().end());
    faces.insert(faces.end(), fallback.GetFaces().begin(), fallback.GetFaces().end());
    return Font(std::move(faces));
}

bool Font::Has(char32_t character) const {
    const auto hasIt = [&](const Ref<FontFace>& face) { return face->Has(character); };
    return std::ranges::any_of(GetFaces(), hasIt) || hasIt(FontFace::GetBuiltIn());
}

std::span<const Ref<FontFace>> Font::GetFaces() const {
    return m_Faces ? std::span(*m_Faces) : std::span(&FontFace::GetBuiltIn(), 1);
}

} // namespace Facet
