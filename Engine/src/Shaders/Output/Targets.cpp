#include "Shaders/Output/Targets.h"

#include "Core/Hash.h"
#include "Shaders/Program/Instructions.h"
#include "Shaders/Source/Stages.h"

#include <spirv_cross/spirv_cross_c.h>
#include <spirv_cross/spirv_glsl.hpp>

#include <array>
#include <unordered_set>

namespace Facet::Glsl {
namespace {

using spirv_cross::SPIRType;

/// The code was compiled by OpenGL's rules, which keeps OpenGL's names free and spares glslang a second table of
/// built-ins. After the rewrite, these are all that Vulkan spells differently.
void RetargetToVulkan(SpirV& module) {
    ForEachInstruction(std::span(module), [](spv::Op opcode, std::span<std::uint32_t> operands) {
        if (opcode == spv::OpExecutionMode && operands[1] == spv::ExecutionModeOriginLowerLeft)
            operands[1] = spv::ExecutionModeOriginUpperLeft;
        if (opcode != spv::OpDecorate || operands[1] != spv::DecorationBuiltIn)
            return;
        if (operands[2] == spv::BuiltInVertexId)
            operands[2] = spv::BuiltInVertexIndex;
        else if (operands[2] == spv::BuiltInInstanceId)
            operands[2] = spv::BuiltInInstanceIndex;
    });
}

/// Both APIs leave `%` of a negative integer undefined, and drivers differ. `a - a / b * b` is C's remainder
/// everywhere, which is also what glslang makes of constants.
SpirV DefineRemainders(const SpirV& module) {
    constexpr std::size_t HeaderSize = 5;
    constexpr std::size_t NextId = 3;
    SpirV result(module.begin(), module.begin() + HeaderSize);
    const auto add = [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        result.push_back(static_cast<std::uint32_t>(operands.size() + 1) << spv::WordCountShift | opcode);
        result.insert(result.end(), operands.begin(), operands.end());
    };
    ForEachInstruction(std::span(module), [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        if (opcode != spv::OpSMod)
            return add(opcode, operands);
        const std::uint32_t type = operands[0];
        const std::uint32_t quotient = result[NextId]++;
        const std::uint32_t product = result[NextId]++;
        add(spv::OpSDiv, std::array{type, quotient, operands[2], operands[3]});
        add(spv::OpIMul, std::array{type, product, quotient, operands[3]});
        add(spv::OpISub, std::array{type, operands[1], operands[2], product});
    });
    return result;
}

/// Writes one stage for OpenGL. Its linker compares names, so whatever two stages share is named after its binding,
/// location or content: the same in both, and like nothing else.
class GlslWriter : spirv_cross::CompilerGLSL {
public:
    explicit GlslWriter(const SpirV& module) : CompilerGLSL(module) {
        auto active = get_active_interface_variables();
        m_Resources = get_shader_resources(active);
        set_enabled_interface_variables(std::move(active));
    }

    void MarkUsedTextures(ShaderLayout& layout) const {
        for (const auto* list : {&m_Resources.sampled_images, &m_Resources.storage_images})
            for (const spirv_cross::Resource& resource : *list)
                FindByBinding(layout.Textures, resource).Used = true;
    }

    std::string Write(const Program& program, std::size_t index) {
        for (const spirv_cross::SpecializationConstant& constant : get_specialization_constants()) {
            get_constant(constant.id).specialization = false;
            unset_decoration(constant.id, spv::DecorationSpecId);
        }
        NameStructs();
        NameRepeatedLocals();
        BindResources(program.Layout, program.Stages[index].GetStage());
        if (index > 0)
            NameVaryings(m_Resources.stage_inputs, program.Stages[index - 1].GetStage());
        if (index + 1 < program.Stages.size())
            NameVaryings(m_Resources.stage_outputs, program.Stages[index].GetStage());

        Options settings;
        settings.version = 450;
        settings.enable_row_major_load_workaround = false;
        set_common_options(settings);
        return compile();
    }

private:
    using Resources = spirv_cross::SmallVector<spirv_cross::Resource>;

    /// Starts each attempt at the text. One that gives up on a `for` header skips the loop's increment, and then throws
    /// when a call asks what that stores to. So every pointer gets a type in advance.
    void emit_header() override {
        CompilerGLSL::emit_header();
        ForEachInstruction(std::span(ir.spirv), [&](spv::Op opcode, std::span<std::uint32_t> operands) {
            if (opcode == spv::OpAccessChain)
                set<spirv_cross::SPIRExpression>(operands[1], "", operands[0], true);
        });
    }

    template <class Infos>
    auto FindByBinding(Infos& infos, const spirv_cross::Resource& resource) const -> decltype(infos[0]) {
        const auto found = std::ranges::find(infos, get_decoration(resource.id, spv::DecorationBinding),
                                             [](const auto& info) { return info.Binding; });
        return infos.at(found - infos.begin());
    }

    void BindResources(const ShaderLayout& layout, ShaderStage stage) {
        for (const Resources* list : {&m_Resources.sampled_images, &m_Resources.storage_images}) {
            for (const spirv_cross::Resource& resource : *list) {
                const TextureInfo& texture = FindByBinding(layout.Textures, resource);
                set_name(resource.id, fmt::format("facet_{}_{}", texture.Binding, Undisguise(get_name(resource.id))));
                set_decoration(resource.id, spv::DecorationBinding, texture.Unit);
            }
        }
        for (const Resources* list : {&m_Resources.uniform_buffers, &m_Resources.storage_buffers}) {
            for (const spirv_cross::Resource& resource : *list) {
                const BlockInfo& block = FindByBinding(layout.Blocks, resource);
                const std::string name = Undisguise(get_name(resource.base_type_id));
                // A storage block may be read-only in just one stage, which some drivers count as a mismatch.
                const std::string_view owner = block.Kind == BlockKind::Storage ? GetStageName(stage) : "";
                if (block.Kind != BlockKind::Plain)
                    set_name(resource.base_type_id, fmt::format("facet_{}{}_{}", owner, block.Binding, name));
                set_name(resource.id, fmt::format("facet_block{}", block.Binding));
                set_decoration(resource.id, spv::DecorationBinding, block.Unit);
            }
        }
    }

    void NameVaryings(const Resources& varyings, ShaderStage producer) {
        for (const spirv_cross::Resource& varying : varyings) {
            const std::uint32_t location = get_decoration(varying.id, spv::DecorationLocation);
            set_name(varying.id, fmt::format("facet_{}Output{}", GetStageName(producer), location));
            if (has_decoration(varying.base_type_id, spv::DecorationBlock))
                set_name(varying.base_type_id, fmt::format("facet_{}Block{}", GetStageName(producer), location));
        }
    }

    /// SPIRV-Cross would try one suffix after another for each, and glslang calls every argument `param`.
    void NameRepeatedLocals() {
        std::unordered_set<std::string> taken;
        ir.for_each_typed_id<spirv_cross::SPIRVariable>([&](std::uint32_t id, const spirv_cross::SPIRVariable& local) {
            if (local.storage == spv::StorageClassFunction && !taken.insert(get_name(id)).second)
                set_name(id, fmt::format("{}_{}", get_name(id), id));
        });
    }

    /// A struct with a bool has a second form inside blocks, and SPIRV-Cross would number the two as it met them.
    void NameStructs() {
        std::vector<std::uint32_t> structs; // In order of definition, so members come before what holds them.
        ir.for_each_typed_id<SPIRType>([&](std::uint32_t id, const SPIRType& type) {
            if (type.basetype == SPIRType::Struct && type.self == spirv_cross::ID(id) && !is_builtin_type(type))
                structs.push_back(id);
        });
        for (const std::uint32_t id : structs) {
            std::string content;
            for (std::uint32_t i = 0; i < get_type(id).member_types.size(); ++i) {
                const SPIRType& member = get_type(get_type(id).member_types[i]);
                set_member_name(id, i, Undisguise(get_member_name(id, i)));
                content += fmt::format("{} {} {} {} {};", static_cast<int>(member.basetype), member.columns,
                                       member.vecsize, get_name(member.self), get_member_name(id, i));
            }
            const bool isBlock =
                has_decoration(id, spv::DecorationBlock) || has_decoration(id, spv::DecorationBufferBlock);
            if (!isBlock && !get_name(id).empty())
                set_name(id, fmt::format("{}_{:06x}", Undisguise(get_name(id)), HashContent(content) & 0xFFFFFF));
        }
    }

    spirv_cross::ShaderResources m_Resources;
};

} // namespace

std::vector<CompiledStage> MakeTargets(Program& program, std::vector<SpirV> modules) {
    std::deque<GlslWriter> writers;
    for (SpirV& module : modules) {
        module = DefineRemainders(module);
        writers.emplace_back(module).MarkUsedTextures(program.Layout);
    }
    AssignUnits(program.Layout);

    std::vector<CompiledStage> stages;
    for (std::size_t i = 0; i < modules.size(); ++i) {
        RetargetToVulkan(modules[i]);
        stages.push_back({program.Stages[i].GetStage(), std::move(modules[i]), writers[i].Write(program, i)});
    }
    return stages;
}

std::string GetCrossCompilerVersion() {
    return fmt::format("{}.{}.{}", SPVC_C_API_VERSION_MAJOR, SPVC_C_API_VERSION_MINOR, SPVC_C_API_VERSION_PATCH);
}

} // namespace Facet::Glsl
