#include "Shaders/Program/Interface.h"

#include "Shaders/Limits.h"
#include "Shaders/Program/Instructions.h"

#include <spirv_cross/spirv_cross.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

using spirv_cross::SPIRConstant;
using spirv_cross::SPIRType;
using spirv_cross::SPIRVariable;

std::optional<Storage> GetStorage(const Declaration& declaration) {
    if (declaration.Has("uniform"))
        return Storage::Uniform;
    if (declaration.Has("buffer"))
        return Storage::Buffer;
    if (declaration.Has("in"))
        return Storage::Input;
    return declaration.Has("out") ? std::optional(Storage::Output) : std::nullopt;
}

std::string SpellInterpolation(const spirv_cross::Bitset& decorations) {
    return fmt::format("{}{}{}{}", decorations.get(spv::DecorationFlat) ? "flat " : "",
                       decorations.get(spv::DecorationNoPerspective) ? "noperspective " : "",
                       decorations.get(spv::DecorationCentroid) ? "centroid " : "",
                       decorations.get(spv::DecorationSample) ? "sample " : "");
}

ScalarKind GetScalarKind(const SPIRType& type) {
    switch (type.basetype) {
    case SPIRType::Int: return ScalarKind::Int;
    case SPIRType::UInt: return ScalarKind::UInt;
    case SPIRType::Boolean: return ScalarKind::Bool;
    default: return ScalarKind::Float;
    }
}

/// Joins the declarations, which have the order, the lines and the types' names, with the SPIR-V, which has
/// everything that takes a compiler to work out.
class Reflector : spirv_cross::Compiler {
public:
    Reflector(const StageSource& source, const SpirV& code) : Compiler(code) {
        m_Result.Source = &source;
        m_Result.Declarations = FindDeclarations(source.Code);
        FindVariables();
        FindUses(code);
    }

    StageInterface Run() {
        for (std::size_t i = 0; i < m_Result.Declarations.size(); ++i) {
            const Declaration& declaration = m_Result.Declarations[i];
            if (declaration.DefinesStruct())
                m_Structs[declaration.TypeName] = &declaration;
            if (!GetStorage(declaration))
                continue;
            if (declaration.IsBlock())
                AddGlobal(i, declaration.Definition[0]);
            else
                for (const Token& name : declaration.Names)
                    AddGlobal(i, name);
        }
        ReadModes();
        return std::move(m_Result);
    }

private:
    void FindVariables() {
        ir.for_each_typed_id<SPIRVariable>([&](std::uint32_t id, const SPIRVariable& variable) {
            const std::uint32_t type = get_type(variable.basetype).self;
            const bool isBuffer = has_decoration(type, spv::DecorationBufferBlock);
            const std::string& name = get_name(isBuffer || has_decoration(type, spv::DecorationBlock) ? type : id);
            switch (variable.storage) {
            case spv::StorageClassInput: m_Variables[{Storage::Input, name}] = id; break;
            case spv::StorageClassOutput: m_Variables[{Storage::Output, name}] = id; break;
            case spv::StorageClassUniform:
            case spv::StorageClassUniformConstant:
                m_Variables[{isBuffer ? Storage::Buffer : Storage::Uniform, name}] = id;
                break;
            default: break;
            }
        });
    }

    /// glslang has dropped the functions that main cannot reach, so any mention is a use. SPIRV-Cross's own analysis
    /// would count outputs that nothing writes.
    void FindUses(const SpirV& code) {
        ForEachInstruction(std::span(code), [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
            switch (opcode) {
            case spv::OpStore: m_UsedWhole.insert(operands[0]); break;
            case spv::OpLoad:
            case spv::OpArrayLength:
            case spv::OpImageTexelPointer: m_UsedWhole.insert(operands[2]); break;
            case spv::OpFunctionCall: m_UsedWhole.insert(operands.begin() + 3, operands.end()); break;
            case spv::OpExtInst: m_UsedWhole.insert(operands.begin() + 4, operands.end()); break;
            case spv::OpAccessChain: NoteAccess(operands[2], operands.subspan(3)); break;
            default: break;
            }
        });
    }

    void NoteAccess(std::uint32_t base, std::span<const std::uint32_t> indices) {
        const SPIRVariable* const variable = maybe_get<SPIRVariable>(base);
        if (!variable)
            return;
        const SPIRType& type = get_type(variable->basetype);
        if (type.basetype == SPIRType::Struct && indices.size() > type.array.size())
            m_UsedMembers[base].insert(get_constant(indices[type.array.size()]).scalar());
        else
            m_UsedWhole.insert(base);
    }

    std::optional<std::uint32_t> FindDecoration(std::uint32_t id, spv::Decoration decoration) const {
        return has_decoration(id, decoration) ? std::optional(get_decoration(id, decoration)) : std::nullopt;
    }

    void AddGlobal(std::size_t index, const Token& name) {
        const Declaration& declaration = m_Result.Declarations[index];
        Global global;
        global.Kind = *GetStorage(declaration);
        // An array may be declared a second time, with its size.
        const auto found = m_Variables.extract({global.Kind, std::string(name.Text)});
        if (!found || name.Text.starts_with("gl_"))
            return;
        const std::uint32_t id = found.mapped();
        const SPIRVariable& variable = get<SPIRVariable>(id);
        const SPIRType& type = get_type(variable.basetype);

        global.IsBlock = declaration.IsBlock();
        global.Where = m_Where = name.Where;
        global.DeclarationIndex = index;
        global.Name = !global.IsBlock ? name.Text : Peek(declaration.Names, 0).Text;
        global.Interpolation = SpellInterpolation(get_decoration_bitset(id));
        global.Used = m_UsedWhole.contains(id) || m_UsedMembers.contains(id);
        global.DeclaredLocation = FindDecoration(id, spv::DecorationLocation);
        global.DeclaredComponent = get_decoration(id, spv::DecorationComponent);
        if (declaration.Has("binding")) // The SPIR-V says zero where the text says nothing.
            global.DeclaredBinding = FindDecoration(id, spv::DecorationBinding);
        if (get_decoration(id, spv::DecorationIndex) != 0)
            Fail(m_Where, "'{}': outputs for dual-source blending are not supported", name.Text);

        if (global.Kind == Storage::Buffer) { // Its contents are the user's own affair.
            global.TypeName = declaration.TypeName;
            global.Sizes.assign(type.array.begin(), type.array.end());
            global.Writable = !get_buffer_block_flags(id).get(spv::DecorationNonWritable);
        } else {
            ReadType(global, get_pointee_type_id(variable.basetype), declaration);
        }
        if (global.IsBlock && (global.Kind == Storage::Uniform || global.Kind == Storage::Buffer))
            global.BlockSize = static_cast<std::uint32_t>(get_declared_struct_size(get_type(type.self)));
        for (std::uint32_t i = 0; i < global.Members.size(); ++i)
            global.Members[i].Used = m_UsedWhole.contains(id) || (global.Used && m_UsedMembers[id].contains(i));
        if (variable.initializer)
            Flatten(get_constant(variable.initializer), global.Initializer);
        m_Result.Globals.push_back(std::move(global));
    }

    void ReadType(Variable& variable, std::uint32_t typeId, const Declaration& declaration) {
        if (++m_Members > Limits::Members)
            Fail(m_Where, "there are too many variables and members; the limit is {}", Limits::Members);
        for (; !get_type(typeId).array.empty(); typeId = get_type(typeId).parent_type) {
            variable.Sizes.push_back(get_type(typeId).array.back());
            variable.Strides.push_back(get_decoration(typeId, spv::DecorationArrayStride));
        }

        const SPIRType& type = get_type(typeId);
        variable.TypeName = declaration.TypeName;
        if (type.basetype == SPIRType::Struct) {
            ReadMembers(variable, type,
                        declaration.Members.empty() ? *m_Structs.at(declaration.TypeName) : declaration);
        } else if (type.basetype == SPIRType::Image || type.basetype == SPIRType::SampledImage) {
            variable.Texture = ReadTexture(variable, type);
        } else if (type.basetype == SPIRType::Double) {
            Fail(m_Where, "'{}': doubles are not supported in uniforms, inputs or outputs", variable.Name);
        } else {
            // In a block, SPIR-V has a uint for a bool.
            const bool isBool = variable.TypeName.starts_with('b');
            variable.Data = FindDataType(isBool ? ScalarKind::Bool : GetScalarKind(type),
                                         static_cast<int>(type.columns), static_cast<int>(type.vecsize));
            variable.TypeName = Describe(variable.Data.value()).Name;
        }
    }

    void ReadMembers(Variable& variable, const SPIRType& type, const Declaration& definition) {
        if (variable.TypeName.empty())
            variable.TypeName = Disguise("Struct", definition.Names.at(0).Text);
        for (const Declaration& declaration : definition.Members) {
            for (const Token& name : declaration.Names) {
                const auto index = static_cast<std::uint32_t>(variable.Members.size());
                Variable& member = variable.Members.emplace_back();
                member.Name = name.Text;
                member.Offset = get_member_decoration(type.self, index, spv::DecorationOffset);
                if (has_member_decoration(type.self, index, spv::DecorationMatrixStride))
                    member.MatrixStride = type_struct_member_matrix_stride(get_type(type.self), index);
                member.RowMajor = has_member_decoration(type.self, index, spv::DecorationRowMajor);
                member.Interpolation = SpellInterpolation(get_member_decoration_bitset(type.self, index));
                m_Where = name.Where;
                ReadType(member, type.member_types[index], declaration);
            }
        }
    }

    TextureInfo ReadTexture(const Variable& variable, const SPIRType& type) const {
        const auto& image = type.image;
        const bool flat = image.dim == spv::Dim2D && !image.ms;
        if (!flat && image.dim != spv::Dim3D && (image.dim != spv::DimCube || image.arrayed))
            Fail(m_Where, "'{}': {} is not supported; textures are 2D, 2D array, 3D or cube", variable.Name,
                 variable.TypeName);
        if (variable.Sizes.size() > 1)
            Fail(m_Where, "'{}': arrays of arrays of textures are not supported", variable.Name);

        TextureInfo texture;
        texture.Type = image.arrayed             ? TextureType::Array
                       : flat                    ? TextureType::Texture2D
                       : image.dim == spv::Dim3D ? TextureType::Texture3D
                                                 : TextureType::Cube;
        texture.Kind = GetScalarKind(get_type(image.type));
        texture.Shadow = image.depth;
        texture.Image = type.basetype == SPIRType::Image;
        texture.ArraySize = variable.Sizes.empty() ? 0 : variable.Sizes[0];
        texture.ImageFormat = GetFormatName(image.format);
        return texture;
    }

    static std::string_view GetFormatName(spv::ImageFormat format) {
        // In the order of spv::ImageFormat.
        constexpr auto Names = std::to_array<std::string_view>({"",          "rgba32f",      "rgba16f",
                                                                "r32f",      "rgba8",        "rgba8_snorm",
                                                                "rg32f",     "rg16f",        "r11f_g11f_b10f",
                                                                "r16f",      "rgba16",       "rgb10_a2",
                                                                "rg16",      "rg8",          "r16",
                                                                "r8",        "rgba16_snorm", "rg16_snorm",
                                                                "rg8_snorm", "r16_snorm",    "r8_snorm",
                                                                "rgba32i",   "rgba16i",      "rgba8i",
                                                                "r32i",      "rg32i",        "rg16i",
                                                                "rg8i",      "r16i",         "r8i",
                                                                "rgba32ui",  "rgba16ui",     "rgba8ui",
                                                                "r32ui",     "rgb10_a2ui",   "rg32ui",
                                                                "rg16ui",    "rg8ui",        "r16ui",
                                                                "r8ui"});
        static_assert(Names.size() == spv::ImageFormatR8ui + 1);
        return Names.at(format);
    }

    void Flatten(const SPIRConstant& constant, std::vector<std::uint32_t>& scalars) {
        for (const std::uint32_t part : constant.subconstants)
            Flatten(get_constant(part), scalars);
        for (std::uint32_t column = 0; constant.subconstants.empty() && column < constant.columns(); ++column)
            for (std::uint32_t row = 0; row < constant.vector_size(); ++row)
                scalars.push_back(constant.scalar(column, row));
    }

    void ReadModes() {
        const auto instanceId = m_Variables.find({Storage::Input, "gl_InstanceID"});
        m_Result.ReadsInstanceId = instanceId != m_Variables.end() && m_UsedWhole.contains(instanceId->second);
        if (std::ranges::count(get_declared_capabilities(), spv::CapabilityClipDistance) > 0) {
            update_active_builtins();
            m_Result.ClipDistances =
                has_active_builtin(spv::BuiltInClipDistance, spv::StorageClassOutput) ? clip_distance_count : 0;
        }
        for (std::uint32_t i = 0; i < 3 && m_Result.GetStage() == ShaderStage::Compute; ++i)
            m_Result.WorkGroupSize[i] = get_execution_mode_argument(spv::ExecutionModeLocalSize, i);

        constexpr auto Primitives = std::to_array<std::pair<spv::ExecutionMode, GeometryInput>>({
            {spv::ExecutionModeInputPoints, GeometryInput::Points},
            {spv::ExecutionModeInputLines, GeometryInput::Lines},
            {spv::ExecutionModeInputLinesAdjacency, GeometryInput::LinesAdjacency},
            {spv::ExecutionModeTriangles, GeometryInput::Triangles},
            {spv::ExecutionModeInputTrianglesAdjacency, GeometryInput::TrianglesAdjacency},
        });
        for (const auto& [mode, primitive] : Primitives)
            if (get_execution_mode_bitset().get(mode))
                m_Result.Primitive = primitive;
        m_Result.EmitsPoints = get_execution_mode_bitset().get(spv::ExecutionModeOutputPoints);
        m_Result.MaxVertices = get_execution_mode_argument(spv::ExecutionModeOutputVertices);
    }

    StageInterface m_Result;
    std::map<std::pair<Storage, std::string>, std::uint32_t> m_Variables; ///< Blocks go by their block name.
    std::map<std::string_view, const Declaration*> m_Structs;
    std::set<std::uint32_t> m_UsedWhole;
    std::map<std::uint32_t, std::set<std::uint32_t>> m_UsedMembers;
    std::size_t m_Members = 0;
    Origin m_Where;
};

} // namespace

StageInterface ReadInterface(const StageSource& source, const SpirV& code) {
    return Reflector(source, code).Run();
}

} // namespace Facet::Glsl
