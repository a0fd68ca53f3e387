#include "Fuzz/Target.h"

#include <Facet/Assets/Image.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

Result<std::uint64_t> DecodeImage(const FuzzInput& input) {
    const Result<Image> image = TryDecodeImage(input.Bytes, input.Name);
    if (!image) {
        EXPECT_THAT(image.GetError().Message, testing::HasSubstr(input.Name));
        return image.GetError();
    }
    EXPECT_GT(std::min(image->Size.x, image->Size.y), 0);
    EXPECT_EQ(image->Pixels.size(), std::size_t{Describe(image->Format).PixelSize} * image->Size.x * image->Size.y);
    std::uint64_t hash = 0;
    Digest(hash, image->Pixels);
    return hash;
}

Error LoadImageFile(const std::filesystem::path& path) {
    return TryLoadImage(path).GetError();
}

const FuzzRegistration ImageTarget({"Image", DecodeImage, LoadImageFile, MaxImageBytes});

} // namespace
} // namespace Facet::Testing
