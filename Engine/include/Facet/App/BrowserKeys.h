#pragma once

#include <Facet/App/Keys.h>

namespace Facet {

/// The `keyCode` that a web browser gives the key on a US layout, which is what Shadertoy shaders test; zero for none.
/// Any thread.
std::uint8_t GetBrowserKeyCode(Key key);

} // namespace Facet
