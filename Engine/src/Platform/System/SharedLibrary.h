#pragma once

namespace Facet {

/// Loads a system library, or gives null. It stays loaded: graphics drivers are not safe to unload.
void* LoadSharedLibrary(const char* name);
void* FindSymbol(void* library, const char* name);

} // namespace Facet
