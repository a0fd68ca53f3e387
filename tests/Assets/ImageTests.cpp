#include "Support/TemporaryFolder.h"

#include <Facet/Assets/Image.h>
#include <Facet/Core/Files.h>
#include <Facet/Core/Name.h>

#include <glm/common.hpp>
#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

namespace Facet {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

Image MakeImage(glm::ivec2 size, PixelFormat format, ByteView pixels) {
    return {size, format, {pixels.begin(), pixels.end()}};
}

std::vector<int> GetBytes(const Image& image) {
    std::vector<int> values;
    values.reserve(image.Pixels.size());
    for (const std::byte byte : image.Pixels)
        values.push_back(std::to_integer<int>(byte));
    return values;
}

int GetLargestDifference(const Image& a, const Image& b) {
    int largest = a.Size == b.Size ? 0 : 255;
    for (std::size_t index = 0; a.Size == b.Size && index < a.Pixels.size(); ++index) {
        if (a.Pixels[index | 3] != std::byte{0} || index % 4 == 3)
            largest =
                std::max(largest, std::abs(static_cast<int>(a.Pixels[index]) - static_cast<int>(b.Pixels[index])));
    }
    return largest;
}

std::string GetRefusal(const std::string& file) {
    return TryDecodeImage(file, "the name").GetError().Message;
}

std::string Little(std::initializer_list<std::uint32_t> words) {
    std::string bytes;
    for (const std::uint32_t word : words) {
        for (int shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(word >> shift);
    }
    return bytes;
}

/// Two pixels in a row, of 32 bits each.
std::string MakeTga(char descriptor, const std::string& pixels) {
    return "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20"s + descriptor + pixels;
}

const std::string HdrHeader = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";

TEST(Image, ReadsPixelsOfEveryKind) {
    const std::uint8_t bytes[] = {0, 51, 102, 255};
    const std::uint16_t halves[] = {0x3C00, 0xC000};
    const std::int32_t integers[] = {-7};
    EXPECT_EQ(MakeImage({1, 2}, PixelFormat::RG8, bytes).GetPixel(0, 1), glm::vec4(0.4f, 1, 0, 1));
    EXPECT_EQ(MakeImage({1, 1}, PixelFormat::RG16F, halves).GetPixel(0, 0), glm::vec4(1, -2, 0, 1));
    EXPECT_EQ(MakeImage({1, 1}, PixelFormat::R32I, integers).GetPixel(0, 0), glm::vec4(-7, 0, 0, 1));
    EXPECT_EQ(MakeImage({1, 1}, PixelFormat::RGBA8, bytes).GetPixel(1, 0), glm::vec4(0));
    EXPECT_EQ(MakeImage({9, 9}, PixelFormat::RGBA8, bytes).GetPixel(8, 8), glm::vec4(0));
}

TEST(Image, PremultipliesSrgbInLinearLight) {
    const std::uint8_t bytes[] = {255, 100, 0, 128};
    Image plain = MakeImage({1, 1}, PixelFormat::RGBA8, bytes);
    Image srgb = MakeImage({1, 1}, PixelFormat::SRGBA8, bytes);
    Image floats = MakeImage({1, 1}, PixelFormat::RGBA32F, glm::vec4(4, 2, 1, 0.5f));
    for (Image* const image : {&plain, &srgb, &floats})
        image->PremultiplyAlpha();
    EXPECT_THAT(GetBytes(plain), testing::ElementsAre(128, 50, 0, 128));
    EXPECT_THAT(GetBytes(srgb), testing::ElementsAre(188, 72, 0, 128));
    EXPECT_EQ(floats.GetPixel(0, 0), glm::vec4(2, 1, 0.5f, 0.5f));
}

TEST(Image, SurvivesSavingAtEveryWidth) {
    const Testing::TemporaryFolder folder;
    std::mt19937 random(1);
    for (int width = 1; width <= 9; ++width) {
        Image image{.Size = {width, 3}, .Pixels = std::vector<std::byte>(12 * static_cast<std::size_t>(width))};
        std::ranges::generate(image.Pixels, [&] { return static_cast<std::byte>(random()); });
        ASSERT_TRUE(SavePng(image, folder.GetPath() / "a.png"));
        EXPECT_EQ(TryLoadImage(folder.GetPath() / "a.png")->Pixels, image.Pixels);
    }

    const float values[] = {-1.0f, 0.5f, 9.0f, NAN};
    ASSERT_TRUE(SavePng(MakeImage({2, 1}, PixelFormat::RG32F, values), folder.GetPath() / "b.png"));
    EXPECT_THAT(GetBytes(*TryLoadImage(folder.GetPath() / "b.png")),
                testing::ElementsAre(0, 128, 0, 255, 255, 0, 0, 255));
    EXPECT_THAT(SavePng({.Size = {2, 2}}, folder.GetPath() / "c.png").GetError().Message,
                AllOf(HasSubstr("c.png"), HasSubstr("16 bytes")));
}

TEST(ImageFile, LoadsWithItsBottomRowFirst) {
    const Image image = *TryDecodeImage(HdrHeader + "-Y 2 +X 1\n\x80\x40\x20\x83\x80\0\0\x81"s, "sky");
    EXPECT_EQ(image.Format, PixelFormat::RGBA32F);
    EXPECT_EQ(image.GetPixel(0, 1), glm::vec4(4, 2, 1, 1));
    EXPECT_EQ(image.GetPixel(0, 0), glm::vec4(1, 0, 0, 1));
}

TEST(ImageFile, TgaMayRunRightToLeftAndPadItsAlpha) {
    EXPECT_THAT(GetBytes(*TryDecodeImage(MakeTga(0x18, "\1\2\3\4\5\6\7\0"s), "a")),
                testing::ElementsAre(7, 6, 5, 0, 3, 2, 1, 4));
    EXPECT_THAT(GetBytes(*TryDecodeImage(MakeTga(0, "\1\2\3\0\5\6\7\0"s), "a")),
                testing::ElementsAre(3, 2, 1, 255, 7, 6, 5, 255));
}

TEST(ImageFile, BmpMayHoldItsMasksInAShortHeader) {
    const std::string file = "BM" + Little({74, 0, 70, 56, 1, 1, 0x200001, 3, 0, 0, 0, 0, 0}) +
                             Little({0xFF000000, 0xFF0000, 0xFF00, 0xFF, 0x01020304});
    EXPECT_THAT(GetBytes(*TryDecodeImage(file, "a")), testing::ElementsAre(1, 2, 3, 4));
}

TEST(ImageFile, IsRefusedByNameAndCause) {
    EXPECT_THAT(TryLoadImage("no such.png").GetError().Message, HasSubstr("no such.png"));
    EXPECT_THAT(GetRefusal(""), AllOf(HasSubstr("the name"), HasSubstr("empty")));
    EXPECT_THAT(GetRefusal("<html>"), HasSubstr("not a PNG"));
    EXPECT_THAT(GetRefusal("RIFF....WEBPVP8"), HasSubstr("WebP"));
    EXPECT_THAT(GetRefusal(HdrHeader + "+Y 1 +X 1\nabcd"), HasSubstr("orientation"));
    EXPECT_THAT(GetRefusal(HdrHeader + "-Y 0 +X 1\n"), HasSubstr("no pixels"));
    EXPECT_THAT(GetRefusal(HdrHeader + "-Y 1 +X 8\n\2\2\0\x08\0\0\0\0\0\0\0\0"s), HasSubstr("damaged"));
    EXPECT_THAT(GetRefusal("BM" + Little({0, 0, 54, 40, 16000, 16000, 0x180001, 0, 0, 0, 0, 0, 0})),
                HasSubstr("cut off"));
    // A well-formed PNG of 65536x65536, with an empty IDAT chunk.
    EXPECT_THAT(
        GetRefusal(
            "\211PNG\15\12\32\12\0\0\0\15IHDR\0\1\0\0\0\1\0\0\10\0\0\0\0I\357o\77\0\0\0\0IDAT\65\257\6\36\0\0\0\0IEND\256B\140\202"s),
        AllOf(HasSubstr("65536x65536"), HasSubstr("limit")));
    // One pixel, whose data inflates to 200,000 bytes.
    EXPECT_THAT(
        GetRefusal(
            "\211PNG\15\12\32\12\0\0\0\15IHDR\0\0\0\1\0\0\0\1\10\0\0\0\0\72\176\233U\0\0\0\331IDATx\332\355\301\61\1\0\0\0\302\240\365Om\6\177\240"s +
            std::string(193, '\0') + "\200\327\0\15m\0\1\17\252\353j\0\0\0\0IEND\256B\140\202"s),
        HasSubstr("far more data"));
}

class PublicImages : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(Folder))
            GTEST_SKIP() << "The public image suites are not in " << Folder;
    }

    std::set<std::filesystem::path> List(const std::filesystem::path& part) const {
        std::set<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(Folder / part)) {
            if (entry.path().has_extension())
                files.insert(entry.path());
        }
        return files;
    }

    Image Load(const std::filesystem::path& name) const { return *TryLoadImage(Folder / name); }
    std::string Read(const std::filesystem::path& name) const { return *ReadFile(Folder / name, MaxImageBytes); }

    const std::filesystem::path Folder = std::filesystem::path(FACET_SOURCE_DIR) / "../shared/data/images";
    const std::vector<std::string> OneOfEach{"pngsuite/valid/basi3p04.png",
                                             "jpeg/baseline/32x32x8_restarts.jpg",
                                             "jpeg/progressive_huffman/32x32x8_ycbcr.jpg",
                                             "bmp/g/pal8v5.bmp",
                                             "bmp/q/rgba32abf.bmp",
                                             "tga/rgb32_top_left_rle_colormap.tga",
                                             "tga/rgb24_top_left.tga"};
};

TEST_F(PublicImages, LoadOrAreRefusedForTheirTrueCause) {
    const std::map<std::string, std::string> causes{
        {"rle.bmp", "RLE"},        {"rle24.bmp", "RLE"}, {"pal4rle", "RLE"},  {"pal2", "2 bits"},
        {"111110", "8 bits"},      {"61754", "8 bits"},  {"_dnl", "DNL"},     {"xc1n", "colour type 1"},
        {"xc9n", "colour type 9"}, {"xd0n", "depth 0"},  {"xd3n", "depth 3"}, {"xd9n", "depth 99"},
        {"xcsn", "checksum"},      {"xhdn", "checksum"}, {"xdtn", "IDAT"},    {"xcrn", "signature"},
        {"xlfn", "signature"},     {"xs", "signature"}};
    for (const std::filesystem::path& path : List("")) {
        const std::string name = path.filename().string();
        const auto cause =
            std::ranges::find_if(causes, [&](const auto& entry) { return name.find(entry.first) != name.npos; });
        const Result<Image> image = TryLoadImage(path);
        if (cause == causes.end())
            EXPECT_TRUE(image) << image.GetError().Message;
        else
            EXPECT_THAT(image.GetError().Message, AllOf(HasSubstr(name), HasSubstr(cause->second)));
    }
}

TEST_F(PublicImages, PngMatchesAnotherDecoder) {
    std::string pixels;
    for (const std::filesystem::path& path : List("pngsuite/valid")) {
        const Image image = Load(path);
        if (!path.stem().string().ends_with("16")) // Decoders round 16 bits differently.
            pixels.append(reinterpret_cast<const char*>(image.Pixels.data()), image.Pixels.size());
    }
    // The FNV-1a hash of ImageMagick's `convert FILE -set colorspace sRGB -flip -depth 8 rgba:-` over the same files.
    EXPECT_EQ(Name(pixels).GetHash(), 0x1BA55EE38D30FC0Au);
    EXPECT_EQ(Load("pngsuite/valid/basi6a16.png").Pixels, Load("pngsuite/valid/basn6a16.png").Pixels);
}

TEST_F(PublicImages, BmpAndTgaMatchTheirExpectedPictures) {
    const std::map<std::string, std::vector<std::string>> files{
        {"bmp/expected/pal8.png", {"g/pal8v5", "q/pal8os2-hs", "q/pal8os2-sz", "q/pal8os2sp", "q/pal8oversizepal"}},
        {"bmp/expected/rgb16.png", {"g/rgb16"}},
        {"bmp/expected/rgb16-565.png", {"g/rgb16-565"}},
        {"bmp/expected/rgb24.png", {"g/rgb24", "g/rgb32", "g/rgb32bf"}},
        {"bmp/expected/rgba32.png", {"q/rgba32-2", "q/rgba32abf"}},
        {"tga/monochrome8.png", {"monochrome8_bottom_left", "monochrome8_bottom_left_rle"}},
        {"tga/monochrome16.png", {"monochrome16_top_left", "monochrome16_top_left_rle"}},
        {"tga/rgb24.0.png", {"rgb24_bottom_left_rle", "rgb24_top_left"}},
        {"tga/rgb24.1.png", {"rgb24_top_left_colormap"}},
        {"tga/rgb32.0.png", {"rgb32_bottom_left", "rgb32_top_left_rle"}},
        {"tga/rgb32.1.png", {"rgb32_top_left_rle_colormap"}}};
    for (const auto& [expected, names] : files) {
        const std::string kind = expected.substr(0, 3);
        for (const std::string& name : names)
            EXPECT_LE(GetLargestDifference(Load((std::filesystem::path(kind) / name).replace_extension(kind)),
                                           Load(expected)),
                      1)
                << name;
    }
}

TEST_F(PublicImages, JpegEncodingsOfOnePictureAgree) {
    const Image color = Load("jpeg/baseline/32x32x8_rgb.jpg");
    for (const char* const name : {"baseline/32x32x8_ycbcr.jpg", "progressive_huffman/32x32x8_rgb.jpg",
                                   "progressive_huffman/32x32x8_ycbcr_interleaved.jpg"})
        EXPECT_LE(GetLargestDifference(Load("jpeg/"s + name), color), 4) << name;
}

TEST_F(PublicImages, JpegFollowsItsExifOrientation) {
    const std::string file = Read("jpeg/baseline/32x32x8_rgb.jpg");
    const Image stored = *TryDecodeImage(file, "stored");
    // Where each orientation shows the stored pixel that is third from the left and second from the top.
    const glm::ivec2 places[] = {{2, 1}, {29, 1}, {29, 30}, {2, 30}, {1, 2}, {30, 2}, {30, 29}, {1, 29}};
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif =
            "\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0"s;
        const Image image = *TryDecodeImage(file.substr(0, 2) + exif + file.substr(2), "photograph");
        const glm::ivec2 place = places[orientation - 1];
        const glm::ivec2 inward = glm::sign(glm::ivec2(16) - place);
        for (int step = 0; step < 24; ++step) {
            const glm::ivec2 along = place + step * inward * (orientation <= 4 ? glm::ivec2(1, 0) : glm::ivec2(0, 1)) +
                                     8 * inward * (orientation <= 4 ? glm::ivec2(0, 1) : glm::ivec2(1, 0));
            ASSERT_EQ(image.GetPixel(along.x, 31 - along.y), stored.GetPixel(2 + step, 31 - 9)) << int{orientation};
        }
    }
}

TEST_F(PublicImages, CutOffFilesAreRefusedOrWhole) {
    std::vector<std::string> files{HdrHeader + "-Y 1 +X 8\n\2\2\0\x08\x88\1\x88\2\x88\3\x08"s + "abcdefgh"};
    for (const std::string& name : OneOfEach)
        files.push_back(Read(name));
    for (const std::string& file : files) {
        const Image whole = *TryDecodeImage(file, "whole");
        for (std::size_t size = 12; size < file.size(); size += file.size() - size < 80 ? 1 : 37) {
            const Result<Image> image = TryDecodeImage(file.substr(0, size), "part");
            if (image) // Only padding or a footer went.
                ASSERT_EQ(image->Pixels, whole.Pixels);
            else
                ASSERT_THAT(image.GetError().Message, HasSubstr("cut off")) << size << " of " << file.size();
        }
    }
}

TEST_F(PublicImages, DamagedFilesGiveAnImageOrAnError) {
    std::mt19937 random(7);
    for (const std::string& name : OneOfEach) {
        const std::string whole = Read(name);
        for (int round = 0; round < 100; ++round) {
            std::string file = whole;
            file[random() % std::min<std::size_t>(file.size(), 200)] = static_cast<char>(random());
            if (const Result<Image> image = TryDecodeImage(file, name))
                ASSERT_EQ(std::ssize(image->Pixels), 4 * image->Size.x * image->Size.y);
            else
                ASSERT_THAT(image.GetError().Message, HasSubstr(name));
        }
    }
}

} // namespace
} // namespace Facet
