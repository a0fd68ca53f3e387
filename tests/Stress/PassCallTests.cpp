#include "Stress/RandomCalls.h"
#include "Support/Effort.h"

namespace Facet::Testing {
namespace {

constexpr const char* FromAttributes = R"(
    in vec3 a_Position; in vec4 a_Color; uniform mat4 u_Model, u_ViewProjection; out vec4 v_Color;
    void main() { v_Color = a_Color; gl_Position = u_ViewProjection * u_Model * vec4(a_Position, 1); })";

constexpr const char* FromVertexNumber = R"(
    uniform vec4 u_Rect = vec4(0, 0, 1, 1); uniform float u_Depth; out vec4 v_Color;
    void main() {
        v_Color = vec4(gl_VertexID & 1, gl_VertexID >> 1 & 1, 0.3, 0.7);
        gl_Position = vec4((u_Rect.xy + v_Color.xy * u_Rect.zw) * 2.03 - 1.01, u_Depth, 1);
    })";

ShaderStrings ForDrawing(const char* name, const char* vertex, const std::string& fragment) {
    return {.Name = name, .Vertex = vertex, .Fragment = "in vec4 v_Color; uniform vec4 u_Color = vec4(1);" + fragment};
}

/// Between them, they use every kind of binding. What the last one writes does not depend on the order of its threads.
std::vector<ShaderStrings> ListShaders() {
    return {ForDrawing("Plain", FromAttributes, "out vec4 o; void main() { o = v_Color * u_Color; }"),
            ForDrawing("Mapped", FromVertexNumber, R"(
                uniform sampler2D u_Map; uniform float u_Weights[3]; uniform Block { vec4 Tint; }; out vec4 o;
                void main() { o = texture(u_Map, v_Color.xy * 1.7) * u_Color + 0.2 * Tint + u_Weights[2]; })"),
            ForDrawing("Layered", FromVertexNumber, R"(
                uniform sampler2DArray u_Array; uniform samplerCube u_Cube; uniform sampler3D u_Volume;
                uniform sampler2DShadow u_Shadow; layout(location = 0) out vec4 o; layout(location = 1) out vec4 p;
                void main() {
                    o = 0.4 * (texture(u_Array, v_Color.xyw) + texture(u_Cube, v_Color.xyz - 0.4));
                    p = texture(u_Volume, v_Color.xyz) * texture(u_Shadow, v_Color.xyz);
                })"),
            ForDrawing("Counting", FromAttributes, R"(
                uniform usampler2D u_Map; readonly buffer Block { vec4 Tint; }; out uint o;
                void main() { o = texelFetch(u_Map, ivec2(0), 0).r + uint(9.0 * abs(Tint.x)); })"),
            {.Name = "Kernel", .Compute = R"(
                layout(local_size_x = 4) in; uniform vec4 u_Color;
                buffer Block { vec4 Tint; }; layout(rgba8) writeonly uniform image2D u_Map;
                void main() {
                    Tint = u_Color;
                    imageStore(u_Map, ivec2(gl_GlobalInvocationID.xy) % imageSize(u_Map), u_Color);
                })"}};
}

/// Shaders, buffers, materials, meshes, passes and dispatches.
class PassCalls final : public RandomCalls {
public:
    PassCalls(Renderer& renderer, const Dice& dice) : RandomCalls(renderer, dice) {
        for (const ShaderStrings& strings : ListShaders())
            m_Shaders.Add(renderer.CreateShader(strings));
        for (int round = 0; round < 4; ++round) {
            MakeBuffers();
            MakeMesh();
            MakeMaterial();
        }
        BeginPass();

        Offer("CreateBuffer", 2, [this] { MakeBuffers(); });
        Offer("Buffer::Update", 5, [this] { UpdateBuffer(); });
        Offer("Buffer::Read", 1, [this] { Note(m_Buffers.Any()->Read<float>()); });
        Offer("Mesh", 3, [this] { MakeMesh(); });
        Offer("Mesh::Set", 3, [this] { ChangeMesh(m_Meshes.Any()); });
        Offer("Material", 3, [this] { MakeMaterial(); });
        Offer("Material::Set", 12, [this] { ChangeMaterial(m_Materials.Any()); });
        Offer("Material::SetState", 2, [this] { m_Materials.Any().SetState(AnyState()); });
        Offer("Shader::Reload", 1, [this] { EXPECT_TRUE(m_Shaders.Any()->Reload()); });
        Offer("BeginPass", 4, [this] { BeginPass(); });
        Offer("Draw", 30, [this] { Draw(); });
        Offer("SetScissor", 2, [this] { m_Passes.Any().SetScissor(m_Dice.Maybe(AnyRect())); });
        Offer("Pass::Flush", 1, [this] { m_Passes.Any().Flush(); });
        Offer("Pass::End", 5, [this] { m_Passes.Any().End(); });
        Offer("WarmUp", 1, [this] {
            const Material material = m_Materials.AnyOrNone();
            const Mesh mesh = m_Meshes.AnyOrNone();
            m_Renderer.WarmUp<Patch>(material, mesh, AnyTarget());
        });
        Offer("Dispatch", 4, [this] {
            const glm::uvec3 groups{m_Dice.OneOf({1u, 2u, 0u, ~0u}), 1 + m_Dice.Below(3), 1};
            m_Renderer.Dispatch(m_Materials.AnyOrNone(), groups);
        });
    }

private:
    BufferOptions AnyBufferOptions() {
        return {m_Dice.UpTo(BufferUsage::PerFrame), m_Dice.OneIn(20) ? SIZE_MAX : m_Dice.OneOf({0u, 0u, 0u, 336u, 1u})};
    }

    template <class Index>
    std::vector<Index> MakeIndices() {
        std::vector<Index> indices(m_Dice.Below(13));
        for (Index& index : indices)
            index = static_cast<Index>(m_Dice.OneIn(100) ? -1 : m_Dice.Below(6));
        return indices;
    }

    void MakeBuffers() {
        std::vector<VertexAttribute> attributes{{"a_Position", DataType::Float3}, {"a_Color", DataType::Float4}};
        if (m_Dice.OneIn(3))
            attributes[1].Type = m_Dice.UpTo(DataType::UShort4);
        if (m_Dice.OneIn(10))
            attributes[1] = attributes[1].At(m_Dice.Int(0, 16));
        if (m_Dice.OneIn(8))
            attributes.erase(attributes.begin() + m_Dice.Below(2));
        const VertexLayout layout(attributes, m_Dice.OneIn(8) ? m_Dice.Int(0, 32) : 0,
                                  m_Dice.OneIn(10) ? VertexRate::PerInstance : VertexRate::PerVertex);
        const std::size_t floats = std::min(layout.GetStride(), 64u) / 4 * m_Dice.Below(14);
        const std::vector<float> data = m_Dice.Floats(floats, -1.0f);
        m_Buffers.Add(m_Vertices.Add(m_Renderer.CreateVertexBuffer(data, layout, AnyBufferOptions())));
        m_Buffers.Add(m_Renderer.CreateUniformBuffer(data, AnyBufferOptions()));
        m_Buffers.Add(m_Renderer.CreateStorageBuffer(data, AnyBufferOptions()));
        const BufferOptions options = AnyBufferOptions();
        m_Indices.Add(m_Dice.OneIn(2) ? m_Renderer.CreateIndexBuffer(MakeIndices<std::uint16_t>(), options)
                                      : m_Renderer.CreateIndexBuffer(MakeIndices<std::uint32_t>(), options));
    }

    void UpdateBuffer() {
        const std::size_t offset = m_Dice.OneIn(2) ? 0 : std::size_t{4} * m_Dice.Int(0, 4);
        if (m_Dice.OneIn(4))
            return m_Indices.Any()->Update(MakeIndices<std::uint32_t>(), offset);
        const Ref<Buffer> buffer = m_Dice.OneIn(2) ? m_Buffers.Any() : m_Vertices.Any();
        buffer->Update(m_Dice.Floats(7 * m_Dice.Below(9), -1.0f), offset);
    }

    void MakeMesh() {
        const Primitive primitive = m_Dice.OneIn(3) ? m_Dice.UpTo(Primitive::LinesAdjacency) : Primitive::TriangleStrip;
        const Ref<VertexBuffer> vertices = m_Vertices.AnyOrNone();
        m_Meshes.Add(m_Dice.OneIn(6) ? Mesh::WithoutBuffers(m_Dice.OneOf({4u, 4u, 0u, ~0u}), primitive)
                                     : Mesh(vertices, m_Dice.OneIn(2) ? m_Indices.Any() : nullptr, primitive));
    }

    void ChangeMesh(Mesh& mesh) {
        switch (m_Dice.Below(4)) {
        case 0: return mesh.AddVertexBuffer(m_Vertices.AnyOrNone());
        case 1: return mesh.SetPrimitive(m_Dice.UpTo(Primitive::TrianglesAdjacency));
        case 2: return mesh.SetInstanceCount(m_Dice.Maybe(m_Dice.OneOf({0u, 1u, 2u, 3u, ~0u})));
        default:
            return mesh.SetRange({static_cast<std::uint32_t>(m_Dice.Int(0, 2)),
                                  m_Dice.Maybe(m_Dice.OneOf({0u, 3u, 4u, 5u, ~0u})),
                                  m_Dice.OneIn(2) ? 0 : m_Dice.Int(-1, 2)});
        }
    }

    BlendEquation AnyEquation() {
        return {m_Dice.UpTo(BlendFactor::OneMinusTargetAlpha), m_Dice.UpTo(BlendFactor::OneMinusTargetAlpha),
                m_Dice.UpTo(BlendOp::Max)};
    }

    RenderState AnyState() {
        RenderState state{.Cull = m_Dice.UpTo(CullMode::Front), .Wireframe = m_Dice.OneIn(10)};
        if (m_Dice.OneIn(2))
            state.Blend = m_Dice.OneIn(2) ? BlendMode::Alpha : BlendMode{AnyEquation(), AnyEquation()};
        if (m_Dice.OneIn(3))
            state.Depth = {m_Dice.UpTo(Compare::Always), m_Dice.OneIn(2)};
        if (m_Dice.OneIn(4))
            state.Stencil = {m_Dice.UpTo(Compare::Always), m_Dice.OneOf<std::uint8_t>({0, 1, 255}),
                             m_Dice.UpTo(StencilOp::DecrementWrap), m_Dice.UpTo(StencilOp::DecrementWrap)};
        if (m_Dice.OneIn(4))
            state.Channels = {m_Dice.OneIn(2), m_Dice.OneIn(2), m_Dice.OneIn(2), m_Dice.OneIn(2)};
        return state;
    }

    void MakeMaterial() {
        Material material = m_Dice.OneIn(4) ? m_Materials.AnyOrNone() : Material(m_Shaders.AnyOrNone());
        for (int changes = m_Dice.Below(8); changes > 0; --changes)
            ChangeMaterial(material);
        m_Materials.Add(std::move(material));
    }

    void ChangeMaterial(Material& material) {
        const auto nameOr = [&](const char* usual) {
            return m_Dice.OneIn(20) ? m_Dice.OneOf({"u_Map", "Block", "u_Color", "u_Weights[9]", "u_Map[", ""}) : usual;
        };
        const char* const sampler = m_Dice.OneOf({"u_Array", "u_Cube", "u_Volume", "u_Shadow"});
        switch (m_Dice.Below(7)) {
        case 0: return material.Set(nameOr("u_Color"), AnyColor());
        case 1: return material.Set(nameOr("Tint"), m_Dice.Vector<4>());
        case 2: return material.Set(nameOr("u_Weights[1]"), m_Dice.Floats(m_Dice.Below(4)));
        case 3: return material.Set(nameOr("Block"), m_Dice.OneIn(20) ? m_Indices.Any() : m_Buffers.AnyOrNone());
        case 4: return material.Set(nameOr(sampler), m_Textures.AnyOrNone());
        default: return material.Set(nameOr("u_Map"), m_Textures.AnyOrNone(), m_Dice.Maybe(AnySampler()));
        }
    }

    Pass& BeginPass() {
        return m_Passes.Add(m_Renderer.BeginPass({.Target = AnyTarget(),
                                                  .Clear = m_Dice.Maybe(AnyColor()),
                                                  .ClearDepth = m_Dice.Maybe(m_Dice.Float(0.4f, 1.2f)),
                                                  .ClearStencil = m_Dice.Maybe(std::uint8_t{1}),
                                                  .KeepDepth = m_Dice.OneIn(4),
                                                  .Camera = m_Dice.Maybe(AnyCamera()),
                                                  .Viewport = m_Dice.Maybe(AnyRect()),
                                                  .Order = m_Dice.UpTo(DrawOrder::Sorted)}));
    }

    void Draw() {
        Pass& any = m_Passes.Any();
        Pass& pass = any.IsOpen() || m_Dice.OneIn(10) ? any : BeginPass();
        const Material& material = m_Materials.Any();
        const Mesh& mesh = m_Meshes.Any();
        const int form = m_Dice.Below(3);
        for (int draws = m_Dice.OneOf({1, 1, 2, 9}); draws > 0; --draws) {
            if (form == 0)
                pass.Draw(material, mesh);
            else if (form == 1)
                pass.Draw(material, mesh, m_Dice.Transform());
            else
                pass.Draw(material, mesh, Patch{m_Dice.Vector<4>(0.0f, 0.6f), AnyColor(), m_Dice.Float(-0.9f, 0.9f)});
        }
    }

    Pool<Ref<Shader>> m_Shaders{m_Dice, 5};
    Pool<Ref<Buffer>> m_Buffers{m_Dice, 6};
    Pool<Ref<VertexBuffer>> m_Vertices{m_Dice, 4};
    Pool<Ref<IndexBuffer>> m_Indices{m_Dice, 3};
    Pool<Mesh> m_Meshes{m_Dice, 4};
    Pool<Material> m_Materials{m_Dice, 4};
    Pool<Pass> m_Passes{m_Dice, 2};
};

using RandomPassCalls = RandomCallTest;
FACET_CONFORMANCE_SUITE(RandomPassCalls);

TEST_P(RandomPassCalls, DoTheSameOnEveryBackend) {
    ExpectAgreement<PassCalls>(Effort(2, 40), Effort(300, 1500));
}

} // namespace
} // namespace Facet::Testing
