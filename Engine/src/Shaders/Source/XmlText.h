#pragma once

#include <string>

namespace Facet::Glsl {

/// Whether the text is XML, which it then leaves in UTF-8. No GLSL starts with a lone '<'.
bool DecodeIfXml(std::string& text);

} // namespace Facet::Glsl
