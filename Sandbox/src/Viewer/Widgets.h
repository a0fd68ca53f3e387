#pragma once

#include <optional>
#include <span>
#include <string>

// ImGui reads `##` and `%` in labels. These show any text as it is, and take the width of the panel.
namespace Sandbox {

/// A dimmed line above a widget. Returns whether the mouse is over it.
bool ShowLabel(std::string_view text);

/// A section that the user can fold. Returns whether it is open.
bool BeginSection(const char* title, bool startsOpen = true);

/// A drop-down list. Returns the place of the choice that was just picked.
std::optional<std::size_t> Choose(const char* id, std::string_view current, std::span<const std::string> choices);

/// A box to type a path in. Returns it once Enter is pressed.
std::optional<std::string> AskForPath(const char* id, const char* hint);

} // namespace Sandbox
