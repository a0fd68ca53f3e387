#include "Shaders/Dialects/Jitter/States.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Dialects/Legacy.h"

#include <array>
#include <utility>

namespace Facet::Glsl::Jitter {
namespace {

using enum Semantic;

/// In lower case, with '#' for a digit from 0 to 7.
template <class Meaning>
using Entry = std::pair<std::string_view, Meaning>;

constexpr auto Values = std::to_array<Entry<Semantic>>({
    {"world_matrix", Model},
    {"view_matrix", View},
    {"modelview_matrix", ModelView},
    {"projection_matrix", Projection},
    {"cam_projection_matrix", Projection},
    {"view_projection_matrix", ViewProjection},
    {"modelview_projection_matrix", ModelViewProjection},
    {"jittered_modelview_projection_matrix", ModelViewProjection},
    {"prev_view_projection_matrix", PreviousViewProjection},
    {"prev_modelview_projection_matrix", PreviousModelViewProjection},
    {"normal_matrix", ViewNormal},
    {"camera_position", CameraPosition},
    {"camera_direction", CameraDirection},
    {"viewport", Resolution},
    {"inverse_viewport", InverseResolution},
    {"near_clip", NearClip},
    {"far_clip", FarClip},
    {"far_corner", FarCorner},
    {"light_viewproj_matrix#", LightViewProjection},
    {"light_range#", LightRange},
    {"light#_position", LightPosition},
    {"light#_direction", LightDirection},
    {"light#_ambient", LightAmbient},
    {"light#_diffuse", LightDiffuse},
    {"light#_specular", LightSpecular},
    {"light#_cutoff", LightSpotCutoff},
    {"light#_exponent", LightSpotExponent},
    {"ambient", MaterialAmbient},
    {"diffuse", MaterialDiffuse},
    {"specular", MaterialSpecular},
    {"emission", MaterialEmission},
    {"color0", ObjectColor},
    {"texture#_matrix", TextureMatrix},
    {"texdim#", TextureSize},
    {"time", Time},
    {"global_time", Time},
    {"delta_time", TimeDelta},
    {"frame", Frame},
    {"context_frame", Frame},
    {"date", CalendarDate},
});

constexpr auto Roles = std::to_array<Entry<InputRole>>({
    {"position", InputRole::Position},
    {"normal", InputRole::Normal},
    {"tangent", InputRole::Tangent},
    {"bitangent", InputRole::Bitangent},
    {"texcoord", InputRole::TexCoord},
    {"color", InputRole::Color},
    {"vertex_attr", InputRole::None},
    {"vertex_attr#", InputRole::None},
});

template <class Meaning, std::size_t Size>
std::optional<Meaning> Find(const std::array<Entry<Meaning>, Size>& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Entry<Meaning>::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// The structs in Max's uniform blocks have the members of OpenGL's built-in ones.
struct BlockMember {
    std::string_view State;
    std::string_view Name;
    std::string_view BuiltIn;
};

constexpr auto BlockMembers = std::to_array<BlockMember>({
    {"light", "light", "gl_LightSource"},
    {"light", "lightModel", "gl_LightModel"},
    {"front_material", "frontMaterial", "gl_FrontMaterial"},
    {"back_material", "backMaterial", "gl_BackMaterial"},
    {"fog", "fog", "gl_Fog"},
});

} // namespace

std::optional<State> FindState(std::string_view name) {
    std::string pattern = ToLowerCase(name);
    unsigned index = 0;
    if (pattern.find('#') != pattern.npos)
        return std::nullopt;
    if (const std::size_t digit = pattern.find_first_of("01234567"); digit != pattern.npos && pattern != "color0")
        index = static_cast<unsigned>(std::exchange(pattern[digit], '#') - '0');

    if (const std::optional<Semantic> value = Find(Values, pattern))
        return State{{*value, index}};
    if (const std::optional<InputRole> role = Find(Roles, pattern))
        return State{.Role = role};
    if (pattern == "texture#")
        return State{.Unit = index};

    State block;
    for (const BlockMember& member : BlockMembers)
        if (member.State == pattern)
            BindLike(member.BuiltIn, member.Name, block.Members);
    return block.Members.empty() && pattern != "pbr" ? std::nullopt : std::optional(block);
}

} // namespace Facet::Glsl::Jitter
