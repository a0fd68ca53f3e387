#pragma once

#include <Facet/Renderer/Backend.h>

#include <functional>
#include <string>

using TraceWriter = std::function<void(const std::string& line)>;

/// A backend that draws nothing, and describes each pass, draw and frame in a line of text.
Facet::Backend TraceBackend(const TraceWriter& write);
