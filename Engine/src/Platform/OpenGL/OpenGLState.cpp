#include "Platform/OpenGL/OpenGLState.h"

#include <cstdint>
#include <span>
#include <utility>

namespace Facet {
namespace {

struct Capability {
    GLenum Name;
    bool Baseline = false;
};

// clang-format off
constexpr auto Capabilities = std::to_array<Capability>({
    {GL_MULTISAMPLE, true}, {GL_PROGRAM_POINT_SIZE, true}, {GL_TEXTURE_CUBE_MAP_SEAMLESS, true},
    {GL_SCISSOR_TEST, true}, {GL_FRAMEBUFFER_SRGB, true},
    {GL_CULL_FACE}, {GL_DEPTH_TEST}, {GL_STENCIL_TEST}, {GL_DEPTH_CLAMP}, {GL_RASTERIZER_DISCARD},
    {GL_PRIMITIVE_RESTART}, {GL_PRIMITIVE_RESTART_FIXED_INDEX},
    {GL_POLYGON_OFFSET_FILL}, {GL_POLYGON_OFFSET_LINE}, {GL_POLYGON_SMOOTH}, {GL_LINE_SMOOTH},
    {GL_SAMPLE_ALPHA_TO_COVERAGE}, {GL_SAMPLE_ALPHA_TO_ONE}, {GL_SAMPLE_COVERAGE}, {GL_SAMPLE_MASK}, {GL_SAMPLE_SHADING},
    {GL_COLOR_LOGIC_OP}, {GL_DITHER},
    {GL_CLIP_DISTANCE0}, {GL_CLIP_DISTANCE1}, {GL_CLIP_DISTANCE2}, {GL_CLIP_DISTANCE3},
    {GL_CLIP_DISTANCE4}, {GL_CLIP_DISTANCE5}, {GL_CLIP_DISTANCE6}, {GL_CLIP_DISTANCE7},
});

// The fixed-function state that still applies to shaders in a compatibility profile. The core header lacks the names.
constexpr auto CompatibilityCapabilities = std::to_array<Capability>({
    {0x8861 /* GL_POINT_SPRITE */, true}, {0x0B10 /* GL_POINT_SMOOTH */}, {0x0BC0 /* GL_ALPHA_TEST */},
    {0x0B24 /* GL_LINE_STIPPLE */}, {0x0B42 /* GL_POLYGON_STIPPLE */},
});

constexpr auto ZeroedPixelStores = std::to_array<GLenum>({
    GL_PACK_SWAP_BYTES, GL_PACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS,
    GL_PACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES, GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES,
});
// clang-format on

constexpr auto PixelAlignments = std::to_array<GLenum>({GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT});

template <class Visitor>
void ForEachCapability(bool isCompatibility, Visitor visit) {
    for (const Capability& capability : Capabilities)
        visit(capability);
    if (isCompatibility)
        for (const Capability& capability : CompatibilityCapabilities)
            visit(capability);
}

/// Becomes whatever type the parameter has that it is passed to.
struct SavedValue {
    double Value;

    template <class T>
    operator T() const {
        if constexpr (std::is_floating_point_v<T>)
            return static_cast<T>(Value);
        else
            return static_cast<T>(static_cast<std::int64_t>(Value));
    }
};

/// Pairs the queries of a piece of state with the call that sets it, and runs one or the other.
class StateTransfer {
public:
    StateTransfer(const OpenGLApi& gl, std::span<double> values, bool restore)
        : m_Api(gl), m_Next(values.data()), m_Restore(restore) {}

    /// `Count` values come from the queries, each of which gives `Count / queries` of them.
    template <std::size_t Count, std::size_t Queries, class Setter>
    void Values(const GLenum (&queries)[Queries], Setter set, std::optional<GLuint> index = {}) {
        if (m_Restore) {
            [&]<std::size_t... I>(std::index_sequence<I...>) {
                set(SavedValue{m_Next[I]}...);
            }(std::make_index_sequence<Count>());
        } else {
            // GL_POLYGON_MODE may write a second value, which the next query then replaces.
            for (double* value = m_Next; const GLenum query : queries) {
                index ? m_Api.GetDoublei_v(query, *index, value) : m_Api.GetDoublev(query, value);
                value += Count / Queries;
            }
        }
        m_Next += Count;
    }

    template <std::size_t Queries, class Setter>
    void Each(const GLenum (&queries)[Queries], Setter set, std::optional<GLuint> index = {}) {
        Values<Queries>(queries, set, index);
    }

    /// For capabilities, which have queries of their own.
    template <class Getter, class Setter>
    void Flag(Getter get, Setter set) {
        if (m_Restore)
            set(*m_Next != 0.0);
        else
            *m_Next = get();
        ++m_Next;
    }

private:
    const OpenGLApi& m_Api;
    double* m_Next;
    bool m_Restore;
};

void TransferBindings(const OpenGLApi& gl, StateTransfer& state, const BindingCounts& counts) {
    constexpr auto TextureTargets =
        std::to_array<std::array<GLenum, 2>>({{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
                                              {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
                                              {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
                                              {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP}});
    const GLenum activeUnit = GetInteger(gl, GL_ACTIVE_TEXTURE);
    for (GLuint unit = 0; unit < counts.Samplers; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const auto& target : TextureTargets)
            state.Each({target[1]}, [&](GLuint texture) { gl.BindTexture(target[0], texture); });
        state.Each({GL_SAMPLER_BINDING}, [&](GLuint sampler) { gl.BindSampler(unit, sampler); });
    }
    gl.ActiveTexture(activeUnit);

    for (GLuint unit = 0; unit < counts.Images; ++unit)
        state.Each(
            {GL_IMAGE_BINDING_NAME, GL_IMAGE_BINDING_LEVEL, GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
             GL_IMAGE_BINDING_ACCESS, GL_IMAGE_BINDING_FORMAT},
            [&](auto... values) { gl.BindImageTexture(unit, values...); }, unit);

    const auto blocks = [&](GLenum target, GLuint count, const GLenum(&queries)[3]) {
        for (GLuint unit = 0; unit < count; ++unit)
            state.Each(
                queries,
                [&](GLuint buffer, GLintptr start, GLsizeiptr size) {
                    size == 0 ? gl.BindBufferBase(target, unit, buffer)
                              : gl.BindBufferRange(target, unit, buffer, start, size);
                },
                unit);
        // Last, since binding to a unit changes this one too.
        state.Each({queries[0]}, [&](GLuint buffer) { gl.BindBuffer(target, buffer); });
    };
    blocks(GL_UNIFORM_BUFFER, counts.UniformBlocks,
           {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE});
    blocks(GL_SHADER_STORAGE_BUFFER, counts.StorageBlocks,
           {GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE});

    state.Each({GL_CURRENT_PROGRAM}, gl.UseProgram);
    state.Each({GL_VERTEX_ARRAY_BINDING}, gl.BindVertexArray);
    state.Each({GL_DRAW_FRAMEBUFFER_BINDING}, [&](GLuint name) { gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, name); });
    state.Each({GL_READ_FRAMEBUFFER_BINDING}, [&](GLuint name) { gl.BindFramebuffer(GL_READ_FRAMEBUFFER, name); });
    state.Each({GL_PIXEL_PACK_BUFFER_BINDING}, [&](GLuint name) { gl.BindBuffer(GL_PIXEL_PACK_BUFFER, name); });
    state.Each({GL_PIXEL_UNPACK_BUFFER_BINDING}, [&](GLuint name) { gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, name); });
}

void TransferOutput(const OpenGLApi& gl, StateTransfer& state) {
    for (GLuint target = 0; target < MaxColorTargets; ++target) {
        state.Flag([&] { return gl.IsEnabledi(GL_BLEND, target); },
                   [&](bool on) { (on ? gl.Enablei : gl.Disablei)(GL_BLEND, target); });
        state.Each(
            {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA},
            [&](auto... factors) { gl.BlendFuncSeparatei(target, factors...); }, target);
        state.Each(
            {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA},
            [&](auto... equations) { gl.BlendEquationSeparatei(target, equations...); }, target);
        state.Values<4>(
            {GL_COLOR_WRITEMASK}, [&](auto... mask) { gl.ColorMaski(target, mask...); }, target);
    }
    state.Each({GL_DEPTH_FUNC}, gl.DepthFunc);
    state.Each({GL_DEPTH_WRITEMASK}, gl.DepthMask);
    state.Each({GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK},
               [&](auto... test) { gl.StencilFuncSeparate(GL_FRONT, test...); });
    state.Each({GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK},
               [&](auto... test) { gl.StencilFuncSeparate(GL_BACK, test...); });
    state.Each({GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS},
               [&](auto... operations) { gl.StencilOpSeparate(GL_FRONT, operations...); });
    state.Each({GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS},
               [&](auto... operations) { gl.StencilOpSeparate(GL_BACK, operations...); });
    state.Each({GL_STENCIL_WRITEMASK}, [&](GLuint mask) { gl.StencilMaskSeparate(GL_FRONT, mask); });
    state.Each({GL_STENCIL_BACK_WRITEMASK}, [&](GLuint mask) { gl.StencilMaskSeparate(GL_BACK, mask); });
}

void TransferRaster(const OpenGLApi& gl, StateTransfer& state) {
    state.Values<4>({GL_VIEWPORT}, [&](auto... box) { gl.ViewportIndexedf(0, box...); });
    state.Values<4>({GL_SCISSOR_BOX}, [&](auto... box) { gl.ScissorIndexed(0, box...); });
    state.Values<2>({GL_DEPTH_RANGE}, [&](auto... range) { gl.DepthRangeIndexed(0, range...); });
    state.Each({GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE}, gl.ClipControl);
    state.Each({GL_FRONT_FACE}, gl.FrontFace);
    state.Each({GL_CULL_FACE_MODE}, gl.CullFace);
    state.Each({GL_POLYGON_MODE}, [&](GLenum mode) { gl.PolygonMode(GL_FRONT_AND_BACK, mode); });
    state.Each({GL_PROVOKING_VERTEX}, gl.ProvokingVertex);
    state.Each({GL_LINE_WIDTH}, gl.LineWidth);
    state.Each({GL_POINT_SPRITE_COORD_ORIGIN},
               [&](GLint origin) { gl.PointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, origin); });
}

} // namespace

GLint GetInteger(const OpenGLApi& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

GLint GetInteger(const OpenGLApi& gl, GLenum name, GLuint index) {
    GLint value = 0;
    gl.GetIntegeri_v(name, index, &value);
    return value;
}

void SetEnabled(const OpenGLApi& gl, GLenum capability, bool enabled) {
    (enabled ? gl.Enable : gl.Disable)(capability);
}

void ApplyBaseline(const OpenGLApi& gl, bool isCompatibility) {
    ForEachCapability(isCompatibility,
                      [&](const Capability& capability) { SetEnabled(gl, capability.Name, capability.Baseline); });
    for (const GLenum name : ZeroedPixelStores)
        gl.PixelStorei(name, 0);
    for (const GLenum name : PixelAlignments)
        gl.PixelStorei(name, 1);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.DepthRangeIndexed(0, 0.0, 1.0);
    gl.ClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    gl.FrontFace(GL_CCW);
    gl.ProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    gl.LineWidth(1.0f);
    gl.PointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, GL_UPPER_LEFT);
}

SavedHostState::SavedHostState(const OpenGLApi& gl, const BindingCounts& counts, bool isCompatibility)
    : m_Api(gl), m_Counts(counts), m_IsCompatibility(isCompatibility),
      m_DrawFramebuffer(GetInteger(gl, GL_DRAW_FRAMEBUFFER_BINDING)) {
    Transfer(false);
}

SavedHostState::~SavedHostState() {
    Transfer(true);
}

void SavedHostState::Transfer(bool restore) {
    const OpenGLApi& gl = m_Api;
    StateTransfer state(gl, m_Values, restore);
    ForEachCapability(m_IsCompatibility, [&](const Capability& capability) {
        state.Flag([&] { return gl.IsEnabled(capability.Name); },
                   [&](bool on) { SetEnabled(gl, capability.Name, on); });
    });
    for (const std::span<const GLenum> names :
         {std::span<const GLenum>(ZeroedPixelStores), std::span<const GLenum>(PixelAlignments)})
        for (const GLenum name : names)
            state.Each({name}, [&](GLint value) { gl.PixelStorei(name, value); });
    TransferBindings(gl, state, m_Counts);
    TransferOutput(gl, state);
    TransferRaster(gl, state);
}

} // namespace Facet
