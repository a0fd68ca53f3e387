#include "Renderer/RendererCore.h"

#include <Facet/Core/Files.h>

#include <algorithm>

namespace Facet {
namespace {

Result<> CheckDesc(const TextureDesc& desc, const DeviceInfo& device) {
    int maxSize = device.MaxTextureSize;
    int maxDepth = 1;
    switch (desc.Type) {
    case TextureType::Texture2D: break;
    case TextureType::Array: maxDepth = device.MaxTextureLayers; break;
    case TextureType::Texture3D: maxSize = maxDepth = device.MaxTexture3DSize; break;
    case TextureType::Cube:
        maxSize = device.MaxCubeSize;
        maxDepth = 6;
        break;
    }
    if (std::min(desc.Size.x, desc.Size.y) < 1 || std::max(desc.Size.x, desc.Size.y) > maxSize)
        return MakeError("its size is {}x{}, and each side must be from 1 to {}", desc.Size.x, desc.Size.y, maxSize);
    if (desc.Depth < 1 || desc.Depth > maxDepth)
        return MakeError("its depth is {}, and its type allows from 1 to {}", desc.Depth, maxDepth);
    if (desc.Type == TextureType::Cube && desc.Size.x != desc.Size.y)
        return MakeError("its size is {}x{}, and the faces of a cube are square", desc.Size.x, desc.Size.y);

    constexpr std::uint64_t MaxBytes = (1ull << 31) - 1; // OpenGL counts the bytes of a read in a signed integer.
    const PixelFormatInfo& format = Describe(desc.Format);
    if (const std::uint64_t bytes = std::uint64_t{format.PixelSize} * desc.Size.x * desc.Size.y * desc.Depth;
        bytes > MaxBytes)
        return MakeError("its {} bytes are more than the limit of {}", bytes, MaxBytes);
    if (format.IsDepth() && desc.Type == TextureType::Texture3D)
        return MakeError("a 3D texture cannot be {}", format.Name);
    if (desc.Storage && (format.IsDepth() || desc.Format == PixelFormat::SRGBA8))
        return MakeError("{} cannot be used for Storage", format.Name);
    if (desc.Mips == Mipmaps::Automatic && (format.IsDepth() || format.IsInteger()))
        return MakeError("{} cannot have automatic mipmaps", format.Name);
    return {};
}

TextureDesc DescribeTexture(const Image& image, const TextureOptions& options) {
    const PixelFormatInfo& format = Describe(image.Format);
    const bool canAverage = !format.IsDepth() && !format.IsInteger();
    return {.Size = image.Size,
            .Format = options.SRGB && image.Format == PixelFormat::RGBA8 ? PixelFormat::SRGBA8 : image.Format,
            .Mips = options.Mips == Mipmaps::Automatic && !canAverage ? Mipmaps::None : options.Mips,
            .Sampling = options.Sampling,
            .Premultiplied = options.PremultiplyAlpha,
            .Name = options.Name};
}

TextureOptions NamedAfter(const std::filesystem::path& path, TextureOptions options) {
    if (options.Name.empty())
        options.Name = ToUtf8(path);
    return options;
}

Ref<Texture> OrMagenta(RendererCore& core, Result<Ref<Texture>> texture, TextureType type) {
    if (texture)
        return std::move(*texture);
    core.Misuse.Error("{}", texture.GetError().Message);
    return core.StandIns.MakeMagentaTexture(type);
}

} // namespace

Result<Ref<Texture>> Renderer::MakeTexture(TextureDesc desc, ByteView pixels, std::optional<NativeHandle> imported) {
    m_Core->CollectDropped();
    if (desc.Name.empty())
        desc.Name = "texture";
    if (desc.Type == TextureType::Cube)
        desc.Depth = 6;
    const auto refuse = [&](const Error& cause) {
        return MakeError("Cannot create '{}': {}.", desc.Name, cause.Message);
    };

    if (const Result<> valid = CheckDesc(desc, GetDevice()); !valid)
        return refuse(valid.GetError());
    Result<Scope<Texture>> made = imported ? NewImportedTexture(desc, *imported) : NewTexture(desc);
    if (!made)
        return refuse(made.GetError());
    Ref<Texture> texture = m_Core->Adopt(std::move(*made), desc.Name);
    texture->m_IsImported = imported.has_value();
    if (!pixels.empty())
        if (const Result<> written = texture->Write(*m_Core, pixels, {}); !written)
            return refuse(written.GetError());
    return texture;
}

Result<Ref<Texture>> Renderer::TryCreateTexture(const TextureDesc& desc, ByteView pixels) {
    return MakeTexture(desc, pixels, std::nullopt);
}

Result<Ref<Texture>> Renderer::TryImportTexture(NativeHandle handle, const TextureDesc& desc) {
    return MakeTexture(desc, {}, handle);
}

Result<Ref<Texture>> Renderer::TryCreateTextureFromImage(const Image& image, const TextureOptions& options) {
    const TextureDesc desc = DescribeTexture(image, options);
    if (!options.PremultiplyAlpha)
        return TryCreateTexture(desc, image.Pixels);
    Image premultiplied{image.Size, desc.Format, image.Pixels};
    premultiplied.PremultiplyAlpha();
    return TryCreateTexture(desc, premultiplied.Pixels);
}

Result<Ref<Texture>> Renderer::TryCreateCubeTexture(std::array<Image, 6> faces, const TextureOptions& options) {
    TextureDesc desc = DescribeTexture(faces[0], options);
    desc.Type = TextureType::Cube;
    const PixelFormat format = faces[0].Format;
    std::vector<std::byte> pixels;
    for (int index = 0; Image & face : faces) {
        if (face.Size != desc.Size || face.Format != format)
            return MakeError("Cannot create the cube '{}': face {} is {}x{} {}, but face 0 is {}x{} {}.", options.Name,
                             index, face.Size.x, face.Size.y, Describe(face.Format).Name, desc.Size.x, desc.Size.y,
                             Describe(format).Name);
        face.FlipVertically(); // Unlike all else in OpenGL and Vulkan, a cube's faces start with their top row.
        face.Format = desc.Format;
        if (options.PremultiplyAlpha)
            face.PremultiplyAlpha();
        pixels.insert(pixels.end(), face.Pixels.begin(), face.Pixels.end());
        ++index;
    }
    return TryCreateTexture(desc, pixels);
}

Result<Ref<Texture>> Renderer::TryLoadTexture(const std::filesystem::path& path, const TextureOptions& options) {
    const Result<Image> image = TryLoadImage(ResolvePath(path));
    if (!image)
        return image.GetError();
    return TryCreateTextureFromImage(*image, NamedAfter(path, options));
}

Result<Ref<Texture>> Renderer::TryLoadCubeTexture(const std::array<std::filesystem::path, 6>& faces,
                                                  const TextureOptions& options) {
    std::array<Image, 6> images;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        Result<Image> image = TryLoadImage(ResolvePath(faces[index]));
        if (!image)
            return image.GetError();
        images[index] = std::move(*image);
    }
    return TryCreateCubeTexture(std::move(images), NamedAfter(faces[0], options));
}

Ref<Texture> Renderer::CreateTexture(const TextureDesc& desc, ByteView pixels) {
    return OrMagenta(*m_Core, TryCreateTexture(desc, pixels), desc.Type);
}

Ref<Texture> Renderer::CreateTextureFromImage(const Image& image, const TextureOptions& options) {
    return OrMagenta(*m_Core, TryCreateTextureFromImage(image, options), TextureType::Texture2D);
}

Ref<Texture> Renderer::LoadTexture(const std::filesystem::path& path, const TextureOptions& options) {
    return OrMagenta(*m_Core, TryLoadTexture(path, options), TextureType::Texture2D);
}

Ref<Texture> Renderer::LoadCubeTexture(const std::array<std::filesystem::path, 6>& faces,
                                       const TextureOptions& options) {
    return OrMagenta(*m_Core, TryLoadCubeTexture(faces, options), TextureType::Cube);
}

} // namespace Facet
