#include "Shaders/Limits.h"
#include "Shaders/Program/Program.h"
#include "Shaders/Source/Stages.h"

#include <cstring>
#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

constexpr std::uint64_t LargestSmallUniform = 256;
constexpr std::size_t MaxLargeBlocks = 4;

/// A uniform or block of the whole program.
struct Resource : Global {
    ShaderStage FirstStage = ShaderStage::Vertex;
    std::vector<Global*> Declarations;
};

std::uint32_t RoundUpToVec4(std::uint64_t size) {
    return static_cast<std::uint32_t>((size + 15) / 16 * 16);
}

bool HaveSamePlacement(const Variable& first, const Variable& second) {
    return first.Offset == second.Offset && first.Strides == second.Strides && first.RowMajor == second.RowMajor &&
           std::ranges::equal(first.Members, second.Members, HaveSamePlacement);
}

void Merge(Resource& resource, const Global& global) {
    const auto require = [&](bool agrees, std::string_view aspect) {
        if (!agrees)
            Fail(global.Where, "'{}' has another {} in the {} stage", global.GetLinkName(), aspect,
                 GetStageName(resource.FirstStage));
    };
    if (resource.DescribeType() != global.DescribeType())
        Fail(global.Where, "'{}' is {} here, but {} in the {} stage", global.GetLinkName(), global.DescribeType(),
             resource.DescribeType(), GetStageName(resource.FirstStage));
    require(resource.BlockSize == global.BlockSize && HaveSamePlacement(resource, global), "layout");
    require(resource.Texture == global.Texture, "format");
    if (!global.Initializer.empty()) {
        require(resource.Initializer.empty() || resource.Initializer == global.Initializer, "initialiser");
        resource.Initializer = global.Initializer;
    }
    if (!resource.DeclaredBinding)
        resource.DeclaredBinding = global.DeclaredBinding;
    resource.Used |= global.Used;
    resource.Writable |= global.Writable;
    for (std::size_t i = 0; i < global.Members.size(); ++i)
        resource.Members[i].Used |= global.Members[i].Used;
}

std::vector<Resource> MergeStages(std::vector<StageInterface>& stages) {
    std::vector<Resource> resources;
    std::map<std::tuple<Storage, bool, std::string>, std::size_t> places;
    for (StageInterface& stage : stages) {
        for (Global& global : stage.Globals) {
            if (global.Kind != Storage::Uniform && global.Kind != Storage::Buffer)
                continue;
            const auto [place, added] =
                places.try_emplace({global.Kind, global.IsBlock, global.GetLinkName()}, resources.size());
            if (added)
                resources.push_back({global, stage.GetStage(), {}});
            else
                Merge(resources[place->second], global);
            resources[place->second].Declarations.push_back(&global);
        }
    }
    return resources;
}

class ResourceLinker {
public:
    explicit ResourceLinker(Program& program)
        : m_Program(program), m_Layout(program.Layout), m_Resources(MergeStages(program.Stages)) {}

    void Run() {
        PlacePlainUniforms();
        m_NextBinding = static_cast<std::uint32_t>(m_Layout.Blocks.size());
        for (Resource& resource : m_Resources) {
            m_Where = resource.Where;
            if (!resource.IsPlain() || resource.HoldsTextures())
                for (Global* declaration : resource.Declarations)
                    declaration->Binding = m_NextBinding;
            if (resource.IsBlock)
                AddBlock(resource);
            else
                AddLoose(resource);
        }
    }

private:
    void CheckSize(const Resource& resource, std::uint64_t size) const {
        if (size > Limits::UniformSize)
            Fail(resource.Where, "'{}' makes the uniforms too large; the limit is {} bytes a block",
                 resource.GetLinkName(), Limits::UniformSize);
    }

    /// Leaves each plain uniform's block in its Binding.
    void PlacePlainUniforms() {
        std::vector<std::pair<std::uint64_t, Resource*>> large;
        for (Resource& resource : m_Resources)
            if (const std::uint64_t size = PlaceIfPlain(resource); size > LargestSmallUniform)
                large.emplace_back(size, &resource);
        std::ranges::stable_sort(large, std::greater(),
                                 [](const auto& each) { return std::pair(each.second->Used, each.first); });
        large.resize(std::min(large.size(), MaxLargeBlocks));
        std::ranges::sort(large, {}, [](const auto& each) { return each.second; });
        for (std::uint32_t i = 0; i < large.size(); ++i)
            large[i].second->Binding = i + 1;

        m_Program.PlainBlocks.resize(large.size() + 1);
        m_Layout.Blocks.resize(large.size() + 1);
        for (Resource& resource : m_Resources) {
            if (!resource.IsPlain())
                continue;
            BlockInfo& block = m_Layout.Blocks[resource.Binding];
            const std::uint64_t end = PlaceStd140(resource, block.Size);
            CheckSize(resource, end);
            block.Size = static_cast<std::uint32_t>(end);
            m_Program.PlainBlocks[resource.Binding].push_back(resource);
        }
        for (std::uint32_t i = 0; i < m_Layout.Blocks.size(); ++i) {
            BlockInfo& block = m_Layout.Blocks[i];
            block.Name = fmt::format("facet_Uniforms{}", i);
            block.Binding = i;
            block.Size = RoundUpToVec4(block.Size);
            block.Defaults.resize(block.Size);
        }
    }

    static std::uint64_t PlaceIfPlain(Resource& resource) { return resource.IsPlain() ? PlaceStd140(resource, 0) : 0; }

    void AddLoose(const Resource& resource) {
        if (resource.IsPlain())
            m_Layout.Blocks[resource.Binding].Used |= resource.Used;
        std::span<const std::uint32_t> initializer = resource.Initializer;
        ForEachLeaf(resource, resource.Name, [&](const Variable& leaf, const std::string& path, std::uint32_t offset) {
            if (leaf.Texture)
                return AddTexture(*leaf.Texture, path, resource.DeclaredBinding);
            UniformInfo& uniform = AddUniform(leaf, path, offset, resource.Binding, resource.Used);
            if (!initializer.empty())
                WriteDefault(uniform, initializer);
            // An initialiser marks a value as the shader's own, but a matrix's only stands in for a missing camera.
            if (!resource.IsStruct() && (resource.Initializer.empty() || Describe(uniform.Type).Columns > 1))
                uniform.Supplied = FindSemantic(uniform.Name, uniform);
        });
    }

    void AddBlock(const Resource& resource) {
        const bool isUniform = resource.Kind == Storage::Uniform;
        if (resource.Sizes.size() > 1 || resource.CountElements() == 0)
            Fail(m_Where, "'{}': an array of blocks needs one dimension, of a fixed size", resource.GetLinkName());
        if (m_Layout.Blocks.size() + resource.CountElements() > Limits::Resources)
            Fail(m_Where, "there are too many blocks; the limit is {}", Limits::Resources);
        if (isUniform)
            CheckSize(resource, resource.BlockSize);

        for (std::uint32_t element = 0; element < resource.CountElements(); ++element) {
            BlockInfo block;
            block.Name = resource.GetLinkName() + (resource.Sizes.empty() ? "" : fmt::format("[{}]", element));
            block.Kind = isUniform ? BlockKind::Uniform : BlockKind::Storage;
            block.Size = isUniform ? RoundUpToVec4(resource.BlockSize) : resource.BlockSize;
            block.Defaults.resize(isUniform ? block.Size : 0);
            block.Binding = m_NextBinding;
            block.Element = element;
            block.Writable = resource.Writable;
            block.Used = resource.Used;
            for (const Variable& member : resource.Members)
                AddMember(member, resource.Name.empty() ? "" : block.Name + ".");
            m_Layout.Blocks.push_back(std::move(block));
        }
        ++m_NextBinding;
    }

    void AddMember(const Variable& member, const std::string& prefix) {
        const auto block = static_cast<std::uint32_t>(m_Layout.Blocks.size());
        ForEachLeaf(member, prefix + member.Name, [&](const Variable& leaf, const std::string& path, std::uint32_t at) {
            UniformInfo& uniform = AddUniform(leaf, path, at, block, member.Used);
            if (!member.IsStruct())
                uniform.Supplied = FindSemantic(member.Name, uniform);
        });
    }

    std::string TakeName(const std::string& path) {
        if (m_Names.size() == Limits::Members)
            Fail(m_Where, "there are too many uniforms; the limit is {}", Limits::Members);
        const auto [name, added] = m_Names.insert(Undisguise(path));
        if (!added)
            Fail(m_Where, "'{}' names another uniform in an earlier stage", *name);
        return *name;
    }

    UniformInfo& AddUniform(const Variable& leaf, const std::string& path, std::uint32_t offset, std::uint32_t block,
                            bool used) {
        return m_Layout.Uniforms.emplace_back(UniformInfo{.Name = TakeName(path),
                                                          .Type = leaf.Data.value(),
                                                          .ArraySize = leaf.Sizes.empty() ? 0 : leaf.Sizes.back(),
                                                          .Block = block,
                                                          .Offset = offset,
                                                          .ArrayStride = leaf.Sizes.empty() ? 0 : leaf.Strides.back(),
                                                          .MatrixStride = leaf.MatrixStride,
                                                          .RowMajor = leaf.RowMajor,
                                                          .Used = used});
    }

    void AddTexture(TextureInfo texture, const std::string& path, std::optional<std::uint32_t> declaredBinding) {
        m_TextureCount += texture.GetCount();
        if (m_TextureCount > Limits::Resources)
            Fail(m_Where, "there are too many textures; the limit is {}", Limits::Resources);
        texture.Name = TakeName(path);
        texture.Binding = m_NextBinding++;
        texture.DeclaredBinding = declaredBinding;
        m_Layout.Textures.push_back(std::move(texture));
    }

    /// Takes the uniform's scalars from the front of `scalars`.
    void WriteDefault(const UniformInfo& uniform, std::span<const std::uint32_t>& scalars) {
        const DataTypeInfo& type = Describe(uniform.Type);
        std::byte* const start = m_Layout.Blocks[uniform.Block].Defaults.data() + uniform.Offset;
        for (std::uint32_t element = 0; element < std::max(uniform.ArraySize, 1U); ++element) {
            for (std::uint32_t column = 0; column < type.Columns && scalars.size() >= type.Rows; ++column) {
                std::memcpy(start + element * uniform.ArrayStride + column * uniform.MatrixStride, scalars.data(),
                            type.GetColumnSize());
                scalars = scalars.subspan(type.Rows);
            }
        }
    }

    Program& m_Program;
    ShaderLayout& m_Layout;
    std::vector<Resource> m_Resources;
    std::set<std::string> m_Names;
    std::uint32_t m_NextBinding = 0;
    std::uint64_t m_TextureCount = 0;
    Origin m_Where;
};

} // namespace

void LinkResources(Program& program) {
    ResourceLinker(program).Run();
}

void AssignUnits(ShaderLayout& layout) {
    std::uint32_t uniformBlocks = 1;
    std::uint32_t storageBlocks = 0;
    for (BlockInfo& block : std::span(layout.Blocks).subspan(1))
        if (block.Used)
            block.Unit = (block.Kind == BlockKind::Storage ? storageBlocks : uniformBlocks)++;

    std::uint32_t samplers = 0;
    std::uint32_t images = 0;
    for (TextureInfo& texture : layout.Textures) {
        if (!texture.Used)
            continue;
        std::uint32_t& next = texture.Image ? images : samplers;
        texture.Unit = next;
        next += texture.GetCount();
    }
}

} // namespace Facet::Glsl
