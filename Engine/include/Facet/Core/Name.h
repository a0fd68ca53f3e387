#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace Facet {

/// A name as an argument: a view of its text, with a hash that a literal gets at compile time.
class Name {
public:
    template <std::size_t Size>
    consteval Name(const char (&literal)[Size]) : m_Text(literal), m_Hash(HashOf(m_Text)) {}

    template <std::size_t Size>
    constexpr Name(char (&buffer)[Size]) : m_Text(buffer), m_Hash(HashOf(m_Text)) {}

    template <std::convertible_to<std::string_view> Text>
        requires(!std::is_array_v<Text>)
    constexpr Name(const Text& text) : m_Text(text), m_Hash(HashOf(m_Text)) {}

    /// Valid as long as the text that it was made from.
    constexpr std::string_view GetText() const { return m_Text; }
    /// The same for equal texts, in every run.
    constexpr std::uint64_t GetHash() const { return m_Hash; }

private:
    // 64-bit FNV-1a, chosen because it is short enough to run in the compiler.
    static constexpr std::uint64_t HashOf(std::string_view text) {
        std::uint64_t hash = 0xCBF29CE484222325u;
        for (const char letter : text)
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3u;
        return hash;
    }

    std::string_view m_Text;
    std::uint64_t m_Hash;
};

} // namespace Facet
