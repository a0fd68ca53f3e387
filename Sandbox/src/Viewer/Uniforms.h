#pragma once

#include "Options.h"

#include <Facet/App/Input.h>
#include <Facet/App/Layer.h>
#include <Facet/Renderer/Material.h>

namespace Sandbox {

/// What the viewer keeps up to date in a uniform, which asks for it by name: `u_Time`, `u_time`, `iTime`, `time`...
enum class Feed : std::uint8_t { None, Time, Resolution, Mouse };

Feed FindFeed(const Facet::UniformInfo& uniform);
void SetFeed(Facet::Material& material, const Facet::UniformInfo& uniform, Feed feed, const Facet::FrameTime& time,
             const Facet::Input& input);

/// Converts the numbers to the uniform's type. The error says what the shader has instead.
Facet::Result<> AssignUniform(Facet::Material& material, const Assignment& assignment);

/// An ImGui widget, if the uniform is a scalar or a vector.
void EditUniform(Facet::Material& material, const Facet::UniformInfo& uniform);

} // namespace Sandbox
